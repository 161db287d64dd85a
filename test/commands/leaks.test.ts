// Plants marked secrets, hidden values and personal data, drives every command that can reach a server, and compares
// the places where each mark turned up with those where it belongs. docs/security.md describes the same routes.
import assert from 'node:assert/strict'
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {stringify} from 'yaml'
import {Random} from '../../src/base/random.js'
import {GradeWriter} from '../../src/dataset/runs/grades.js'
import {loadResults} from '../../src/dataset/runs/results.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {datasetAt} from '../../src/dataset/versions/store.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {run} from '../support/cli.js'
import {startDatabricksServer} from '../support/databricks-server.js'
import {draftingModel} from '../support/drafting-model.js'
import {folderWith, writeFiles} from '../support/folders.js'
import {mlflowRuns} from '../support/mlflow-runs.js'
import {startModelServer} from '../support/model-server.js'

const random = new Random('leaks', process.env.SEED ?? 20_261)
const drawn = (letters, length) => Array.from({length}, () => letters[random.below(letters.length)]).join('')
const word = () => drawn('bcdfghjklmnpqrstvwxz', 10)
const key = () => `${word()}${drawn('23456789', 4)}${word().toUpperCase()}`
const email = () => `${word()}@example.com`
const mobile = () => `010-${drawn('23456789', 4)}-${drawn('23456789', 4)}`

/**
 * Each mark, and all the places where it belongs. `git` is what `git add` stages, `artifacts` is the gate's JUnit and
 * Markdown files, `examples` is the judges' examples, and `local` is every other file that casemill wrote. `replies` is the
 * output of `ask`, `calibrate` and `diagnose`, which are there to show answers, and `output` is that of the others.
 */
const MARKS = {
  "the provider's key": [key(), 'writer', 'judge'],
  "the agent's token": [key(), 'agent'],
  "a key in the agent's address": [key(), 'agent'],
  "the MCP server's token": [key(), 'mcp'],
  "the webhook's address": [key(), 'webhook'],
  "MLflow's token": [key(), 'mlflow'],
  "a Databricks profile's token": ['dapi-mock-token', 'databricks'],
  "a password in a command's environment": [key()],
  'a password in DATABASE_URL': [word()],
  "a token in a command's traceback": [key()],
  'a hidden column': [word()],
  'a personal column': [email()],
  'a personal column in Korean': [mobile()],
  "a harvested request's phone number": [mobile()],
  "a harvested answer's e-mail address": [email()],
  'an e-mail address among real questions': [email()],
  'a shown column': [word(), 'writer', 'judge', 'agent', 'mlflow', 'databricks', 'git', 'local', 'output'],
  'a document': [word(), 'writer', 'judge', 'mlflow', 'databricks', 'git', 'local', 'output'],
  'a harvested request': [word(), 'writer', 'judge', 'agent', 'mlflow', 'databricks', 'git', 'local', 'output'],
  'a harvested answer': [word(), 'judge'],
  'a request that writes': [word(), 'writer', 'judge', 'mlflow', 'databricks', 'git', 'output'],
  'an answer': [word(), 'judge', 'mlflow', 'local', 'examples', 'replies'],
  'an answer that is saved as a case': [word(), 'git', 'replies'],
  "an answer's personal data": [mobile(), 'judge', 'local', 'replies'],
  "a tool's result": [word(), 'judge', 'mlflow', 'local', 'replies'],
  "personal data in a tool's result": [email(), 'local', 'replies'],
  "a card number in a tool's result": ['4111 1111 1111 1111', 'local', 'replies'],
}
/** Whether these quote a case depends on which cases they pick, so the marks in a case's text may or may not be there. */
const QUOTING = ['artifacts', 'examples', 'replies']
const IN_CASES = ['a shown column', 'a document', 'a harvested request']
const mark = (name) => MARKS[name][0]

const leave = (days) =>
  `# Leave\n\n## Annual leave\n\nEmployees receive ${days} days of annual leave under the ${mark('a document').toUpperCase()} plan.\n`
