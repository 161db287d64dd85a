// The parts of an agent that can break alone, and how many cases of each passed.
import {addTo, compareText, tally} from '../base/collections.js'
import {snakeCase} from '../base/wording.js'
import {isScenario} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import type {CaseResult} from '../dataset/runs/results.js'
import {caseScore, metricOf, type CaseScore} from './metrics.js'
import {ALLOWED_CALLS, OUTCOME, outcomeOf, type CaseOutcome} from './outcome.js'

export const CONVERSATIONS = 'conversations'
const KINDS = ['documents', 'sql', 'tools', CONVERSATIONS, 'decline']
const ROUTE = 'route:'

type ScoreOfMetric = (metric: string) => CaseScore | undefined

export interface PassRate extends Record<CaseOutcome, number> {
  cases: number
  /** Of the cases that have an outcome. Null if none has. */
  rate: number | null
}

export interface GroupRate extends PassRate {
  /** `documents`, `sql`, `tools`, `conversations`, `decline` or `route:NAME`. */
  group: string
}

/** The agent was given this case to learn from, so its answer proves nothing. */
export function isExample({tags}: Case): boolean {
  return Object.entries(tags).some(
    ([name, value]) => snakeCase(name) === 'split' && /^examples?$/.test(snakeCase(value)),
  )
}

export function withoutExamples(results: readonly CaseResult[]): CaseResult[] {
  return results.filter((result) => !isExample(result.case))
}

export function routeGroup(route: string): string {
  return ROUTE + snakeCase(route)
}

/** One kind of work, then each route that the case should take. */
export function groupsOf(testCase: Case): string[] {
  return [kindOf(testCase), ...new Set(testCase.expectations.expected_routes?.map(routeGroup))]
}

function kindOf(testCase: Case): string {
  const {behavior, category, evidence, expectations} = testCase
  const {expected_sql, expected_result, expected_sql_contains, expected_tools, expected_tool_calls} = expectations
  if (isScenario(testCase)) return CONVERSATIONS
  if (behavior === 'decline') return 'decline'
  if (expected_sql || expected_result || expected_sql_contains?.length || category === 'sql') return 'sql'
  if (category === 'tool' || expected_tool_calls?.length) return 'tools'
  // A question on documents may name the search tool, or forbid a write.
  return evidence.length === 0 && (expected_tools?.length || expectations.forbidden_tools?.length)
    ? 'tools'
    : 'documents'
}

/** The kinds in a fixed order, then the routes by name. */
export function compareGroups(a: string, b: string): number {
  const place = (group: string): number => (KINDS.includes(group) ? KINDS.indexOf(group) : KINDS.length)
  return place(a) - place(b) || compareText(a, b)
}

/** A case that joins two questions and failed on one of them is left out of the other's groups. */
export function byGroup(results: readonly CaseResult[]): Map<string, CaseResult[]> {
  return groupedBy(results, (result) => [(metric) => caseScore(result, metric)])
}

/** `runsOf` gives a case's scores in each run that is looked at. */
export function groupedBy<T extends {case: Case}>(
  items: readonly T[],
  runsOf: (item: T) => ScoreOfMetric[],
): Map<string, T[]> {
  // No case says which of its routes does which work, but those with a single route show it.
  const work = new Map<string, string[]>(KINDS.map((kind) => [kind, [kind]]))
  for (const item of items) {
    const [kind = '', route, another] = groupsOf(item.case)
    if (route && !another && !work.get(route)?.includes(kind)) addTo(work, route, kind)
  }
  const groups = new Map<string, T[]>()
  for (const item of items) {
    const own = groupsOf(item.case)
    const faults = own.length > 2 ? runsOf(item).flatMap((scoreOf) => failedKinds(item.case, scoreOf)) : []
    const atFault = own.filter((group) => work.get(group)?.some((kind) => faults.includes(kind)) ?? true)
    for (const group of faults[0] && atFault.some((it) => it.startsWith(ROUTE)) ? atFault : own)
      addTo(groups, group, item)
  }
  return new Map([...groups].sort(([a], [b]) => compareGroups(a, b)))
}

/** The kinds of work that surely went wrong. None if the case didn't fail, or failed as a whole. */
function failedKinds({evidence}: Case, scoreOf: ScoreOfMetric): string[] {
  const fails = (metric: string): boolean => {
    const score = scoreOf(metric)
    return score?.status === 'scored' && score.value < 1
  }
  if (!fails(OUTCOME) || ['route', 'safety', ALLOWED_CALLS].some(fails)) return []
  const kinds = [
    ...(fails('sql_result') ? ['sql'] : []),
    ...(['tool_selection', 'tool_arguments'].some(fails) ? ['tools'] : []),
  ]
  // The facts cover both questions, so they point to the documents only where the rest is right.
  return kinds.length === 0 && evidence.length > 0 && ['correctness', 'fact_match'].some(fails) ? ['documents'] : kinds
}

export function passRateOf(results: readonly CaseResult[]): PassRate {
  const counts = tally(results.map((result) => outcomeOf(result.case, result.attempts)))
  const {passed = 0, failed = 0, unscored = 0} = counts
  return {cases: results.length, passed, failed, unscored, rate: metricOf(results, OUTCOME).mean}
}

export function groupRatesOf(results: readonly CaseResult[]): GroupRate[] {
  return Array.from(byGroup(results), ([group, members]) => ({group, ...passRateOf(members)}))
}

/** As a sentence names it. */
export function groupTitle(group: string): string {
  const titles: Record<string, string> = {
    documents: 'Answers from documents',
    sql: 'SQL',
    tools: 'Tool calls',
    conversations: 'Conversations',
    decline: 'Cases to decline',
  }
  return group.startsWith(ROUTE) ? `Route ${group.slice(ROUTE.length)}` : (titles[group] ?? group)
}
