import assert from 'node:assert/strict'
import path from 'node:path'
import {MlflowClient} from '../../src/remote/mlflow/client.js'
import {ensureExperiment} from '../../src/remote/mlflow/experiments.js'
import {sandbox} from '../models/support.js'
import {folderWith} from '../support/folders.js'

describe('the MLflow client', () => {
  const serve = sandbox()
  const found = (more) => ({body: {experiment: {experiment_id: '7', name: '평가', ...more}}})
  const missing = {status: 404, body: {error_code: 'RESOURCE_DOES_NOT_EXIST'}}

  it('says what to set when no server is named', () => {
    for (const uri of [undefined, 'sqlite:///mlflow.db', './mlruns']) {
      assert.throws(() => new MlflowClient(uri), {exit: 2, message: /Set MLFLOW_TRACKING_URI/})
    }
  })

  it('logs in by password or token, below a path prefix, and shows neither', async () => {
    const server = await serve(found(), found(), {status: 401, body: {message: 'Bad token tok-12345'}})
    const client = new MlflowClient(`${server.origin.replace('//', '//kim:p%40ss@')}/mlflow/`)
    assert.equal(client.address, `${server.origin}/mlflow`)
    await ensureExperiment(client, '평가')
    process.env.MLFLOW_TRACKING_TOKEN = 'tok-12345'
    await ensureExperiment(new MlflowClient(server.origin))
    assert.match(server.requests[0].path, /^\/mlflow\/api\/2.0\/mlflow\/experiments\/get-by-name\?experiment_name=%ED/)
    const logins = server.requests.map(({headers}) => headers.authorization)
    assert.deepEqual(logins, [`Basic ${btoa('kim:p@ss')}`, 'Bearer tok-12345'])
    await assert.rejects(ensureExperiment(new MlflowClient(server.origin)), {message: /token \*\*\*.*TRACKING_TOKEN/})
  })

  it('makes a missing experiment, on Databricks with the profile in the address', async () => {
    const server = await serve(missing, {body: {experiment_id: '9'}})
    const folder = folderWith({cfg: `[prod]\nhost = ${server.origin}\ntoken = dapi1\n`})
    process.env.DATABRICKS_CONFIG_FILE = path.join(folder, 'cfg')
    assert.deepEqual(await ensureExperiment(new MlflowClient('databricks://prod')), {id: '9', name: '/Shared/casemill'})
    assert.equal(server.requests[1].headers.authorization, 'Bearer dapi1')
  })

  it('refuses a deleted experiment, an unknown id, and a server that is not MLflow', async () => {
    const server = await serve(found({lifecycle_stage: 'deleted'}), {status: 404, body: '<html>'}, missing)
    const client = new MlflowClient(server.origin)
    await assert.rejects(ensureExperiment(client), {exit: 2, message: /is deleted/})
    await assert.rejects(ensureExperiment(client), {exit: 2, message: /Check the address/})
    process.env.MLFLOW_EXPERIMENT_ID = '5'
    await assert.rejects(ensureExperiment(client), {exit: 2, message: /no experiment 5/})
  })
})
