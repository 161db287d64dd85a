// A case as people read it. The terminal, the page, the workbooks and `case show` only draw what is here.
import {unique} from '../base/collections.js'
import {sameValue} from '../base/hash.js'
import {inScope, questionOf} from '../case/case.js'
import {flaggedQuotes} from '../case/evidence.js'
import type {Case, Evidence, Flag, Message, SharedGuideline} from '../case/schema.js'
import {flagsNow} from '../dataset/doubts.js'
import {historyOf, originalOf, type HistoryItem} from '../dataset/history.js'
import {isGuidelineField, toFields} from '../dataset/journal/fields.js'
import type {Reply} from '../dataset/runs/reply.js'
import {caseOfSide, sidesOf} from '../dataset/sides.js'
import type {Conflict, WorkingSet} from '../dataset/working-set.js'
import {toolCallText} from '../sources/tools/calls.js'
import {oneLine} from '../text/printable.js'
import type {Labels} from '../workspace/labels.js'
import type {Changed} from './change.js'
import type {Excerpts} from './excerpts.js'
import {transcriptSections} from './grading/transcript.js'
import {choicesOf} from './library.js'
import type {
  AnswerView,
  CaseSection,
  CaseWording,
  ChangePreview,
  ConflictView,
  ReviewFilter,
  SourceView,
} from './protocol.js'
import {inEffect} from './queue.js'

const MOST_RESULT_ROWS = 50
const MOST_DOUBTED_QUOTES = 2
const START_OF_A_QUOTE = /^(.{160}).+/su

type Rows = readonly (string | string[] | undefined)[]

/** All that is known about a case, besides the case itself. */
export interface CaseBackground {
  case: string
  original: Case | undefined
  shared_guidelines: SharedGuideline[]
  conflicts: Conflict[]
  history: HistoryItem[]
}

export function backgroundOf(set: WorkingSet, testCase: Case): CaseBackground {
  const {id} = testCase
  return {
    case: id,
    original: originalOf(set, id),
    shared_guidelines: set.sharedGuidelines().filter(({scope}) => inScope(scope, testCase)),
    conflicts: set.conflicts(id),
    history: historyOf(set, id),
  }
}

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
  const part = (field: string, kind: CaseSection['kind'], rows: Rows): CaseSection[] =>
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

function askedSections({messages}: Case, labels: Labels): CaseSection[] {
  const question = messages.findLastIndex(({role}) => role === 'user')
  const turns = messages.slice(0, question).map(({role, content}) => [content, labels.name('role', role)])
  return [
    ...fieldSection(labels, 'earlier_turns', 'list', turns),
    ...fieldSection(labels, 'messages', 'question', [questionOf({messages})]),
  ]
}

