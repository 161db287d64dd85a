// Looking for a query's result in the words of an answer.
import {unique} from '../../../base/collections.js'
import {wordsOf, type Asked, type AskedColumn} from '../../../sql/answer/asked.js'
import {isInOrder} from '../../../sql/answer/compare.js'
import {textOf} from '../../../sql/same-result.js'
import {directionsIn} from '../../../text/data-questions.js'
import {findPeriods} from '../../../text/periods.js'
import {termCoverage} from '../../../text/terms.js'
import {
  findFigures,
  findNames,
  findPeriodCells,
  givesValue,
  proseOf,
  type Mention,
  type StatedFigure,
} from './result-mentions.js'

/**
 * - `states`: it gives what was asked for.
 * - `contradicts`: it gives other values, another direction or order, or a figure for the wrong row.
 * - `omits`: it gives a part, and nothing in place of the rest.
 * - `silent`: it gives nothing of the result, and nothing in its place.
 */
export type ResultLabel = 'states' | 'contradicts' | 'omits' | 'silent' | 'unclear'

export interface ResultFinding {
  verdict: ResultLabel
  /** The expected values that it doesn't give, or gives wrongly. */
  missing: string[]
  /** How many other rows it names. */
  others: number
  /** Where it first gives the result. */
  start: number
  /**
   * What it says of the figure that the rows are ranked by, where that wasn't asked for. An `other` figure may be about
   * something else, and a `changed` one is of much the same size.
   */
  helper: 'stated' | 'swapped' | 'changed' | 'other' | 'absent'
}

/** No one expects an answer to read out more rows than this. */
export const MOST_ROWS = 20

interface Found {
  asked: Asked
  text: string
  mentions: Map<AskedColumn, Mention[]>
  figures: StatedFigure[]
  /** The figures that are no date, and are in neither the result nor the question. */
  strays: StatedFigure[]
}

interface Finding {
  verdict: ResultLabel
  missing: string[]
}

export interface ResultContext {
  /** The values that the result's columns have in other rows of their tables. */
  otherNames: readonly string[]
  /** The cells of the agent's own right queries, which it may quote. */
  ownCells?: readonly string[]
}

export function readAnswer(asked: Asked, answer: string, {otherNames, ownCells = []}: ResultContext): ResultFinding {
  const reading: ResultFinding = {verdict: 'unclear', missing: [], others: 0, start: Infinity, helper: 'absent'}
  if (asked.rows.length === 0 || asked.rows.length > MOST_ROWS) return reading
  const found = findIn(proseOf(answer), asked, otherNames)
  const others = otherMentions(found)
  const findingOf = (column: AskedColumn): Finding =>
    column.kind === 'figure' ? readFigures(column, found) : readNames(column, found, others)
  const [needed = [], possible = []] = ['yes', 'maybe'].map((need) => asked.columns.filter((it) => it.need === need))
  const findings = needed.map(findingOf)
  if (needed.length === 0) {
    const each = possible.map(findingOf)
    findings.push(each.find(({verdict}) => verdict === 'states') ?? combined(each))
  }
  const {verdict, missing} = combined(findings)
  const starts = [...needed, ...possible].flatMap((column) => spansOf(column, found).map(({start}) => start))
  const helper = readHelper(found, ownCells)
  // With the very figure that the row is ranked by, its name may be there in other words.
  if (verdict === 'silent' && helper === 'stated') return {...reading, missing, helper}
  return {
    verdict: verdict !== 'states' ? verdict : helper === 'swapped' ? 'contradicts' : readRanking(found, others),
    missing,
    others: unique(others.map(({name, start}) => name ?? start)).length,
    start: Math.min(...starts),
    helper,
  }
}

/** Where a text names each column's values, and the figures that it gives. */
export function locate(text: string, asked: Asked, otherNames: readonly string[]): Pick<Found, 'mentions' | 'figures'> {
  const labels = asked.columns.filter(({kind}) => kind !== 'figure')
  const cells = labels.filter(({grain}) => !grain).flatMap((column) => cellsOf(column, asked))
  const named = findNames(text, unique([...cells, ...otherNames]))
  const mentions = new Map(
    labels.map((column) => {
      const own = cellsOf(column, asked)
      const isHere = ({name = ''}: Mention): boolean => own.includes(name) || !cells.includes(name)
      return [column, column.grain ? findPeriodCells(text, own, column.grain) : named.filter(isHere)]
    }),
  )
  const figures = findFigures(
    text,
    named.filter(({name}) => Number.isNaN(Number(name))),
  )
  return {mentions, figures}
}

function findIn(text: string, asked: Asked, otherNames: readonly string[]): Found {
  const {mentions, figures} = locate(text, asked, otherNames)
  const given = [asked.rows.length, 1, ...findFigures(asked.question, []).map(({size}) => size)]
  const years = findPeriods(`${asked.question} ${text}`).map(({period}) => period.year)
  const isKnown = (figure: StatedFigure): boolean =>
    [...given, ...years].includes(figure.size) ||
    asked.columns.some((column) => cellsOf(column, asked).some((cell) => givesValue(figure, cell, column)))
  return {asked, text, mentions, figures, strays: figures.filter((figure) => !isKnown(figure))}
}

