import {isIdName, joinCandidates, primaryKeyOf} from './keys.js'
import {quoteName, sqlName} from './quote.js'
import {dialectOf, familyOf} from './table.js'
import type {Column, ColumnKind, ColumnProfile, ForeignKey, Table, TableProfile, Value} from './table.js'

const COMMON_VALUES = 12
const MAX_CATEGORIES = 200
const MAX_CATEGORY_LENGTH = 60
/** A few rows that point nowhere are usual in exported data. */
const MIN_MATCHING_SHARE = 0.9
/** A warehouse is slow to start a statement. DuckDB would hold every column's values at once. */
const COLUMNS_AT_ONCE = {duckdb: 1, databricks: 50}

/** Runs SQL that reads these tables, which are of one dialect. */
type Run = (sql: string, tables: [Table, ...Table[]]) => Promise<Value[][]>

interface Measured extends Omit<ColumnProfile, 'kind' | 'common'> {
  longest: number
}

interface Measures {
  rowCount: number
  columns: Measured[]
  primary: string[]
}

/** Describes tables with SQL that both dialects take. Each is measured once. */
export class Profiler {
  private readonly measures = new Map<string, Promise<Measures>>()
  private readonly profiles = new Map<string, Promise<TableProfile>>()

  constructor(
    private readonly tables: readonly Table[],
    private readonly run: Run,
  ) {}

  profile(table: Table): Promise<TableProfile> {
    return once(this.profiles, table, async () => {
      const {rowCount, columns: measured, primary} = await this.measure(table)
      const foreign = table.keys.foreign.length > 0 ? table.keys.foreign : await this.inferForeignKeys(table)
      const keyColumns = new Set([...table.keys.primary, ...foreign.flatMap((key) => key.columns)])
      const columns: ColumnProfile[] = []
      for (const {longest, ...column} of measured) {
        const kind = kindOf({...column, longest}, rowCount, keyColumns.has(column.name))
        const lists =
          ['category', 'text', 'boolean'].includes(kind) || (kind === 'number' && column.distinct <= COMMON_VALUES)
        columns.push({...column, kind, common: lists ? await this.commonValues(table, column) : []})
      }
      return {table, rowCount, columns, keys: {primary, foreign}}
    })
  }

  private measure(table: Table): Promise<Measures> {
    return once(this.measures, table, async () => {
      const step = COLUMNS_AT_ONCE[dialectOf(table)]
      const columns: Measured[] = []
      let rowCount = 0
      for (let start = 0; start < table.columns.length; start += step) {
        const batch = table.columns.slice(start, start + step)
        const aggregates = batch.flatMap((column) => aggregatesOf(table, column))
        const [row = []] = await this.run(`SELECT count(*), ${aggregates.join(', ')} FROM ${sqlName(table)}`, [table])
        rowCount = Number(row.shift())
        for (const column of batch) {
          const [filled, distinct, min, max, longest] = row.splice(0, 5)
          const range = min === null ? {} : {min: String(min), max: String(max)}
          columns.push({
            ...column,
            ...range,
            nulls: rowCount - Number(filled),
            distinct: Number(distinct),
            longest: Number(longest),
          })
        }
      }
      return {rowCount, columns, primary: primaryKeyOf(table, columns, rowCount)}
    })
  }

  private async commonValues(table: Table, column: Column): Promise<ColumnProfile['common']> {
    const name = quoteName(column.name, dialectOf(table))
    const sql = `SELECT ${name}, count(*) FROM ${sqlName(table)} WHERE ${name} IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${COMMON_VALUES}`
    return (await this.run(sql, [table])).map(([value, count]) => ({value: String(value), count: Number(count)}))
  }

  /** A column points to another table's primary key if its name says so and its values are found there. */
  private async inferForeignKeys(table: Table): Promise<ForeignKey[]> {
    const dialect = dialectOf(table)
    const keys = new Map<string, ForeignKey>()
    for (const {column, other, target} of joinCandidates(table, this.tables)) {
      if (keys.has(column) || String((await this.measure(other)).primary) !== target) continue
      const [from, to] = [quoteName(column, dialect), quoteName(target, dialect)]
      const sql = `SELECT count(a.${from}), count(b.${to}) FROM ${sqlName(table)} a LEFT JOIN ${sqlName(other)} b ON a.${from} = b.${to}`
      const [[filled, matching] = []] = await this.run(sql, [table, other])
      if (Number(matching) / Number(filled) >= MIN_MATCHING_SHARE)
        keys.set(column, {columns: [column], table: other.uri, references: [target]})
    }
    return [...keys.values()]
  }
}

function once<T>(done: Map<string, Promise<T>>, {uri}: Table, work: () => Promise<T>): Promise<T> {
  const result = done.get(uri) ?? work()
  done.set(uri, result)
  return result
}

/** Filled cells, distinct values, least, greatest, and the longest text. */
function aggregatesOf(table: Table, column: Column): string[] {
  const name = quoteName(column.name, dialectOf(table))
  const family = familyOf(column.type)
  const hasRange = ['integer', 'fraction', 'date'].includes(family)
  return [
    `count(${name})`,
    family === 'other' ? '0' : `count(DISTINCT ${name})`,
    ...(hasRange ? [`min(${name})`, `max(${name})`] : ['NULL', 'NULL']),
    family === 'text' ? `max(length(CAST(${name} AS STRING)))` : '0',
  ]
}

function kindOf({name, type, distinct, nulls, longest}: Measured, rowCount: number, isKey: boolean): ColumnKind {
  const family = familyOf(type)
  if (family === 'date' || family === 'boolean' || family === 'other') return family
  if (family === 'fraction') return 'number'
  if (isIdName(name) || (isKey && family === 'integer')) return 'id'
  if (family === 'integer') return 'number'
  const repeats = distinct > 0 && distinct <= (rowCount - nulls) * 0.6
  return repeats && distinct <= MAX_CATEGORIES && longest <= MAX_CATEGORY_LENGTH ? 'category' : 'text'
}
