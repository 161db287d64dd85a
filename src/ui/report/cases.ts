import {groupBy, sum, tally} from '../../base/collections.js'
import {questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import {isExample} from '../../evaluate/groups.js'
import {OUTCOME, outcomeOf} from '../../evaluate/outcome.js'
import type {RunFindings} from '../../evaluate/report/gather.js'
import {expectedTools} from '../../evaluate/scorers/expected.js'
import {attemptView, traceLength} from './attempt.js'
import {rankedCauses} from './causes.js'
import {beforeView} from './changes.js'
import {clipped, groupName, rich, type ReportPage} from './format.js'
import {idsOf, splitBy} from './selections.js'
import {briefParts} from './transcript.js'

/** Past this many, a browser is slow to open the file. */
const MOST_CASES = 2000
const MOST_TRACE_CHARACTERS = 3_000_000
const MOST_PRINTED = 100
const LONGEST_WHY = 240
const LONGEST_TEXT = 2000
const OUTCOMES = ['failed', 'unscored', 'passed', 'example'] as const

export interface ListedCase {
  result: CaseResult
  outcome: (typeof OUTCOMES)[number]
  cause: string
  why: string
  moved: 'broke' | 'fixed' | undefined
}

/** What broke, then the other failures in the order of their causes, then the rest. */
export function listCases(findings: RunFindings): ListedCase[] {
  const {results, reference} = findings
  const ranked = rankedCauses(findings).flatMap(({title, cases}) => cases.map((it) => ({...it, title})))
  const failures = new Map(ranked.map((it, rank) => [it.case, {...it, rank}]))
  const moves = new Map(
    (['fixed', 'broke'] as const).flatMap(
      (way) => reference?.comparison?.[way].map((it) => [it.case, way] as const) ?? [],
    ),
  )
  const rankOf = ({result, outcome, moved}: ListedCase): number =>
    failures.get(result.case.id)?.rank ?? ranked.length + (moved ? 0 : 1 + OUTCOMES.indexOf(outcome))
  return results
    .map((result): ListedCase => {
      const {title = '', why = ''} = failures.get(result.case.id) ?? {}
      const outcome = isExample(result.case) ? 'example' : outcomeOf(result.case, result.attempts)
      return {result, outcome, cause: title, why, moved: moves.get(result.case.id)}
    })
    .sort((a, b) => Number(b.moved === 'broke') - Number(a.moved === 'broke') || rankOf(a) - rankOf(b))
    .slice(0, MOST_CASES)
}

export function casesView(listed: readonly ListedCase[], page: ReportPage): object {
  const {words, labels, anchors, results, selections} = page
  const counts = tally(listed.map(({outcome}) => outcome))
  const left = results.length - listed.length
  const menus = menusView(page)
  const printable = listed.filter(
    ({outcome, result}) => outcome === 'failed' || (outcome === 'unscored' && result.attempts[0]?.answer),
  )
  const printed = new Set(printable.slice(0, MOST_PRINTED))
  let room = MOST_TRACE_CHARACTERS
  return {
    total: listed.length,
    filters: OUTCOMES.flatMap((outcome) =>
      counts[outcome] ? {outcome, label: words.text(`outcome.${outcome}`), count: counts[outcome]} : [],
    ),
    menus,
    selections: selections.all().map(({key, title, ids}) => {
      const shown = ids.filter((id) => anchors.has(id)).length
      const count = words.text(shown < ids.length ? 'selection.partly' : 'cause.count', {count: ids.length, shown})
      return {key, title: rich(title), count}
    }),
    leftOut: left > 0 ? words.text('note.left_out', {count: left}) : '',
    printNote: words.text('note.printed', {count: printed.size, all: results.length}),
    rows: listed.map((it) => {
      const {result, outcome, cause, why, moved} = it
      const {case: testCase, attempts} = result
      room -= sum(attempts.map(traceLength))
      return {
        ...{id: testCase.id, anchor: anchors.get(testCase.id), outcome, caseLanguage: testCase.language},
        keys: selections.keysOf(testCase.id).join(' '),
        isPrinted: printed.has(it),
        badge: cause || words.text(`outcome.${outcome}`),
        moved: moved ? {way: moved, label: words.text(`change.${moved}`)} : false,
        why: attempts.some(({answer}) => answer?.error) ? '' : clipped(why, LONGEST_WHY),
        category: labels.name('category', testCase.category),
        question: clipped(questionOf(testCase), LONGEST_TEXT),
        brief: briefParts(testCase, page).map(([key, texts]) => entry(words.text(`brief.${key}`), texts)),
        expected: expectedView(testCase, page),
        before: beforeView(result, page),
        attempts: attempts.map((attempt) => attemptView(testCase, attempt, page, room >= 0)),
      }
    }),
  }
}

/** The filters besides the outcome. A case shows if it fits all that are chosen. */
function menusView(page: ReportPage): object[] {
  const {words, labels, selections, counted, groups, decision, reference} = page
  const choices: Record<string, [title: string, ids: string[]][]> = {
    change: (['broke', 'fixed'] as const).map((way) => [
      words.text(`change.${way}`),
      reference?.comparison?.[way].map((it) => it.case) ?? [],
    ]),
    cause: rankedCauses(page).map(({title, cases}) => [title, cases.map((it) => it.case)]),
    group: Array.from(groups, ([group, members]) => [groupName(group, words), idsOf(members)]),
    metric: Object.keys(decision.metrics)
      .filter((metric) => metric !== OUTCOME)
      .map((metric) => [groupName(metric, words), idsOf(splitBy(metric, counted).short)]),
    category: Array.from(
      groupBy(counted, (it) => it.case.category),
      ([category, members]) => [labels.name('category', category), idsOf(members)],
    ),
  }
  return Object.entries(choices).flatMap(([name, entries]) => {
    const options = entries
      .filter(([, ids]) => ids.length > 0)
      .map(([title, ids]) => ({key: selections.of(title, ids), title: rich(title), count: ids.length}))
    return options[0] ? {name, label: words.text(`menu.${name}`), options} : []
  })
}

function expectedView(testCase: Case, {words, labels}: ReportPage): object[] {
  const {messages, behavior, expectations, evidence} = testCase
  const {expected_tool_calls: calls, expected_result: result} = expectations
  const tools = expectedTools(testCase)
  const rows = result && [result.columns, ...result.rows].map((row) => row.map(String).join(' | ')).join('\n')
  const parts: [key: string, texts: string | readonly string[] | undefined, isCode?: boolean][] = [
    ['turns', messages.slice(0, -1).map(({role, content}) => `${labels.name('role', role)}: ${content}`)],
    ['behavior', behavior === 'answer' ? undefined : labels.name('behavior', behavior)],
    ['response', expectations.expected_response],
    ['facts', [...(expectations.expected_facts ?? []), ...(expectations.expected_response_contains ?? [])]],
    ['guidelines', expectations.guidelines],
    ['routes', expectations.expected_routes, true],
    tools?.length === 0
      ? ['tools', words.text(isScenario(testCase) ? 'case.no_writes' : 'case.no_tools')]
      : ['tools', calls?.map((call) => `${call.name}(${JSON.stringify(call.arguments ?? {})})`) ?? tools, true],
    ['forbidden', expectations.forbidden_tools, true],
    ['sql', expectations.expected_sql, true],
    ['rows', rows, true],
  ]
  return [
    ...parts.flatMap(([key, texts, isCode]) =>
      texts?.length ? entry(words.text(`expected.${key}`), [texts].flat(), isCode) : [],
    ),
    ...evidence.map(({doc_uri, locator, content}) =>
      entry([words.text('expected.evidence'), doc_uri, locator].filter(Boolean).join(' · '), [content]),
    ),
  ]
}

function entry(label: string, texts: readonly string[], isCode = false): object {
  return {label, texts: texts.map((text) => clipped(text, LONGEST_TEXT)), isCode}
}
