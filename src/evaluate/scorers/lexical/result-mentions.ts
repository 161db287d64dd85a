// Where an answer names a result's rows, and which figures it gives.
import {escapeRegExp} from '../../../base/pattern.js'
import type {AskedColumn} from '../../../sql/answer/asked.js'
import {figureOf, sameFigure} from '../../../sql/same-result.js'
import {directionsIn} from '../../../text/data-questions.js'
import {findQuantities, type Quantity} from '../../../text/numbers.js'
import {findPeriods, periodOfCell, samePeriod, type Grain} from '../../../text/periods.js'
import type {Span} from '../../../text/sentences.js'

export interface Mention extends Span {
  /** Undefined for a period that is none of those looked for. */
  name: string | undefined
}

export interface StatedFigure extends Span {
  size: number
  /** The place that it is rounded to: 0.1 for `19.8`, and 10,000 for `1.23 million`. */
  step: number
  isPercent: boolean
  /** From a minus sign or a word such as "fell". */
  sign: 1 | -1 | undefined
  isSignSure: boolean
  hasMinus: boolean
}

/** How far rounding may move a number. */
const MOST_ROUNDING = 0.025
const SHORT_SCALES: Record<string, number> = {m: 1e6, mn: 1e6, b: 1e9, bn: 1e9}
const NEAR = 60

/** An answer without its SQL, its emphasis and the numbers of its list. In JSON, `[1,400]` is two numbers. */
export function proseOf(answer: string): string {
  return answer
    .normalize('NFKC')
    .replace(/```(?:sql\b|\s*(?:select|with)\b)[^]*?(?:```|$)/gi, '')
    .replace(/\[[^[\]\n]*\]/g, (row) => row.replace(/("[^"]*")|,/g, (_, quoted?: string) => quoted ?? ', '))
    .replace(/[*`]/g, '')
    .replace(/^[ \t]*\d{1,2}[.)] /gm, '')
    .replaceAll('’', "'")
    .trim()
}

/** Longer names are found first, so that "Sensor" is not found in "Laser Sensor". */
export function findNames(text: string, names: readonly string[]): Mention[] {
  const taken = new Uint8Array(text.length)
  const found = names
    .toSorted((a, b) => b.length - a.length)
    .flatMap((name) =>
      [...text.matchAll(patternOf(name))].flatMap(({0: match, index: start}) => {
        const end = start + match.length
        if (taken.subarray(start, end).includes(1)) return []
        taken.fill(1, start, end)
        return {start, end, name}
      }),
    )
  return found.sort((a, b) => a.start - b.start)
}

/** Spacing, hyphens and a plural don't count. A code such as `IN` must keep its capitals. */
function patternOf(name: string): RegExp {
  const letters = [
    ...name
      .normalize('NFKC')
      .replaceAll('’', "'")
      .replace(/[\s_*`-]/g, ''),
  ]
  if (letters.length === 0) return /(?!)/g
  const body = letters.map(escapeRegExp).join('[ _-]?')
  const [first = '', last = ''] = [letters[0], letters.at(-1)]
  const before = /\d/.test(first) ? String.raw`(?<!\d[.,]?)` : /[a-z]/i.test(first) ? '(?<![a-z])' : ''
  const after = /\d/.test(last) ? String.raw`(?![.,]?\d)` : /[a-z]/i.test(last) ? '(?:e?s)?(?![a-z])' : ''
  return new RegExp(before + body + after, /^[A-Z]{1,3}$/.test(name) ? 'g' : 'gi')
}

