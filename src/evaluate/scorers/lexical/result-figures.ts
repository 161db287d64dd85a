// The figures of an answer that go against a result: one beside the wrong row, or another one in a value's place.
import {sum} from '../../../base/collections.js'
import {wordsOf, type AskedColumn} from '../../../sql/answer/asked.js'
import {
  givesRate,
  isTheWhole,
  namesRelativePeriod,
  offersAnother,
  runsFromTo,
  speaksOfTheRest,
  standsAsDate,
} from '../../../text/data-claims.js'
import {findFigures as findMeanings} from '../../../text/figures.js'
import {findPeriods} from '../../../text/periods.js'
import {findQualifiedNumbers, isCurrency, type QualifiedNumber} from '../../../text/qualified-numbers.js'
import {terms} from '../../../text/terms.js'
import {
  ownNames,
  rowsGiving,
  valueAt,
  type AnswerPart,
  type AnswerSentence,
  type Objection,
  type ReadAnswer,
} from './result-clauses.js'
import {findFigures, givesValue, lastPlaceOf, type StatedFigure} from './result-mentions.js'

/** With more rows, some pair of them would explain any figure. */
const MOST_PAIRED_ROWS = 6
/** How many times larger or smaller a figure can be, and still look like one of the result's. */
const SIMILAR_SIZE = 3

export interface FigureContext {
  /** The case's expected answer and facts, which have the currency. */
  reference: string
  /** The cells of all the agent's queries, which it may quote. */
  fetched: readonly string[]
}

interface Placed {
  figure: StatedFigure
  clause: AnswerPart
  sentence: AnswerSentence
  /** The rows that hold it. */
  rows: number[]
  /** Its unit or what it counts. It is empty for a bare number. */
  of: string
  isLabel: boolean
  qualified: QualifiedNumber | undefined
}

export function wrongFigures(answer: ReadAnswer, context: FigureContext): Objection[] {
  const placed = answer.sentences.flatMap((sentence) =>
    sentence.clauses.flatMap((clause) => place(clause, sentence, answer)),
  )
  const values = placed.filter(({rows}) => rows.length > 0)
  const given = new Set([answer.asked.rows.length, 1, ...findFigures(answer.asked.question, []).map(({size}) => size)])
  const isExplained = explainer(answer, context)
  const others = placed.filter(({rows, figure}) => rows.length === 0 && !isExplained(figure))
  const currencies = findQualifiedNumbers(context.reference).flatMap(({measure}) =>
    isCurrency(measure) ? measure : [],
  )
  const objections = (all: Placed[], isSure: boolean): Objection[] => all.map(({clause}) => ({isSure, at: clause}))
  const misplaced = values.filter((it) => isBesideOtherRow(it, answer) && !given.has(it.figure.size))
  const hasOtherCurrency = ({qualified}: Placed): boolean =>
    isCurrency(qualified?.measure) && currencies.length > 0 && !currencies.includes(qualified.measure)
  const bounded = values.filter((it) => isBounded(it, answer) && !given.has(it.figure.size))
  return [
    ...objections(values.filter(hasOtherCurrency), true),
    ...objections(swappedWithDates(values, others, answer), true),
    ...objections(reversedChanges(values, answer), true),
    ...objections(swappedColumns(values, answer), false),
    ...bounded.map(({clause, figure}) => ({isSure: !figure.isPercent && values.length === 1, at: clause})),
    ...misplaced
      .filter(({figure}) => !isExplained(figure, 'worked out'))
      .map(({clause, sentence}) => ({isSure: isPlainPair(clause) && sentence.figures.length === 1, at: clause})),
    ...objections(
      others.filter((it) => !given.has(it.figure.size) && isRival(it, values, answer)),
      false,
    ),
  ]
}

function place(clause: AnswerPart, sentence: AnswerSentence, answer: ReadAnswer): Placed[] {
  if (clause.figures.length === 0) return []
  const [meanings, qualified] = [findMeanings(clause.words), findQualifiedNumbers(clause.words)]
  return clause.figures.flatMap((figure) => {
    const start = figure.start - clause.start
    const meaning = meanings.find(({quantity}) => quantity.start === start)
    if (!meaning) return []
    const isLabel = meaning.kind === 'label'
    const about = {of: isLabel ? '' : meaning.of, isLabel, qualified: qualified.find((it) => it.start === start)}
    return {figure, clause, sentence, rows: rowsGiving(figure, answer), ...about}
  })
}

