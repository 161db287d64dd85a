import {compareText} from '../base/collections.js'

export interface Comparable {
  rows: readonly (readonly unknown[])[]
  ordered?: boolean
}

/** `12.50` says that it is exact to two decimals, which its value alone does not. */
interface Figure {
  value: number
  decimals: number
}

type Cell = string | Figure | null

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.0+)?(?:Z|\+00(?::00)?)?$/
/** Bounds the search among columns that hold the same values. */
const MAX_PAIRINGS = 1000

/**
 * Whether `actual` answers what `expected` does. Column names and order don't count, nor do extra columns in `actual`.
 * A number may be the other one rounded, to one decimal or more. Row order counts if `expected` is `ordered`.
 */
export function sameResult(expected: Comparable, actual: Comparable): boolean {
  if (expected.rows.length !== actual.rows.length) return false
  const [wanted, given] = [expected.rows.map((row) => row.map(cellOf)), actual.rows.map((row) => row.map(cellOf))]
  const agree = (ours: number[], theirs: number[]): boolean =>
    sameRows(project(wanted, ours), project(given, theirs), expected.ordered)
  const ours = [...(wanted[0] ?? []).keys()]
  const partners = ours.map((column) => [...(given[0] ?? []).keys()].filter((other) => agree([column], [other])))
  if (partners.some((columns) => columns.length === 0)) return false

  let tries = 0
  const canExtend = (chosen: number[]): boolean =>
    partners[chosen.length]?.some((next) => {
      if (chosen.includes(next) || ++tries > MAX_PAIRINGS) return false
      return agree(ours.slice(0, chosen.length + 1), [...chosen, next]) && canExtend([...chosen, next])
    }) ?? true
  return canExtend([])
}

function project(rows: Cell[][], columns: number[]): Cell[][] {
  return rows.map((row) => columns.map((column) => row[column] ?? null))
}

function sameRows(wanted: Cell[][], given: Cell[][], ordered = false): boolean {
  const sameRow = (a: Cell[], b: Cell[] = []): boolean => a.every((cell, index) => sameCell(cell, b[index] ?? null))
  if (ordered) return wanted.every((row, index) => sameRow(row, given[index]))
  // Sorted, a row's partner is nearly always the first that is left. Rounding can move it a little.
  const left = given.sort(compareRows)
  return wanted.sort(compareRows).every((row) => {
    const index = left.findIndex((other) => sameRow(row, other))
    return index >= 0 && left.splice(index, 1).length > 0
  })
}

function compareRows(a: Cell[], b: Cell[]): number {
  const compare = (x: Cell, y: Cell = null): number =>
    isFigure(x) && isFigure(y) ? x.value - y.value : compareText(JSON.stringify(x), JSON.stringify(y))
  return a.map((cell, at) => compare(cell, b[at])).find(Boolean) ?? 0
}

function cellOf(value: unknown): Cell {
  if (value === null || value === undefined) return null
  if (typeof value === 'number') return figureOf(String(value))
  const text = (typeof value === 'string' ? value : JSON.stringify(value)).trim().normalize('NFC')
  if (NUMBER.test(text) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER) return figureOf(text)
  return text.replace(TIMESTAMP, (_, day: string, time: string) => (time === '00:00:00' ? day : `${day} ${time}`))
}

function sameCell(a: Cell, b: Cell): boolean {
  if (!isFigure(a) || !isFigure(b)) return a === b
  if (Number.isInteger(a.value) && Number.isInteger(b.value)) return a.value === b.value
  const gap = Math.abs(a.value - b.value)
  const size = Math.max(Math.abs(a.value), Math.abs(b.value))
  // A whole number may be 12.0 or 12.00, so it is held to one decimal.
  const decimals = Math.max(1, Math.min(a.decimals, b.decimals))
  const isRounding = a.decimals !== b.decimals && gap <= 0.5001 * 10 ** -decimals && gap <= size * 0.05
  return isRounding || gap <= size * 1e-11
}

function figureOf(text: string): Figure {
  const [digits = '', exponent = '0'] = text.toLowerCase().split('e')
  return {value: Number(text), decimals: (digits.split('.')[1]?.length ?? 0) - Number(exponent)}
}

function isFigure(cell: Cell): cell is Figure {
  return typeof cell === 'object' && cell !== null
}
