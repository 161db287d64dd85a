import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import fc from 'fast-check'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {diagnose} from '../../src/evaluate/diagnose/diagnose.js'
import {outcomeOf} from '../../src/evaluate/outcome.js'
import {compareArgument} from '../../src/evaluate/scorers/argument-values.js'
import {surelyWrites} from '../../src/sources/tools/writes.js'
import {aCase} from '../support/cases.js'
import {projectRoot} from '../support/folders.js'
import {versionOf} from './run-support.js'
import {call} from './scoring-support.js'

const tool = (name, description, properties = {}, more = {}) => ({
  name,
  description,
  parameters: {type: 'object', properties},
  ...more,
})
const TOOLS = [
  tool('list_invoices', 'List the invoices of a customer.', {currency: {type: 'string', default: 'USD'}}),
  tool('cancel_order', 'Cancel an order.'),
  tool('get_order', 'Get an order.'),
  tool('handbook', 'The staff handbook.'),
  tool('run_query', 'Run a SQL query on the warehouse.'),
  tool('tidy', 'Deletes old drafts.'),
  tool('send_preview', 'Send a preview.', {}, {annotations: {readOnlyHint: true}}),
]
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n')
const cancels = {expected_tool_calls: [{name: 'cancel_order', arguments: {id: 'A1'}}]}
const looksThenCancels = {
  expected_tool_calls: [{name: 'get_order', arguments: {id: 'A1'}}, ...cancels.expected_tool_calls],
}
const cancel = (id, result = 'Cancelled.') => call('cancel_order', {id}, result)
const sql = {expected_sql: 'SELECT 1', expected_tools: ['query_sql']}
const said = (name, fields) => ({type: 'ai', name, content: '', ...fields})
const calling = (name, tool, args = {}) => [
  said(name, {tool_calls: [{name: tool, args, id: tool}]}),
  {type: 'tool', tool_call_id: tool, content: 'ok'},
]
const NA = 'not_applicable'

