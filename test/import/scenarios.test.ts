import assert from 'node:assert/strict'
import fs from 'node:fs'
import fc from 'fast-check'
import {questionOf} from '../../src/case/case.js'
import {isScenario} from '../../src/case/scenario.js'
import {briefTexts} from '../../src/dataset/brief-text.js'
import {readBrief} from '../../src/dataset/brief.js'
import {twinFindings} from '../../src/maintain/check/contradictions.js'
import {openingLine} from '../../src/text/opening-line.js'
import {realData} from '../support/folders.js'
import {imported, jsonl, reasonsOf} from './support.js'

const question = 'I need to change my delivery address.'
const brief = {
  goal: 'Move the order to the new flat',
  persona: 'in a hurry',
  knows: {order_id: '0512', new_address: '7 Elm Row, Leith'},
  max_turns: 8,
}
const calls = [{name: 'set_address', arguments: {order_id: '0512', address: '7 Elm Row, Leith'}}]
const csv = (...rows) =>
  rows
    .map((row) =>
      row.map((it) => `"${(typeof it === 'string' ? it : JSON.stringify(it)).replaceAll('"', '""')}"`).join(),
    )
    .join('\n')
const knowsLines = 'order_id: 0512\nnew_address: 7 Elm Row, Leith'

describe('importing a scenario', () => {
  const files = {
    'flat.jsonl': jsonl({question, category: 'scenario', scenario: brief, expected_tool_calls: calls}),
    'no-category.json': JSON.stringify([{question, scenario: brief, expected_tool_calls: calls}]),
    'bundled.jsonl': jsonl({inputs: {question}, expectations: {scenario: brief, expected_tool_calls: calls}}),
    'cell.csv': csv(['question', 'scenario', 'expected_tool_calls'], [question, brief, calls]),
    'columns.csv': csv(
      ['Opening line', 'Goal', 'Persona', 'Knows', 'Max turns', 'Expected calls'],
      [question, brief.goal, brief.persona, knowsLines, '8', calls],
    ),
    'korean.csv': csv(
      ['질문', '목표', '페르소나', '아는 정보', '최대 턴 수', '도구 호출'],
      [question, brief.goal, brief.persona, brief.knows, '8', calls],
    ),
    'typed.yaml': `- question: ${question}
  scenario:
    goal: ${brief.goal}
    persona: in a hurry
    knows: {order_id: 0512, new_address: "7 Elm Row, Leith"}
    max_turns: 8
  expected_tool_calls: ${JSON.stringify(calls)}`,
  }
  for (const [name, content] of Object.entries(files)) {
    it(`reads ${name}`, async () => {
      const {first} = await imported(name, content)
      assert.deepEqual(
        [first.category, questionOf(first), first.expectations, first.tags],
        ['scenario', question, {scenario: brief, expected_tool_calls: calls}, {}],
      )
    })
  }

  it('reads later lines and confirm as they are typed in a sheet', async () => {
    const later = '확인을 요청받으면: 아, 회사로 보내 주세요.\n  주소: 판교로 1\ndone: Thanks. And my invoice?'
    const {first} = await imported('a.csv', csv(['질문', '목표', 'later', 'confirm'], ['주소요', '변경', later, '예']))
    assert.deepEqual(first.expectations.scenario, {
      goal: '변경',
      later: [
        {when: 'asked_to_confirm', say: '아, 회사로 보내 주세요.', knows: {주소: '판교로 1'}},
        {when: 'done', say: 'Thanks. And my invoice?'},
      ],
      confirm: true,
    })
  })

  it('names what is wrong with a brief, and imports the other rows', async () => {
    const faults = [
      [{gaol: 'x'}, /"gaol" is not a key. Did you mean "goal"/],
      [{goal: 'x', max_turn: 3}, /Did you mean "max_turns"/],
      [{persona: 'calm'}, /scenario.goal: it is missing/],
      [{goal: 'x', max_turns: 0}, /scenario.max_turns: 0 is not a whole number from 1 to 50/],
      [{goal: 'x', knows: 'the order'}, /write "the order" as NAME: VALUE/],
      [{goal: 'x', later: [{when: 'soon', say: 'y'}]}, /later.0.when/],
      [{goal: 'x', later: 'Also this'}, /start "Also this" with/],
      [{goal: 'x', confirm: 'maybe'}, /neither yes nor no/],
      ['{"goal": "x", "knows": {"id": 0512}}', /cut short or malformed/],
    ]
    const result = await imported(
      'a.jsonl',
      jsonl(...[brief, ...faults.map(([it]) => it)].map((scenario) => ({question, scenario}))),
    )
    assert.equal(result.added, 1)
    faults.forEach(([, reason], at) => assert.match(reasonsOf(result)[at], reason))
  })

  it('leaves notes called scenario, goal or persona as tags', async () => {
    const rows = [
      {question: 'One?', answer: '1', scenario: 'Happy path', goal: 'Tests retrieval', persona: 'HR'},
      {question: 'Two?', scenario: {suite: 'smoke'}, persona: 'HR'},
      {question: 'Three?', expectations: {scenario: 'Happy path'}},
    ]
    const {all} = await imported('a.jsonl', jsonl(...rows))
    assert.deepEqual(
      all.map((it) => [it.category, it.tags, it.expectations.scenario]),
      [
        ['factual', {scenario: 'Happy path', goal: 'Tests retrieval', persona: 'HR'}, undefined],
        ['factual', {scenario: '{"suite":"smoke"}', persona: 'HR'}, undefined],
        ['factual', {}, 'Happy path'],
      ],
    )
  })

  it('still asks which column holds the questions, beside a goal or a scenario', async () => {
    for (const header of ['Inquiry,goal,Team', 'Inquiry,scenario,expected_outcome'])
      await assert.rejects(imported('a.csv', `${header}\nOne?,Leave,Fine`), {code: 'no_question_column'})
  })

  it('takes a brief beside "clarify" as the answer to a question back', async () => {
    const {all} = await imported(
      'a.jsonl',
      jsonl(
        {question: 'How long?', behavior: 'clarify', scenario: {goal: 'How long is leave?'}},
        {question, behavior: 'clarify', scenario: brief, expected_tool_calls: calls},
      ),
    )
    assert.deepEqual(
      all.map((it) => it.category),
      ['ambiguous', 'tool'],
    )
  })

  it('keeps apart scenarios that open alike, and follows a row whose brief was corrected', async () => {
    const other = {goal: 'Send it to the office', knows: {order_id: '77'}}
    const {set, all} = await imported(
      'a.jsonl',
      jsonl({question, scenario: brief}, {question, scenario: other}, {question}),
    )
    assert.deepEqual([all.length, all.flatMap((it) => it.flags ?? []), twinFindings(all)], [3, [], []])
    assert.equal(twinFindings([all[0], {...all[0], id: 'copy'}])[0].code, 'duplicate')

    const corrected = {...brief, max_turns: 12}
    const again = await imported('a.jsonl', jsonl({question, scenario: other}, {question, scenario: corrected}), {set})
    assert.deepEqual([again.added, again.updated, set.get(all[0].id).expectations.scenario], [0, 1, corrected])
    assert.equal((await imported('b.jsonl', jsonl({question, scenario: brief}), {set})).added, 1)
  })

  it("reads MLflow's simulator cases and DeepEval's conversational goldens", async () => {
    const simulated = {goal: 'Reset the password', persona: 'A beginner', simulation_guidelines: ['Be brief.']}
    for (const record of [simulated, {inputs: simulated}]) {
      const {first} = await imported('a.jsonl', jsonl({...record, expectations: {expected_facts: ['a link']}}))
      assert.equal(questionOf(first), 'I want to reset the password.')
      assert.deepEqual(first.expectations, {
        scenario: {goal: 'Reset the password\nBe brief.', persona: 'A beginner'},
        expected_facts: ['a link'],
      })
    }
    const golden = {
      scenario: 'Jo wants to renew her pass.',
      expected_outcome: 'It is renewed.',
      user_description: 'Shy',
    }
    const {first} = await imported('a.json', JSON.stringify([{...golden, turns: null, context: null}]))
    assert.equal(questionOf(first), 'I want to renew my pass.')
    assert.deepEqual(first.expectations, {
      scenario: {goal: golden.scenario, persona: 'Shy'},
      guidelines: ['It is renewed.'],
    })
    const mapped = await imported('a.json', JSON.stringify([golden]), {map: ['question=scenario']})
    assert.deepEqual([mapped.first.category, questionOf(mapped.first)], ['factual', golden.scenario])
  })

  it("reads τ-bench's airline tasks", async function () {
    const file = realData('tools/tau-airline/tasks.jsonl')
    if (!file) this.skip()
    const text = fs.readFileSync(file, 'utf8')
    const tasks = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const {all} = await imported('tasks.jsonl', text)
    assert.deepEqual([all.filter(isScenario).length, twinFindings(all)], [25, []])
    for (const task of tasks) {
      const found = all.find(({tags}) => tags.task_id === String(task.task_id))
      const {scenario, expected_tool_calls: expected} = found.expectations
      assert.deepEqual(scenario, {
        goal: task.instruction.trim(),
        knows: {user_id: task.user_id},
        confirm: false,
        max_turns: 30,
      })
      assert.equal(expected.length, task.actions.length)
      assert.match(questionOf(found), /^I want to [^_]{10,90}\.$/)
    }
  })
})

