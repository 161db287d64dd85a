// Evaluation datasets on an open-source MLflow server. Tags and records travel as JSON inside JSON.
import {z} from 'zod'
import {InputError} from '../../base/errors.js'
import {jsonOf, shaped} from '../reply.js'
import type {MlflowClient} from './client.js'

const DATASETS = '/api/3.0/mlflow/datasets'
const RECORDS_AT_ONCE = 500

const datasetSchema = z.object({dataset_id: z.string(), tags: z.string().default('{}')})

export interface DatasetRecord {
  inputs: object
  expectations: object
  tags: Record<string, string>
  source?: {source_type: 'DOCUMENT'; source_data: {doc_uri: string}}
}

/** One dataset on the server. */
export class EvaluationDataset {
  private constructor(
    private readonly client: MlflowClient,
    readonly id: string,
    /** As JSON. */
    readonly tags: string,
    private readonly signal?: AbortSignal,
  ) {}

  /** Searches every experiment, as Python's `get_dataset(name=…)` does. The name may hold no quote. */
  static async find(client: MlflowClient, name: string, signal?: AbortSignal): Promise<EvaluationDataset | undefined> {
    const json = {filter_string: `name = '${name}'`, max_results: 1, order_by: ['created_time ASC']}
    const path = `${DATASETS}/search`
    const reply = await client.request(path, {json, repeatable: true, signal}, [404, 405])
    if (!reply.ok) {
      throw new InputError(
        'mlflow',
        `${client.address} has no evaluation datasets. They need MLflow 3.4 or later, with a SQL database as its store.`,
      )
    }
    const schema = z.object({datasets: z.array(datasetSchema).default([])})
    const [found] = shaped(schema, jsonOf(reply), new URL(client.address + path)).datasets
    return found && new EvaluationDataset(client, found.dataset_id, found.tags, signal)
  }

  /** MLflow accepts a name twice, and then finds neither: call `find` first. */
  static async create(
    client: MlflowClient,
    {name, experiment, tags}: {name: string; experiment: string; tags: object},
    signal?: AbortSignal,
  ): Promise<EvaluationDataset> {
    const json = {name, experiment_ids: [experiment], tags: JSON.stringify(tags)}
    const {dataset} = await client.read(z.object({dataset: datasetSchema}), `${DATASETS}/create`, {json, signal})
    return new EvaluationDataset(client, dataset.dataset_id, dataset.tags, signal)
  }

  /** A record whose inputs are there already is merged into that one, so sending it twice does no harm. */
  async upsert(records: DatasetRecord[]): Promise<void> {
    for (let start = 0; start < records.length; start += RECORDS_AT_ONCE) {
      await this.send('POST', 'records', {records: JSON.stringify(records.slice(start, start + RECORDS_AT_ONCE))})
    }
  }

  async setTags(tags: Record<string, string>): Promise<void> {
    await this.send('PATCH', 'tags', {tags: JSON.stringify(tags)})
  }

  async experimentIds(): Promise<string[]> {
    const schema = z.object({experiment_ids: z.array(z.string()).default([])})
    return (await this.client.read(schema, this.pathOf('experiment-ids'), {signal: this.signal})).experiment_ids
  }

  async addToExperiment(id: string): Promise<void> {
    await this.send('POST', 'add-experiments', {experiment_ids: [id]})
  }

  private async send(method: 'POST' | 'PATCH', part: string, json: object): Promise<void> {
    await this.client.request(this.pathOf(part), {method, json, repeatable: true, signal: this.signal})
  }

  private pathOf(part: string): string {
    return `${DATASETS}/${encodeURIComponent(this.id)}/${part}`
  }
}
