import {quoteText as quoteForWarehouse} from '../remote/databricks/names.js'
import type {Dialect, Table} from './table.js'

const PLAIN = {duckdb: /^[a-z_가-힣][\w가-힣]*$/i, databricks: /^[a-z_]\w*$/i}
// Words that either dialect won't take as a bare name, or takes for something else.
const RESERVED = new Set(
  `all analyse analyze and anti any array as asc asof asymmetric at authorization binary both by case cast check collate
  collation column concurrently constraint create cross current_catalog current_date current_role current_schema
  current_time current_timestamp current_user default deferrable desc describe distinct do else end except false fetch
  for foreign freeze from full glob grant group having ilike in initially inner intersect interval into is isnull join
  lambda lateral leading left like limit localtime localtimestamp minus natural not notnull null offset on only or order
  outer overlaps pivot pivot_longer pivot_wider placing positional primary qualify references returning right select
  semi session_user show similar some summarize symmetric table tablesample then to trailing true union unique unpack
  unpivot user using values variadic verbose when where window with`.split(/\s+/),
)

export function isReserved(word: string): boolean {
  return RESERVED.has(word.toLowerCase())
}

/** A name as a statement spells it: bare where it can be. */
export function quoteName(name: string, dialect: Dialect = 'duckdb'): string {
  if (PLAIN[dialect].test(name) && !isReserved(name)) return name
  const mark = dialect === 'duckdb' ? '"' : '`'
  return mark + name.replaceAll(mark, mark + mark) + mark
}

export function quoteText(text: string, dialect: Dialect = 'duckdb'): string {
  return dialect === 'duckdb' ? `'${text.replaceAll("'", "''")}'` : quoteForWarehouse(text)
}

/** A table as a statement spells it. */
export function sqlName({name, storage}: Table): string {
  return storage.kind === 'warehouse'
    ? storage.path.map((part) => quoteName(part, 'databricks')).join('.')
    : quoteName(name)
}