/** The names of rows that are not in the result, but for those that the question names. */
function otherMentions({asked, mentions, text}: Found): Mention[] {
  return [...mentions].flatMap(([column, all]) => {
    const own = cellsOf(column, asked)
    const isOther = ({name = '', start, end}: Mention): boolean =>
      !own.includes(name) && findNames(asked.question, [text.slice(start, end)]).length === 0
    return column.need === 'no' ? [] : all.filter(isOther)
  })
}

function readNames(column: AskedColumn, found: Found, others: readonly Mention[]): Finding {
  const cells = unique(cellsOf(column, found.asked))
  const missing = cells.filter((cell) => !found.mentions.get(column)?.some(({name}) => name === cell))
  if (missing.length === 0) return {verdict: 'states', missing}
  if (others.length > 0) return {verdict: 'contradicts', missing}
  // It may be shortened, translated, or spelled out where the table has a number or a code.
  const isKorean = (text: string): boolean => /[가-힣]/.test(text)
  const mayBeReworded = (cell: string): boolean =>
    column.grain
      ? found.figures.some(({size}) => size === Number(cell))
      : /^(?:\d+|[A-Z]{1,3}|true|false)$/.test(cell) ||
        isKorean(cell) !== isKorean(found.text) ||
        termCoverage(cell, withoutNames(found)) >= 0.3
  if (found.text && missing.every(mayBeReworded)) return {verdict: 'unclear', missing}
  return {verdict: missing.length < cells.length ? 'omits' : 'silent', missing}
}

function withoutNames({text, mentions}: Found): string {
  const letters = text.split('')
  for (const {start, end} of [...mentions.values()].flat()) letters.fill(' ', start, end)
  return letters.join('')
}

function readFigures(column: AskedColumn, found: Found): Finding {
  const {asked, figures, strays} = found
  const cells = cellsOf(column, asked)
  const giving = (cell: string): StatedFigure[] => figures.filter((figure) => givesValue(figure, cell, column))
  const missing = cells.filter((cell) => giving(cell).length === 0)
  if (missing.length > 0) {
    // A zero is often put in words, and a rough figure is neither right nor wrong.
    const isRoughly = (cell: string): boolean =>
      (Number(cell) === 0 && strays.length === 0) ||
      strays.some(({size, step}) => step > 1 && Math.abs(size - Math.abs(Number(cell))) <= step / 2)
    if (missing.every(isRoughly)) return {verdict: 'unclear', missing}
    if (strays.length > 0) return {verdict: 'contradicts', missing}
    const hasPart = asked.columns.some((other) => other.kind === 'figure' && spansOf(other, found).length > 0)
    return {verdict: hasPart ? 'omits' : 'silent', missing}
  }
  const unpaired = unpairedCells(column, found)
  if (unpaired.length > 0) return {verdict: 'contradicts', missing: unpaired}
  return combined(
    cells.map((cell) => {
      const verdicts = giving(cell).map((figure) => readSign(figure, Number(cell), column, asked.question))
      const verdict = (['states', 'unclear'] as const).find((it) => verdicts.includes(it)) ?? 'contradicts'
      return {verdict, missing: verdict === 'states' ? [] : [cell]}
    }),
  )
}

function readSign(figure: StatedFigure, value: number, column: AskedColumn, question: string): ResultLabel {
  const signsIn = (words: string): number[] => unique(directionsIn(words).flatMap((it) => (it.isSure ? it.sign : [])))
  const isFramedAsFall = [question, wordsOf(column.name)].some((words) => signsIn(words).join() === '-1')
  if (value === 0 || (value > 0 && !column.isChange)) return figure.hasMinus && value > 0 ? 'contradicts' : 'states'
  // "By how much did it fall?" is answered by 1.9 as well as by -1.9.
  if (isFramedAsFall) return figure.sign === 1 ? 'unclear' : 'states'
  if (!figure.sign) return value > 0 ? 'states' : 'unclear'
  if (figure.sign === Math.sign(value)) return 'states'
  return figure.isSignSure ? 'contradicts' : 'unclear'
}

/** The figures that stand beside another row's name than their own. */
function unpairedCells(column: AskedColumn, {asked, mentions, figures}: Found): string[] {
  const cells = cellsOf(column, asked)
  const relevant = figures.filter((figure) => cells.some((cell) => givesValue(figure, cell, column)))
  const byLabel = [...mentions].flatMap(([label, all]) => {
    const own = unique(cellsOf(label, asked))
    const named = all.filter(({name = ''}) => own.includes(name))
    const isTelling =
      label.kind === 'label' ? !own.some((it) => /^\d{1,3}$/.test(it) && !label.grain) : label.need === 'yes'
    if (!isTelling || own.length < 2 || own.some((cell) => !named.some(({name}) => name === cell))) return []
    const beside = figuresBeside(named, relevant)
    const unpaired = asked.rows.flatMap((row) => {
      const [name, cell] = [textOf(row[label.at]), textOf(row[column.at])]
      if (name === null || cell === null) return []
      // Where rows share a name, it may head several figures.
      const isShared = own.length < asked.rows.length
      const gives = (figure?: StatedFigure): boolean => figure !== undefined && givesValue(figure, cell, column)
      const isPaired = beside.some((it) => it.name === name && (isShared ? it.following : it.nearest).some(gives))
      return isPaired ? [] : `${name}: ${cell}`
    })
    return [unpaired]
  })
  return byLabel.sort((a, b) => a.length - b.length)[0] ?? []
}

