import {groupBy} from '../../base/collections.js'
import {listCounts, plural} from '../../base/wording.js'
import type {Comparison, MovedCase} from '../../evaluate/compare/compare.js'
import {listing, type Block} from './blocks.js'

const OUTCOMES = {worse: 'WORSE', better: 'better', noise: 'within noise'}
/** Fewer cases than this that broke in one document are no pattern. */
const LEAST_PATTERN = 3

export function signed(value: number): string {
  const size = Math.abs(value).toFixed(2)
  return `${Number(size) === 0 ? '' : value < 0 ? '-' : '+'}${size}`
}

export function comparisonBlocks(comparison: Comparison): Block[] {
  const {before, after, cases, broke, fixed} = comparison
  const opening = `From run ${before.run} of ${before.version} to ${after.run} of ${after.version}: ${plural(cases, 'unchanged case')}.`
  const moved = (title: string, list: MovedCase[]): Block[] =>
    listing(
      title,
      ['case', 'on', 'question'],
      list.map((it) => [it.case, it.metrics.join(', '), it.question]),
    )
  return [
    {lines: [opening, ...caveats(comparison)]},
    ...metricTable(comparison),
    ...moved('Broke', broke),
    ...moved('Fixed', fixed),
    {lines: pattern(broke)},
  ]
}

export function conclusion({metrics, broke}: Comparison): string {
  const worse = Object.keys(metrics).filter((name) => metrics[name]?.outcome === 'worse')
  if (worse[0]) return `Regression: ${worse.join(', ')} dropped by more than noise.`
  return broke[0]
    ? 'No drop is larger than noise. A smaller one than "detects" may go unseen.'
    : 'No case scores lower.'
}

function metricTable({metrics}: Comparison): Block[] {
  const rows = Object.entries(metrics).flatMap(([name, {outcome, change, low, high, ...it}]) => {
    if (outcome === null || change === null || low === null || high === null) return []
    const means = [it.before, it.after].map((mean) => mean?.toFixed(2) ?? '-')
    const result = (it.broke[0] ?? it.fixed[0]) ? OUTCOMES[outcome] : 'same'
    const detects = it.detectable_drop === null ? 'none' : signed(-it.detectable_drop)
    return [[name, it.pairs, ...means, signed(change), `${signed(low)} to ${signed(high)}`, detects, result]]
  })
  const header = ['metric', 'cases', 'before', 'after', 'change', '95% interval', 'detects', 'result']
  return rows[0] ? [{table: [header, ...rows]}] : []
}

function caveats({before, after, left_out, not_compared, metrics}: Comparison): string[] {
  const counts = (entries: (readonly [string, number])[]): string =>
    listCounts(Object.fromEntries(entries.filter(([, count]) => count > 0)))
  const leftOut = counts(Object.entries(left_out).map(([why, ids]) => [why, ids.length]))
  const unscored = counts(Object.entries(metrics).map(([name, it]) => [name, it.unscored]))
  return [
    leftOut && `Only cases that are the same in both runs are compared. Left out: ${leftOut}.`,
    unscored && `Left out for want of a score in one run or both: ${unscored}.`,
    not_compared[0] && `Scored in only one of the runs: ${not_compared.join(', ')}.`,
    ...[before, after].map(({run, state}) => state !== 'finished' && `Run ${run} is unfinished.`),
  ].filter((line): line is string => Boolean(line))
}

/** The interval counts one document's cases as little more than one, so a loss there must be pointed out. */
function pattern(broke: readonly MovedCase[]): string[] {
  return [...groupBy(broke, ({document}) => document)]
    .filter(([document, {length}]) => document !== null && length >= LEAST_PATTERN && length * 2 > broke.length)
    .map(
      ([document, {length}]) =>
        `${length} of the ${broke.length} cases that broke rest on ${document}. Look there first.`,
    )
}
