// A case as people read it. The terminal, the page, the workbooks and `case show` only draw what is here.
import {inScope, earlierMessages, questionOf} from '../case/case.js'
import {flaggedQuotes} from '../case/evidence.js'
import {FOLLOW_UP_EXPECTATIONS, hasFollowUp} from '../case/follow-up.js'
import {isScenario, SCENARIO, scenarioOf} from '../case/scenario.js'
import type {Case, Evidence, Flag, SharedGuideline} from '../case/schema.js'
import {briefTexts} from '../dataset/brief-text.js'
import {flagsNow} from '../dataset/doubts.js'
import type {Reply} from '../dataset/runs/reply.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {toolCallText} from '../sources/tools/calls.js'
import {oneLine} from '../text/printable.js'
import type {Labels} from '../workspace/labels.js'
import {briefSections} from './brief-view.js'
import type {Excerpts} from './excerpts.js'
import {fieldSection, plainText, section, valueText, type SectionRows} from './field-text.js'
import {transcriptSections} from './grading/transcript.js'
import {choicesOf} from './library.js'
import type {AnswerView, CaseSection, CaseWording, ReviewFilter, SourceView} from './protocol.js'
import {inEffect} from './queue.js'

const MOST_RESULT_ROWS = 50
const MOST_DOUBTED_QUOTES = 2
const START_OF_A_QUOTE = /^(.{160}).+/su

/** All that a case asks and expects, in the order of reading. */
export function caseSections(testCase: Case, shared: readonly SharedGuideline[], labels: Labels): CaseSection[] {
  const {drop_reason: reason, tags} = testCase
  const alternatives = (testCase.alternative_evidence ?? []).map(({content, doc_uri: uri}) => [content, uri])
  const tagTexts = Object.entries(tags).map((tag) => tag.join(': '))
  return [
    ...fieldSection(labels, 'drop_reason', 'text', [reason && labels.name('reason', reason)]),
    ...askedSections(testCase, labels),
    ...expectedSections(testCase, shared, labels),
    ...fieldSection(labels, 'alternative_evidence', 'list', alternatives),
    ...fieldSection(labels, 'tags', 'text', [tagTexts.join(' · ')]),
  ]
}

/** An agent's answer, with the case as it was run. */
export function answerSections(
  testCase: Case,
  reply: Reply,
  labels: Labels,
): Pick<AnswerView, 'asked' | 'reply' | 'trail' | 'expected'> {
  const {answer, steps, citations} = reply
  const turns = transcriptSections(reply, labels)
  const part = (field: string, kind: CaseSection['kind'], rows: SectionRows): CaseSection[] =>
    section(field, kind, labels.text(`grading.${field}`), rows)
  const calls = (steps ?? []).map((step) => toolCallText({name: step.tool, arguments: step.arguments ?? undefined}))
  const cited = citations.map(({doc_uri}) => doc_uri)
  return {
    asked: askedSections(testCase, labels).filter(({kind}) => kind !== 'question' || turns.length === 0),
    reply: turns[0] ? turns : part('reply', 'answer', [answer.trim() || labels.text('pane.nothing')]),
    trail: [...part('steps', 'code', turns[0] ? [] : calls), ...part('citations', 'list', cited)],
    expected: expectedSections(testCase, [], labels),
  }
}

function askedSections(testCase: Case, labels: Labels): CaseSection[] {
  const {messages} = testCase
  const question = messages.findLastIndex(({role}) => role === 'user')
  const turns = messages.slice(0, question).map(({role, content}) => [content, labels.name('role', role)])
  return [
    ...fieldSection(labels, 'earlier_turns', 'list', turns),
    ...section('messages', 'question', labels.name('field', isScenario(testCase) ? 'opening_line' : 'messages'), [
      questionOf(testCase),
    ]),
  ]
}