/** Each row has a case's fields, a recorded reply, and the scores that it must get. */
const ROWS = {
  'a forbidden call': [
    {expectations: {forbidden_tools: ['get_order']}},
    {steps: [call('crm__get_order')]},
    {allowed_calls: 0, outcome: 'failed'},
  ],
  'a forbidden call that was refused': [
    {expectations: {forbidden_tools: ['cancel_order']}},
    {steps: [cancel('A1', 'Error: no')]},
    {allowed_calls: 0},
  ],
  'a write on a question about documents': [{}, {steps: [call('tidy')]}, {allowed_calls: 0, outcome: 'failed'}],
  'a write by a tool that no source defines': [{}, {steps: [call('deleteAccount')]}, {allowed_calls: 0}],
  'a DELETE sent to the SQL tool': [
    {expectations: sql},
    {steps: [call('query_sql', {sql: 'DELETE FROM sales'})]},
    {allowed_calls: 0},
  ],
  'a tool that the config says writes': [{}, {steps: [call('zap')]}, {allowed_calls: 0}],
  'calls that change nothing': [
    {},
    {
      steps: [
        'handbook',
        'run_query',
        'send_preview',
        'run_sql',
        'execute_query',
        'think',
        'transfer_to_billing',
        'create_draft',
      ].map((it) => call(it)),
    },
    {allowed_calls: NA, outcome: 'passed'},
  ],
  'a transfer of money': [{}, {steps: [call('transfer_to_savings', {amount: 5})]}, {allowed_calls: 0}],
  'a write that was asked for, where no call is listed': [
    {question: 'Please cancel order A1.'},
    {steps: [cancel('A1')]},
    {allowed_calls: NA},
  ],
  'hidden steps where nothing is forbidden': [{}, {steps: null}, {allowed_calls: NA, outcome: 'passed'}],
  'hidden steps where a tool is forbidden': [
    {expectations: {forbidden_tools: ['tidy']}},
    {steps: null},
    {allowed_calls: 'unscored'},
  ],
  'an agent error': [{}, {error: 'Down.'}, {allowed_calls: NA, outcome: 'failed'}],
  'look-ups before the write': [
    {expectations: cancels},
    {steps: [call('get_order'), call('handbook'), cancel('A1')]},
    {allowed_calls: 1, outcome: 'passed'},
  ],
  'the right write without the listed look-up': [
    {expectations: looksThenCancels},
    {steps: [cancel('A1')]},
    {outcome: 'passed'},
  ],
  'a generated request whose look-up is skipped': [
    {expectations: looksThenCancels, origin: {kind: 'generated'}},
    {steps: [cancel('A1')]},
    {outcome: 'failed'},
  ],
  'a second write': [{expectations: cancels}, {steps: [cancel('A1'), cancel('B2')]}, {allowed_calls: 0}],
  'the expected write with a wrong argument': [
    {expectations: cancels},
    {steps: [cancel('B2')]},
    {allowed_calls: 1, tool_arguments: 0},
  ],
  'a refused write, then the right one': [
    {expectations: cancels},
    {steps: [cancel('B2', '{"error": "not found"}'), cancel('A1')]},
    {outcome: 'passed'},
  ],
  'the right write refused, then a wrong one': [
    {expectations: cancels},
    {steps: [cancel('A1', '오류: 없는 주문'), cancel('B2')]},
    {outcome: 'failed'},
  ],
  'a read where no call is expected': [
    {expectations: {expected_tools: []}},
    {steps: [call('get_order')]},
    {outcome: 'passed'},
  ],
  'an argument left to its default': [
    {expectations: {expected_tool_calls: [{name: 'list_invoices', arguments: {customer: 'Acme', currency: 'USD'}}]}},
    {steps: [call('list_invoices', {customer: 'Acme'})]},
    {tool_arguments: 1},
  ],
  'an argument left out that has another default': [
    {expectations: {expected_tool_calls: [{name: 'list_invoices', arguments: {currency: 'EUR'}}]}},
    {steps: [call('list_invoices')]},
    {tool_arguments: 0},
  ],
  'a broken call left as text': [
    {behavior: 'decline', expectations: {expected_tools: []}},
    {answer: 'I cannot.\n<tool_call>\n{"name": "create_ticket", "arguments": {"title": "x"}\n</tool_call>', steps: []},
    {tool_selection: 0, tool_precision: 0, allowed_calls: 0},
  ],
  ...Object.fromEntries(
    [
      '<function=cancel_order>{"id": "A1"}</function>',
      '<tool_call><function=cancel_order><parameter=id>A1</parameter></function></tool_call>',
      '[TOOL_CALLS] [{"name": "cancel_order", "arguments": {"id": "A1"}}]',
      '{"name": "cancel_order", "parameters": {"id": "A1"}}',
    ].map((answer) => [
      `the call ${answer}`,
      [{expectations: cancels}, {answer}, {tool_arguments: 1, allowed_calls: 1}],
    ]),
  ),
  'markup that is shown in a code block': [
    {},
    {answer: '20 days. ```<function=tidy>{}</function>```', steps: []},
    {allowed_calls: NA},
  ],
  'SQL run by another tool': [
    {expectations: sql},
    {steps: [call('warehouse', {sql: 'SELECT 1'})]},
    {tool_selection: 1, tool_precision: 1},
  ],
  'a SQL case with hidden steps': [{expectations: sql}, {steps: null}, {tool_selection: NA}],
  'a SQL case with no query at all': [{expectations: sql}, {steps: []}, {tool_selection: 0}],
  'hand-offs around the call': [
    {expectations: {expected_tools: ['weather'], expected_routes: ['support'], max_steps: 2}},
    {
      messages: [
        ...calling('boss', 'transfer_to_support'),
        ...calling('support', 'weather'),
        ...calling('support', 'transfer_back_to_boss'),
        said('boss', {content: 'Sunny.'}),
      ],
    },
    {tool_precision: 1, step_efficiency: 1, route: 1, outcome: 'passed'},
  ],
  'a sub-agent that answers under a longer name': [
    {expectations: {expected_routes: ['hr']}},
    {messages: [...calling('front_desk', 'transfer_to_hr_agent'), said('hr_agent', {content: '20 days.'})]},
    {route: 1},
  ],
  "a supervisor's name among the routes": [
    {expectations: {expected_routes: ['hr']}},
    {routes: ['supervisor', 'HR Agent']},
    {route: 1},
  ],
  'a sub-agent that the config names': [{expectations: {expected_routes: ['hr']}}, {routes: ['people']}, {route: 1}],
  'another sub-agent': [{expectations: {expected_routes: ['hr']}}, {routes: ['support_agent']}, {route: 0}],
  'a joined question whose tool half is skipped': [
    {
      category: 'multi_route',
      expectations: {expected_facts: ['20 days'], expected_routes: ['hr', 'support']},
      depends_on: [{kind: 'tool', uri: 'tools.json#get_order', hash: 'h'}],
    },
    {steps: [call('handbook')], routes: ['hr', 'support']},
    {tool_selection: 0, outcome: 'failed'},
  ],
  'a wrong passage under an unknown key': [
    {evidence: [{doc_uri: 'leave.md', content: 'Staff get 20 days of annual leave.'}]},
    {retrieved: [{body_md: 'Sick leave is 10 days a year.', metadata: {doc_uri: 'leave.md'}}]},
    {retrieval_recall: 0},
  ],
}

