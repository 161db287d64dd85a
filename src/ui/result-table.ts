import stringWidth from 'string-width'
import type {Expectations} from '../case/schema.js'
import {oneLine} from '../text/printable.js'
import {padEnd, truncate} from './columns.js'

const MOST_ROWS = 20
const CELL_WIDTH = 32

/** A query's result in aligned lines: the header, then the first rows. */
export function resultLines({columns, rows}: NonNullable<Expectations['expected_result']>): string[] {
  const cellText = (cell: unknown): string => oneLine(typeof cell === 'string' ? cell : JSON.stringify(cell))
  const table = [columns, ...rows.slice(0, MOST_ROWS)].map((row) =>
    row.map((cell) => truncate(cellText(cell), CELL_WIDTH)),
  )
  const widths = columns.map((_, index) => Math.max(...table.map((row) => stringWidth(row[index] ?? ''))))
  return table.map((row) =>
    row
      .map((cell, index) => padEnd(cell, widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