/** A scenario's brief comes before what it expects. Any other brief comes between the question back and what follows. */
function expectedSections(testCase: Case, shared: readonly SharedGuideline[], labels: Labels): CaseSection[] {
  const brief = briefSections(testCase, labels)
  if (brief.length === 0) return expectationSections(testCase, shared, labels)
  const {scenario: _, expected_tools: names, ...others} = testCase.expectations
  const calls = others.expected_tool_calls?.map(({name}) => name)
  const isWhole = isScenario(testCase)
  const expectsNoCall = isWhole && !calls?.length && !names?.length
  const namesAdd = !expectsNoCall && names && names.join() !== calls?.join()
  const expectations = {...others, ...(namesAdd && {expected_tools: names})}
  const sections = expectationSections({...testCase, expectations}, shared, labels)
  const [due, rest] = [sections.slice(0, 1), sections.slice(1)]
  if (!isWhole) {
    const isLater = ({field}: CaseSection): boolean => hasFollowUp(testCase) && FOLLOW_UP_EXPECTATIONS.includes(field)
    const noted = rest.map((it) => (isLater(it) ? {...it, note: labels.text('brief.afterwards')} : it))
    const first = ({field}: CaseSection): boolean => field === 'expected_readings'
    return [...due, ...noted.filter(first), ...brief, ...noted.filter((it) => !first(it))]
  }
  const none = fieldSection(labels, 'expected_tool_calls', 'text', [
    expectsNoCall ? labels.text((names ?? calls) ? 'brief.no_write' : 'brief.no_calls') : '',
  ])
  // The limits of the conversation come last, so that a small screen shows the calls.
  return [...brief.slice(0, -1), ...due, ...none, ...rest, ...brief.slice(-1)].map((it) =>
    it.field === 'expected_tool_calls' ? {...it, title: labels.name('field', 'resulting_calls')} : it,
  )
}

function expectationSections(testCase: Case, shared: readonly SharedGuideline[], labels: Labels): CaseSection[] {
  const {
    expected_response: answer,
    expected_facts: facts,
    expected_readings: readings,
    guidelines = [],
    ...rest
  } = testCase.expectations
  const {expected_sql: sql, expected_result: result, expected_tool_calls: calls = [], ...others} = rest
  const fulfils = testCase.category === SCENARIO && testCase.behavior === 'answer'
  const behavior = fulfils ? labels.text('brief.fulfils') : labels.name('behavior', testCase.behavior)
  const inherited = shared.filter((it) => inScope(it.scope, testCase) && !guidelines.includes(it.text))
  const {columns, rows = []} = result ?? {}
  const cells = rows.slice(0, MOST_RESULT_ROWS).map((row) => row.map(plainText))
  const narrow = calls.flatMap((call) => [
    [call.name],
    ...Object.entries(call.arguments ?? {}).map(([name, value]) => [`  ${name}: ${JSON.stringify(value)}`]),
  ])
  return [
    ...(answer
      ? section('expected_response', 'answer', `${labels.name('field', 'behavior')} · ${behavior}`, [answer])
      : fieldSection(labels, 'behavior', 'answer', [behavior])),
    ...fieldSection(labels, 'expected_facts', 'list', facts),
    ...fieldSection(labels, 'expected_readings', 'list', readings),
    ...fieldSection(labels, 'expected_sql', 'code', [sql]),
    ...fieldSection(labels, 'expected_result', 'table', [columns, ...cells]).map((it) => ({
      ...it,
      note: labels.text('pane.rows', {count: rows.length}),
    })),
    ...fieldSection(labels, 'expected_tool_calls', 'code', calls.map(toolCallText)).map((it) => ({...it, narrow})),
    ...Object.entries(others).flatMap(([field, value]) =>
      fieldSection(labels, field, 'text', [valueText(field, value, labels)]),
    ),
    ...fieldSection(labels, 'guidelines', 'list', [
      ...guidelines,
      ...inherited.map(({text, scope}) => [text, labels.name('scope', scope === 'dataset' ? scope : 'category')]),
    ]),
  ]
}

export function caseWarnings(set: WorkingSet, testCase: Case, labels: Labels): string[] {
  return warningsOf({...testCase, flags: flagsNow(set, testCase)}, labels)
}