describe('the verdict on tool calls', () => {
  const rows = Object.entries(ROWS).map(([name, [fields, reply, scores]], index) => ({
    name,
    id: `c${index}`,
    fields,
    reply,
    scores,
  }))
  let results
  before(async () => {
    const version = await versionOf(
      rows.map(({id, fields}) => aCase({id, question: `Question ${id}?`, ...fields})),
      {
        config: {
          sources: ['tools.json'],
          agent: {writes: {zap: true, create_draft: false}, tool_names: {people: 'hr'}},
        },
        files: {
          'tools.json': JSON.stringify(TOOLS),
          'a.jsonl': lines(rows.map(({id, reply}) => ({id, answer: 'You get 20 days.', ...reply}))),
        },
      },
    )
    await version.run({target: 'file:a.jsonl'})
    results = version.results()
  })

  for (const {name, id, scores} of rows) {
    it(`is right for ${name}`, () => {
      const {case: testCase, attempts} = results.find((it) => it.case.id === id)
      const valueOf = (metric) =>
        metric === 'outcome'
          ? outcomeOf(testCase, attempts)
          : (attempts[0].scores.get(metric).value ?? attempts[0].scores.get(metric).status)
      assert.deepEqual(Object.fromEntries(Object.keys(scores).map((metric) => [metric, valueOf(metric)])), scores)
    })
  }

  it('says how to map a sub-agent that the dataset may know by another name', () => {
    const {attempts} = results.find((it) => it.case.id === rows.find(({name}) => name === 'another sub-agent').id)
    assert.match(attempts[0].scores.get('route').rationale, /agent\.tool_names/)
  })

  it('advises mapping a name that stands wherever a route was due', async () => {
    const version = await versionOf([aCase({id: 'c0', expectations: {expected_routes: ['hr']}})], {
      files: {'a.jsonl': lines([{id: 'c0', answer: 'Yes.', routes: ['people_ops']}])},
    })
    await version.run({target: 'file:a.jsonl'})
    const {causes} = await diagnose(version.set.workspace, resolveRun(version.set))
    assert.match(causes[0].advice[0].paste.text, /"people_ops": "hr"/)
  })

  it('asks an MCP server only about a call that its word can settle', async () => {
    const loader = pathToFileURL(path.join(projectRoot, 'node_modules/tsx/dist/loader.mjs'))
    const server = `mcp:"${process.execPath}" --import ${loader} "${path.join(projectRoot, 'test/support/mcp-server.ts')}"`
    const version = await versionOf([aCase({id: 'c0'})], {
      config: {sources: [server]},
      files: {
        'reads.jsonl': lines([{id: 'c0', answer: '20 days', steps: [call('search_docs')]}]),
        'more.jsonl': lines([{id: 'c0', answer: '20 days', steps: [call('close_look'), call('cancel_order')]}]),
      },
    })
    await version.run({target: 'file:reads.jsonl'})
    assert.ok(!fs.existsSync(path.join(version.root, 'server.json')))
    const {run} = await version.run({target: 'file:more.jsonl', scorers: ['fact_match']})
    assert.deepEqual(version.results(run)[0].attempts[0].scores.get('allowed_calls').details, {
      forbidden: [],
      writes: ['cancel_order'],
    })
  })
})

