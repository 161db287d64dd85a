// The Statement Execution API of a SQL warehouse.
import {z} from 'zod'
import {Incomplete, InputError} from '../../base/errors.js'
import {oneLine} from '../../text/printable.js'
import {pause} from '../retry.js'
import type {DatabricksClient} from './client.js'

const STATEMENTS = '/api/2.0/sql/statements'
/** A stopped warehouse takes minutes to start. */
const DEFAULT_TIMEOUT_MS = 600_000
const FIRST_POLL_MS = 25
const SLOWEST_POLL_MS = 2000
const CANCEL_TIMEOUT_MS = 3000
const MAX_COMPLAINT = 500

const chunkSchema = z.object({
  data_array: z.array(z.array(z.string().nullable())).nullish(),
  next_chunk_index: z.number().nullish(),
})
const columnSchema = z.object({name: z.string(), type_text: z.string().optional(), type_name: z.string().optional()})
const statementSchema = z.object({
  statement_id: z.string(),
  status: z.object({state: z.string(), error: z.object({message: z.string().optional()}).nullish()}),
  manifest: z
    .object({schema: z.object({columns: z.array(columnSchema).optional()}).nullish(), truncated: z.boolean().nullish()})
    .nullish(),
  result: chunkSchema.nullish(),
})
type Statement = z.infer<typeof statementSchema>

/** A value is a string to the warehouse, unless it names its type: `{value: '2026-03-01', type: 'DATE'}`. */
export type Parameter = string | null | {value: string | null; type: string}

export interface StatementOptions {
  /** For the `:name` markers. */
  parameters?: Record<string, Parameter>
  rowLimit?: number
  timeoutMs?: number
  /** In place of the login's. */
  warehouse?: string
  signal?: AbortSignal
}

export interface StatementResult {
  columns: string[]
  /** As SQL writes them: `BIGINT`, `DECIMAL(10,2)`, `ARRAY<STRING>`. */
  types: string[]
  /** Every value is text. An array, map or struct is JSON. */
  rows: (string | null)[][]
  /** Whether `rowLimit` left rows out. */
  truncated: boolean
}

/** The warehouse ran a statement, and it failed. */
export class StatementFailed extends InputError {
  constructor(readonly complaint: string) {
    super('sql_failed', `The SQL warehouse refused the statement: ${oneLine(complaint).slice(0, MAX_COMPLAINT)}`)
  }
}

/** The id of the warehouse to use. People also paste its HTTP path, which ends in the id. */
export function warehouseOf(client: DatabricksClient, named?: string): string {
  const id = (named ?? client.settings.warehouse_id)?.trim().split('/').findLast(Boolean)
  if (id) return id
  throw new InputError(
    'no_warehouse',
    'No SQL warehouse is set. Set DATABRICKS_WAREHOUSE_ID to its id; "casemill doctor" lists those you can use.',
  )
}

/** Runs one statement to its end, and reads its whole result. One that is given up on is cancelled. */
export async function executeStatement(
  client: DatabricksClient,
  statement: string,
  options: StatementOptions = {},
): Promise<StatementResult> {
  const {parameters = {}, rowLimit, signal} = options
  const json = {
    warehouse_id: warehouseOf(client, options.warehouse),
    statement,
    parameters: Object.entries(parameters).map(([name, given]) =>
      typeof given === 'object' && given ? {name, ...given} : {name, value: given},
    ),
    row_limit: rowLimit,
    // Without waiting, so that the id is known at once and an interrupt can cancel it.
    wait_timeout: '0s',
  }
  const started = await client.read(statementSchema, STATEMENTS, {json, signal})
  const address = `${STATEMENTS}/${encodeURIComponent(started.statement_id)}`
  const {status, manifest, result} = await waitForEnd(client, address, started, options)
  if (status.state === 'FAILED') throw new StatementFailed(status.error?.message ?? 'it gave no reason')
  if (status.state !== 'SUCCEEDED') {
    throw new Incomplete('databricks', `The statement was ${status.state.toLowerCase()} on the warehouse. Try again.`)
  }

  const chunks = [result ?? {}]
  for (let next = result?.next_chunk_index; typeof next === 'number'; next = chunks.at(-1)?.next_chunk_index) {
    chunks.push(await client.read(chunkSchema, `${address}/result/chunks/${next}`, {signal}))
  }
  const columns = manifest?.schema?.columns ?? []
  return {
    columns: columns.map(({name}) => name),
    types: columns.map((column) => column.type_text ?? column.type_name ?? 'STRING'),
    rows: chunks.flatMap((chunk) => chunk.data_array ?? []),
    truncated: manifest?.truncated ?? false,
  }
}

async function waitForEnd(
  client: DatabricksClient,
  address: string,
  started: Statement,
  {timeoutMs = DEFAULT_TIMEOUT_MS, signal}: StatementOptions,
): Promise<Statement> {
  const deadline = Date.now() + timeoutMs
  let current = started
  try {
    for (let wait = FIRST_POLL_MS; /^(?:PENDING|RUNNING)$/.test(current.status.state); wait *= 1.5) {
      if (Date.now() >= deadline) {
        const hint = current.status.state === 'PENDING' ? ' The warehouse may still be starting: try again.' : ''
        throw new Incomplete('sql_timeout', `The statement didn't finish within ${timeoutMs / 1000} s.${hint}`)
      }
      await pause(Math.min(wait, SLOWEST_POLL_MS, deadline - Date.now()), signal)
      current = await client.read(statementSchema, address, {signal})
    }
    return current
  } catch (error) {
    // A statement that runs on costs money. If cancelling fails too, the first failure is the one to tell.
    const cancel = {method: 'POST', signal: AbortSignal.timeout(CANCEL_TIMEOUT_MS)} as const
    await client.request(`${address}/cancel`, cancel).catch(() => {})
    throw error
  }
}
