// The rows that one case is about, and whether a call agrees with them.
import {unique} from '../../../base/collections.js'
import type {Flag} from '../../../case/schema.js'
import {leavesOf} from '../../../sources/tools/arguments.js'
import type {Tool} from '../../../sources/tools/tool.js'
import type {tableDependency} from '../../../sql/table.js'
import {createsSomething, updatesSomething} from '../../../text/policy-wording.js'
import {Labels} from '../../../workspace/labels.js'
import type {Context} from '../../context.js'
import type {DataRow} from './linked-rows.js'
import {actionOf} from './policy.js'

/** A row that a tool can act on, with all that belongs to it. It is stored with the job. */
export interface ToolRecord {
  tool: string
  /** By parameter, the value that the rows give it. */
  values: Record<string, string | number>
  /** The parameters among those that say which thing is meant, each with its table and column. */
  keys: Record<string, [table: string, column: string]>
  /** Likewise those that take a sum of money. */
  amounts: Record<string, [table: string, column: string]>
  /** By the table's name. The row itself comes first. */
  rows: Record<string, DataRow[]>
  /** The names of the columns of personal data, whose values no case may hold. */
  withheld: string[]
  tables: ReturnType<typeof tableDependency>[]
}

/** Whether the tables are as they were when the records were drawn. */
export function areCurrent(records: readonly ToolRecord[], {corpus}: Context): boolean {
  return records.every(({tables}) =>
    tables.every(({uri, hash}) => corpus.tables.some((it) => it.uri === uri && it.hash === hash)),
  )
}

/** Whether an agent could read the parameter's value from the record, so that it needn't ask for it. */
export function isOnRecord(parameter: string, record: ToolRecord | undefined): boolean {
  return Object.hasOwn(record?.amounts ?? {}, parameter)
}

/** Tells the reviewer that these values match no row, since their columns are withheld. */
export function madeUpFlags(names: readonly string[], language: string, {templates}: Context): Flag[] {
  if (names.length === 0) return []
  const message = new Labels(templates, language).text('doubt.made_up_value', {names: unique(names).join(', ')})
  return [{code: 'made_up_value', message}]
}

export function tablesOf(records: readonly ToolRecord[]): ToolRecord['tables'] {
  return [...new Map(records.flatMap(({tables}) => tables.map((table) => [table.uri, table]))).values()]
}

/** Whether each identifier of a call stands in the records, those of one existing thing in one row, and no amount is above that row's. */
export function namesRealRows(tool: Tool, values: unknown, records: readonly ToolRecord[]): boolean {
  const keys = new Map(records.filter((it) => it.tool === tool.name).flatMap((it) => Object.entries(it.keys)))
  const named = leavesOf(values).flatMap(({name, value, path}) => {
    const [table, column] = keys.get(name) ?? []
    return table && column
      ? {table, column, value: String(value), isListed: path.some((it) => typeof it === 'number')}
      : []
  })
  // A new order joins a customer to any product, and a change may do the same.
  const mayMix = tool.writes && (createsSomething(actionOf(tool)) || updatesSomething(actionOf(tool)))
  const amounts = new Map(records.filter((it) => it.tool === tool.name).flatMap((it) => Object.entries(it.amounts)))
  const isWithin = (table: string, row: DataRow): boolean =>
    leavesOf(values).every(({name, value}) => {
      const [holder, column = ''] = amounts.get(name) ?? []
      return holder !== table || Number(value) <= Number(row[column])
    })
  return named.every((one) => {
    const others = mayMix
      ? []
      : named.filter((it) => it.table === one.table && it.column !== one.column && !it.isListed)
    const rows = records.flatMap((record) => record.rows[one.table] ?? [])
    const isInRow = rows.some(
      (row) => isWithin(one.table, row) && [one, ...others].every(({column, value}) => String(row[column]) === value),
    )
    return isInRow || (mayMix && cellsOf(records).includes(one.value))
  })
}

export function cellsOf(records: readonly ToolRecord[]): string[] {
  const cells = records
    .flatMap(({rows}) => Object.values(rows).flat())
    .flatMap((row) => Object.values(row).flatMap((value) => (value === null ? [] : String(value))))
  // A decimal column spells 32.5 as 32.50.
  return unique(cells.flatMap((cell) => (/^-?\d+\.\d+$/.test(cell) ? [cell, String(Number(cell))] : cell)))
}
