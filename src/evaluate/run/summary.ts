import {groupBy, sum, unique} from '../../base/collections.js'
import {isScenario} from '../../case/scenario.js'
import type {RunManifest} from '../../dataset/runs/manifest.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import {groupRatesOf, passRateOf, withoutExamples, type GroupRate, type PassRate} from '../groups.js'
import {firstTokenOf, latencyOf, metricsOf, scoresOf, type Metric} from '../metrics.js'
import {OUTCOME, outcomeOf} from '../outcome.js'
import {judgesLeftOut} from '../scorers/registry.js'

/** Cases that share a fault. */
export interface ErrorGroup {
  reason: string
  cases: string[]
  /** The metrics that it left without a score. */
  metrics?: string[]
}

export interface ScenarioCounts {
  cases: number
  passed_every_time: number
  passed_at_least_once: number
}

export interface RunSummary extends Pick<RunManifest, 'dataset' | 'version' | 'digest' | 'judge' | 'repeat' | 'state'> {
  run: string
  path: string
  agent: string
  cases: number
  skipped: RunManifest['skipped']
  /** Cases times repeats, and how many of those have a reply or an agent error. */
  attempts: number
  answered: number
  /** The filters of a run that tested only a part of its version. */
  selection: string | null
  /** Like `groups`, without the cases that the agent was given as examples. */
  outcome: PassRate
  groups: GroupRate[]
  /** Null for a run without scenarios. */
  scenarios: ScenarioCounts | null
  /** Who played the user: a model's id, or `script`. */
  user: string | null
  metrics: Record<string, Metric>
  /** The failed cases. */
  wrong: string[]
  agent_errors: ErrorGroup[]
  judge_errors: ErrorGroup[]
  unscored: ErrorGroup[]
  /** Why cases have no outcome. */
  undecided: ErrorGroup[]
  /** The judges that a model would have added. */
  needs_judge: string[]
  latency_ms: {median: number; p95: number} | null
  /** Null unless the agent streams. */
  first_token_ms: {median: number; p95: number} | null
  /** The agent's, where it reports them. */
  tokens: {input: number; output: number} | null
}

export function summarise(run: Run, results: readonly CaseResult[] = loadResults(run)): RunSummary {
  const {dataset, version, digest, agent, judge, repeat, state, skipped, scorers} = run.manifest
  const attempts = results.flatMap((result) => result.attempts.map((attempt) => ({id: result.case.id, ...attempt})))
  const replied = attempts.filter(({answer}) => answer?.reply)
  const scores = attempts.flatMap(({id, scores}) => Array.from(scores, ([metric, score]) => ({id, metric, score})))
  const troubles = (status: 'error' | 'unscored'): ErrorGroup[] =>
    grouped(
      scores.flatMap(({id, metric, score}) => (score.status === status ? {id, metric, reason: score.reason} : [])),
    )
  const failures = attempts.flatMap(({id, answer}) =>
    answer?.error ? {id, kind: answer.error.code, reason: answer.error.message} : [],
  )
  const tokens = replied.flatMap(({answer}) => answer?.reply?.tokens ?? [])
  return {
    run: run.id,
    path: run.folder,
    ...{dataset, version, digest, agent: agent.name, judge, repeat, state},
    cases: results.length,
    skipped,
    attempts: attempts.length,
    answered: replied.length + failures.length,
    selection: run.manifest.selection ?? null,
    outcome: passRateOf(withoutExamples(results)),
    groups: groupRatesOf(withoutExamples(results)),
    scenarios: scenarioCounts(withoutExamples(results)),
    user: run.manifest.user ?? null,
    metrics: metricsOf(results),
    wrong: results.filter((it) => outcomeOf(it.case, it.attempts) === 'failed').map((it) => it.case.id),
    agent_errors: grouped(failures),
    judge_errors: troubles('error'),
    unscored: troubles('unscored'),
    undecided: grouped(withoutExamples(results).flatMap(whyUndecided)),
    needs_judge: judge ? [] : judgesLeftOut(scorers),
    latency_ms: latencyOf(results),
    first_token_ms: firstTokenOf(results),
    tokens:
      tokens.length > 0
        ? {input: sum(tokens.map(({input}) => input)), output: sum(tokens.map(({output}) => output))}
        : null,
  }
}

function scenarioCounts(results: readonly CaseResult[]): ScenarioCounts | null {
  const outcomes = results
    .filter((it) => isScenario(it.case))
    .map((it) => it.attempts.map((attempt) => outcomeOf(it.case, [attempt]) === 'passed'))
  if (outcomes.length === 0) return null
  return {
    cases: outcomes.length,
    passed_every_time: outcomes.filter((passes) => passes.every(Boolean)).length,
    passed_at_least_once: outcomes.filter((passes) => passes.some(Boolean)).length,
  }
}

function whyUndecided(result: CaseResult): {id: string; reason: string}[] {
  if (outcomeOf(result.case, result.attempts) !== 'unscored') return []
  return scoresOf(result, OUTCOME).flatMap((it) =>
    it.status === 'unscored' ? {id: result.case.id, reason: it.reason} : [],
  )
}

/** The largest group first. Faults of one `kind` go together, under the first one's words. */
function grouped(faults: readonly {id: string; reason: string; kind?: string; metric?: string}[]): ErrorGroup[] {
  return Array.from(groupBy(faults, ({kind, reason}) => kind ?? reason).values(), (group) => {
    const metrics = unique(group.flatMap(({metric}) => metric ?? []))
    return {reason: group[0]?.reason ?? '', cases: unique(group.map(({id}) => id)), ...(metrics[0] && {metrics})}
  }).sort((a, b) => b.cases.length - a.cases.length)
}
