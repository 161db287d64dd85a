import type Libsql from 'libsql'
import type {Column} from '../table.js'

export interface SqliteColumn extends Column {
  /** The expression that gives its values as text. */
  select: string
}

export function sqliteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

/** SQLite lets any column hold anything, so the values settle the type and the declaration only refines it. */
export function sqliteColumn(connection: Libsql.Database, table: string, {name, type: declared}: Column): SqliteColumn {
  const column = sqliteName(name)
  const holdsOnly = (condition: string): boolean => {
    const sql = `SELECT 1 FROM ${sqliteName(table)} WHERE ${column} <> '' AND NOT coalesce(${condition}, 0) LIMIT 1`
    return connection.prepare(sql).all([]).length === 0
  }
  // An imported CSV leaves '' where a number is missing.
  const typed = (type: string, value = column): SqliteColumn => ({
    name,
    type,
    select: `CAST(nullif(${value}, '') AS TEXT)`,
  })
  const text = {
    name,
    type: 'VARCHAR',
    select: `CASE typeof(${column}) WHEN 'blob' THEN hex(${column}) ELSE CAST(${column} AS TEXT) END`,
  }

  if (holdsOnly('0')) return /INT/i.test(declared) ? typed('BIGINT') : text
  if (holdsOnly(`typeof(${column}) = 'blob'`)) return {...text, type: 'BLOB'}
  if (/BOOL/i.test(declared) && holdsOnly(`${column} IN (0, 1)`)) return typed('BOOLEAN')
  if (holdsOnly(`typeof(${column}) = 'integer'`)) return typed('BIGINT')
  if (holdsOnly(`typeof(${column}) IN ('integer', 'real')`)) {
    const scale = [2, 4].find((digits) =>
      holdsOnly(`${column} = round(${column}, ${digits}) AND abs(${column}) < 1e11`),
    )
    return typed(scale && /DEC|NUM|MONEY/i.test(declared) ? `DECIMAL(18,${scale})` : 'DOUBLE')
  }
  // Adding no days makes SQLite turn 30 February into March, which shows that it is no date.
  const isDay = `date(substr(${column}, 1, 10), '+0 days') = substr(${column}, 1, 10)`
  if (holdsOnly(`${isDay} AND length(${column}) = 10`)) return typed('DATE')
  return holdsOnly(`${isDay} AND datetime(${column}) IS NOT NULL`) ? typed('TIMESTAMP') : text
}
