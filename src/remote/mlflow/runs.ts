// Runs on a tracking server. Only making one can't be sent twice.
import {z} from 'zod'
import {inBatches} from '../../base/collections.js'
import type {MlflowClient} from './client.js'

const RUNS = '/api/2.0/mlflow/runs'
const ARTIFACTS = '/api/2.0/mlflow-artifacts/artifacts/'
/** The most that one request may hold. */
const BATCH = {metrics: 1000, params: 100, tags: 100}
const UPLOAD_TIMEOUT_MS = 300_000

const runSchema = z.object({info: z.object({run_id: z.string(), artifact_uri: z.string().default('')})})

export interface RunIdentity {
  experiment: string
  name: string
  /** Finds the run again. Neither part may hold a quote. */
  tag: {key: string; value: string}
  started: number
}

export interface DatasetInput {
  name: string
  /** At most 36 characters. */
  digest: string
  source_type: string
  /** JSON. */
  source: string
}

export class TrackedRun {
  private constructor(
    private readonly client: MlflowClient,
    private readonly experiment: string,
    private readonly info: z.infer<typeof runSchema>['info'],
    private readonly signal?: AbortSignal,
  ) {}

  /** The run that has this tag, or else a new one. */
  static async open(client: MlflowClient, identity: RunIdentity, signal?: AbortSignal): Promise<TrackedRun> {
    const {experiment, name, tag, started} = identity
    const search = {experiment_ids: [experiment], filter: `tags.\`${tag.key}\` = '${tag.value}'`, max_results: 1}
    const found = z.object({runs: z.array(runSchema).default([])})
    const {runs} = await client.read(found, `${RUNS}/search`, {json: search, repeatable: true, signal})
    const json = {experiment_id: experiment, run_name: name, start_time: started, tags: [tag]}
    const run = runs[0] ?? (await client.read(z.object({run: runSchema}), `${RUNS}/create`, {json, signal})).run
    return new TrackedRun(client, experiment, run.info, signal)
  }

  get id(): string {
    return this.info.run_id
  }

  /** Its page in MLflow's own interface. */
  get url(): string {
    const {address, databricks} = this.client
    return `${address}/${databricks ? 'ml' : '#'}/experiments/${this.experiment}/runs/${this.id}`
  }

  /** MLflow keeps one of the metrics that have the same key, value and `timestamp`. */
  async log(kind: keyof typeof BATCH, values: Record<string, string | number>, timestamp?: number): Promise<void> {
    const entries = Object.entries(values).map(([key, value]) => ({key, value, timestamp}))
    for (const batch of inBatches(entries, BATCH[kind])) await this.send('log-batch', {[kind]: batch})
  }

  async logDataset(dataset: DatasetInput): Promise<void> {
    await this.send('log-inputs', {datasets: [{dataset, tags: [{key: 'mlflow.data.context', value: 'eval'}]}]})
  }

  /** False where the server takes no uploads, and clients are to write to its storage with their own keys. */
  async upload(name: string, body: string): Promise<boolean> {
    const uri = URL.parse(this.info.artifact_uri)
    const path = uri?.protocol === 'mlflow-artifacts:' ? uri.pathname.slice(1) : uri?.pathname.split(ARTIFACTS)[1]
    if (!path || this.client.databricks) return false
    const headers = {'content-type': 'application/octet-stream'}
    const request = {method: 'PUT', body, headers, timeoutMs: UPLOAD_TIMEOUT_MS, signal: this.signal} as const
    await this.client.request(`${ARTIFACTS}${path}/${name}`, request)
    return true
  }

  async end(status: 'FINISHED' | 'KILLED', time: number): Promise<void> {
    await this.send('update', {status, end_time: time})
  }

  private async send(action: string, json: object): Promise<void> {
    const request = {json: {run_id: this.id, ...json}, repeatable: true, signal: this.signal}
    await this.client.request(`${RUNS}/${action}`, request)
  }
}

/** One level of a key, in the characters that MLflow allows on every system. */
export function keyPart(name: string): string {
  return (
    name
      .normalize('NFC')
      .replace(/[^\p{L}\p{N}_ -]/gu, '_')
      .slice(0, 100) || '_'
  )
}