/** Tells the figures that the agent fetched, or that follow from the result: totals, shares, gaps and ratios. */
function explainer(answer: ReadAnswer, {fetched}: FigureContext): (it: StatedFigure, only?: 'worked out') => boolean {
  const {asked, measures, sentences} = answer
  const named = new Set(sentences.flatMap((it) => it.names.flatMap(({rows}) => rows)))
  const columns = measures.map((column) => asked.rows.map((_, row) => valueAt(asked, row, column) || 0))
  const amounts: number[] = []
  const shares: number[] = []
  // In one row, figures are worked out across its columns, but a percentage isn't added to an amount.
  const alike = columns.filter((_, at) => measures.length === 1 || !(measures[at]?.isShare || measures[at]?.isChange))
  for (const values of asked.rows.length === 1 ? [alike.flat()] : columns) {
    const total = sum(values)
    const few = values
      .filter((_, row) => values.length <= MOST_PAIRED_ROWS || named.has(row))
      .slice(0, MOST_PAIRED_ROWS)
    const pairs = few.flatMap((a, index) => few.toSpliced(index, 1).map((b) => [a, b] as const))
    const leading = [2, 3, 5, 10].map((count) => sum(values.toSorted((a, b) => b - a).slice(0, count)))
    const sums = [...leading, ...pairs.map(([a, b]) => a + b)]
    if (values.length > 1) amounts.push(total, total / values.length, ...sums)
    amounts.push(...pairs.flatMap(([a, b]) => [a - b, a / b]))
    shares.push(...[...values, ...sums].map((it) => it / total), ...pairs.flatMap(([a, b]) => [a / b, a / b - 1]))
    if (measures.some(({isShare}) => isShare)) shares.push(...values.map((it) => 1 - (it > 1 ? it / 100 : it)))
  }
  const [column] = [...measures, ...asked.columns] as [AskedColumn]
  const cellsOf = (all: number[]): string[] => all.filter(Number.isFinite).map((it) => Math.abs(it).toFixed(6))
  const [asAmounts, asPercents] = [cellsOf(amounts), cellsOf(shares.map((it) => it * 100))]
  return (figure, only) =>
    (figure.isPercent ? asPercents : asAmounts).some((cell) => givesValue(figure, cell, column)) ||
    (!only && fetched.some((cell) => givesValue(figure, cell, column)))
}

/** "The revenue in 77,323 was $2025": a value stands for a date, or the question's year for an amount. */
function swappedWithDates(values: Placed[], others: Placed[], {asked, text}: ReadAnswer): Placed[] {
  const years = findPeriods(asked.question).map(({period}) => period.year)
  const isDate = ({figure, sentence}: Placed): boolean =>
    standsAsDate(text.slice(sentence.start, figure.start), figure.size, text.slice(figure.end, sentence.end))
  const isAmount = ({figure, of}: Placed): boolean => years.includes(figure.size) && ['money', 'percent'].includes(of)
  const isOnlyDate = (it: Placed): boolean =>
    isDate(it) && !years.includes(it.figure.size) && values.every((o) => o.figure.size !== it.figure.size || isDate(o))
  return [...(asked.columns.some(({grain}) => grain) ? [] : values.filter(isOnlyDate)), ...others.filter(isAmount)]
}

/** "From 53 to 52", where the result is a rise. */
function reversedChanges(values: Placed[], {asked, measures, text}: ReadAnswer): Placed[] {
  const [change, ...more] = measures.filter(({isChange}) => isChange)
  if (!change || more.length > 0 || asked.rows.length > 1) return []
  const isEnd = ({figure}: Placed): boolean => !givesValue(figure, String(valueAt(asked, 0, change)), change)
  const ends = values.filter(isEnd)
  const said = values.find((it) => !isEnd(it))?.figure
  // A fall may be stored without its sign.
  const sign = (said?.isSignSure ? said.sign : undefined) ?? (valueAt(asked, 0, change) < 0 ? -1 : undefined)
  return ends.slice(1).filter(({figure: to, sentence}, index) => {
    const from = (ends[index] as Placed).figure
    if (!sign || from.start < sentence.start) return false
    const isRange = runsFromTo(text.slice(sentence.start, from.start), text.slice(from.end, to.start))
    return isRange && Math.sign(to.size - from.size) === -sign
  })
}

/** In a result of one row, two figures that each stand beside the name of the other's column. */
function swappedColumns(values: Placed[], {asked, measures}: ReadAnswer): Placed[] {
  if (asked.rows.length > 1) return []
  const pairs = values.flatMap((it) => {
    const words = terms(it.clause.words)
    const named = measures.filter(({name}) => terms(wordsOf(name)).every((term) => words.includes(term)))
    const own = measures.filter((column) => givesValue(it.figure, String(valueAt(asked, 0, column)), column))
    return named.length === 1 && !own.some((column) => named.includes(column)) ? {it, named, own} : []
  })
  const isCrossed = (a: (typeof pairs)[number]): boolean =>
    pairs.some((b) => a.own[0] === b.named[0] && b.own[0] === a.named[0])
  return pairs.filter(isCrossed).map(({it}) => it)
}