function expectedSections(testCase: Case, shared: readonly SharedGuideline[], labels: Labels): CaseSection[] {
  const {
    expected_response: answer,
    expected_facts: facts,
    expected_readings: readings,
    guidelines = [],
    ...rest
  } = testCase.expectations
  const {expected_sql: sql, expected_result: result, expected_tool_calls: calls = [], ...others} = rest
  const behavior = labels.name('behavior', testCase.behavior)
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

export function historySections(set: WorkingSet, shown: Case, labels: Labels): CaseSection[] {
  const original = originalOf(set, shown.id) ?? shown
  const wording = [questionOf(original), original.expectations.expected_response]
  return [
    ...section('original', 'text', labels.text('pane.original'), wording).map((it) => ({
      ...it,
      note: original.origin.model,
    })),
    ...historyOf(set, shown.id).map((item): CaseSection => ({
      field: 'history',
      kind: 'list',
      title: labels.name('action', item.action),
      note: `${item.by} · ${localTime(item.at)}`,
      rows: changeTexts(item, labels).map(({field, from, to}) => [`${from} → ${to}`, fieldName(field, labels)]),
    })),
  ]
}

/** What an event changed. The hashes of tables and tools mean nothing to a reviewer, so they are left out. */
export function changeTexts({changes}: HistoryItem, labels: Labels): {field: string; from: string; to: string}[] {
  return changes
    .filter(({field}) => field !== 'depends_on' && field !== 'flags')
    .map(({field, from, to}) => ({field, from: valueText(field, from, labels), to: valueText(field, to, labels)}))
}

/** The one choice that a case in conflict needs: each side with the fields in which the sides differ. */
export function conflictViews(set: WorkingSet, {id}: Case, labels: Labels): ConflictView[] {
  const sides = sidesOf(set, id)
  if (sides.length === 0) return []
  const values = sides.map((side) => {
    const testCase = caseOfSide(set, id, side)
    const fields = [...toFields(testCase)].filter(([field]) => !isGuidelineField(field))
    const quotes = testCase.evidence.map(({content}) => content)
    return new Map([...fields, ['guidelines', testCase.expectations.guidelines], ['evidence', quotes]])
  })
  const disputed = set.conflicts(id).map(({field}) => field)
  const differing = unique(values.flatMap((it) => [...it.keys()])).filter(
    (field) =>
      !['flags', 'depends_on', 'language'].includes(field) &&
      values.some((it) => !sameValue(it.get(field), values[0]?.get(field))),
  )
  const fields = differing.length > 0 ? differing : disputed
  const textOf = (own: Map<string, unknown> | undefined): string =>
    fields
      .map(
        (field) =>
          (fields.length > 1 ? `${fieldName(field, labels)}: ` : '') + valueText(field, own?.get(field), labels),
      )
      .join('\n')
  return [
    {
      field: disputed[0] ?? '',
      name: fields.map((field) => fieldName(field, labels)).join(', '),
      sides: sides.map(({by}, index) => ({by, text: textOf(values[index])})),
    },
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

export function previewOf({besides, doubts}: Pick<Changed, 'besides' | 'doubts'>, labels: Labels): ChangePreview {
  const text = (field: string, value: unknown): string => (value === undefined ? '' : valueText(field, value, labels))
  return {
    changes: besides.map(({field, from, to}) => ({
      field,
      name: fieldName(field, labels),
      from: text(field, from),
      to: text(field, to),
    })),
    doubts: flagTexts(doubts, labels),
  }
}

/** `Facts: 20 days → 25 days`, for plain text. */
export function changeLine({name, from, to}: ChangePreview['changes'][number], labels: Labels): string {
  return labels.text(from && to ? 'besides.changed' : to ? 'besides.added' : 'besides.removed', {name, from, to})
}

/** A line for each change and doubt that edits brought with them, under the id of its case. */
export function effectLines(
  changed: readonly Pick<Changed, 'testCase' | 'besides' | 'doubts'>[],
  labels: Labels,
): string[] {
  return changed.flatMap((it) => {
    const {changes, doubts} = previewOf(it, labels)
    const lines = [...changes.map((change) => changeLine(change, labels)), ...doubts.map((text) => `! ${text}`)]
    return lines.length > 0
      ? [labels.text('besides.of_case', {id: it.testCase.id}), ...lines.map((line) => `  ${oneLine(line)}`)]
      : []
  })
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

export function wordingOf(testCase: Pick<Case, 'category' | 'messages' | 'expectations'> & Partial<Case>): CaseWording {
  const {category, behavior, messages, expectations, evidence = []} = testCase
  const {expected_response: answer = '', expected_facts: facts = [], expected_sql, expected_tool_calls} = expectations
  const earlier = messages.slice(
    0,
    Math.max(
      messages.findLastIndex(({role}) => role === 'user'),
      0,
    ),
  )
  return {
    question: questionOf({messages}),
    answer,
    facts,
    sql: expected_sql ?? (category === 'sql' ? '' : undefined),
    toolCalls: expected_tool_calls?.map(toolCallText).join('\n') ?? (category === 'tool' ? '' : undefined),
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

/** In local time. Swedish writes dates the ISO way. */
export function localTime(at: string): string {
  const date = new Date(at)
  return Number.isNaN(date.getTime()) ? at : date.toLocaleString('sv-SE', {dateStyle: 'short', timeStyle: 'short'})
}

/** Nothing where there is no text. */
function section(field: string, kind: CaseSection['kind'], title: string, rows: Rows = []): CaseSection[] {
  const filled = rows.flatMap((row) => (row ? [typeof row === 'string' ? [row] : row] : []))
  return filled.length > 0 ? [{field, kind, title, rows: filled}] : []
}

function fieldSection(labels: Labels, field: string, kind: CaseSection['kind'], rows?: Rows): CaseSection[] {
  return section(field, kind, labels.name('field', field), rows)
}

function plainText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

function fieldName(field: string, labels: Labels): string {
  return labels.name('field', field.replace(/^expectations\./, ''))
}

/** The value of any field, as a person would say it. */
function valueText(field: string, value: unknown, labels: Labels): string {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return labels.text('pane.nothing')
  if (field === 'messages') return (value as Message[]).map(({content}) => content).join(' → ')
  if (field.endsWith('expected_result')) return valueText('', (value as {rows: unknown[]}).rows, labels)
  if (Array.isArray(value)) {
    const items = value.map((it) => valueText('', it, labels))
    return items.join(items.some((item) => item.includes(',')) ? '; ' : ', ')
  }
  if (typeof value !== 'string') return (value as Partial<Evidence> | null)?.content ?? JSON.stringify(value)
  const group = {
    status: 'status',
    category: 'category',
    behavior: 'behavior',
    drop_reason: 'reason',
    language: 'language',
  }[field]
  return typeof group === 'string' ? labels.name(group, value) : value
}