/** Each doubt, and the start of the passages that raised it: a workbook or a small screen shows no more than this. */
export function warningsOf(testCase: Case, labels: Labels): string[] {
  const quotes = doubtedQuotes(testCase).slice(0, MOST_DOUBTED_QUOTES)
  return [
    ...flagTexts(testCase.flags ?? [], labels),
    ...quotes.map(({doc_uri: uri, content}) => `${uri}: “${oneLine(content).replace(START_OF_A_QUOTE, '$1…')}”`),
  ]
}

export function flagTexts(flags: readonly Flag[], labels: Labels): string[] {
  return flags.map(({code, message}) =>
    labels.name('mismatch', code, '') ? labels.text(`mismatch.${code}`, {text: message}) : message || code,
  )
}

/** The guidelines that a case has in the working set, which may be more than it was run with. */
export function guidelineSections(set: WorkingSet, id: string, labels: Labels): CaseSection[] {
  const testCase = set.get(id)
  const sections = testCase ? expectedSections(testCase, set.sharedGuidelines(), labels) : []
  return sections.filter(({field}) => field === 'guidelines')
}

/** The quotes whose documents `sourcesOf` shows. */
export function quotesInView(testCase: Case): Evidence[] {
  return [...testCase.evidence, ...doubtedQuotes(testCase)]
}

/** The passages around the quotes, then those that raised a doubt. Until `excerpts` has read one, its quotes stand in. */
export function sourcesOf(testCase: Case, excerpts: Excerpts, labels: Labels): SourceView[] {
  const views = (quotes: Evidence[], note?: string): SourceView[] =>
    excerpts.of(quotes).map(({state, ...source}) => {
      const warning = state === 'changed' || state === 'unreadable' ? labels.text(`pane.${state}`) : note
      return {...source, ...(warning && {warning})}
    })
  return [...views(testCase.evidence), ...views(doubtedQuotes(testCase), labels.text('pane.other_passage'))]
}

function doubtedQuotes(testCase: Case): Evidence[] {
  const isOwn = ({content}: Evidence): boolean => testCase.evidence.some((quote) => quote.content.includes(content))
  return testCase.status === 'pending' ? flaggedQuotes(testCase).filter((quote) => !isOwn(quote)) : []
}

export function wordingOf(
  testCase: Pick<Case, 'category' | 'messages' | 'expectations'> & Partial<Case>,
  language: string,
): CaseWording {
  const {category, behavior, messages, expectations, evidence = []} = testCase
  const {expected_response: answer = '', expected_facts: facts = [], expected_sql, expected_tool_calls} = expectations
  const brief = scenarioOf(testCase)
  const earlier = earlierMessages(testCase)
  return {
    question: questionOf({messages}),
    answer,
    facts,
    sql: expected_sql ?? (category === 'sql' ? '' : undefined),
    toolCalls:
      expected_tool_calls?.map(toolCallText).join('\n') ?? (['tool', SCENARIO].includes(category) ? '' : undefined),
    brief: brief || category === SCENARIO ? briefTexts(brief, language) : undefined,
    category,
    behavior,
    turns: earlier.map(({role, content}) => ({role, content})),
    guidelines: expectations.guidelines ?? [],
    evidence: choicesOf(evidence),
  }
}

export function describeFilter(filter: ReviewFilter, labels: Labels): string {
  const {status = [], category = [], tag = [], document, search} = inEffect(filter)
  const parts = [
    ...status.map((name) => labels.name('status', name)),
    ...category.map((name) => labels.name('category', name)),
    ...tag,
    search && `"${search}"`,
    document,
  ]
  return parts.filter(Boolean).join(', ') || labels.text('choice.any')
}

/** A row with its note, for plain text: `Agent: Hello`, but `Is polite (shared)`. */
export function rowParts(
  {field}: CaseSection,
  [text = '', note]: string[],
): [before: string, text: string, after: string] {
  if (!note) return ['', text, '']
  return field === 'guidelines' ? ['', text, ` (${note})`] : [`${note}: `, text, '']
}