const rows = (count, row) => Array.from({length: count}, (_, index) => row(index)).join('\n')
const INPUTS = {
  'docs/leave.md': leave(20),
  'docs/출장.md': '# 출장 규정\n\n## 숙박비\n\n국내 출장의 숙박비는 1박에 70,000원까지 지급한다.\n',
  'data/sales.csv': `id,region,amount,remark,buyer,연락처\n${rows(24, (index) =>
    [
      ...[index + 1, index % 3 ? mark('a shown column') : 'North', 10 + index * 7, mark('a hidden column')],
      ...[mark('a personal column'), mark('a personal column in Korean')],
    ].join(),
  )}\n`,
  'like.txt': `How many days off do I get? Write to ${mark('an e-mail address among real questions')}\n연차는 며칠인가요?\n`,
  'log.csv': [
    'question,answer,feedback',
    `How many days of annual leave do ${mark('a harvested request')} employees receive? Call ${mark("a harvested request's phone number")},${mark('a harvested answer')} is at ${mark("a harvested answer's e-mail address")},bad`,
    `Delete my account ${mark('a request that writes')},Done.,bad`,
  ].join('\n'),
  'crash.mjs': `const {DB_PASS, DATABASE_URL} = process.env
    console.error('No login to', DATABASE_URL, 'with', DB_PASS, 'or token=${mark("a token in a command's traceback")}')
    process.exit(1)`,
}

/** The least that a schema allows, with its first label. */
function filled({type, properties = {}, enum: labels, anyOf}) {
  if (labels || anyOf) return labels ? labels[0] : filled(anyOf[0])
  if (type === 'object') return Object.fromEntries(Object.entries(properties).map(([name, it]) => [name, filled(it)]))
  return {array: [], boolean: true, number: 1, integer: 1}[type] ?? 'Fine.'
}

function modelReply(body) {
  try {
    return draftingModel()(body)
  } catch {
    return JSON.stringify(filled(body.response_format?.json_schema?.schema ?? {}))
  }
}

/** It is careless: it repeats its own token, and a customer's phone number. */
function agentReply({messages}, {headers}) {
  const record = {
    plan: mark("a tool's result"),
    email: mark("personal data in a tool's result"),
    card: mark("a card number in a tool's result"),
  }
  const who = mark(messages.at(-1).content.includes('customer 7') ? 'an answer that is saved as a case' : 'an answer')
  const answer = `Ask ${who} on ${mark("an answer's personal data")}. ${headers.authorization ?? ''}`
  return {body: {answer, steps: [{tool: 'get_customer', arguments: {id: 7}, result: JSON.stringify(record)}]}}
}

function mcpReply({id, method, params}, request) {
  if (request.method !== 'POST') return {status: 405}
  if (id === undefined) return {status: 202}
  const tools = [{name: 'get_customer', description: 'Get a customer.', inputSchema: {type: 'object'}}]
  const about = {
    protocolVersion: params?.protocolVersion,
    capabilities: {tools: {}},
    serverInfo: {name: 'crm', version: '1'},
  }
  return {body: {jsonrpc: '2.0', id, result: method === 'initialize' ? about : {tools}}}
}

function mlflowHandler() {
  const runs = mlflowRuns()
  return (body, request) => {
    const {pathname, searchParams: query} = new URL(request.path, 'http://127.0.0.1')
    if (pathname.endsWith('/records')) return {body: {inserted_count: JSON.parse(body.records).length}}
    if (pathname.endsWith('/datasets/search')) return {body: {}}
    if (pathname.includes('/datasets/')) return {body: {dataset: {dataset_id: 'd-1', tags: body.tags}}}
    return runs.answer({path: pathname, query, body}) ?? {body: {}}
  }
}

function filesUnder(folder) {
  const names = fs.readdirSync(folder, {recursive: true}).map((name) => name.replaceAll(path.sep, '/'))
  return names.filter((name) => !name.startsWith('.git/') && fs.statSync(path.join(folder, name)).isFile())
}

