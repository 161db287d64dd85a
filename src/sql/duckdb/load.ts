import type {DuckDBConnection} from '@duckdb/node-api'
import {InputError} from '../../base/errors.js'
import {randomId} from '../../base/hash.js'
import {quoteName, sqlName} from '../quote.js'
import type {Table, TextRows} from '../table.js'
import {complaintOf} from './session.js'

/** Copies a table's rows into the database. Hidden columns stay behind, so that no statement can reach them. */
export async function loadTable(connection: DuckDBConnection, table: Table): Promise<void> {
  const {storage} = table
  try {
    if (storage.kind === 'rows') await append(connection, table, await storage.read())
    if (storage.kind !== 'scan') return
    const {DuckDBScalarFunction, VARCHAR} = await import('@duckdb/node-api')
    await storage.create({
      async fill(select) {
        await connection.run(`CREATE TABLE ${sqlName(table)} AS ${select}`)
      },
      define(convert) {
        const name = `convert_${randomId(8)}`
        const definition = DuckDBScalarFunction.create({
          name,
          parameterTypes: [VARCHAR],
          returnType: VARCHAR,
          mainFunction(_, input, output) {
            const texts = input.getColumnVector(0)
            for (let row = 0; row < texts.itemCount; row++)
              output.setItem(row, convert(String(texts.getItem(row) ?? '')))
            output.flush()
          },
        })
        connection.registerScalarFunction(definition)
        return name
      },
    })
  } catch (error) {
    throw new InputError('bad_table', `${table.uri} can't be loaded: ${complaintOf(error)}`)
  }
}

async function append(connection: DuckDBConnection, table: Table, rows: TextRows): Promise<void> {
  const columns = table.columns.map(({name, type}) => `${quoteName(name)} ${type}`)
  await connection.run(`CREATE TABLE ${sqlName(table)} (${columns.join(', ')})`)
  const appender = await connection.createAppender(table.name)
  for (const row of rows) {
    for (const value of row) {
      if (value === null) appender.appendNull()
      else appender.appendVarchar(value)
    }
    appender.endRow()
  }
  appender.closeSync()
}
