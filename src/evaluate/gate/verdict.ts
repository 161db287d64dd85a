import {unique} from '../../base/collections.js'
import {plural, snakeCase} from '../../base/wording.js'
import {questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import {byGroup, isExample, passRateOf, withoutExamples, type PassRate} from '../groups.js'
import {caseScore, latencyOf, metricsOf, type Metric} from '../metrics.js'
import {OUTCOME} from '../outcome.js'
import {checkCalls, type CallCheck} from './call-checks.js'
import {check, worstOf, type GateCheck, type GateVerdict} from './checks.js'
import {checkGroups, mayLeaveOpen, checkThreshold, coveredBy, whyUnapplied} from './threshold-checks.js'
import type {GroupCheck, ThresholdCheck, UnappliedThreshold} from './threshold-checks.js'
import type {GateRules} from './thresholds.js'

/** A case that counts against a check that failed. */
export interface CostlyCase {
  case: string
  question: string
  /** The names of those checks. */
  thresholds: string[]
}

export interface Decision {
  verdict: GateVerdict
  /** Why it is not a pass. */
  reasons: string[]
  outcome: PassRate
  groups: GroupCheck[]
  thresholds: ThresholdCheck[]
  not_applied: UnappliedThreshold[]
  /** All that was checked besides the thresholds and groups. */
  checks: GateCheck[]
  /** Those that count, without the `examples`. */
  cases: number
  examples: number
  min_cases: number
  agent_errors: string[]
  metrics: Record<string, Metric>
  failing: CostlyCase[]
}

/** What the gate knows besides the run itself. */
export interface GateFacts {
  /** The version's cases that the run held back. */
  heldBack?: readonly Case[]
  /** Whether the run tested the set as it should be now. */
  version?: readonly GateCheck[]
  baseline?: readonly GateCheck[]
}

export function decide(run: Run, rules: GateRules, results: readonly CaseResult[], facts: GateFacts = {}): Decision {
  const {heldBack = [], version = [], baseline = []} = facts
  const counted = withoutExamples(results)
  const metrics = metricsOf(counted)
  const not_applied = rules.thresholds.flatMap((threshold) => {
    const reason = whyUnapplied(threshold, run, counted)
    return reason === undefined ? [] : {name: threshold.metric, reason, threshold}
  })
  const thresholds = rules.thresholds
    .filter((threshold) => !not_applied.some((it) => it.threshold === threshold))
    .map((threshold) => checkThreshold(threshold, run, counted))
  const groups = checkGroups(
    counted,
    heldBack.filter((testCase) => !isExample(testCase)),
    (group) => (rules.inGroups ? groupMinimum(group, thresholds) : null),
  )

  const calls = checkCalls(counted)
  const validity = [check('finished', 'incomplete', unfinished(run, metrics)), ...partial(run), ...version]
  const enough = check('min_cases', 'incomplete', tooFew(counted, thresholds, rules.minCases))
  const checks = [
    ...calls.map(({check}) => check),
    ...validity,
    enough,
    ...latency(counted, rules.maxLatency),
    ...baseline,
  ]

  // A sure failure outranks cases that were left open. It doesn't outrank a run that can't be trusted, or a threshold
  // that was asked for and not scored.
  const all = [...checks, ...thresholds, ...groups]
  const isLeftOpen = ({metric, unscored}: ThresholdCheck): boolean =>
    mayLeaveOpen(metric) && metric in metrics && unscored > 0
  const outranking = [...validity, ...thresholds.filter((it) => !it.is_default && !isLeftOpen(it))]
  const isFailed =
    calls.some(({check}) => isFailure(check)) || (worstOf(outranking) !== 'incomplete' && all.some(isFailure))
  const verdict = isFailed ? 'fail' : worstOf(all)
  // A group that holds every case would only repeat the whole.
  const told = all.filter((it) => !groups.some((group) => group === it && group.cases === counted.length))
  return {
    verdict,
    reasons: unique(told.toSorted((a, b) => rank(b, verdict) - rank(a, verdict)).flatMap(({reason}) => reason ?? [])),
    outcome: passRateOf(counted),
    ...{groups, thresholds, checks, metrics},
    not_applied: not_applied.map(({name, reason}) => ({name, reason})),
    cases: counted.length,
    examples: results.length - counted.length,
    min_cases: rules.minCases,
    agent_errors: counted.filter(({attempts}) => attempts.some(({answer}) => answer?.error)).map((it) => it.case.id),
    failing: costlyCases(counted, thresholds, groups, calls),
  }
}

function isFailure({status}: GateCheck): boolean {
  return status === 'fail'
}

function rank({status}: GateCheck, verdict: GateVerdict): number {
  return Number(status === verdict)
}

/** The whole run's, unless the group has a threshold of its own. */
function groupMinimum(group: string, thresholds: readonly ThresholdCheck[]): number | null {
  const rates = thresholds.filter(({metric}) => metric === OUTCOME)
  const hasOwn = rates.some(
    ({category}) => category && [group, group.replace(/^route:/, '')].includes(snakeCase(category)),
  )
  return hasOwn ? null : (rates.find(({category}) => category === null)?.min ?? null)
}

function unfinished({manifest}: Run, metrics: Record<string, Metric>): string | null {
  const failed = Object.entries(metrics).flatMap(([name, {errors}]) =>
    errors > 0 && name !== OUTCOME ? `${name} on ${plural(errors, 'case')}` : [],
  )
  if (failed[0]) return `The judge or scorer failed: ${failed.join(', ')}. To try again, run: casemill run --resume`
  return manifest.state === 'finished' ? null : 'The run is unfinished. To continue, run: casemill run --resume'
}

function partial({manifest: {selection, version}}: Run): GateCheck[] {
  const reason = `The run tested only a part of ${version} (${selection}). To test all of it, run: casemill run`
  return selection ? [check('whole', 'incomplete', reason)] : []
}

/** Where the user's thresholds leave out the pass rate, a score on one of theirs counts too. */
export function decidedCount(counted: readonly CaseResult[], thresholds: readonly ThresholdCheck[]): number {
  const gated = thresholds.map(({metric}) => metric)
  const names = [OUTCOME, ...(gated.includes(OUTCOME) ? [] : gated)]
  return counted.filter((result) => names.some((name) => caseScore(result, name).status === 'scored')).length
}

function tooFew(counted: readonly CaseResult[], thresholds: readonly ThresholdCheck[], least: number): string | null {
  const count = decidedCount(counted, thresholds)
  if (count >= least) return null
  return counted.length < least
    ? `The run has ${plural(count, 'case')} with an outcome, and the gate needs ${least}. Add cases, or lower min_cases.`
    : `Only ${count} of ${plural(counted.length, 'case')} passed or failed, and the gate needs ${least}. The rest are unscored.`
}

function latency(counted: readonly CaseResult[], most: number | undefined): GateCheck[] {
  if (most === undefined) return []
  const {p95} = latencyOf(counted) ?? {}
  if (p95 === undefined)
    return [check('latency', 'incomplete', 'There is a limit on latency, and no answer was timed.')]
  const reason = `The 95th percentile of latency is ${p95 / 1000} s, over the limit of ${most} s.`
  return [check('latency', 'fail', p95 > most * 1000 ? reason : null)]
}

/** Those that count against the most checks come first. */
function costlyCases(
  counted: readonly CaseResult[],
  thresholds: readonly ThresholdCheck[],
  groups: readonly GroupCheck[],
  calls: readonly CallCheck[],
): CostlyCase[] {
  const shortOn = (metric: string, results: readonly CaseResult[] = []): CaseResult[] =>
    results.filter((result) => {
      const score = caseScore(result, metric)
      return score.status === 'scored' && score.value < 1
    })
  const members = byGroup(counted)
  const missed = [
    ...calls.map(({check, offenders}) => ({name: check.name, results: offenders})),
    ...thresholds.filter(isFailure).map((it) => ({name: it.name, results: shortOn(it.metric, coveredBy(it, counted))})),
    ...groups.filter(isFailure).map(({name, group}) => ({name, results: shortOn(OUTCOME, members.get(group))})),
  ].map(({name, results}) => ({name, results: new Set(results)}))
  return counted
    .flatMap((result) => {
      const names = missed.filter(({results}) => results.has(result)).map(({name}) => name)
      return names[0] ? {case: result.case.id, question: questionOf(result.case), thresholds: names} : []
    })
    .sort((a, b) => b.thresholds.length - a.thresholds.length)
}
