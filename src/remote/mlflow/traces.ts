// The traces of an experiment. A search gives their descriptions, and the spans take a request each.
import {z} from 'zod'
import {Incomplete} from '../../base/errors.js'
import type {Json} from '../../base/json.js'
import {jsonOf} from '../reply.js'
import type {MlflowClient} from './client.js'
import {parseTrace, type Trace} from './trace.js'

const TRACES = '/api/3.0/mlflow/traces'
const PAGE_SIZE = 100

const pageSchema = z.object({
  traces: z.array(z.looseObject({trace_id: z.string()})).default([]),
  next_page_token: z.string().nullish(),
})

export type TraceInfo = Json & {trace_id: string}

/** The traces that started at or after `from`, the oldest first, so that new ones don't shift the pages. */
export async function* searchTraces(
  client: MlflowClient,
  experimentId: string,
  from: number,
  signal?: AbortSignal,
): AsyncGenerator<TraceInfo> {
  const search = {
    locations: [{type: 'MLFLOW_EXPERIMENT', mlflow_experiment: {experiment_id: experimentId}}],
    filter: `attributes.timestamp_ms >= ${Math.floor(from)}`,
    order_by: ['timestamp_ms ASC'],
    max_results: PAGE_SIZE,
  }
  const tokens = new Set<string>()
  let token: string | undefined
  do {
    const page = await client.read(pageSchema, `${TRACES}/search`, {json: {...search, page_token: token}, signal})
    yield* page.traces
    token = page.next_page_token ?? undefined
    if (token && tokens.has(token)) throw new Incomplete('mlflow', `${client.address} sent one page of traces twice.`)
    if (token) tokens.add(token)
  } while (token)
}

/** Nothing where the server has no spans to give, as when it keeps them in an artifact store. */
export async function getTrace(client: MlflowClient, id: string, signal?: AbortSignal): Promise<Trace | undefined> {
  const reply = await client.request(`${TRACES}/get?trace_id=${encodeURIComponent(id)}`, {signal}, [400, 404])
  return reply.ok ? parseTrace(jsonOf(reply)) : undefined
}
