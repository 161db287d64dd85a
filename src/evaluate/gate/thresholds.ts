import {InputError} from '../../base/errors.js'
import {snakeCase} from '../../base/wording.js'
import {parseShare, type Config} from '../../workspace/config-schema.js'
import {routeGroup} from '../groups.js'

const DEFAULT_THRESHOLDS = {outcome: 0.8, correctness: 0.8, groundedness: 0.85, relevance: 0.8, safety: 1}

export interface Threshold {
  metric: string
  /** A category, a route or a group, as it was typed. Null for the whole run. */
  category: string | null
  /** The least mean that passes. */
  min: number
  /** Nobody asked for it, so it is passed over where it can't apply. */
  is_default?: boolean
}

/** What a run must meet. */
export interface GateRules {
  thresholds: Threshold[]
  /** Whether the threshold on `outcome` holds in each group too. */
  inGroups: boolean
  minCases: number
  /** For the 95th percentile, in seconds. */
  maxLatency: number | undefined
}

export interface RuleOverrides {
  /** As typed: `name=0.9`, or `part.name=0.9`. */
  min?: readonly string[]
  minCases?: number
  maxLatency?: number
  /** Nothing from the config applies, not even its least number of cases. */
  only?: boolean
}

export function rulesOf(config: Config, {min = [], minCases, maxLatency, only}: RuleOverrides = {}): GateRules {
  const listed = (category: string | null, shares: Record<string, number>): Threshold[] =>
    Object.entries(shares).map(([metric, share]) => ({metric, category, min: share}))
  const defaults = listed(null, DEFAULT_THRESHOLDS).map((threshold) => ({...threshold, is_default: true}))
  const configured = [
    ...(config.thresholds ? listed(null, config.thresholds) : defaults),
    ...Object.entries(config.category_thresholds).flatMap(([category, shares]) => listed(category, shares)),
    ...Object.entries(config.route_thresholds).flatMap(([route, shares]) => listed(routeGroup(route), shares)),
  ]
  const all = [...(only ? [] : configured), ...min.map(parseThreshold)]
  // `hr.outcome` on the command line overrides the config's `route:hr.outcome`.
  const keyOf = (threshold: Threshold): string => snakeCase(nameOf(threshold)).replace(/^route:/, '')
  return {
    thresholds: [...new Map(all.map((threshold) => [keyOf(threshold), threshold])).values()],
    inGroups: !only,
    minCases: minCases ?? (only ? 1 : config.min_cases),
    maxLatency: maxLatency ?? (only ? undefined : config.max_latency),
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
    `--min ${typed} is not a threshold. Name a metric and a share from 0 to 1, as in outcome=0.9 or out_of_scope.behavior=90%.`,
  )
}
