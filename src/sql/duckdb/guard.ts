import type {DuckDBConnection} from '@duckdb/node-api'
import {failed, ONE_SELECT, refused, unknownTable} from '../engine.js'
import type {Table} from '../table.js'

/** The table functions that only compute. The others read files, settings or SQL given as text. */
const TABLE_FUNCTIONS = ['range', 'generate_series', 'unnest']

interface Parsed {
  error: boolean
  error_type?: string
  error_message?: string
  statements?: unknown[]
}

/** The parts of DuckDB's syntax tree that say what a statement reads. */
interface SyntaxNode {
  type?: unknown
  table_name?: string
  function?: {function_name?: string}
  cte_map?: {map?: {key: string}[]}
}

/** Has DuckDB's own parser say what a statement reads. It serialises nothing but a SELECT. */
export async function checkStatement(
  connection: DuckDBConnection,
  sql: string,
  tables: readonly Table[],
): Promise<Table[]> {
  const reader = await connection.runAndReadAll('SELECT json_serialize_sql($1::VARCHAR)', [sql])
  const parsed = JSON.parse(String(reader.value(0, 0))) as Parsed
  if (parsed.error_type === 'parser') throw failed(parsed.error_message ?? 'syntax error')
  if (parsed.error || parsed.statements?.length !== 1) throw refused(ONE_SELECT)

  const nodes = nodesOf(parsed.statements)
  const ownNames = new Set(nodes.flatMap((node) => node.cte_map?.map ?? []).map(({key}) => key.toLowerCase()))
  const read = new Set<Table>()
  for (const {type, table_name: name = '', function: called} of nodes) {
    if (type === 'SHOW_REF' || /^(?:INSERT|UPDATE|DELETE|MERGE|COPY).*_NODE$/.test(String(type)))
      throw refused(ONE_SELECT)
    if (type === 'TABLE_FUNCTION' && !TABLE_FUNCTIONS.includes(called?.function_name?.toLowerCase() ?? ''))
      throw refused(`it may read only the sources' tables, not ${called?.function_name}()`)
    if (type !== 'BASE_TABLE') continue
    const table = tables.find((it) => it.name.toLowerCase() === name.toLowerCase())
    if (table) read.add(table)
    else if (!ownNames.has(name.toLowerCase())) throw unknownTable(name, tables)
  }
  return [...read]
}

function nodesOf(tree: object): SyntaxNode[] {
  const nodes = [tree]
  for (const node of nodes) {
    for (const child of Object.values(node) as unknown[]) if (child && typeof child === 'object') nodes.push(child)
  }
  return nodes
}
