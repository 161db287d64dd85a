// An answer cut into sentences and clauses, each with the rows that it names and the figures that it gives.
import {wordsOf, type Asked, type AskedColumn} from '../../../sql/answer/asked.js'
import {figureOf, textOf} from '../../../sql/same-result.js'
import {clausesOf} from '../../../text/negation.js'
import {splitSentences, type Span} from '../../../text/sentences.js'
import {terms} from '../../../text/terms.js'
import {givesValue, type StatedFigure} from './result-mentions.js'
import {locate} from './result-values.js'

export interface NamedRows extends Span {
  /** The rows of the result that have this name. There are none for the name of a row outside it. */
  rows: number[]
}

export interface AnswerPart extends Span {
  /** With the names blanked out, so that a product called "No. 1 Best" denies and ranks nothing. */
  words: string
  names: NamedRows[]
  figures: StatedFigure[]
}

export interface AnswerSentence extends AnswerPart {
  clauses: AnswerPart[]
}

export interface ReadAnswer {
  asked: Asked
  /** The whole answer, with the names blanked out. */
  text: string
  sentences: AnswerSentence[]
  /** The lines of its tables. */
  tableRows: AnswerPart[]
  /** The result's columns of figures. */
  measures: AskedColumn[]
  /** Their cells. */
  cells: {row: number; column: AskedColumn; text: string; size: number}[]
  /** The words of the question and of the result's column names. */
  topic: ReadonlySet<string>
}

/** Something in an answer that goes against the result. */
export interface Objection {
  isSure: boolean
  at: Span
}

export function cutAnswer(prose: string, asked: Asked, otherNames: readonly string[]): ReadAnswer {
  const {mentions, figures} = locate(prose, asked, otherNames)
  const letters = prose.split('')
  const byStart = new Map<number, NamedRows>()
  for (const [column, all] of mentions) {
    const cells = asked.rows.map((row) => textOf(row[column.at]))
    for (const {start, end, name} of all) {
      if (!column.grain && !Number.isNaN(Number(name))) continue
      if (!column.grain) letters.fill('_', start, end)
      const rows = cells.flatMap((cell, row) => (cell === name ? row : []))
      // A name that every row has, such as the year, tells none apart.
      if (rows.length > 1 && rows.length === cells.length) continue
      byStart.set(start, {start, end, rows: [...(byStart.get(start)?.rows ?? []), ...rows]})
    }
  }
  const text = letters.join('')
  const names = [...byStart.values()].sort((a, b) => a.start - b.start)
  const partOf = ({start, end}: Span, all: Pick<AnswerPart, 'names' | 'figures'>): AnswerPart => {
    const isInside = (it: Span): boolean => it.start >= start && it.start < end
    const words = text.slice(start, end)
    return {start, end, words, names: all.names.filter(isInside), figures: all.figures.filter(isInside)}
  }
  const parts = splitSentences(text).map((span) => partOf(span, {names, figures}))
  const isTableRow = ({words}: AnswerPart): boolean => /\||\t|^[[{]/.test(words)
  const measures = asked.columns.filter(({kind}) => kind === 'figure')
  return {
    asked,
    text,
    sentences: parts
      .filter((part) => !isTableRow(part))
      .map((sentence) => ({...sentence, clauses: clauseSpans(sentence).map((span) => partOf(span, sentence))})),
    tableRows: parts.filter(isTableRow),
    measures,
    cells: measures.flatMap((column) =>
      asked.rows.map((all, row) => ({
        row,
        column,
        text: textOf(all[column.at]) ?? '',
        size: Math.abs(valueAt(asked, row, column)),
      })),
    ),
    topic: new Set(terms([asked.question, ...asked.columns.map(({name}) => wordsOf(name))].join(' '))),
  }
}

function clauseSpans({words, start}: AnswerPart): Span[] {
  let end = 0
  return clausesOf(words).map((clause) => {
    const from = words.indexOf(clause, end)
    end = from + clause.length
    return {start: start + from, end: start + end}
  })
}

export function valueAt({rows}: Asked, row: number, {at}: AskedColumn): number {
  return figureOf(textOf(rows[row]?.[at]) ?? '')?.value ?? Number.NaN
}

/** The rows that hold this figure. */
export function rowsGiving(figure: StatedFigure, {cells}: ReadAnswer): number[] {
  // Most cells are far off, which is much quicker to tell. A share may be given as a fraction or as a percentage.
  const isNear = (size: number, scale: number): boolean =>
    Math.abs(size * scale - figure.size) <= Math.max(figure.step, scale)
  return cells
    .filter(({size}) => isNear(size, 1) || isNear(size, 100) || isNear(size, 0.01))
    .flatMap(({row, text, column}) => (givesValue(figure, text, column) ? row : []))
}

export function ownNames({names}: AnswerPart): NamedRows[] {
  return names.filter(({rows}) => rows.length > 0)
}
