// What an answer says about how a result's rows compare: which is highest, which is above which, and how they moved.
import type {AskedColumn} from '../../../sql/answer/asked.js'
import {
  callsAllEqual,
  callsSteady,
  comparisonOf,
  extremesIn,
  isPlainVerb,
  onlyJoins,
  withoutFalseDirections,
  type Extreme,
} from '../../../text/data-claims.js'
import {directionsIn} from '../../../text/data-questions.js'
import {periodOfCell} from '../../../text/periods.js'
import type {Span} from '../../../text/sentences.js'
import {contentWords, terms} from '../../../text/terms.js'
import {
  ownNames,
  valueAt,
  type AnswerPart,
  type AnswerSentence,
  type NamedRows,
  type Objection,
  type ReadAnswer,
} from './result-clauses.js'

export function wrongRanks(answer: ReadAnswer): Objection[] {
  if (answer.asked.rows.length === 1) return otherExtreme(answer)
  if (answer.measures.length === 0) return []
  return answer.sentences.flatMap((sentence) =>
    sentence.clauses.flatMap((clause) => [
      ...wrongExtremes(clause, sentence, answer),
      ...wrongComparisons(clause, answer),
      ...wrongTrend(clause, answer),
    ]),
  )
}

/** The question asks which is highest, and the answer calls its one row the lowest. */
function otherExtreme(answer: ReadAnswer): Objection[] {
  const wanted = new Set(extremesIn(answer.asked.question).map(({side}) => side))
  const [side] = wanted
  if (wanted.size !== 1 || side === 'best') return []
  const clauses = answer.sentences.flatMap((sentence) => sentence.clauses).filter((it) => ownNames(it).length > 0)
  const said = clauses.flatMap((clause) => extremesIn(clause.words).map((extreme) => ({clause, extreme})))
  if (said.some(({extreme}) => extreme.side === side)) return []
  return said
    .filter(({extreme}) => extreme.side !== 'best')
    .map(({clause, extreme}) => ({isSure: isOnTopic(clause.words, extreme, answer), at: clause}))
}

function wrongExtremes(clause: AnswerPart, sentence: AnswerSentence, answer: ReadAnswer): Objection[] {
  const lists = listsOf(ownNames(sentence), answer.text)
  const inClause = lists.filter(({start, end}) => end > clause.start && start < clause.end)
  return extremesIn(clause.words).flatMap((extreme) => {
    // In "A is highest and B lowest" and in "the highest is A", the name is on either side.
    const near = inClause.length > 0 ? inClause : lists
    const at = clause.start + extreme.start
    const meant = [near.findLast(({start}) => start < at), near.find(({start}) => start > at)].flatMap((it) => it ?? [])
    const holds = ({names}: NameList): boolean =>
      [names, names.slice(0, 1), names.slice(-1)].some((some) =>
        answer.measures.some((column) => isExtreme(some, extreme.side, column, answer)),
      )
    // It crowns a row that isn't in the result.
    if (meant.length === 0)
      return clause.names.length > 0 && !answer.asked.columns.some(({grain}) => grain)
        ? {isSure: false, at: clause}
        : []
    if (meant.some(holds)) return []
    const isOneRow = clause.names.length === 1 && clause.names[0]?.rows.length === 1
    return {isSure: isOneRow && extreme.side !== 'best' && isOnTopic(clause.words, extreme, answer), at: clause}
  })
}

interface NameList extends Span {
  names: NamedRows[]
}

/** "A and B" are one list. */
function listsOf(names: readonly NamedRows[], text: string): NameList[] {
  const lists: NameList[] = []
  for (const name of names) {
    const last = lists.at(-1)
    if (last && onlyJoins(text.slice(last.end, name.start))) {
      last.names.push(name)
      last.end = name.end
    } else lists.push({start: name.start, end: name.end, names: [name]})
  }
  return lists
}

