import assert from 'node:assert/strict'
import {toRecord} from '../../src/dataset/versions/rows.js'
import {latestVersion, loadFrozenCases} from '../../src/dataset/versions/store.js'
import {setWith} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {change, kept} from '../versions/support.js'
import {startMlflowServer} from './mlflow-server.js'

// The test agent calls query_sql once for each "sql" in a question, with LIMIT 50, and answers "매출은 120 입니다".
const CASES = {
  half: ['sql', {expected_tools: ['query_sql', 'query_sql'], expected_sql_contains: ['limit  50', 'LIMIT 5']}],
  long: ['sql sql sql sql', {expected_tools: ['query_sql'], max_steps: 1}],
  none: [
    '안녕하세요',
    {expected_tools: [], max_steps: 0, expected_response_contains: ['매출', '120입니다', '20', '이익']},
  ],
  unwanted: ['no sql', {expected_tools: []}],
}
const SCORES = {
  half: {tool_selection: 0.5, sql_contains: 0.5},
  long: {tool_selection: 1, step_efficiency: 0.25},
  none: {tool_selection: 1, step_efficiency: 1, response_contains: 0.5},
  unwanted: {tool_selection: 0},
}

describe('a version published to a real MLflow server', () => {
  let server, set, runs, seen

  before(async () => {
    server = await startMlflowServer()
    const evidence = [{doc_uri: 'docs/매출.md', content: '| a | b |'}]
    set = setWith(
      Object.entries(CASES).map(([id, [question, expectations]]) => kept(id, {question, expectations, evidence})),
    )
    const {root} = set.workspace
    const casemill = (...args) => runJson(root, args, {env: server.env})
    change(set, 'long', {expectations: {expected_facts: ['stale']}})
    await casemill('export')
    change(set, 'long', {expectations: CASES.long[1]})
    await casemill('export')
    await casemill('init', '--mlflow')
    runs = []
    for (const flags of [['--dry-run'], ['--all'], ['--all'], ['--experiment', '평가']]) {
      runs.push(await casemill('publish', 'mlflow', '--name', '인사', ...flags))
    }
    seen = server.run('evaluate_published.py', {root, name: '인사_v2'})
  })
  after(() => server?.close())

  it('makes one dataset for each version, once', () => {
    const statuses = runs.map(({versions}) => versions.map(({status}) => status).join())
    assert.deepEqual(statuses, ['planned', 'published,published', 'unchanged,unchanged', 'published'])
    assert.deepEqual(seen.names, ['인사_v1', '인사_v2'])
    assert.deepEqual(seen.experiments, ['casemill', '평가'])
  })

  it("gives MLflow's client the version's own records and digest", () => {
    const version = latestVersion(set)
    const records = loadFrozenCases(version).map(toRecord)
    const expected = records.map(({request_id, inputs, expectations}) => [request_id, {inputs, expectations}])
    assert.deepEqual(seen.records, Object.fromEntries(expected))
    assert.equal(seen.digest, version.manifest.digest)
  })

  for (const route of ['dataset, traced agent', 'folder, Responses agent', 'parquet, chat agent']) {
    it(`is scored by the template's scorers: ${route}`, () => {
      const {scores, means} = seen.evaluations[route]
      assert.deepEqual(scores, Object.fromEntries(Object.entries(SCORES).map(([id, it]) => [CASES[id][0], it])))
      assert.deepEqual(means, {
        tool_selection: 0.625,
        step_efficiency: 0.625,
        response_contains: 0.5,
        sql_contains: 0.5,
      })
    })
  }
})
