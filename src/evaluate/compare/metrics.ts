import {sum} from '../../base/collections.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import {caseScore, clusterOf} from '../metrics.js'
import {pairedChange} from './paired.js'

const ROUNDING = 1e-9

/** One case, in the earlier run and in the later. */
export type Pair = readonly [before: CaseResult, after: CaseResult]

export type Outcome = 'worse' | 'better' | 'noise'

export interface MetricChange {
  /** Cases scored in both runs. The figures are of those alone, and are null without any. */
  pairs: number
  /** Cases that the metric applies to, and that one run or both left without a score. */
  unscored: number
  /** Those of the unscored that had a score before. */
  lost: number
  before: number | null
  after: number | null
  change: number | null
  low: number | null
  high: number | null
  detectable_drop: number | null
  outcome: Outcome | null
  /** The cases that score lower, and higher. */
  broke: string[]
  fixed: string[]
}

const NO_FIGURES = {before: null, after: null, change: null, low: null, high: null, detectable_drop: null}

export function compareMetrics(pairs: readonly Pair[], names: readonly string[]): Record<string, MetricChange> {
  const tested = names.map((name) => ({name, ...scoresOf(pairs, name)})).filter((it) => it.rows[0] ?? it.unscored)
  // A metric on which no case moved can raise no false alarm, so it needn't widen the others' intervals.
  const tests = tested.filter(({rows}) => rows.some(({value}) => Math.abs(value) > ROUNDING)).length
  const changes = tested.map(({name, rows, unscored, lost}): [string, MetricChange] => {
    const counts = {pairs: rows.length, unscored, lost}
    if (rows.length === 0) return [name, {...counts, ...NO_FIGURES, outcome: null, broke: [], fixed: []}]
    const change = pairedChange(rows, tests)
    const mean = (side: 'before' | 'after'): number => sum(rows.map((row) => row[side])) / rows.length
    const moved = (sign: number): string[] => rows.filter(({value}) => value * sign > ROUNDING).map(({id}) => id)
    const outcome = change.high < 0 ? 'worse' : change.low > 0 ? 'better' : 'noise'
    return [
      name,
      {...counts, before: mean('before'), after: mean('after'), ...change, outcome, broke: moved(-1), fixed: moved(1)},
    ]
  })
  return Object.fromEntries(changes)
}

interface Scores {
  rows: {id: string; cluster: string; before: number; after: number; value: number}[]
  unscored: number
  lost: number
}

function scoresOf(pairs: readonly Pair[], name: string): Scores {
  const scores: Scores = {rows: [], unscored: 0, lost: 0}
  for (const [earlier, later] of pairs) {
    const [before, after] = [caseScore(earlier, name), caseScore(later, name)]
    if (before.status === 'scored' && after.status === 'scored') {
      const place = {id: later.case.id, cluster: clusterOf(later.case)}
      scores.rows.push({...place, before: before.value, after: after.value, value: after.value - before.value})
    } else if (before.status !== 'not_applicable' && after.status !== 'not_applicable') {
      scores.unscored++
      if (before.status === 'scored') scores.lost++
    }
  }
  return scores
}
