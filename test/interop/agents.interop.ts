import assert from 'node:assert/strict'
import fs from 'node:fs'
import {aCase, setWith} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {startMlflow, startMlflowServer} from './mlflow-server.js'
import {pythonEnvironment} from './python.js'

const KOREAN = '연차 휴가는 며칠인가요?'
const SCORERS = ['--scorers', 'fact_match,tool_selection,tool_arguments,retrieval_recall']

function searchCase(id, language, question, fact, content) {
  const expected_tool_calls = [{name: 'search_docs', arguments: {limit: 3}}]
  const expectations = {expected_facts: [fact], expected_tools: ['search_docs'], expected_tool_calls}
  return aCase({id, language, question, expectations, evidence: [{doc_uri: 'docs/leave.md', content}]})
}

describe('agents that MLflow hosts', () => {
  let root, models, tracking
  after(() => tracking?.close())

  before(async () => {
    tracking = await startMlflowServer()
    root = setWith([
      searchCase('en', 'en', 'How much leave do I get?', '20 days', 'Employees get 20 days of leave.'),
      searchCase('ko', 'ko', KOREAN, '20일', '연차 휴가는 20일입니다.'),
      searchCase('missed', 'en', 'How long is a holiday?', '20 days', 'Employees get 20 days of leave.'),
      aCase({id: 'stocks', question: 'Which stocks?', behavior: 'decline', expectations: {expected_tools: []}}),
    ]).workspace.root
    await runJson(root, ['export', '--include-pending'])
    models = pythonEnvironment('serving').run('save_agents.py', {folder: folderWith()})
  })

  async function served(protocol, use) {
    const server = await startMlflow(['models', 'serve', '-m', models[protocol], '--env-manager', 'local'], 'serving')
    try {
      await use(['--agent', `${server.url}/invocations`])
    } finally {
      await server.close()
    }
  }
  const means = ({metrics}) => Object.fromEntries(Object.entries(metrics).map(([name, {mean}]) => [name, mean]))

  it('scores the answers of a chat model, and leaves its hidden steps unscored', () =>
    served('chat', async (agent) => {
      const run = await runJson(root, ['run', ...agent, '--protocol', 'chat', ...SCORERS])
      assert.deepEqual(means(run), {
        // The wrong answer fails its case. The right ones stay unscored, because their calls are hidden.
        outcome: 0,
        allowed_calls: null,
        fact_match: 2 / 3,
        tool_selection: null,
        tool_arguments: null,
        retrieval_recall: null,
      })
      // The fourth case is to be declined, which the reply shows by itself.
      assert.equal(run.metrics.tool_selection.unscored, 3)
      assert.deepEqual(run.tokens, {input: 28, output: 20})
    }))

  for (const [protocol, wrong] of [
    ['chat-agent', 'responses'],
    ['responses', 'chat'],
  ]) {
    it(`scores the answers, steps and retrieval of a ${protocol} agent, and names a wrong protocol`, () =>
      served(protocol, async (agent) => {
        const run = await runJson(root, ['run', ...agent, '--protocol', protocol, ...SCORERS])
        const expected = {fact_match: 2 / 3, tool_selection: 3 / 4, tool_arguments: 2 / 3, retrieval_recall: 2 / 3}
        assert.deepEqual(means(run), {outcome: 3 / 4, allowed_calls: 1, ...expected})
        assert.deepEqual(run.wrong, ['missed'])

        const {error} = await runJson(root, ['ask', KOREAN, ...agent, '--protocol', wrong], {exit: 3})
        assert.match(error.message, /HTTP 400.*--protocol/s)
      }))
  }

  it("logs a run that MLflow's client reads back, once however often it is logged", () =>
    served('responses', async (agent) => {
      const {env} = tracking
      const logging = ['--mlflow', '--experiment', '휴가 봇']
      const run = await runJson(root, ['run', ...agent, '--protocol', 'responses', ...SCORERS, ...logging], {env})
      await runJson(root, ['report', ...logging], {env})

      const [logged, ...others] = tracking.run('read_run.py', {experiment: '휴가 봇'})
      assert.deepEqual([logged.status, logged.history, others], ['FINISHED', 1, []])
      for (const [name, mean] of Object.entries(means(run))) assert.equal(logged.metrics[`${name}/mean`], mean)
      assert.equal(logged.params.digest, run.digest)
      assert.equal(logged.tags['casemill.run'], run.run)
      assert.deepEqual(logged.datasets, [
        {digest: run.digest.slice(0, 32), uri: 'evals/main/versions/v1/cases.parquet'},
      ])
      // Masking reads a tool's JSON result and writes it anew, so only the spelling of those may differ.
      const withResultsRead = (html) =>
        html.replace(/(?<=result">)\[.*?\](?=<\/pre>)/g, (json) =>
          JSON.stringify(JSON.parse(json.replaceAll('&quot;', '"'))),
        )
      assert.equal(withResultsRead(logged.report), withResultsRead(fs.readFileSync(run.mlflow.path, 'utf8')))
      assert.ok(logged.report.includes(KOREAN))
    }))

  it('reads a recorded trace alike as Python serialises it and as the server sends it', async () => {
    const trace = tracking.run('trace_agent.py', {question: KOREAN})
    const sent = await fetch(`${tracking.url}/api/3.0/mlflow/traces/get?trace_id=${trace.id}`)
    const root = folderWith({
      'python.jsonl': JSON.stringify(trace.serialised),
      'server.jsonl': JSON.stringify(await sent.json()),
    })
    for (const file of ['python.jsonl', 'server.jsonl']) {
      const {answer, steps, retrieved} = await runJson(root, ['ask', KOREAN, '--agent', `file:${file}`])
      assert.equal(answer, '연차 휴가는 20일입니다.')
      assert.deepEqual(
        steps.map((step) => [step.tool, step.arguments]),
        [['search_docs', {query: KOREAN, limit: 3}]],
      )
      assert.deepEqual(retrieved, [{doc_uri: 'docs/leave.md', content: '연차 휴가는 20일입니다.'}])
    }
  })
})
