import fs from 'node:fs'
import path from 'node:path'
import {groupBy} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {distinctNames} from '../formats/sheets/header.js'
import {SHEET_EXTENSIONS} from '../formats/sheets/read.js'
import type {Source} from '../workspace/config-schema.js'
import type {Workspace} from '../workspace/workspace.js'
import {ColumnSettings} from './describe.js'
import {readParquetTable} from './files/parquet.js'
import {readSpreadsheet} from './files/spreadsheet.js'
import {readSqlite} from './files/sqlite.js'
import type {TableFile, TableFileContent} from './files/table-file.js'
import type {Table} from './table.js'

export {readSheetText} from '../formats/sheets/text.js'

const SQLITE_EXTENSIONS = ['.sqlite', '.sqlite3', '.db']
export const TABLE_EXTENSIONS = [...SHEET_EXTENSIONS, '.parquet', ...SQLITE_EXTENSIONS]

const MEGABYTE = 2 ** 20
/** From this size on, DuckDB reads a CSV file. */
export const LARGE_CSV_BYTES = 8 * MEGABYTE
const MAX_WHOLE_MEGABYTES = 50

/** Throws an InputError whose message completes "skipped because …". */
export async function readTableFile(
  {uri, file}: {uri: string; file: string},
  source: Source,
  workspace: Workspace,
): Promise<TableFileContent> {
  const {name, ext} = path.posix.parse(uri)
  const settings = new ColumnSettings(source)
  const {
    tables,
    prose,
    warnings = [],
  } = await readContent({uri, file, stem: name, extension: ext.toLowerCase(), settings})
  // In a folder, a name may be meant for another file.
  const slip = workspace.uriOf(source.path, workspace.root) === uri && settings.unknownName()
  if (slip) throw slip
  const shown = tables.filter(({columns}) => columns.length > 0)
  warnings.push(
    ...tables.filter((table) => !shown.includes(table)).map((table) => `every column of ${table.name} is hidden`),
  )
  if (shown.length === 0 && !prose) throw new InputError('empty_table', warnings.join('; ') || 'it holds no tables')
  return {
    tables: shown.map((table) => ({...table, route: source.route, description: source.description})),
    prose,
    warnings,
  }
}

async function readContent(found: TableFile): Promise<TableFileContent> {
  const {extension, file} = found
  if (extension === '.parquet') return readParquetTable(found)
  if (SQLITE_EXTENSIONS.includes(extension)) return readSqlite(found)
  const {size} = fs.statSync(file)
  const large =
    extension !== '.xlsx' &&
    size >= LARGE_CSV_BYTES &&
    (await (await import('./files/large-csv.js')).readLargeCsv(found))
  if (large) return large
  if (size > MAX_WHOLE_MEGABYTES * MEGABYTE) {
    const fix = extension === '.xlsx' ? 'save its tables as CSV' : 'split it, or if it is a table, give it kind: table'
    throw new InputError('too_large', `it is larger than ${MAX_WHOLE_MEGABYTES} MB; ${fix}`)
  }
  return readSpreadsheet(found)
}

export async function readRemoteTable(source: Source, _workspace?: Workspace): Promise<Table> {
  return (await import('./warehouse/describe.js')).describeWarehouseTable(source)
}

/** Tables of one name get what tells their files apart: `2025/sales.csv` becomes `sales_2025`. */
export function withDistinctNames(tables: readonly Table[]): Table[] {
  const namesakes = groupBy(tables, ({name}) => name.toLowerCase())
  const wordsOf = ({uri, name}: Table): string[] =>
    uri
      .replace(/#.*/, '')
      .split(/[/.]/)
      .filter((word) => word && word.toLowerCase() !== name.toLowerCase())
  const names = distinctNames(
    tables.map((table) => {
      const others = namesakes.get(table.name.toLowerCase())?.filter((other) => other !== table) ?? []
      const own = wordsOf(table).findLast((word) => others.some((other) => !wordsOf(other).includes(word)))
      return own && table.storage.kind !== 'warehouse' ? `${table.name}_${own}` : table.name
    }),
  )
  return tables.map((table, index) => ({...table, name: names[index] ?? table.name}))
}
