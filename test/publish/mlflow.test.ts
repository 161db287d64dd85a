import assert from 'node:assert/strict'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {MlflowDatasets} from '../../src/publish/mlflow.js'
import {publish} from '../../src/publish/publish.js'
import {Templates} from '../../src/workspace/templates.js'
import {sandbox} from '../models/support.js'
import {setWith} from '../support/cases.js'
import {kept} from '../versions/support.js'
import {statuses, withVersions} from './support.js'

describe('publish mlflow', () => {
  const serve = sandbox()
  const templates = new Templates('.')
  const put = (versions, options) => publish(new MlflowDatasets(templates, options), versions, options)
  let versions
  before(async () => void ({versions} = await withVersions(1)))

  /** A server with room for one dataset. It loses its reply to the route in `dropAt`, once. */
  async function tracking(state = {}) {
    const merge = ({tags}) => ({
      dataset_id: 'd-1',
      tags: JSON.stringify({...JSON.parse(state.dataset?.tags ?? '{}'), ...JSON.parse(tags)}),
    })
    const routes = {
      'get-by-name': () => ({experiment: {experiment_id: '1', name: 'casemill'}}),
      'experiment-ids': () => ({experiment_ids: ['1']}),
      search: () => ({datasets: state.dataset && [state.dataset]}),
      create: (body) => ({dataset: (state.dataset = merge(body))}),
      tags: (body) => ({dataset: (state.dataset = merge(body))}),
      records: (body) => ({inserted_count: (state.records = JSON.parse(body.records)).length}),
    }
    state.calls = []
    const server = await serve((body, {path}) => {
      const route = /([\w-]+)(?:\?|$)/.exec(path)[1]
      state.calls.push(route)
      if (state.refuse === route) return {status: 429, headers: {'retry-after': '3600'}}
      const reply = routes[route](body)
      return state.dropAt === route ? {drop: true} : {body: reply}
    })
    process.env.MLFLOW_TRACKING_URI = server.origin
    return state
  }

  it('finishes a publish that was cut short, without a second dataset of that name', async () => {
    const state = await tracking({dropAt: 'create'})
    await assert.rejects(put(versions), {exit: 3})
    state.refuse = 'records'
    await assert.rejects(put(versions), {exit: 3, message: /run the same command again/})
    state.refuse = undefined
    assert.deepEqual(statuses([...(await put(versions)), ...(await put(versions))]), ['v1 published', 'v1 unchanged'])
    assert.equal(state.calls.filter((route) => route === 'create').length, 1)
    assert.deepEqual(
      state.records.map(({tags}) => tags.case_id),
      ['c0', 'c1'],
    )
  })

  it("writes nothing in a dry run, to someone else's dataset, or for cases that MLflow would merge", async () => {
    const state = await tracking()
    assert.deepEqual(statuses(await put(versions, {dryRun: true})), ['v1 planned'])
    const twins = await freeze(setWith([kept('ca'), kept('cb')]))
    await assert.rejects(put([twins.version]), {exit: 2, message: /ask exactly the same: ca and cb/})
    state.dataset = {dataset_id: 'd-9'}
    await assert.rejects(put(versions), {code: 'not_ours', message: /--name/})
    assert.deepEqual(state.calls, ['search', 'get-by-name', 'search'])
  })

  it('says what to do on Databricks, on an old server, and about a name', async () => {
    process.env.MLFLOW_TRACKING_URI = 'databricks://prod'
    assert.throws(() => new MlflowDatasets(templates), {exit: 2, message: /casemill publish databricks/})
    process.env.MLFLOW_TRACKING_URI = (await serve({status: 404})).origin
    await assert.rejects(put(versions), {exit: 2, message: /MLflow 3.4 or later/})
    assert.throws(() => new MlflowDatasets(templates, {name: "it's"}), {code: 'bad_name'})
  })
})
