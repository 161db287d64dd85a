// An answer can hold every value of a result and still be wrong: it denies them, or says something else beside them.
import type {Asked} from '../../../sql/answer/asked.js'
import {
  asksWhatIsNot,
  deniesNext,
  deniesPrevious,
  deniesSomething,
  saysNothingWasFound,
} from '../../../text/data-claims.js'
import {pointsToResult} from '../../../text/data-questions.js'
import {findPeriods} from '../../../text/periods.js'
import type {Span} from '../../../text/sentences.js'
import {
  cutAnswer,
  ownNames,
  rowsGiving,
  valueAt,
  type AnswerPart,
  type Objection,
  type ReadAnswer,
} from './result-clauses.js'
import {wrongFigures, type FigureContext} from './result-figures.js'
import {findFigures, type StatedFigure} from './result-mentions.js'
import {wrongRanks} from './result-ranks.js'
import {MOST_ROWS} from './result-values.js'

export interface ClaimContext extends FigureContext {
  otherNames: readonly string[]
}

export interface WrongClaim {
  /** Otherwise it may be about something else, which takes a judge to tell. */
  isSure: boolean
  quote: string
}

/** The part of an answer that goes most clearly against the result, if any does. */
export function findWrongClaim(asked: Asked, prose: string, context: ClaimContext): WrongClaim | undefined {
  if (prose === '') return undefined
  if (asked.rows.length === 0) return reportsNothing(prose, asked) ? undefined : {isSure: false, quote: prose}
  const answer = cutAnswer(prose, asked, context.otherNames)
  const objections = [
    ...denials(answer),
    ...wrongFigures(answer, context),
    ...wrongRanks(answer),
    ...otherPeriods(answer),
    ...wrongTableRows(answer),
  ]
  const first = objections.find(({isSure}) => isSure) ?? objections[0]
  if (!first) return undefined
  const {start, end} = answer.sentences.find((it) => it.end > first.at.start && it.start <= first.at.start) ?? first.at
  return {isSure: first.isSure, quote: prose.slice(start, end)}
}

function reportsNothing(prose: string, {question}: Asked): boolean {
  const given = findFigures(question, []).map(({size}) => size)
  const sizes = findFigures(prose, []).map(({size}) => size)
  if (saysNothingWasFound(prose) || sizes.includes(0)) return true
  return pointsToResult(prose) && sizes.every((size) => given.includes(size))
}

function denials(answer: ReadAnswer): Objection[] {
  const {asked, sentences, measures, text} = answer
  const valuesIn = (part: AnswerPart): Span[] =>
    [...ownNames(part), ...part.figures.filter((it) => rowsGiving(it, answer).length > 0)].sort(
      (a, b) => a.start - b.start,
    )
  const stating = sentences.filter((sentence) => valuesIn(sentence).length > 0)
  const isAskedInTheNegative = asksWhatIsNot(asked.question)
  const leavesRowsOut = /<>|!=|\bnot\b|\bnull\b/i.test(asked.sql)
  // "No sales" is how a zero is said, and "No" is a value of some columns.
  const hasNothing = asked.rows.some(
    (row, index) =>
      measures.some((column) => !valueAt(asked, index, column)) || row.some((it) => /^false$/i.test(String(it))),
  )
  return (stating.length > 0 ? stating : sentences).flatMap((sentence): Objection[] => {
    const values = valuesIn(sentence)
    const [first, last] = [values[0], values.at(-1)]
    const isDenied =
      first &&
      last &&
      (deniesNext(text.slice(sentence.start, first.start)) || deniesPrevious(text.slice(last.end, sentence.end)))
    if (isDenied) return [{isSure: stating.length === 1 && !isAskedInTheNegative, at: sentence}]
    if (isAskedInTheNegative || hasNothing) return []
    return sentence.clauses
      .filter((clause) => (!first || valuesIn(clause).length > 0) && deniesSomething(clause.words, leavesRowsOut))
      .map((clause) => ({isSure: false, at: clause}))
  })
}

/** The right figure, given for another year, quarter or month than the one asked about. */
function otherPeriods(answer: ReadAnswer): Objection[] {
  const {asked, sentences} = answer
  if (asked.columns.some(({grain, isChange}) => grain ?? isChange)) return []
  const wanted = findPeriods(asked.question)
  // In "up from $64,000 in 2024", the year belongs to another figure.
  const isAside = ({figures}: AnswerPart): boolean => {
    const amounts = figures.filter(({start, end}) => findPeriods(answer.text.slice(start, end)).length === 0)
    return amounts.length > 0 && amounts.every((it) => rowsGiving(it, answer).length === 0)
  }
  const said = sentences.flatMap(({clauses}) =>
    clauses.flatMap((clause) => findPeriods(clause.words).map(({period}) => ({period, clause}))),
  )
  return (['year', 'quarter', 'month'] as const).flatMap((grain) => {
    const due = wanted.flatMap(({period}) => period[grain] ?? [])
    const given = said.filter(({period}) => period[grain] !== undefined)
    const isOther = due.length > 0 && !given.some(({period}) => due.includes(period[grain] ?? 0))
    return isOther ? given.flatMap(({clause}) => (isAside(clause) ? [] : {isSure: false, at: clause})) : []
  })
}

/** A long result isn't read value by value, but each row that the answer does show must have its own figure. */
function wrongTableRows(answer: ReadAnswer): Objection[] {
  const {asked, measures, tableRows} = answer
  if (asked.rows.length <= MOST_ROWS || !measures.some(({need}) => need === 'yes')) return []
  return tableRows.flatMap((line) => {
    const rows = ownNames(line).flatMap((name) => name.rows)
    const isOwn = (figure: StatedFigure): boolean => rowsGiving(figure, answer).some((row) => rows.includes(row))
    const isWrong = rows.length > 0 && line.figures.length > 0 && !line.figures.some(isOwn)
    return isWrong ? {isSure: false, at: line} : []
  })
}
