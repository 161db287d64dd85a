import {InputError} from '../base/errors.js'
import type {QueryResult, Table} from './table.js'

export interface Limits {
  maxRows: number
  timeoutSeconds: number
}

export type Rows = Omit<QueryResult, 'ordered'>

/** Where statements of one dialect run. */
export interface Engine {
  /** The tables that a statement reads. Throws unless it is one SELECT over known tables and nothing else. */
  check(sql: string): Promise<Table[]>
  /** Runs a statement over these tables. It gives up to one row more than the limit, which shows that it was passed. */
  run(sql: string, tables: readonly Table[], limits: Limits): Promise<Rows>
}

/** A fault of the statement, not of the tables or the connection. */
export class SqlError extends InputError {}

export function refused(why: string): SqlError {
  return new SqlError('sql_refused', `The SQL was not run: ${why}.`)
}

export function failed(complaint: string): SqlError {
  return new SqlError('sql_failed', `The SQL failed: ${complaint}`)
}

export function timedOut({timeoutSeconds}: Limits): SqlError {
  return new SqlError(
    'sql_timeout',
    `The SQL was stopped after ${timeoutSeconds} seconds. Narrow it, or check its joins.`,
  )
}

export function unknownTable(name: string, tables: readonly Table[]): SqlError {
  const known = tables.slice(0, 20).map((table) => table.name)
  return refused(`"${name}" is not among the sources' tables (${known.join(', ') || 'there are none'})`)
}

export const ONE_SELECT = 'it must be a single SELECT statement'
