// Rolls the dice for one question of a shape: which measure, group, filter and period.
import type {Random} from '../../../base/random.js'
import {lastPeriod, MONTHS_IN, periodsWithin, type Period, type Span} from '../periods.js'
import type {Shape} from './shapes.js'
import type {Ask, Dimension, Subject} from './subject.js'

const RECENT: Record<Span, number> = {month: 12, quarter: 6, year: 4}
// A period should hold enough rows to be worth asking about.
const FEWEST_ROWS = {narrowed: 30, whole: 5}
const ONE_IN_RELATIVE = 7

/** Nothing if the table lacks what the shape needs, or the dice fell badly. */
export function choose(shape: Shape, subject: Subject, random: Random, today: string): Ask | undefined {
  const measure = pickEarly(
    subject.measures.filter((it) => shape.measures(it, subject)),
    random,
  )
  const by = shape.groups && pickAny(shape.groups(subject), random)
  if (!measure || (shape.groups && !by)) return undefined

  const wantsFilter = shape.filter === 'always' || (shape.filter === 'maybe' && random.below(by ? 3 : 2) === 0)
  const filter = wantsFilter ? chooseFilter(shape, subject, by, random) : undefined
  if (shape.filter === 'always' && !filter) return undefined
  if (subject.isDetail && !by && !filter) return undefined

  const fewestRows = (by ?? filter) ? FEWEST_ROWS.narrowed : FEWEST_ROWS.whole
  const period = choosePeriod(shape, subject, fewestRows, random, today)
  if (!period && shape.period !== 'maybe' && shape.period !== 'never') return undefined
  const n = shape.takes === 'n' ? ((by?.distinct ?? 0) >= 10 ? random.pick([3, 5, 5]) : 3) : undefined
  return {subject, measure, by, filter, period, n}
}

function chooseFilter(shape: Shape, subject: Subject, by: Dimension | undefined, random: Random): Ask['filter'] {
  const isBroad = ({term}: Dimension): boolean => term.role === 'place' || term.role === 'group'
  // "Which country had the most in Paris?" asks nothing: a filter must be coarser than the groups, and of another kind.
  const goesWithGroups = (it: Dimension): boolean =>
    !by || (it !== by && isBroad(it) && (!isBroad(by) || (it.term.role !== 'place' && it.distinct <= by.distinct)))
  const open = subject.dimensions.filter(
    (it) => it.values.length > 0 && goesWithGroups(it) && (shape.result !== 'percent' || isBroad(it)),
  )
  const dimension = pickAny(open, random)
  const value = dimension && pickEarly(dimension.values, random)
  return value === undefined ? undefined : {dimension: dimension as Dimension, value}
}

function choosePeriod(
  shape: Shape,
  subject: Subject,
  fewestRows: number,
  random: Random,
  today: string,
): Period | undefined {
  const {timeline, rows} = subject
  if (!timeline || shape.period === 'never' || Boolean(timeline.beginning) !== (shape.period === 'beginning'))
    return undefined
  const {grain, months} = timeline
  if (shape.period === 'year')
    return grain === 'day' ? pickEarly(periodsWithin(months, 'year', RECENT.year), random) : undefined
  // Adding up years of yearly figures rarely means anything.
  if (shape.period === 'maybe' && grain !== 'year' && random.below(7) === 0) return undefined

  const rowsIn = (span: Span): number => (rows * MONTHS_IN[span]) / (months.end - months.start)
  const withEarlier = (span: Span): typeof months => ({...months, start: months.start + MONTHS_IN[span]})
  const within = (span: Span): Period[] =>
    periodsWithin(shape.period === 'two' ? withEarlier(span) : months, span, RECENT[span])
  const spans = (['month', 'quarter', 'year'] as const).filter(
    (it) => (grain !== 'year' || it === 'year') && within(it).length > 0,
  )
  const span =
    pickAny(
      spans.filter((it) => rowsIn(it) >= fewestRows),
      random,
    ) ?? spans.at(-1)
  if (!span) return undefined
  const mayBeRelative =
    shape.period === 'maybe' && grain === 'day' && span !== 'year' && random.below(ONE_IN_RELATIVE) === 0
  return (mayBeRelative ? lastPeriod(months, span, today) : undefined) ?? pickEarly(within(span), random)
}

function pickAny<T>(items: readonly T[], random: Random): T | undefined {
  return items.length > 0 ? random.pick(items) : undefined
}

/** Favours the first items, which are the most telling measures, the commonest values and the latest periods. */
function pickEarly<T>(items: readonly T[], random: Random): T | undefined {
  return items.length > 0 ? items[Math.min(random.below(items.length), random.below(items.length))] : undefined
}
