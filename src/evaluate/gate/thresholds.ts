import {InputError} from '../../base/errors.js'
import {snakeCase} from '../../base/wording.js'
import {parseShare, type Config} from '../../workspace/config-schema.js'

export const DEFAULT_THRESHOLDS = {correctness: 0.8, groundedness: 0.85, relevance: 0.8, safety: 1}

export interface Threshold {
  metric: string
  /** Null for the whole run. */
  category: string | null
  /** The least mean that passes. */
  min: number
}

/** What a run must meet. */
export interface Rules {
  thresholds: Threshold[]
  minCases: number
}

export interface Overrides {
  /** As typed: `name=0.9`, or `category.name=0.9`. */
  min?: readonly string[]
  minCases?: number
  /** Nothing from the config applies, not even its least number of cases. */
  only?: boolean
}

export function rulesOf(config: Config, {min = [], minCases, only}: Overrides = {}): Rules {
  const listed = (category: string | null, shares: Record<string, number>): Threshold[] =>
    Object.entries(shares).map(([metric, share]) => ({metric, category, min: share}))
  const configured = [
    ...listed(null, config.thresholds ?? DEFAULT_THRESHOLDS),
    ...Object.entries(config.category_thresholds).flatMap(([category, shares]) => listed(category, shares)),
  ]
  const all = [...(only ? [] : configured), ...min.map(parseThreshold)]
  return {
    thresholds: [...new Map(all.map((threshold) => [snakeCase(nameOf(threshold)), threshold])).values()],
    minCases: minCases ?? (only ? 1 : config.min_cases),
  }
}

/** As `--min` takes it. */
export function nameOf({metric, category}: Pick<Threshold, 'metric' | 'category'>): string {
  return category === null ? metric : `${category}.${metric}`
}

function parseThreshold(typed: string): Threshold {
  const [, category, metric, value] = /^(?:([^=]+)\.)?([^=.]+)=(.*)$/.exec(typed.trim()) ?? []
  const min = parseShare(value)
  if (metric && min !== undefined) return {metric: metric.trim(), category: category?.trim() ?? null, min}
  throw new InputError(
    'bad_threshold',
    `--min ${typed} is not a threshold. Name a metric and a share from 0 to 1, as in correctness=0.9 or out_of_scope.behavior=90%.`,
  )
}
