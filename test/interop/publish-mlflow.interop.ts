import assert from 'node:assert/strict'
import {toRecord} from '../../src/dataset/versions/rows.js'
import {latestVersion, loadFrozenCases} from '../../src/dataset/versions/store.js'
import {setWith} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {anAskBack, aScenario} from '../support/scenarios.js'
import {change, kept} from '../versions/support.js'
import {startMlflowServer} from './mlflow-server.js'
import {pythonEnvironment} from './python.js'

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
// No scorer of one reply may judge these. The first two open alike, and MLflow would merge them as questions.
const CONVERSATIONS = [
  aScenario({id: 's1'}),
  aScenario({id: 's2', brief: {knows: {order_id: '0777'}}}),
  aScenario({
    id: 's3',
    question: '주소를 바꾸고 싶어요.',
    language: 'ko',
    behavior: 'decline',
    expectations: {scenario: {goal: '배송지 변경', knows: {order_id: '0888'}}, expected_tools: []},
  }),
  anAskBack({id: 'vague', expectations: {scenario: {goal: 'The sales?'}, expected_tools: ['query_sql']}}),
]
const SCORES = {
  half: {tool_selection: 0.5, sql_contains: 0.5},
  long: {tool_selection: 1, step_efficiency: 0.25},
  none: {tool_selection: 1, step_efficiency: 1, response_contains: 0.5},
  unwanted: {tool_selection: 0},
}

describe('a version published to a real MLflow server', () => {
  let server, set, runs, seen, simulated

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
    set.commit('add', {cases: CONVERSATIONS})
    await casemill('export')
    await casemill('init', '--mlflow')
    runs = []
    for (const flags of [['--dry-run'], ['--all'], ['--all'], ['--experiment', '평가']]) {
      runs.push(await casemill('publish', 'mlflow', '--name', '인사', ...flags))
    }
    seen = server.run('evaluate_published.py', {root, name: '인사_v2'})
    const {path: file} = await casemill('export', '--format', 'mlflow-simulator', '--out', 'scenarios.json')
    simulated = pythonEnvironment('frameworks').run(
      'simulate_mlflow.py',
      {file, dataset: '인사_v2_scenarios'},
      server.env,
    )
  })
  after(() => server?.close())

  it('makes one dataset for each version, once', () => {
    const statuses = runs.map(({versions}) => versions.map(({status}) => status).join())
    assert.deepEqual(statuses, ['planned', 'published,published', 'unchanged,unchanged', 'published'])
    assert.deepEqual(seen.names, ['인사_v1', '인사_v2', '인사_v2_scenarios'])
    assert.deepEqual(seen.experiments, ['casemill', '평가'])
  })

  it("gives MLflow's client the version's own records and digest", () => {
    const version = latestVersion(set)
    const records = loadFrozenCases(version)
      .map(toRecord)
      .filter(({tags}) => tags.category !== 'scenario')
    const expected = records.map(({request_id, inputs, expectations}) => [request_id, {inputs, expectations}])
    assert.deepEqual(seen.records, Object.fromEntries(expected))
    assert.equal(seen.digest, version.manifest.digest)
  })

  it("has its scenarios played by MLflow's simulator, whose user sees nothing that is expected", () => {
    const [opening, korean] = [0, 2].map((at) => CONVERSATIONS[at].messages[0].content)
    assert.deepEqual(simulated.conversations, [
      [opening, '0512'],
      [opening, '0777'],
      [korean, '0888'],
    ])
    assert.doesNotMatch(simulated.prompts.join(), /set_address|expected_/)
    assert.deepEqual(simulated.logged[0].expected_tool_calls, CONVERSATIONS[0].expectations.expected_tool_calls)
    assert.deepEqual(simulated.logged[2].expected_tools, [])
    assert.deepEqual(simulated.published, simulated.exported)
  })

  for (const route of ['dataset, traced agent', 'folder, Responses agent', 'parquet, chat agent']) {
    it(`is scored by the template's scorers: ${route}`, () => {
      const {scores, means} = seen.evaluations[route]
      const scored = Object.fromEntries(Object.entries(SCORES).map(([id, it]) => [CASES[id][0], it]))
      assert.deepEqual(scores, {...scored, 'How long do I have?': {}})
      assert.deepEqual(means, {
        tool_selection: 0.625,
        step_efficiency: 0.625,
        response_contains: 0.5,
        sql_contains: 0.5,
      })
    })
  }
})
