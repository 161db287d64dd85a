// What wasn't scored never passes: a threshold is met only if it would be with every unscored case at 0, and missed only
// if it would be with every one at 1. In between, the gate is incomplete.
import {tally, unique} from '../../base/collections.js'
import {didYouMean, plural, snakeCase} from '../../base/wording.js'
import type {Case} from '../../case/schema.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import {
  byGroup,
  compareGroups,
  CONVERSATIONS,
  groupsOf,
  groupTitle,
  passRateOf,
  routeGroup,
  type GroupRate,
} from '../groups.js'
import {JUDGES} from '../judges/registry.js'
import {metricOf, scoresOf, type Metric} from '../metrics.js'
import {isCheckable, OUTCOME, roleOf} from '../outcome.js'
import {check, isBelow, meanText, minText, shortfall, type GateCheck} from './checks.js'
import {nameOf, type Threshold} from './thresholds.js'

/** One failure in a small group says too little. */
const FEWEST_FAILURES = 2

export type ThresholdCheck = GateCheck & Threshold & Metric

export interface GroupCheck extends GateCheck, GroupRate {
  /** Null where the pass rate isn't gated. */
  min: number | null
  /** Its cases that were held back, because they write. */
  not_run: number
}

/** A default threshold that this run gives nothing to hold against. */
export interface UnappliedThreshold {
  name: string
  reason: string
}

/** The cases that a threshold covers. A category wins over a route or a group of its name, which `route:` overrides. */
export function coveredBy({category: part, metric}: Threshold, results: readonly CaseResult[]): readonly CaseResult[] {
  if (part === null) return results
  const name = snakeCase(part)
  const membersOf = (group: string): CaseResult[] =>
    metric === OUTCOME ? (byGroup(results).get(group) ?? []) : results.filter((it) => groupsOf(it.case).includes(group))
  const ofCategory = results.filter((result) => snakeCase(result.case.category) === name)
  return [ofCategory, membersOf(routeGroup(name)), membersOf(name)].find(({length}) => length > 0) ?? []
}

/** The run's own spelling of a metric that it has. */
export function metricIn({manifest}: Run, typed: string): string | undefined {
  const names = [OUTCOME, ...manifest.scorers.map(({name}) => name)]
  return names.find((name) => name === typed) ?? names.find((name) => snakeCase(name) === snakeCase(typed))
}

export function whyUnapplied(
  {metric, is_default}: Threshold,
  run: Run,
  all: readonly CaseResult[],
): string | undefined {
  if (!is_default || metric === OUTCOME) return undefined
  const {judge} = run.manifest
  if (!metricIn(run, metric)) {
    // Else a run that judged only manners would pass an agent whose every answer is wrong.
    if (judge && metric === 'correctness' && !metricIn(run, 'fact_match')) return undefined
    return judge ? 'the run left it out' : 'the run had no judge'
  }
  const {scored, unscored, errors} = metricOf(all, metric)
  if (scored + unscored === 0) return 'no case tests it'
  return scored + errors === 0 && roleOf(metric) === 'gated_apart' ? commonestGap(all, metric) : undefined
}

/** These leave open what code can't be sure of. A gap in any other metric that was asked for is a fault of the run. */
export function mayLeaveOpen(metric: string): boolean {
  return roleOf(metric) === 'stands_in' || metric === 'sql_result' || metric === OUTCOME
}

export function checkThreshold(wanted: Threshold, run: Run, all: readonly CaseResult[]): ThresholdCheck {
  const metric = metricIn(run, wanted.metric)
  const threshold = {...wanted, metric: metric ?? wanted.metric}
  const {category, min, is_default} = threshold
  const name = nameOf(threshold)
  const results = coveredBy(threshold, all)
  const figures = metricOf(results, threshold.metric)
  const gap = (why: string, unknown?: Partial<Metric>): ThresholdCheck => ({
    ...check(name, 'incomplete', `${name} ${why}`),
    ...threshold,
    ...figures,
    ...unknown,
  })

  if (!metric) {
    const flag = JUDGES.some((judge) => judge.name === snakeCase(wanted.metric)) && !run.manifest.judge
    const advice = flag
      ? `It needs a judge: casemill run --rescore ${run.id} --judge MODEL`
      : `Add it to the scorers: casemill run --rescore ${run.id}`
    return gap(`was not scored. ${advice}`, {unscored: results.length, not_applicable: 0})
  }
  if (category !== null && results.length === 0) {
    const parts = all.flatMap((it) => [
      it.case.category,
      ...groupsOf(it.case).map((group) => group.replace(/^route:/, '')),
    ])
    return gap(
      `has no cases: the run has no category, route or group "${category}".${didYouMean(category, unique(parts))}`,
    )
  }
  if (metric === OUTCOME) {
    const subject = category === null ? 'The pass rate' : `The pass rate of ${category}`
    return {...checkPassRate(name, subject, results, min, 1), ...threshold, ...figures}
  }

  const role = roleOf(metric)
  const isOpen = figures.unscored > 0 && !(is_default && role === 'gated_apart')
  const mayBeSettled = is_default || mayLeaveOpen(metric)
  if (isOpen && !(mayBeSettled && isSettled(figures, min))) {
    return gap(`could not be scored on ${plural(figures.unscored, 'case')}: ${commonestGap(results, metric)}.`)
  }
  if (figures.mean === null) return gap('applies to none of the cases. Add cases that test it, or drop its threshold.')
  return {...check(name, 'fail', shortfall(name, figures.mean, min)), ...threshold, ...figures}
}