function isExtreme(names: NamedRows[], side: Extreme['side'], column: AskedColumn, {asked}: ReadAnswer): boolean {
  // Where rows share a name, it may rank by their sum, or within a group.
  if (names.some(({rows}) => rows.length > 1) || hasGroups(asked)) return true
  if (side === 'best' && asked.sortedBy === column && names[0]?.rows[0] === 0) return true
  const sign = side === 'low' ? -1 : 1
  const all = asked.rows.map((_, row) => sign * valueAt(asked, row, column))
  // "The biggest drop" is the lowest figure.
  const scales = all.some((value) => sign * value < 0) ? [all, all.map((value) => -value), all.map(Math.abs)] : [all]
  return scales.some((values) =>
    names.every(({rows: [row = 0]}) => values.filter((it) => it > (values[row] ?? 0)).length < names.length),
  )
}

/** Whether the rows are split in two ways, as by region and by quarter. */
function hasGroups({columns, rows}: ReadAnswer['asked']): boolean {
  const labels = columns.filter(({kind}) => kind !== 'figure')
  return labels.every(({at}) => new Set(rows.map((row) => row[at])).size < rows.length)
}

function wrongComparisons(clause: AnswerPart, answer: ReadAnswer): Objection[] {
  const {asked, measures, text} = answer
  const valuesOf = (column: AskedColumn): number[] => asked.rows.map((_, row) => valueAt(asked, row, column))
  if (callsAllEqual(clause.words) && measures.every((column) => new Set(valuesOf(column)).size > 1))
    return [{isSure: false, at: clause}]
  const names = ownNames(clause).filter(({rows}) => rows.length === 1)
  return names.slice(1).flatMap((second, index) => {
    const first = names[index] as NamedRows
    const sign = comparisonOf(text.slice(first.end, second.start), text.slice(second.end, clause.end))
    const holds = (values: number[]): boolean =>
      Math.sign((values[first.rows[0] ?? 0] ?? 0) - (values[second.rows[0] ?? 0] ?? 0)) === sign
    return sign && !measures.map(valuesOf).some(holds) ? {isSure: false, at: clause} : []
  })
}

/** "Sales fell" beside months in which they rose. */
function wrongTrend(clause: AnswerPart, {asked, measures}: ReadAnswer): Objection[] {
  const signs = new Set(
    directionsIn(withoutFalseDirections(clause.words)).flatMap(({sign, isSure}) => (isSure ? sign : [])),
  )
  const {at, grain} = asked.columns.find((column) => column.grain) ?? {}
  if (signs.size !== 1 || at === undefined || !grain || hasGroups(asked)) return []
  if (measures.some(({isChange}) => isChange)) return []
  const timeOf = (row: number): number => {
    const {year = 0, quarter = 0, month = 0, day = 0} = periodOfCell(String(asked.rows[row]?.[at]), grain) ?? {}
    return ((year * 5 + quarter) * 13 + month) * 32 + day
  }
  const inTime = asked.rows.map((_, row) => row).sort((a, b) => timeOf(a) - timeOf(b))
  const named = ownNames(clause).map(({rows: [row = 0]}) => inTime.indexOf(row))
  const holds = (column: AskedColumn): boolean => {
    const values = inTime.map((row) => valueAt(asked, row, column))
    const moves = (from: number, to: number): boolean =>
      [...signs][0] === Math.sign((values[to] ?? Number.NaN) - (values[from] ?? Number.NaN))
    if (named.length > 1) return moves(Math.min(...named), Math.max(...named)) || named.every((it) => moves(it - 1, it))
    if (named[0] !== undefined) return moves(named[0] - 1, named[0]) || moves(named[0], named[0] + 1)
    if (callsSteady(clause.words)) return values.slice(1).every((_, index) => moves(index, index + 1))
    return moves(0, values.length - 1)
  }
  return measures.some(holds) ? [] : [{isSure: false, at: clause}]
}

/** "West has the highest revenue" is about the result. "West has the highest margin" may not be. */
function isOnTopic(words: string, {start, end}: Span, {topic}: ReadAnswer): boolean {
  const rest = contentWords(`${words.slice(0, start)} ${words.slice(end)}`)
  return rest.every((word) => /^\d/.test(word) || isPlainVerb(word) || terms(word).every((term) => topic.has(term)))
}
