import {Incomplete} from '../../base/errors.js'
import {oneLine} from '../../text/printable.js'
import {failed, timedOut, type Engine, type Limits, type Rows} from '../engine.js'
import type {Table} from '../table.js'
import {tokenize} from '../tokens.js'
import {valueOf} from '../values.js'
import {checkStatement} from './guard.js'
import {pathAt} from './relations.js'
import {DatabricksClient} from '../../remote/databricks/client.js'
import {executeStatement, StatementFailed} from '../../remote/databricks/sql.js'

/** Runs statements on the login's SQL warehouse. */
export class WarehouseEngine implements Engine {
  private client: DatabricksClient | undefined

  constructor(private readonly tables: readonly Table[]) {}

  /** Whether a statement names one of these tables in full. */
  isNamedIn(sql: string): boolean {
    const tokens = tokenize(sql, 'databricks')
    const names = new Set(this.tables.map(({name}) => name.toLowerCase()))
    return tokens.some((_, index) => names.has(pathAt(tokens, index).path.join('.')))
  }

  check(sql: string): Promise<Table[]> {
    return Promise.resolve().then(() => checkStatement(sql, this.tables).tables)
  }

  async run(sql: string, _tables: readonly Table[], limits: Limits): Promise<Rows> {
    const checked = checkStatement(sql, this.tables)
    try {
      this.client ??= new DatabricksClient()
      const options = {rowLimit: limits.maxRows + 1, timeoutMs: limits.timeoutSeconds * 1000}
      const {columns, types, rows} = await executeStatement(this.client, checked.sql, options)
      return {columns, types, rows: rows.map((row) => types.map((type, index) => valueOf(row[index] ?? null, type)))}
    } catch (error) {
      if (error instanceof StatementFailed) throw failed(oneLine(error.complaint).slice(0, 500))
      throw error instanceof Incomplete && error.code === 'sql_timeout' ? timedOut(limits) : error
    }
  }
}