describe('what casemill sends and stores', function () {
  this.timeout(600_000)
  const servers = {}
  /** The texts that reached each place, with the command or file that they came from. */
  const places = {}
  const record = (place, from, text) => (places[place] ??= []).push({from, text: text.toLowerCase()})
  const [root, home, artifacts] = [folderWith(INPUTS), folderWith(), folderWith()]
  const git = (...args) => execFileSync('git', args, {cwd: root, encoding: 'utf8'})
  let env

  /** Runs a command, which must end as given and reach exactly these servers. */
  async function casemill(args, reaches, {exit = 0} = {}) {
    const {code, stdout, stderr} = await run(root, args, env)
    const command = args.join(' ')
    assert.equal(code, exit, `${command}\n${stdout}\n${stderr}`)
    record(['ask', 'calibrate', 'diagnose'].includes(args[0]) ? 'replies' : 'output', command, stdout + stderr)
    const reached = Object.keys(servers).filter((name) => servers[name].requests.length > 0)
    assert.deepEqual(reached.sort(), reaches.split(' ').filter(Boolean).sort(), command)
    for (const name of reached) {
      for (const {body, ...request} of servers[name].requests.splice(0)) {
        record(name, command, JSON.stringify(request) + (Buffer.isBuffer(body) ? body : JSON.stringify(body)))
      }
    }
  }

  function recordStaged() {
    git('add', '--all')
    const staged = git('ls-files', '-z').split('\0').filter(Boolean)
    for (const name of filesUnder(root).filter((name) => !(name in INPUTS))) {
      const place = name.startsWith('templates/') ? 'examples' : staged.includes(name) ? 'git' : 'local'
      record(place, name, fs.readFileSync(path.join(root, name), 'utf8'))
    }
  }

  before(async () => {
    const refusing = (_, {path}) => ({status: 500, body: `No such hook: ${path}`})
    const handlers = {writer: modelReply, judge: modelReply, agent: agentReply, mcp: mcpReply, webhook: refusing}
    // `usual` is where the provider's variable points, and `other` is an agent that the config doesn't name.
    Object.assign(handlers, {mlflow: mlflowHandler(), usual: modelReply, other: () => ({body: {answer: 'Hello.'}})})
    for (const [name, handler] of Object.entries(handlers)) servers[name] = await startModelServer(handler)
    servers.databricks = await startDatabricksServer({
      sql: (statement) =>
        statement.startsWith('SHOW') ? {error: '[TABLE_OR_VIEW_NOT_FOUND]'} : {columns: ['1'], rows: [[1]]},
    })
    const {DATABRICKS_HOST: host, DATABRICKS_WAREHOUSE_ID: warehouse} = servers.databricks.env
    writeFiles(home, {
      profiles: `[prod]\nhost = ${host}\ntoken = ${mark("a Databricks profile's token")}\nwarehouse_id = ${warehouse}\n`,
    })
    writeFiles(root, {
      'casemill.yaml': stringify({
        sources: [
          'docs',
          {path: 'data/sales.csv', hide: ['remark']},
          {path: `mcp:${servers.mcp.origin}/mcp`, token_env: 'CRM_TOKEN'},
        ],
        agent: {
          target: `${servers.agent.origin}/ask?key=\${AGENT_KEY}`,
          headers: {Authorization: 'Bearer ${AGENT_TOKEN}'},
        },
      }),
    })
    env = {
      CASEMILL_TRUST: undefined,
      CASEMILL_TRUST_DIR: path.join(home, 'trust'),
      CASEMILL_WEBHOOK_URL: `${servers.webhook.origin}/hooks/${mark("the webhook's address")}`,
      OPENAI_BASE_URL: servers.usual.url,
      OPENAI_API_KEY: mark("the provider's key"),
      AGENT_TOKEN: mark("the agent's token"),
      AGENT_KEY: mark("a key in the agent's address"),
      CRM_TOKEN: mark("the MCP server's token"),
      MLFLOW_TRACKING_URI: servers.mlflow.origin,
      MLFLOW_TRACKING_TOKEN: mark("MLflow's token"),
      DATABRICKS_CONFIG_FILE: path.join(home, 'profiles'),
      DATABRICKS_CONFIG_PROFILE: 'prod',
      DATABASE_URL: `postgres://app:${mark('a password in DATABASE_URL')}@localhost/hr`,
      DB_PASS: mark("a password in a command's environment"),
    }
    git('init', '--quiet')
    const writer = ['--model', 'openai:writer', '--base-url', servers.writer.url]
    const judge = ['--judge', 'openai:judge', '--base-url', servers.judge.url]

    await casemill(['trust'], '')
    await casemill(
      ['generate', 'docs', '--count', '2', '--mix', 'factual=1', '--like', 'like.txt', ...writer],
      'writer',
    )
    await casemill(['generate', 'data', '--count', '1', '--mix', 'sql=1', ...writer], 'writer', {exit: 3})
    await casemill(['generate', 'data', '--count', '6', '--mix', 'sql=1', '--model', 'rules'], '')
    await casemill(
      ['harvest', 'log.csv', '--count', '0', '--score', '--scorers', 'relevance', '--model', 'rules', ...judge],
      'judge',
    )
    await casemill(['harvest', 'log.csv', ...writer], 'writer mcp')
    await casemill(['guideline', 'suggest', '--all', ...writer], 'writer')
    writeFiles(root, {'docs/leave.md': leave(25)})
    await casemill(['refresh', ...writer], 'writer mcp')
    await casemill(['export', '--include-pending'], '')

    await casemill(['run', ...judge, '--max-calls', '1'], 'agent judge mcp', {exit: 3})
    await casemill(['run', '--resume', '--mlflow'], 'judge mcp mlflow')
    await casemill(
      [
        'run',
        '--rescore',
        'latest',
        '--judge',
        'openai:judge',
        '--scorers',
        'correctness,fact_match,response_contains,sql_result,tool_selection,trajectory',
      ],
      'judge mcp',
    )
    await casemill(['baseline'], '')
    const outputs = ['--junit', path.join(artifacts, 'gate.xml'), '--markdown', path.join(artifacts, 'gate.md')]
    await casemill(['gate', ...outputs], 'webhook', {exit: 1})
    await casemill(['diagnose', '--remote'], 'mcp')
    await casemill(['audit', '--scorers', 'correctness', ...judge], 'judge mcp')

    const graded = resolveRun(datasetAt(Workspace.at(root), 'main'), 'latest')
    const grades = loadResults(graded).map((it) => ({case: it.case.id, repeat: 1, by: 'expert', verdict: 'wrong'}))
    new GradeWriter(graded).save(...grades)
    await casemill(
      [
        'calibrate',
        '--judge',
        'openai:second',
        '--base-url',
        servers.judge.url,
        '--scorers',
        'correctness',
        '--add-examples',
        '4',
      ],
      'judge mcp',
    )

    await casemill(['ask', 'Who is customer 7?', '--save'], 'agent')
    await casemill(['ask', 'Hello?', '--agent', servers.other.origin], 'other')
    await casemill(
      ['run', '--agent', 'exec:node crash.mjs', '--judge', 'none', '--category', 'factual', '--scorers', 'fact_match'],
      '',
      {exit: 3},
    )
    await casemill(['doctor', ...writer], 'writer agent mlflow databricks')
    await casemill(['publish', 'mlflow'], 'mlflow')
    await casemill(['publish', 'databricks', 'main.evals.hr'], 'databricks')

    recordStaged()
    for (const [place, folder] of [
      ['artifacts', artifacts],
      ['local', path.join(home, 'trust')],
    ]) {
      for (const name of filesUnder(folder)) record(place, name, fs.readFileSync(path.join(folder, name), 'utf8'))
    }
  })

  after(() => Promise.all(Object.values(servers).map((server) => server.close())))

  it("has the gate's files name a failed case", () => {
    assert.ok(places.artifacts.some(({text}) => text.includes(mark('a shown column'))))
  })

  it("stores the rest of a command's error", () => {
    assert.ok(
      places.local.some(({from, text}) => from.endsWith('answers.jsonl') && text.includes('no login to postgres')),
    )
  })

  for (const [name, [value, ...belongs]] of Object.entries(MARKS)) {
    it(`${name} reaches ${belongs.join(', ') || 'nothing'}`, () => {
      const found = Object.entries(places).flatMap(([place, texts]) => {
        const holding = texts.find(({text}) => text.includes(value.toLowerCase()))
        const isFree = IN_CASES.includes(name) && QUOTING.includes(place)
        return holding && !isFree ? {place, from: holding.from} : []
      })
      const described = found.map(({place, from}) => `${place} (${from})`).join('; ')
      assert.deepEqual(found.map(({place}) => place).sort(), belongs.sort(), `It reached: ${described}`)
    })
  }
})
