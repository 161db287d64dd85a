// The mean change between two runs, and how much of it noise could explain.
import {groupBy, sum} from '../../base/collections.js'
import type {Observation} from '../metrics.js'
import {studentQuantile} from './student.js'

/** The chance of calling noise a drop, which all the metrics of one comparison share. */
const FALSE_ALARMS = 0.025
/** The normal quantile for noticing a drop four times in five. */
const Z_POWER = 0.8416
/** One made-up case that broke and one that was fixed, so that a few changes in one direction prove nothing. */
const PRIOR_SQUARES = 2
/** A few documents can't show that their cases don't move together, so they are taken to, at least this much. */
const LEAST_CORRELATION = 0.03
/** A longer document is many topics, which don't all move as one. */
const LARGEST_CLUSTER = 20

export interface Change {
  change: number
  low: number
  high: number
  /** The smallest drop, spread over the cases, that would be noticed four times in five. Null if none would. */
  detectable_drop: number | null
}

/** Each observation is one case's score less its earlier score. `tests` is how many metrics share the false alarms. */
export function pairedChange(differences: readonly Observation[], tests: number): Change {
  const count = differences.length
  const change = sum(differences.map(({value}) => value)) / count
  const {variance, freedom} = noiseOf(differences, change)
  const critical = studentQuantile(FALSE_ALARMS / Math.max(tests, 1), freedom)
  const reach = critical * Math.sqrt(variance)
  // A drop of d breaks cases at random, which adds d(1 - d) / count to the variance. This solves for d.
  const pull = (critical + Z_POWER) ** 2 / count
  const drop = (pull + Math.sqrt(pull ** 2 + 4 * (1 + pull) * pull * count * variance)) / (2 * (1 + pull))
  return {
    change,
    low: Math.max(change - reach, -1),
    high: Math.min(change + reach, 1),
    detectable_drop: drop <= 1 ? drop : null,
  }
}

/**
 * The variance of the mean: that of independent cases, plus whatever the clusters show beyond it. That excess is known
 * only as well as there are clusters, which Satterthwaite's degrees of freedom allow for.
 */
function noiseOf(differences: readonly Observation[], mean: number): {variance: number; freedom: number} {
  const count = differences.length
  const varianceOver = (groups: readonly (readonly Observation[])[]): number =>
    groups.length < 2
      ? 0
      : sum(groups.map((group) => sum(group.map(({value}) => value - mean)) ** 2 / (1 - group.length / count)))
  const clusters = [...groupBy(differences, ({cluster}) => cluster).values()]
  const independent = varianceOver(differences.map((difference) => [difference]))
  const evenClusters = count ** 2 / sum(clusters.map(({length}) => length ** 2))
  const neighbours = clusters.length > 1 ? Math.min(count / evenClusters, LARGEST_CLUSTER) - 1 : 0
  const excess = Math.max(varianceOver(clusters) - independent, independent * neighbours * LEAST_CORRELATION)
  const own = independent + PRIOR_SQUARES
  return {
    variance: (own + excess) / count ** 2,
    freedom: (own + excess) ** 2 / (own ** 2 / Math.max(count - 1, 1) + excess ** 2 / Math.max(evenClusters - 1, 1)),
  }
}
