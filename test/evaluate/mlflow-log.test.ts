import assert from 'node:assert/strict'
import fs from 'node:fs'
import {listRuns} from '../../src/dataset/runs/store.js'
import {run, runJson} from '../support/cli.js'
import {startDatabricksServer} from '../support/databricks-server.js'
import {mlflowRuns, startMlflowMock} from '../support/mlflow-runs.js'
import {numberedCases, versionOf} from './run-support.js'
import {judgeLabelling} from './scoring-support.js'

const RUN = ['run', '--agent', 'file:answers.jsonl', '--scorers', 'fact_match,tool_selection', '--mlflow']

function workspace() {
  const cases = numberedCases(4, (index) => ({
    category: index === 0 ? '휴가@2026/q1' : 'factual',
    expectations: {expected_facts: ['20 days'], expected_tools: ['search']},
  }))
  const answers = cases.map(({id}, index) => JSON.stringify({id, answer: index < 3 ? '20 days' : '5 days'}))
  const config = {thresholds: {fact_match: 0.9}, min_cases: 1}
  return versionOf(cases, {config, files: {'answers.jsonl': answers.join('\n')}})
}

describe('run --mlflow', function () {
  this.timeout(120_000)
  let mlflow
  beforeEach(async () => (mlflow = await startMlflowMock()))
  afterEach(() => mlflow.close())

  it('logs the metrics, the digest and the report, and no key', async () => {
    const {root} = await workspace()
    const env = {...mlflow.env, MLFLOW_TRACKING_TOKEN: 'secret-token-1'}
    const result = await runJson(root, [...RUN, '--experiment', '인사 봇'], {env})
    const [{metrics, params, tags, dataset, status}] = mlflow.runs
    assert.equal(metrics['fact_match/mean'], 0.75)
    assert.equal(metrics['fact_match/low'], result.metrics.fact_match.low)
    assert.equal(metrics['fact_match/category/휴가_2026_q1'], 1)
    assert.equal(metrics['tool_selection/unscored'], 4)
    assert.ok(!('tool_selection/mean' in metrics))
    assert.equal(params.digest, result.digest)
    assert.equal(dataset.digest, result.digest.slice(0, 32))
    assert.deepEqual([tags['casemill.run'], tags['casemill.verdict'], status], [result.run, 'fail', 'FINISHED'])
    assert.equal(mlflow.artifacts['1/run1/artifacts/report.html'], fs.readFileSync(result.mlflow.path, 'utf8'))
    assert.equal(result.mlflow.url, `${env.MLFLOW_TRACKING_URI}/#/experiments/1/runs/run1`)
    assert.equal(mlflow.experiments[0].name, '인사 봇')
    assert.equal(mlflow.requests[0].headers.authorization, 'Bearer secret-token-1')
    assert.doesNotMatch(JSON.stringify([mlflow.runs, mlflow.artifacts, result]), /secret-token/)
  })

  it('masks personal data wherever the report shows it, and leaves the local report as it is', async () => {
    const marks = {
      question: 'ada@asks.example',
      scenario: '010-2345-6789',
      answer: '4111 1111 1111 1111',
      argument: 'correct-horse-9',
      result: 'bo@tool.example',
      withheld: '12 Quince Lane',
      earlier: 'cy@before.example',
    }
    const cases = numberedCases(2, (index) => ({
      messages: [{role: 'user', content: `Question ${index} from ${marks.question}?`}],
      expectations: {expected_facts: ['20 days'], scenario: {goal: 'Learn it', knows: {phone: marks.scenario}}},
    }))
    const answersOf = (reply) => cases.map(({id}) => JSON.stringify({id, ...reply})).join('\n')
    const step = {tool: 'log_in', arguments: {password: marks.argument}, result: `Found ${marks.result}`}
    const files = {
      'people.csv': `name,home_address\nAda,${marks.withheld}\nBo,9 Rowan Street\n`,
      'before.jsonl': answersOf({answer: `20 days, says ${marks.earlier}.`}),
      'answers.jsonl': answersOf({
        answer: `5 days. Card ${marks.answer}, of ${marks.withheld}.`,
        steps: [step],
        sql: ['SELECT * FROM people'],
      }),
    }
    const {root} = await versionOf(cases, {config: {sources: ['people.csv']}, files})
    await runJson(root, ['run', '--agent', 'file:before.jsonl'])
    const result = await runJson(root, ['run', '--agent', 'file:answers.jsonl', '--mlflow'], {env: mlflow.env})
    const [local, sent] = [fs.readFileSync(result.mlflow.path, 'utf8'), JSON.stringify([mlflow.runs, mlflow.artifacts])]
    for (const [place, mark] of Object.entries(marks)) {
      assert.ok(local.includes(mark), `the local report shows the ${place}`)
      assert.ok(!sent.includes(mark), `MLflow got the ${place}`)
    }
    assert.match(sent, /5 days\. Card \[card\], of \[home_address 1\]/)
  })

  it("logs the judge's reasoning effort, which the run records", async () => {
    const {root, run: answer} = await workspace()
    await answer({
      target: 'file:answers.jsonl',
      scorers: ['relevance'],
      judge: {...judgeLabelling('relevant'), effort: 'high'},
    })
    await runJson(root, ['report', '--mlflow'], {env: mlflow.env})
    assert.equal(mlflow.runs[0].params.judge_effort, 'high')
  })

  it('keeps the run when the server is down, and logs it later', async () => {
    const {root, set} = await workspace()
    const down = await startMlflowMock()
    await down.close()
    const failed = await runJson(root, RUN, {env: down.env, exit: 3})
    assert.equal(failed.metrics.fact_match.mean, 0.75)
    assert.equal(listRuns(set)[0].manifest.state, 'finished')

    const [, advice] = /run: casemill (.*)$/.exec(failed.error.message)
    assert.equal(advice, `report ${failed.run} --mlflow`)
    await runJson(root, advice.split(' '), {env: mlflow.env})
    assert.equal(mlflow.runs[0].metrics['fact_match/mean'], 0.75)
  })

  it('completes a half-logged run, and makes no second one', async () => {
    const {root} = await workspace()
    mlflow.intercept = (path) => (path.endsWith('report.html') ? {status: 500} : undefined)
    const {code, stdout} = await run(root, RUN, mlflow.env)
    assert.equal(code, 3)
    assert.equal(stdout.match(/95% interval/g).length, 1)
    assert.equal(mlflow.runs[0].status, 'RUNNING')

    mlflow.intercept = undefined
    const {mlflow: logged} = await runJson(root, ['report', '--mlflow'], {env: mlflow.env})
    assert.deepEqual([logged.run_id, logged.report], ['run1', true])
    assert.deepEqual(
      mlflow.runs.map(({status}) => status),
      ['FINISHED'],
    )
  })

  it('asks the agent nothing when no server is set', async () => {
    const {root, set} = await workspace()
    const {error} = await runJson(root, RUN, {exit: 2})
    assert.match(error.message, /Set MLFLOW_TRACKING_URI/)
    assert.deepEqual(listRuns(set), [])
  })

  it('logs the metrics and the digest to Databricks, and says where the report is', async () => {
    const {root} = await workspace()
    const hosted = mlflowRuns('dbfs:/databricks/mlflow-tracking')
    const databricks = await startDatabricksServer({intercept: hosted.answer})
    const env = {...databricks.env, MLFLOW_TRACKING_URI: 'databricks'}
    const {code, stdout} = await run(root, RUN, env).finally(databricks.close)
    assert.equal(code, 0)
    assert.match(
      stdout,
      /experiment "\/Shared\/casemill": .*\/ml\/experiments\/1\/runs\/run1\n.*the report stays in .*html/,
    )
    assert.equal(hosted.runs[0].metrics['fact_match/mean'], 0.75)
    assert.match(hosted.runs[0].params.digest, /^[\da-f]{64}$/)
    assert.deepEqual(hosted.artifacts, {})
  })
})
