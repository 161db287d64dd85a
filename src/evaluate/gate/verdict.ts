// What wasn't scored never passes: a gap in the evidence outranks both a pass and a failure.
import {unique} from '../../base/collections.js'
import {didYouMean, plural, snakeCase} from '../../base/wording.js'
import type {Case} from '../../case/schema.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import {JUDGES} from '../judges/registry.js'
import {metricOf, metricsOf, type Metric} from '../metrics.js'
import {nameOf, type Rules, type Threshold} from './thresholds.js'

/** A mean of exactly 0.8 may add up to a hair less. */
const ROUNDING = 1e-9

export type Verdict = 'pass' | 'fail' | 'incomplete'

export interface Check {
  name: string
  status: Verdict
  /** Null for a pass. */
  reason: string | null
}

export type ThresholdCheck = Check & Threshold & Metric

export interface Decision {
  verdict: Verdict
  /** Why it is not a pass. */
  reasons: string[]
  thresholds: ThresholdCheck[]
  /** All that was checked besides the thresholds. */
  checks: Check[]
  /** Those that count, without the `examples`. */
  cases: number
  examples: number
  min_cases: number
  agent_errors: string[]
  metrics: Record<string, Metric>
}

/** The agent was given this case to learn from, so its answer proves nothing. */
export function isExample({tags}: Case): boolean {
  return Object.entries(tags).some(
    ([name, value]) => snakeCase(name) === 'split' && /^examples?$/.test(snakeCase(value)),
  )
}

/** A run's verdict, as in `decide(run, rulesOf(workspace.config))`. `further` checks count like its own. */
export function decide(
  run: Run,
  {thresholds, minCases}: Rules,
  results: readonly CaseResult[] = loadResults(run),
  further: readonly Check[] = [],
): Decision {
  const counted = results.filter((result) => !isExample(result.case))
  const metrics = metricsOf(counted)
  const checked = thresholds.map((threshold) => checkThreshold(threshold, run, counted))
  const tooFew = `The run has ${plural(counted.length, 'case')} to count, and the gate needs ${minCases}. Add cases, or lower min_cases.`
  const checks = [
    check('finished', 'incomplete', unfinished(run, metrics)),
    check('min_cases', 'fail', counted.length < minCases ? tooFew : null),
    ...further,
  ]
  const all = [...checks, ...checked]
  return {
    verdict: worstOf(all),
    reasons: all.flatMap(({reason}) => reason ?? []),
    thresholds: checked,
    checks,
    cases: counted.length,
    examples: results.length - counted.length,
    min_cases: minCases,
    agent_errors: counted.filter(({attempts}) => attempts.some(({answer}) => answer?.error)).map((it) => it.case.id),
    metrics,
  }
}

export function worstOf(checks: readonly Check[]): Verdict {
  return (['incomplete', 'fail'] as const).find((worst) => checks.some(({status}) => status === worst)) ?? 'pass'
}

/** Why a mean fails its threshold. Null if it doesn't. */
export function shortfall(name: string, mean: number, min: number): string | null {
  return mean < min - ROUNDING ? `${name} is ${meanText(mean, min)}, below ${minText(min)}.` : null
}

/** A pass, unless there is a reason. */
export function check(name: string, otherwise: Verdict, reason: string | null): Check {
  return {name, status: reason === null ? 'pass' : otherwise, reason}
}

/** A mean in two digits, or in as many as it takes not to look like a threshold that it missed. */
export function meanText(mean: number, min: number): string {
  const digits = [2, 3, 4].find((count) => Number(mean.toFixed(count)) < min === mean < min - ROUNDING)
  return mean.toFixed(digits ?? 6)
}

export function minText(min: number): string {
  return Number(min.toFixed(2)) === min ? min.toFixed(2) : String(min)
}

function unfinished({manifest}: Run, metrics: Record<string, Metric>): string | null {
  const failed = Object.entries(metrics).flatMap(([name, {errors}]) =>
    errors > 0 ? `${name} on ${plural(errors, 'case')}` : [],
  )
  if (failed[0]) return `The judge or scorer failed: ${failed.join(', ')}. To try again, run: casemill run --resume`
  return manifest.state === 'finished' ? null : 'The run is unfinished. To continue, run: casemill run --resume'
}

function checkThreshold(wanted: Threshold, run: Run, all: readonly CaseResult[]): ThresholdCheck {
  const names = run.manifest.scorers.map(({name}) => name)
  const metric =
    names.find((name) => name === wanted.metric) ?? names.find((it) => snakeCase(it) === snakeCase(wanted.metric))
  const {category, min} = wanted
  const threshold = {...wanted, metric: metric ?? wanted.metric}
  const name = nameOf(threshold)
  const results =
    category === null ? all : all.filter((result) => snakeCase(result.case.category) === snakeCase(category))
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
    const hint = didYouMean(category, unique(all.map((result) => result.case.category)))
    return gap(`has no cases: the run has none of category "${category}".${hint}`)
  }
  if (figures.unscored > 0) {
    return gap(`could not be scored on ${plural(figures.unscored, 'case')}: ${firstGap(results, metric)}`)
  }
  if (figures.mean === null) return gap('applies to none of the cases. Add cases that test it, or drop its threshold.')
  return {...check(name, 'fail', shortfall(name, figures.mean, min)), ...threshold, ...figures}
}

function firstGap(results: readonly CaseResult[], metric: string): string {
  const [reason = ''] = results
    .flatMap(({attempts}) => attempts.flatMap(({scores}) => scores.get(metric) ?? []))
    .flatMap((score) => (score.status === 'unscored' || score.status === 'error' ? score.reason : []))
  return reason.replace(/\.?$/, '.')
}
