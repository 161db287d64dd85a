import writeXlsxFile, {type CellObject} from 'write-excel-file/node'
import {InputError} from '../base/errors.js'
import type {Cell} from './csv-writer.js'
import {escapeXlsxText} from './xlsx-text.js'

const MAX_CELL_CHARACTERS = 32_767

export interface SheetColumn {
  title: string
  /** In characters. */
  width: number
  wrap?: boolean
}

/** A workbook of one sheet, whose header stays in view. Messages name a row by its first cell. */
export function xlsxBytes(
  name: string,
  columns: readonly SheetColumn[],
  rows: Iterable<readonly Cell[]>,
): Promise<Buffer> {
  const header = columns.map((column): CellObject => ({...cellOf(column.title, column), fontWeight: 'bold'}))
  const body = Array.from(rows, (row) =>
    columns.map((column, index) => {
      const value = row[index] ?? null
      if (typeof value === 'string' && value.length > MAX_CELL_CHARACTERS) {
        throw new InputError(
          'cell_too_long',
          `Nothing was written: "${column.title}" of ${row[0]} has more than the 32,767 characters that an Excel cell holds. Use another format, such as jsonl.`,
        )
      }
      return cellOf(value, column)
    }),
  )
  const options = {sheet: name, columns: columns.map(({width}) => ({width})), stickyRowsCount: 1}
  return writeXlsxFile([header, ...body], options).toBuffer()
}

function cellOf(value: Cell, {wrap}: SheetColumn): CellObject {
  if (typeof value === 'number' || typeof value === 'boolean') return {value, alignVertical: 'top'}
  // The text format keeps "=1+1" and "3-4" as typed, even after someone edits the cell.
  return {value: escapeXlsxText(value ?? ''), type: String, format: '@', wrap, alignVertical: 'top'}
}
