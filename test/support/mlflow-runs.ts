import {startModelServer} from './model-server.js'

const refusal = (status, error_code, message) => ({status, body: {error_code, message}})

/**
 * MLflow's experiments, runs and artifacts, with the limits that the real server holds requests to.
 * `answer({method, path, body})` gives the reply; `runs` and `artifacts` hold what was logged.
 */
export function mlflowRuns(artifactRoot = 'mlflow-artifacts:') {
  const [experiments, runs, artifacts] = [[], [], {}]
  const pairs = (entries = []) => Object.fromEntries(entries.map(({key, value}) => [key, value]))

  function logBatch(run, {metrics = [], params = [], tags = []}) {
    const bad = [...metrics, ...params, ...tags].find(({key}) => !/^[\p{L}\p{N}_\-./ ]+$/u.test(key))
    if (bad) return refusal(400, 'INVALID_PARAMETER_VALUE', `Invalid name: ${bad.key}`)
    if (metrics.some(({timestamp, value}) => !timestamp || typeof value !== 'number') || params.length > 100) {
      return refusal(400, 'INVALID_PARAMETER_VALUE', 'Bad batch')
    }
    if (params.some(({key, value}) => (run.params[key] ?? value) !== value)) {
      return refusal(400, 'INVALID_PARAMETER_VALUE', 'Changing param values is not allowed')
    }
    for (const [kind, entries] of Object.entries({metrics, params, tags})) Object.assign(run[kind], pairs(entries))
    return {body: {}}
  }

  function answer({path, query, body}) {
    const [, file] = path.split('/api/2.0/mlflow-artifacts/artifacts/')
    if (file) return ((artifacts[file] = body), {body: {}})
    const run = runs.find(({info}) => info.run_id === body?.run_id)
    switch (path.replace('/api/2.0/mlflow/', '')) {
      case 'experiments/get-by-name': {
        const experiment = experiments.find(({name}) => name === query.get('experiment_name'))
        return experiment ? {body: {experiment}} : refusal(404, 'RESOURCE_DOES_NOT_EXIST', 'No such experiment')
      }
      case 'experiments/create':
        experiments.push({experiment_id: String(experiments.length + 1), name: body.name})
        return {body: experiments.at(-1)}
      case 'runs/search': {
        const [, key, value] = /^tags\.`(.+)` = '(.+)'$/.exec(body.filter)
        const found = runs.filter((it) => it.tags[key] === value && body.experiment_ids.includes(it.experiment))
        return {body: found[0] ? {runs: found} : {}}
      }
      case 'runs/create': {
        const run_id = `run${runs.length + 1}`
        const info = {run_id, artifact_uri: `${artifactRoot}/${body.experiment_id}/${run_id}/artifacts`}
        runs.push({
          info,
          experiment: body.experiment_id,
          status: 'RUNNING',
          metrics: {},
          params: {},
          tags: pairs(body.tags),
        })
        return {body: {run: runs.at(-1)}}
      }
      case 'runs/log-batch':
        return logBatch(run, body)
      case 'runs/log-inputs':
        run.dataset = body.datasets[0].dataset
        return run.dataset.digest.length > 36 ? refusal(400, 'INVALID_PARAMETER_VALUE', 'Digest too long') : {body: {}}
      case 'runs/update':
        run.status = body.status
        return {body: {}}
    }
  }
  return {experiments, runs, artifacts, answer}
}

/** `mlflowRuns` on loopback. Set `intercept(path)` to answer first, as `startModelServer`'s handler does. */
export async function startMlflowMock() {
  const mock = mlflowRuns()
  const server = await startModelServer((body, request) => {
    const {pathname: path, searchParams: query} = new URL(request.path, server.origin)
    return mock.intercept?.(path) ?? mock.answer({path, query, body})
  })
  return Object.assign(mock, {
    env: {MLFLOW_TRACKING_URI: server.origin},
    requests: server.requests,
    close: server.close,
  })
}
