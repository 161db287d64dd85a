import {InputError} from '../../base/errors.js'
import {sha256} from '../../base/hash.js'
import {DatabricksClient} from '../../remote/databricks/client.js'
import {fullName, parseCatalogName, quoteName} from '../../remote/databricks/names.js'
import {executeStatement, StatementFailed} from '../../remote/databricks/sql.js'
import type {Source} from '../../workspace/config-schema.js'
import {ColumnSettings} from '../describe.js'
import type {Column, Table} from '../table.js'

/** The table that `databricks:catalog.schema.table` names. Its columns' comments are their descriptions. */
export async function describeWarehouseTable(source: Source): Promise<Table> {
  const named = parseCatalogName(source.path.replace(/^databricks:/, ''))
  const name = fullName(named)
  const settings = new ColumnSettings(source)
  const unreadable = (error: InputError): InputError => error.with(`${source.path} can't be read: ${error.message}`, {})
  const {rows} = await executeStatement(new DatabricksClient(), `DESCRIBE TABLE ${quoteName(named)}`).catch(
    (error: unknown) => {
      throw error instanceof StatementFailed ? unreadable(error) : error
    },
  )
  const declared = columnsOf(rows)
  const columns = settings.visible(name, declared)
  const problem =
    settings.unknownName() ??
    (columns.length === 0 && new InputError('empty_table', 'it has no columns that are not hidden'))
  if (problem) throw unreadable(problem)
  return {
    uri: `databricks:${name}`,
    name,
    route: source.route,
    description: source.description,
    columns,
    keys: {primary: [], foreign: []},
    hash: sha256(JSON.stringify(columns.map((column) => [column.name, column.type]))),
    storage: {
      kind: 'warehouse',
      path: [named.catalog, named.schema, named.name],
      hidesColumns: columns.length < declared.length,
    },
  }
}

/** After the columns come sections such as `# Partition Information`, which name some of them again. */
function columnsOf(rows: (string | null)[][]): Column[] {
  const end = rows.findIndex(([name, type]) => !name || !type || name === '# col_name')
  return rows.slice(0, end < 0 ? undefined : end).map(([name, type, comment]) => ({
    name: name ?? '',
    type: type?.toUpperCase() ?? '',
    description: comment ?? undefined,
  }))
}