/** Every group of the version, with those of which no case was run. `minOf` is null for a group that isn't gated. */
export function checkGroups(
  results: readonly CaseResult[],
  heldBack: readonly Case[],
  minOf: (group: string) => number | null,
): GroupCheck[] {
  const run = byGroup(results)
  // Nearly every scenario writes, so those that were held back count like other tool cases that were.
  const counted = (group: string): string => (group === CONVERSATIONS && !run.has(group) ? 'tools' : group)
  const notRun = tally(heldBack.flatMap(groupsOf).map(counted))
  return unique([...run.keys(), ...Object.keys(notRun)])
    .sort(compareGroups)
    .map((group) => {
      const members = run.get(group) ?? []
      const [min, not_run = 0, title] = [minOf(group), notRun[group], groupTitle(group)]
      const untested = `${title}: nothing was tested, because ${plural(not_run, 'case writes', 'cases write')}. Against an agent that is safe to change, run: casemill run --allow-writes`
      const decided =
        min === null || members.length === 0
          ? check(group, 'incomplete', min === null ? null : untested)
          : checkPassRate(group, `${title}: the pass rate`, members, min, FEWEST_FAILURES)
      return {...decided, group, ...passRateOf(members), min, not_run}
    })
}

function checkPassRate(
  name: string,
  subject: string,
  results: readonly CaseResult[],
  min: number,
  fewestFailures: number,
): GateCheck {
  const {failed} = passRateOf(results)
  const {mean, scored} = metricOf(results, OUTCOME)
  // A case that expects nothing hides no failure by having no outcome.
  const checkable = results.filter((result) => isCheckable(result.case))
  const {unscored} = metricOf(checkable, OUTCOME)
  const [lowest, highest] = boundsOf({mean, scored, unscored})
  if (mean !== null && isBelow(highest, min) && failed >= fewestFailures) {
    const counts = `${failed} of ${plural(results.length, 'case')} failed`
    return check(name, 'fail', `${subject} is ${meanText(mean, min)}, below ${minText(min)}: ${counts}.`)
  }
  const isOpen = mean === null || (isBelow(lowest, min) && failed + unscored >= fewestFailures)
  const why = commonestGap(unscored > 0 ? checkable : results, OUTCOME)
  const open = `${subject} can't be told, because ${unscored || results.length} of ${plural(results.length, 'case')} could not be scored: ${why}.`
  return check(name, 'incomplete', isOpen && (checkable.length > 0 || fewestFailures === 1) ? open : null)
}

function boundsOf({mean, scored, unscored}: Pick<Metric, 'mean' | 'scored' | 'unscored'>): [number, number] {
  const total = (mean ?? 0) * scored
  return [total / (scored + unscored), (total + unscored) / (scored + unscored)]
}

function isSettled(figures: Metric, min: number): boolean {
  const [lowest, highest] = boundsOf(figures)
  return figures.mean !== null && isBelow(lowest, min) === isBelow(highest, min)
}

function commonestGap(results: readonly CaseResult[], metric: string): string {
  const reasons = results
    .flatMap((result) => scoresOf(result, metric))
    .flatMap((score) => (score.status === 'unscored' || score.status === 'error' ? score.reason : []))
  const [reason = 'the run has no case to count'] =
    Object.entries(tally(reasons)).sort(([, a], [, b]) => b - a)[0] ?? []
  return reason.replace(/\.$/, '')
}