describe('an opening line', () => {
  const lines = {
    'You are Ana Ruiz in 20455. You want to return the lamp, and then buy a desk.': 'I want to return the lamp.',
    "You don't want to wait. You'd like to cancel order #W5120 because it is late.": 'I want to cancel my order.',
    'Your id is a_1 and you need to move your booking under code XKQZPA to May.': 'I want to move my booking.',
    'If it is late you want to complain. You want the agent to call you back.': 'I want you to call me back.',
    'You are angry.': 'Hello, I need some help.',
    '당신의 아이디는 kim_12입니다. 당신은 A1024 주문을 취소하고 환불받고 싶습니다.': '주문을 취소하고 싶어요.',
    '고객은 배송지를 바꾸려고 한다.': '배송지를 바꾸고 싶어요.',
    '화가 난 고객': '안녕하세요, 도움이 필요해요.',
  }
  it('says the first wish, and nothing that the agent has to ask for', () => {
    assert.deepEqual(
      Object.keys(lines).map((goal) => openingLine(goal)),
      Object.values(lines),
    )
    assert.equal(openingLine('You want to close the account of anaruiz.', ['anaruiz']), 'Hello, I need some help.')
  })
})

describe('a brief as text', () => {
  it('reads back as it was', () => {
    const text = fc.string({unit: fc.constantFrom(...'a가0 :="[{-\n,'), minLength: 1}).filter((it) => it.trim())
    const prose = text.map((it) => it.trim())
    const value = fc.oneof(text, fc.constantFrom('0512', '12', 'true', ''), fc.nat(), fc.boolean(), fc.array(text))
    const knows = fc.dictionary(text, value, {minKeys: 1, noNullPrototype: true})
    const line = fc.record({when: fc.constantFrom('asked_to_confirm', 'done'), say: prose}, {noNullPrototype: true})
    const briefs = fc.record(
      {goal: prose, knows, later: fc.array(line, {minLength: 1}), confirm: fc.boolean()},
      {requiredKeys: ['goal'], noNullPrototype: true},
    )
    fc.assert(
      fc.property(briefs, fc.constantFrom('en', 'ko'), (it, language) =>
        assert.deepEqual(readBrief(briefTexts(it, language), it), it),
      ),
      {seed: 1, numRuns: 300},
    )
  })
})