interface Beside {
  name: string | undefined
  nearest: (StatedFigure | undefined)[]
  following: StatedFigure[]
}

/** The figures that each mention may have: "A: 1", "1 for A", "A and B: 1 each", or "A and B: 1 and 2". */
function figuresBeside(mentions: readonly Mention[], figures: readonly StatedFigure[]): Beside[] {
  const runs: {names: Mention[]; figures: StatedFigure[]}[] = [{names: [], figures: []}]
  for (const item of [...mentions, ...figures].sort((a, b) => a.start - b.start)) {
    const run = runs.at(-1) as (typeof runs)[number]
    if (!('name' in item)) run.figures.push(item)
    else if (run.figures.length > 0 || runs.length === 1) runs.push({names: [item], figures: []})
    else run.names.push(item)
  }
  return runs.flatMap(({names, figures: after}, index) => {
    const before = runs[index - 1]?.figures ?? []
    return names.map(({name}, place) => {
      const inStep = (list: StatedFigure[]): StatedFigure | undefined =>
        list.length === 1 ? list[0] : names.length > 1 ? list.at(place - names.length) : undefined
      const nearest = [place === names.length - 1 ? after[0] : undefined, place === 0 ? before.at(-1) : undefined]
      return {name, nearest: [...nearest, inStep(after), inStep(before), after[place]], following: after}
    })
  })
}

/** An answer that names every expected row may still rank them otherwise, or put another row first. */
function readRanking({asked, mentions}: Found, others: readonly Mention[]): ResultLabel {
  const label = asked.columns.find(({kind, need}) => kind !== 'figure' && need === 'yes')
  if (!label) return 'states'
  const placeOf = (cell: string): number => mentions.get(label)?.find(({name}) => name === cell)?.start ?? 0
  const places = asked.rows.map((row) => placeOf(textOf(row[label.at]) ?? ''))
  if (asked.inOrder && new Set(places).size === places.length && !isInOrder(asked, places)) return 'contradicts'
  if (asked.columns.some(({kind, need}) => kind === 'figure' && need === 'yes') || others.length === 0) return 'states'
  if (/\blimit\b/i.test(asked.sql) || asked.sortedBy?.kind === 'figure')
    return others.some(({start}) => start < Math.max(...places)) ? 'unclear' : 'states'
  return unique(others.map(({name}) => name)).length > asked.rows.length ? 'contradicts' : 'unclear'
}

function readHelper(found: Found, ownCells: readonly string[]): ResultFinding['helper'] {
  const {sortedBy: helper} = found.asked
  if (helper?.kind !== 'figure' || helper.need !== 'no') return 'absent'
  const missing = cellsOf(helper, found.asked).filter(
    (cell) => !found.figures.some((it) => givesValue(it, cell, helper)),
  )
  if (missing.length === 0) return unpairedCells(helper, found).length > 0 ? 'swapped' : 'stated'
  const strays = found.strays.filter(
    (it) => it.isPercent === Boolean(helper.isShare) && !ownCells.some((cell) => givesValue(it, cell, helper)),
  )
  if (strays.length === 0) return 'absent'
  const isChanged = (cell: string): boolean =>
    strays.some(
      ({size, step}) =>
        Math.abs(Math.log2(size / Math.abs(Number(cell)))) <= 1 && Math.abs(size - Math.abs(Number(cell))) > step,
    )
  return strays.length >= missing.length && missing.every(isChanged) ? 'changed' : 'other'
}

function combined(findings: readonly Finding[]): Finding {
  const has = (wanted: ResultLabel): boolean => findings.some(({verdict}) => verdict === wanted)
  const missing = findings.flatMap((finding) => finding.missing)
  if (has('contradicts')) return {verdict: 'contradicts', missing}
  if (has('omits') || (has('silent') && has('states'))) return {verdict: 'omits', missing}
  return {verdict: has('silent') ? 'silent' : has('unclear') ? 'unclear' : 'states', missing}
}

function spansOf(column: AskedColumn, {asked, mentions, figures}: Found): {start: number}[] {
  const cells = cellsOf(column, asked)
  return column.kind === 'figure'
    ? figures.filter((figure) => cells.some((cell) => givesValue(figure, cell, column)))
    : (mentions.get(column) ?? []).filter(({name = ''}) => cells.includes(name))
}

function cellsOf({at}: AskedColumn, {rows}: Asked): string[] {
  return rows.map((row) => textOf(row[at]) ?? '').filter(Boolean)
}