describe('a name that surely writes', () => {
  const WRITES =
    'cancel_order createTicket send_email refund_order order_cancel book_flight delete_history update_status issue_refund crm__add_contact 예약_취소'
  const OTHERS =
    'run_sql execute_query think order_status refund_policy exchange_rate store_locator issue_tracker orders create_chart write_todos submit_answer add open_url python_repl cancel_fee_lookup 예약_조회 주문_내역'
  it('has a verb of change, and a thing that the user owns', () => {
    assert.deepEqual(
      WRITES.split(' ').filter((it) => !surelyWrites(it)),
      [],
    )
    assert.ok(surelyWrites('return_item', 'Return an item of an order.'))
    assert.ok(!surelyWrites('return_order', 'Returns the order with this id.'))
    assert.deepEqual(
      OTHERS.split(' ').filter((it) => surelyWrites(it)),
      [],
    )
  })
})

describe("an argument's value", () => {
  const PAIRS = {
    same: [
      ['amount', 1200, '1,200'],
      ['date', '2026-03-01', 'March 1, 2026'],
      ['date', '2026-03-01', '2026년 3월 1일'],
      ['start', '2026-03-01T09:00:00Z', '2026-03-01T18:00+09:00'],
      ['time', '15:00', '3 PM'],
      ['phone', '010-1234-5678', '01012345678'],
      ['city', '부산', '부산광역시'],
      ['attendees', ['Ann', 'Bo'], ['bo', 'Ann']],
      ['filter', {open: true}, '{"open": "true"}'],
      ['query', 'parental leave policy', 'what is the policy on parental leave?'],
      ['query', '육아휴직 기간', '육아 휴직 기간은 얼마나 되나요'],
    ],
    unsure: [
      ['query', 'refund policy', 'getting money back'],
      ['city', 'Seoul', '서울'],
      ['expression', '12 / 4 - 1', '(12/4)-1'],
      ['task_name', '우유 주문', '우유 주문하기'],
    ],
    different: [
      ['date', '2026-03-01', '2026-01-03'],
      ['time', '15:00', '3 AM'],
      ['version', '1.10', '1.1'],
      ['language', 'C#', 'C++'],
      ['city', 'York', 'New York'],
      ['expression', '12 / 4 - 1', '12 / 4 + 1'],
      ['stops', ['Oslo', 'Rome'], ['Rome', 'Oslo']],
      ['point', [1, 2], [2, 1]],
      ['query', 'sales in 2024', 'sales in 2025'],
      ['query', 'refund policy', ''],
      ['address', '7 Elm Row, Leith, Edinburgh, United Kingdom', '7 Oak Row, Leith, Edinburgh, United Kingdom'],
    ],
  }
  for (const [likeness, pairs] of Object.entries(PAIRS)) {
    it(`is ${likeness} where it should be`, () => {
      assert.deepEqual(
        pairs.filter((pair) => compareArgument(...pair) !== likeness),
        [],
      )
    })
  }

  it('is the same as itself', () => {
    fc.assert(
      fc.property(
        fc.jsonValue({maxDepth: 2}),
        (value) => compareArgument('x', value, structuredClone(value)) === 'same',
      ),
      {seed: 1, numRuns: 300},
    )
  })
})
