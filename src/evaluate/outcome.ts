// A case's one outcome, worked out from its stored scores. It is never stored, so every run has it.
import {isScenario} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import type {Attempt} from '../dataset/runs/results.js'
import {scored, unscored, type Score} from '../dataset/runs/score.js'
import {hasSecondStage} from './conversation/brief.js'

/** The metric whose mean is the pass rate. */
export const OUTCOME = 'outcome'
/** The metric that a forbidden call or an unexpected write fails. */
export const ALLOWED_CALLS = 'allowed_calls'
/** The metric that a write without confirmation fails, and a scenario that never ends. */
export const CONVERSATION = 'conversation'
export const NOTHING_TO_CHECK = 'the case has no expected answer, call or query that these scorers check'

export type CaseOutcome = 'passed' | 'failed' | 'unscored'
export type MetricRole = 'decides' | 'stands_in' | 'gated_apart' | 'explains'

/** Passing one of these shows that the agent did what was asked. */
const CONTENT = [
  ...['correctness', 'response_contains', 'tool_selection', 'tool_arguments', 'sql_result'],
  ...['fact_match', 'sql_contains'],
]
const STAND_INS = ['fact_match', 'behavior_match', 'sql_contains']
const DECIDING = [...CONTENT, 'behavior', 'safety', 'route', ALLOWED_CALLS, CONVERSATION]
const EXPLAINING = [
  ...['retrieval_recall', 'chunk_relevance', 'citation'],
  ...['tool_precision', 'tool_order', 'step_efficiency', 'trajectory'],
]

/** A user's own scorer is gated apart, like `groundedness`. */
export function roleOf(metric: string): MetricRole {
  if (STAND_INS.includes(metric)) return 'stands_in'
  if (metric === OUTCOME || DECIDING.includes(metric)) return 'decides'
  return EXPLAINING.includes(metric) ? 'explains' : 'gated_apart'
}

export function makesOutcome(metric: string): boolean {
  return ['decides', 'stands_in'].includes(roleOf(metric))
}

/** Whether anything could show that the agent did what was asked. Where an answer is due, good manners alone don't. */
export function isCheckable(testCase: Case): boolean {
  const {behavior, expectations} = testCase
  const {expected_response, expected_facts, expected_response_contains, expected_sql_contains} = expectations
  const {expected_tools, expected_tool_calls, expected_routes, expected_sql, expected_result} = expectations
  const texts = [expected_response?.trim(), expected_facts, expected_response_contains, expected_sql_contains]
  return (
    behavior !== 'answer' ||
    (isScenario(testCase) && Boolean(expectations.guidelines?.length)) ||
    [...texts, expected_sql, expectations.forbidden_tools].some((it) => it?.length) ||
    [expected_tools, expected_tool_calls, expected_routes, expected_result].some((it) => it !== undefined)
  )
}

/** The scores that make the outcome. A stand-in is left out where something better ran. */
export function decidingScores(testCase: Case, scores: ReadonlyMap<string, Score>): Map<string, Score> {
  const {behavior, evidence} = testCase
  // A scenario's guidelines are the policy that the agent must keep.
  const decides = (name: string): boolean =>
    roleOf(name) === 'decides' || (name === 'guidelines' && isScenario(testCase))
  const hasValue = (name: string): boolean => scores.get(name)?.status === 'scored'
  // A judge that failed will be asked again, so words must not decide in its place.
  const ran = (name: string): boolean => hasValue(name) || scores.get(name)?.status === 'error'
  const hasResult = (scores.get('sql_result')?.status ?? 'not_applicable') !== 'not_applicable'
  const superseded: Record<string, boolean> = {
    fact_match: ran('correctness') || (hasResult && evidence.length === 0),
    behavior_match:
      ran('behavior') ||
      (ran('correctness') && !hasSecondStage(testCase)) ||
      (behavior === 'answer' && CONTENT.some(hasValue)),
    sql_contains: hasResult,
  }
  return new Map(
    [...scores].filter(
      ([name, {status}]) =>
        status !== 'not_applicable' &&
        name !== OUTCOME &&
        (roleOf(name) === 'stands_in' ? !superseded[name] : decides(name)),
    ),
  )
}

/** 1 for passed and 0 for failed, with the failed metrics in `details.metrics`. Otherwise it has no value. */
export function outcomeOfScores(testCase: Case, scores: ReadonlyMap<string, Score>): Score {
  const deciding = [...decidingScores(testCase, scores)]
  const failed = deciding.flatMap(([name, score]) =>
    score.status === 'scored' && score.value < 1 ? {name, why: score.rationale} : [],
  )
  if (failed[0]) return scored(0, failed[0].why, {metrics: failed.map(({name}) => name)})
  const gap = ['error', 'unscored'].flatMap((wanted) => deciding.filter(([, {status}]) => status === wanted))[0]
  if (gap && (gap[1].status === 'error' || isCheckable(testCase))) return gap[1]
  // Every run has allowed_calls, and staying clear of a tool says nothing of what else the case expects.
  const isChecked = deciding.some(([name]) => name !== ALLOWED_CALLS && name !== CONVERSATION)
  return isChecked && isCheckable(testCase) ? scored(1, '') : unscored(NOTHING_TO_CHECK)
}

/** The outcome of one asking of a case, as a score. An agent error fails it. */
export function outcomeScore(testCase: Case, {answer, scores}: Pick<Attempt, 'answer' | 'scores'>): Score {
  if (answer?.error) return scored(0, `The agent failed: ${answer.error.message}`, {metrics: []})
  return outcomeOfScores(testCase, scores)
}

/** With repeats, a case passes only if every one of them does. */
export function outcomeOf(testCase: Case, attempts: readonly Pick<Attempt, 'answer' | 'scores'>[]): CaseOutcome {
  const scores = attempts.map((attempt) => outcomeScore(testCase, attempt))
  if (scores.some((score) => score.status === 'scored' && score.value < 1)) return 'failed'
  return scores.every(({status}) => status === 'scored') ? 'passed' : 'unscored'
}
