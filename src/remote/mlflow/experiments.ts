import {z} from 'zod'
import {InputError} from '../../base/errors.js'
import {variable} from '../address.js'
import type {MlflowClient} from './client.js'

const EXPERIMENTS = '/api/2.0/mlflow/experiments'
const DEFAULT_NAME = 'casemill'

const foundSchema = z.object({
  experiment: z.object({experiment_id: z.string(), name: z.string(), lifecycle_stage: z.string().optional()}),
})

export interface Experiment {
  id: string
  name: string
}

/** The experiment that is `named`, or else the one in MLFLOW_EXPERIMENT_NAME or MLFLOW_EXPERIMENT_ID, or else ours. */
export async function findExperiment(client: MlflowClient, named?: string): Promise<{id?: string; name: string}> {
  const chosen = named ?? variable('MLFLOW_EXPERIMENT_NAME')
  const id = chosen ? undefined : variable('MLFLOW_EXPERIMENT_ID')
  // On Databricks an experiment's name is a path in the workspace.
  const name = chosen ?? (client.databricks ? `/Shared/${DEFAULT_NAME}` : DEFAULT_NAME)
  const query = id
    ? `get?experiment_id=${encodeURIComponent(id)}`
    : `get-by-name?experiment_name=${encodeURIComponent(name)}`
  const found = (await client.find(foundSchema, `${EXPERIMENTS}/${query}`))?.experiment
  if (found?.lifecycle_stage === 'deleted') {
    throw new InputError('mlflow', `The MLflow experiment "${found.name}" is deleted. Restore it, or name another.`)
  }
  if (found) return {id: found.experiment_id, name: found.name}
  if (id) throw new InputError('mlflow', `${client.address} has no experiment ${id}. Check MLFLOW_EXPERIMENT_ID.`)
  return {name}
}

/** `findExperiment`, which makes the experiment if it has no id yet. */
export async function ensureExperiment(client: MlflowClient, named?: string): Promise<Experiment> {
  const {id, name} = await findExperiment(client, named)
  if (id) return {id, name}
  const made = await client.read(z.object({experiment_id: z.string()}), `${EXPERIMENTS}/create`, {json: {name}})
  return {id: made.experiment_id, name}
}