/** "Fewer than 17", where the only figure is 17. */
function isBounded({figure, qualified}: Placed, {asked, measures: [column, ...more]}: ReadAnswer): boolean {
  if (!column || more.length > 0 || asked.rows.length > 1) return false
  const value = Math.abs(valueAt(asked, 0, column))
  const scale = figure.isPercent && value < 1 && figure.size > 2 * value ? 100 : 1
  return !isWithin(value * scale, figure, qualified)
}

function isWithin(value: number, {size}: StatedFigure, qualified: QualifiedNumber | undefined): boolean {
  if (qualified?.bound === 'over') return value > size
  return qualified?.bound === 'under' ? value < size : true
}

/** A row's figure in a sentence that names only other rows. */
function isBesideOtherRow({figure, rows, clause, sentence, isLabel}: Placed, {asked, text}: ReadAnswer): boolean {
  const names = ownNames(sentence)
  if (asked.rows.length < 2 || names.length === 0 || isLabel || speaksOfTheRest(sentence.words)) return false
  const isOwner = (name: {rows: number[]}): boolean => name.rows.some((row) => rows.includes(row))
  // "North ($5,200)"
  const bracketed = names.find(({end}) => /^ ?\([$€£₩]?$/.test(text.slice(end, figure.start)))
  if (bracketed && /^[^\s(),]{0,3}\)/.test(text.slice(figure.end, figure.end + 4))) return !isOwner(bracketed)
  return !(sentence.clauses.every(isPlainPair) ? clause.names : names).some(isOwner)
}

function isPlainPair(clause: AnswerPart): boolean {
  return clause.figures.length === 1 && clause.names.length === 1 && ownNames(clause).length === 1
}

/** Whether a figure that the result doesn't explain is offered as one of its values, and not as something else. */
function isRival(other: Placed, values: Placed[], answer: ReadAnswer): boolean {
  const {figure, clause, sentence, of, qualified} = other
  const {asked, text, topic} = answer
  const [before, after] = [text.slice(clause.start, figure.start), text.slice(figure.end, clause.end)]
  const isYear = findPeriods(text.slice(figure.start, figure.end + 2))[0]?.start === 0
  if (other.isLabel || isYear || isTheWhole(before, after)) return false
  const named = ownNames(clause).flatMap(({rows}) => rows)
  if (qualified?.bound === 'over' || qualified?.bound === 'under')
    return (
      named.length === 1 && !figure.isPercent && !sizesIn(named, answer).some((it) => isWithin(it, figure, qualified))
    )

  const hasOwnValue = values.some((it) => it.sentence === sentence)
  const isShareOfRow = figure.isPercent && named.length === 1 && values.length === 0
  if (!isShareOfRow && !isLikeAValue(other, values, answer)) return false
  if (offersAnother(clause.words)) return true
  // In a list, a row's own figure may be followed by others.
  if (asked.rows.length > 1 && hasOwnValue && ownNames(sentence).length === 1) return false
  if (isAboutSomethingElse(clause, answer)) return false
  if (named.length > 0 || values.length === 0) return true
  // "With $3,000 in fees" says what else it is.
  const words = terms(clause.words.replace(/\S*\d\S*/g, ' ')).filter((word) => word !== of)
  return words.length < (hasOwnValue ? 1 : 2) || words.some((word) => topic.has(word))
}

/** It has the unit of the values, or their size where they have none, and is not one of them rounded. */
function isLikeAValue({figure: {size, isPercent}, of}: Placed, values: Placed[], answer: ReadAnswer): boolean {
  const sizes = sizesIn([...answer.asked.rows.keys()], answer)
  if (size % 10 === 0 && sizes.some((it) => Math.abs(it - size) < lastPlaceOf(size) / 2)) return false
  const kinds = values.map((it) => it.of).filter(Boolean)
  if (kinds.includes(of)) return true
  if (isPercent) return answer.measures.some(({isShare}) => isShare)
  if (values.length > 0 && values.every((it) => it.figure.isPercent)) return false
  const isSimilar = [...sizes, sum(sizes)].some((it) => it < size * SIMILAR_SIZE && size < it * SIMILAR_SIZE)
  return kinds.length === 0 ? isSimilar || of === 'money' || answer.topic.has(of) : isSimilar && !of
}

function sizesIn(rows: number[], {asked, measures}: ReadAnswer): number[] {
  return measures.flatMap((column) => rows.map((row) => Math.abs(valueAt(asked, row, column) || 0)))
}

/** Another row of the table, another period, or a rate. */
function isAboutSomethingElse({words, names}: AnswerPart, {asked: {question, columns}}: ReadAnswer): boolean {
  if (names.some(({rows}) => rows.length === 0)) return true
  if ([givesRate, namesRelativePeriod].some((says) => says(words) && !says(question))) return true
  if (columns.some(({grain, isChange}) => grain ?? isChange)) return false
  const asked = findPeriods(question).flatMap(({period}) => Object.entries(period).map(String))
  const said = findPeriods(words).flatMap(({period}) => Object.entries(period).filter(([, value]) => value))
  return said.some((part) => !asked.includes(String(part)))
}