/** Every period of this grain in a text, with the cell that it stands for. */
export function findPeriodCells(text: string, cells: readonly string[], grain: Grain): Mention[] {
  const periods = cells.map((cell) => periodOfCell(cell, grain) ?? {})
  const spelledOut = findPeriods(text).flatMap(({start, end, period}): Mention[] => {
    const spelled = grain === 'year' ? {year: period.year} : period
    if (!samePeriod(spelled, spelled, grain)) return []
    const names = cells.filter((_, index) => samePeriod(periods[index] ?? {}, spelled, grain))
    return (names.length > 0 ? names : [undefined]).map((name) => ({start, end, name}))
  })
  // A table or JSON may give a month or a quarter by its number.
  if (spelledOut.length === 0) return /[[{|]/.test(text) ? findNames(text, cells) : []
  if (cells.every((cell) => spelledOut.some(({name}) => name === cell))) return spelledOut
  const isWholeCell = ({start, end}: Span): boolean => /^\| ?\d+ ?\|/.test(text.slice(Math.max(0, start - 2), end + 2))
  return [...spelledOut, ...findNames(text, cells).filter(isWholeCell)].sort((a, b) => a.start - b.start)
}

/** The figures of a text, but for those inside a name or a date. */
export function findFigures(text: string, names: readonly Span[]): StatedFigure[] {
  const taken = new Uint8Array(text.length)
  // A bare 2026 may be a count as well as a year.
  const dates = findPeriods(text).filter(({start, end}) => end - start !== 4)
  for (const {start, end} of [...names, ...dates]) taken.fill(1, start, end)
  return findQuantities(text)
    .filter(({start, end, unit}) => unit !== 'calendar month' && !taken.subarray(start, end).includes(1))
    .filter(({implied, start, end}) => !implied || /^(?:one|한)$/i.test(text.slice(start, end)))
    .map((quantity) => ({
      ...quantity,
      ...sizeOf(quantity, text),
      ...signOf(quantity, text),
      isPercent: quantity.unit === 'percent',
    }))
}

function sizeOf({value, start, end}: Quantity, text: string): Pick<StatedFigure, 'size' | 'step'> {
  const [written = '', decimals = ''] = /[\d,]+(?:\.(\d+))?(?=\D*$)/.exec(text.slice(start, end)) ?? []
  const scale = SHORT_SCALES[/^(?:mn?|bn?)\b/i.exec(text.slice(end, end + 3))?.[0].toLowerCase() ?? ''] ?? 1
  const size = Math.abs(value)
  const isScaled = written !== '' && size !== Number(written.replaceAll(',', ''))
  const isRough = /(?:about|around|roughly|approximately|nearly|almost|over|under|than|약|~|≈) ?[$€£₩]?$/i.test(
    text.slice(Math.max(0, start - 16), start),
  )
  const step = isScaled || (isRough && !decimals) ? lastPlaceOf(size) : 10 ** -decimals.length
  return {size: size * scale, step: step * scale}
}

/** 100 for 12,300. */
export function lastPlaceOf(number: number): number {
  return 10 ** (/0*$/.exec(String(Math.round(number)))?.[0].length ?? 0)
}

function signOf({start, end, value}: Quantity, text: string): Pick<StatedFigure, 'sign' | 'isSignSure' | 'hasMinus'> {
  const before =
    text
      .slice(Math.max(0, start - NEAR), start)
      .split(/[.!?] |\n/)
      .at(-1) ?? ''
  const mark = /(?<![\p{L}\d%])([-−+▲▼↑↓])[$€£₩]?$/u.exec(before)?.[1] ?? (value < 0 ? '-' : undefined)
  if (mark) return {sign: '+▲↑'.includes(mark) ? 1 : -1, isSignSure: true, hasMinus: '-−'.includes(mark)}
  const [after = ''] = text.slice(end, end + NEAR).split(/[.!?](?: |$)|\n/)
  const [nearest] = [
    // A Korean verb follows its figure, so one before it belongs to another.
    ...directionsIn(before).map((it) => ({...it, gap: before.length - it.end + (/[가-힣]/.test(before) ? NEAR : 0)})),
    ...directionsIn(after).map((it) => ({...it, gap: it.start})),
  ].sort((a, b) => a.gap - b.gap)
  return {sign: nearest?.sign, isSignSure: nearest?.isSure ?? false, hasMinus: false}
}

/** Whatever its sign. A count must be exact, unless the answer is plainly rounded, as `1.2 million` is. */
export function givesValue({size, step, isPercent}: StatedFigure, cell: string, column: AskedColumn): boolean {
  const wanted = figureOf(cell.replace(/^-/, ''))
  if (!wanted) return false
  const decimals = Math.round(-Math.log10(step))
  const fits = (places: number): boolean => {
    const value = Number((wanted.value * 10 ** places).toPrecision(14))
    const most = value * (decimals > 0 ? 2 * MOST_ROUNDING : MOST_ROUNDING)
    if (Math.abs(size - value) <= Math.min(step * 0.5001, most)) return true
    // 967,023.68 is often cut to 967,023.
    if (size < value && value - size < Math.min(step, value / 1000)) return true
    // The answer may have more decimals than the expected SQL kept.
    const expected = {value, decimals: wanted.decimals - places}
    return decimals > expected.decimals && sameFigure(expected, {value: size, decimals}, column)
  }
  return fits(0) || (isPercent && wanted.value <= 10 && fits(2)) || (Boolean(column.isShare) && !isPercent && fits(-2))
}
