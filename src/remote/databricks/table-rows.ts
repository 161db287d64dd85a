import {InputError} from '../../base/errors.js'
import type {DatabricksClient} from './client.js'
import {quoteName} from './names.js'
import {executeStatement, type StatementOptions} from './sql.js'

const MAX_ROWS = 100_000

/**
 * Every row of `catalog.schema.table`, by column name, with lists, maps, booleans and numbers as such. Decimals,
 * dates and integers too large for a number stay text.
 */
export async function readTableRows(
  client: DatabricksClient,
  table: string,
  options: Pick<StatementOptions, 'warehouse' | 'signal'> = {},
): Promise<Record<string, unknown>[]> {
  const statement = `SELECT * FROM ${quoteName(table)}`
  const {columns, types, rows, truncated} = await executeStatement(client, statement, {...options, rowLimit: MAX_ROWS})
  if (truncated) {
    const limit = MAX_ROWS.toLocaleString('en-US')
    throw new InputError('too_large', `${table} has over ${limit} rows. Make a view of those you want, and name that.`)
  }
  return rows.map((row) =>
    Object.fromEntries(columns.map((name, at) => [name, valueOf(row[at] ?? null, types[at] ?? '')])),
  )
}

function valueOf(cell: string | null, type: string): unknown {
  if (cell === null) return null
  if (/^(?:ARRAY|MAP|STRUCT|VARIANT|BOOLEAN)\b/i.test(type)) return JSON.parse(cell)
  if (/^(?:FLOAT|DOUBLE)$/i.test(type)) return Number(cell)
  const isInteger = /^(?:(?:TINY|SMALL|BIG)?INT|LONG|SHORT|BYTE)$/i.test(type)
  return isInteger && Number.isSafeInteger(Number(cell)) ? Number(cell) : cell
}
