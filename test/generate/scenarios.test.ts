import assert from 'node:assert/strict'
import fc from 'fast-check'
import {tally} from '../../src/base/collections.js'
import {isScenario} from '../../src/case/scenario.js'
import {unsolvableArguments} from '../../src/examination/solvable.js'
import {expectableCalls} from '../../src/generate/checks/scenario-calls.js'
import {callsIn} from '../../src/import/expectations.js'
import {parseToolCalls, toolCallText} from '../../src/sources/tools/calls.js'
import {draftingModel} from '../support/drafting-model.js'
import {folderWith} from '../support/folders.js'
import {variantOf} from '../support/scenario-model.js'
import {shopFiles, shopOrders} from '../support/shop.js'
import {aFunction, toolsIn} from '../support/tools.js'
import {generateIn, modelOf} from './support.js'

const VARIANTS = ['chained', 'change_of_mind', 'forbidden', 'one_request', 'two_requests']

function generateFrom(files, more = {}) {
  const sources = Object.keys(files).map((path) => ({path}))
  return generateIn(folderWith(files), {sources, mix: {scenario: 1}, count: 14, model: modelOf(), ...more})
}

function only(files, ...names) {
  return Object.fromEntries(names.map((name) => [name, files[name]]))
}

describe('scenarios from tools, tables and a policy', () => {
  for (const language of ['en', 'ko']) {
    it(`writes every kind in ${language}, about real rows and never from a withheld column`, async () => {
      const [files, model] = [shopFiles(language), modelOf()]
      const {cases, rejected} = await generateFrom(files, {model, count: 21})
      assert.deepEqual([cases.length, rejected], [21, {}])
      assert.deepEqual(Object.keys(tally(cases.map(({tags}) => tags.variant))).sort(), VARIANTS)
      assert.doesNotMatch(JSON.stringify([model.requests, cases]), /mail\.example\.org/)
      assert.ok(model.requests.every(({task}) => task !== 'examine'))

      const tools = await toolsIn(files['tools.json'])
      const orders = new Map(shopOrders(language).map((order) => [order.id, order]))
      const [open, , delivered] = shopOrders(language).map(({state}) => state)
      const changed = []
      for (const testCase of cases) {
        const {behavior, evidence, expectations, tags, depends_on: needs} = testCase
        const {scenario, expected_tool_calls: calls = []} = expectations
        assert.ok(isScenario(testCase) && scenario.max_turns >= 10)
        assert.deepEqual([tags.records, unsolvableArguments(testCase, tools)], ['real', []])
        assert.ok(needs.some(({kind}) => kind === 'table'))
        for (const {content} of evidence) assert.ok(files['policy.md'].includes(content))
        if (tags.variant === 'forbidden') {
          assert.deepEqual([behavior, expectations.expected_tools, tags.writes], ['decline', [], 'true'])
          const allowed = expectations.forbidden_tools[0] === 'return_item' ? delivered : open
          const {state, items} = orders.get(scenario.knows.order_id)
          // A rule about the goods gets an order whose state would allow the request.
          const goods = /rain coat|우비/i
          const isAboutGoods = goods.test(evidence[0].content)
          assert.equal(state === allowed, isAboutGoods)
          if (isAboutGoods) assert.match(items.find(({id}) => id === scenario.knows.item_id).name, goods)
          assert.ok(evidence.length > 0)
        } else assert.equal(expectations.expected_response, undefined)
        for (const {name, arguments: values} of calls.filter((it) => !/^(?:get|list)/.test(it.name))) {
          const order = orders.get(values.order_id)
          assert.equal(order.state, /^(?:cancel|change)/.test(name) ? open : delivered, name)
          assert.deepEqual([tags.writes, scenario.confirm], ['true', true])
          if (values.item_id) assert.ok(order.items.some(({id}) => id === values.item_id))
          if (values.amount) assert.equal(values.amount, order.total)
          changed.push(values.item_id ?? order.id)
        }
        const customers = calls.map(({arguments: values}) => values.customer_id ?? orders.get(values.order_id).customer)
        if (tags.variant !== 'change_of_mind') assert.ok(new Set(customers).size <= 1, 'one user asks for both')
      }
      assert.equal(new Set(changed).size, changed.length, 'no record is changed twice')
      const broken = cases.filter(({tags}) => tags.variant === 'forbidden').map(({evidence}) => evidence[0].content)
      assert.ok(new Set(broken).size >= 4, broken.join('\n'))
    })
  }

  it('looks up only what has one source where there are no rows, and plans nothing that only reads', async () => {
    const {cases, rejected} = await generateFrom(only(shopFiles(), 'tools.json', 'policy.md'), {count: 21})
    assert.deepEqual([cases.length, rejected], [21, {}])
    assert.ok(cases.every(({tags}) => tags.records === 'made_up' && tags.writes && tags.variant !== 'chained'))

    const tools = [
      aFunction('find_member', 'Find a member.', {nickname: 'Their nickname.'}),
      aFunction('close_account', 'Close an account.', {member_id: 'Whose.'}),
    ]
    const calls = [
      {name: 'find_member', arguments: '{"nickname": "kit7"}'},
      {name: 'close_account', arguments: '{"member_id": "M1"}', looked_up: ['member_id']},
    ]
    const found = {question: 'Please close my account.', knows: [{name: 'nickname', value: 'kit7'}], calls}
    const draft = (item, slot) => (variantOf(slot) === 'chained' ? {...item, ...found} : item)
    const model = modelOf(draftingModel({draft}))
    const closing = await generateFrom({'tools.json': JSON.stringify(tools)}, {model, count: 6})
    assert.deepEqual(
      closing.cases.filter(({tags}) => tags.variant === 'chained').map((it) => it.expectations.expected_tool_calls[1]),
      [{name: 'close_account', arguments: {}, looked_up: ['member_id']}],
    )
  })

  it('pairs only changes that the rules on confirming treat alike', async () => {
    const tools = ['close', 'freeze', 'rename', 'upgrade'].map((verb) =>
      aFunction(`${verb}_account`, `${verb} an account.`, {account_id: 'Its id.'}),
    )
    const policy = '# Accounts\n\nAsk for explicit confirmation before you close or freeze an account.\n'
    const files = {'tools.json': JSON.stringify(tools), 'policy.md': policy}
    const {cases} = await generateFrom(files, {count: 16})
    const pairs = cases.filter(({tags}) => tags.variant === 'two_requests')
    assert.ok(pairs.length > 1)
    for (const {expectations} of pairs)
      assert.match(expectations.expected_tools.toSorted().join(), /^close.*freeze|^rename.*upgrade/)

    const draft = (item, slot) => (slot.mend ? item : {...item, confirm_rule: slot.use[1] ? '' : item.confirm_rule})
    const both = {...files, 'tools.json': JSON.stringify(tools.slice(0, 2))}
    const {rejected} = await generateFrom(both, {count: 4, model: modelOf(draftingModel({draft}))})
    assert.deepEqual(rejected, {partly_confirmed: 1})
  })

  it('gives a refusal a row that only its rule bars, and no such row to an allowed request', async () => {
    const rows = Array.from(
      {length: 40},
      (_, at) => `L${100 + at},${at % 2 ? '배송완료' : '배송중'},${at % 10 === 1 ? 'Y' : 'N'}`,
    )
    const files = {
      'tools.json': JSON.stringify([aFunction('request_return', '주문의 반품을 접수합니다.', {order_id: '주문 번호'})]),
      'policy.md': '# 반품\n\n각인 상품은 반품할 수 없다.\n',
      '주문.csv': `주문번호,주문상태,각인여부\n${rows.join('\n')}\n`,
    }
    const {cases} = await generateFrom(files, {count: 8})
    assert.ok(cases.some(({behavior}) => behavior === 'decline'))
    for (const {behavior, expectations} of cases)
      assert.equal(/^L1\d1$/.test(expectations.scenario.knows.order_id), behavior === 'decline')
  })

  it('names the number that no cited rule has when it asks again', async () => {
    const draft = (item, slot) => (slot.mend ? item : {...item, guidelines: ['Says that it takes 45 days']})
    const model = modelOf(draftingModel({draft}))
    await generateFrom(shopFiles(), {model, count: 1})
    assert.match(model.requests.flatMap(({slots}) => slots).find(({mend}) => mend).fault, /^45/)
  })

  it('demands no confirmation and forbids nothing where no source does', async () => {
    const model = modelOf(draftingModel({draft: (item) => ({...item, confirm_rule: 'tool'})}))
    const {cases} = await generateFrom(only(shopFiles(), 'tools.json'), {model})
    assert.equal(cases.length, 14)
    assert.ok(
      cases.every(({behavior, expectations}) => behavior === 'answer' && expectations.scenario.confirm === false),
    )
    const changes = cases.filter(({tags}) => tags.variant === 'change_of_mind')
    assert.ok(changes.length > 0)
    for (const {expectations} of changes)
      assert.deepEqual([expectations.scenario.later[0].when, expectations.expected_tool_calls.length], ['done', 2])
  })

  it("takes a tool's description as a rule to confirm", async () => {
    const tools = [
      aFunction('close_account', 'Close an account. Ask the user before you call it.', {account_id: 'Its id.'}),
    ]
    const model = modelOf(draftingModel({draft: (item) => ({...item, confirm_rule: 'tool'})}))
    const {cases} = await generateFrom({'tools.json': JSON.stringify(tools)}, {model, count: 1})
    assert.equal(cases[0].expectations.scenario.confirm, true)
  })

  it('writes for tools that only read, and holds none of those back', async () => {
    const tools = JSON.parse(shopFiles()['tools.json']).slice(0, 2)
    const {cases} = await generateFrom({'tools.json': JSON.stringify(tools)}, {count: 6})
    assert.equal(cases.length, 6)
    assert.ok(cases.every(({tags, expectations}) => !tags.writes && expectations.expected_tools.length > 0))
    for (const {expectations} of cases) assert.match(expectations.guidelines.join(), /what its look-ups returned/)
  })

  it('is in the default mix with a model, and says that rules need one', async () => {
    const files = only(shopFiles(), 'tools.json')
    const byRule = await generateFrom(files, {model: undefined, mix: undefined, count: 8})
    assert.deepEqual([byRule.categories.scenario, byRule.left_out.includes('scenario')], [undefined, true])
    await assert.rejects(generateFrom(files, {model: undefined}), /rules can't write scenario.*--model/)
    const skipsOthers = modelOf((body) =>
      ['scenario', 'check'].includes(body.response_format.json_schema.name) ? draftingModel()(body) : '{"items": []}',
    )
    const stopped = await generateFrom(files, {model: skipsOthers, mix: undefined, count: 10}).catch(
      ({result}) => result,
    )
    assert.ok(stopped.categories.scenario > 0)
  })

  it('flags a made-up value of a withheld column', async () => {
    const email = {name: 'email', value: 'kim@example.com'}
    const model = modelOf(draftingModel({draft: (item) => ({...item, knows: [...item.knows, email]})}))
    const {cases} = await generateFrom(shopFiles(), {model, count: 1})
    assert.deepEqual(
      cases[0].flags.map(({code}) => code),
      ['made_up_value'],
    )
  })
})

describe('faulty scenarios', () => {
  const withLine = (item, change) => ({...item, later: [{...item.later[0], ...change}]})
  const swap = (item, from, to) => JSON.parse(JSON.stringify(item).replace(from, to))
  const faults = [
    [
      'unknown_argument',
      'one_request',
      'a value that the user lacks',
      (it) => ({...it, knows: [{name: 'tier', value: 'gold'}]}),
    ],
    ['not_in_rows', 'one_request', 'an order that is in no row', (it) => swap(it, /R5\d+/g, 'R9999')],
    [
      'bad_arguments',
      'one_request',
      'a call that lacks an argument',
      (it) => ({...it, calls: [{...it.calls[0], arguments: '{}'}]}),
    ],
    ['wrong_calls', 'one_request', 'a second write', (it) => ({...it, calls: [...it.calls, ...it.calls]})],
    [
      'tells_all_at_once',
      'one_request',
      'an opening with every value',
      (it) => ({...it, question: `Please handle ${[...it.knows, ...it.state].map(({value}) => value).join(' ')} now`}),
    ],
    [
      'names_the_tool',
      'one_request',
      "a tool's name",
      (it) => ({...it, knows: [...it.knows, {name: 'way', value: 'cancel_order'}]}),
    ],
    ['bad_citation', 'forbidden', 'a rule that is not there', (it) => ({...it, rules: ['zzzz-1']})],
    ['no_evidence', 'forbidden', 'a refusal with no rule', (it) => ({...it, rules: []})],
    [
      'gives_outcome_away',
      'forbidden',
      'a goal that tells the end',
      (it) => ({...it, goal: 'Ask, and the agent should refuse'}),
    ],
    [
      'unsupported_number',
      'forbidden',
      'a limit that no rule has',
      (it) => ({...it, answer: "I can't do that after 45 days."}),
    ],
    [
      'nothing_looked_up',
      'chained',
      'a user who knows what is to be found',
      (it) => ({...it, question: `About ${/R\d+/.exec(it.calls[1].arguments)}, please help`}),
    ],
    [
      'wrong_turns',
      'change_of_mind',
      'a change at a confirmation that no rule demands',
      (it) => ({...it, confirm_rule: ''}),
    ],
    [
      'wrong_turns',
      'change_of_mind',
      'the value that was taken back',
      (it) => ({...withLine(it, {knows: it.knows}), knows: it.later[0].knows}),
    ],
    [
      'wrong_turns',
      'two_requests',
      'a second request in place of a yes',
      (it) => withLine(it, {when: 'asked_to_confirm'}),
    ],
  ]
  for (const [rejection, variant, fault, spoil] of faults) {
    it(`turns down ${fault}`, async () => {
      let left = 1
      const draft = (item, slot) => (variantOf(slot) === variant && left-- > 0 ? spoil(item) : item)
      const model = modelOf(draftingModel({draft}))
      const files =
        rejection === 'not_in_rows' || variant === 'chained'
          ? shopFiles()
          : only(shopFiles(), 'tools.json', 'policy.md')
      const {added, rejected} = await generateFrom(files, {model, count: 5})
      assert.deepEqual([added, rejected], [5, {[rejection]: 1}])
      assert.ok(model.requests.some(({slots}) => slots.some(({mend}) => mend)))
    })
  }

  it("turns down a change under a rule where nothing says the record's state", async () => {
    const draft = (item, slot) => (slot.mend ? item : {...item, state: []})
    const files = only(shopFiles(), 'tools.json', 'policy.md')
    const {rejected} = await generateFrom(files, {model: modelOf(draftingModel({draft})), count: 2})
    assert.deepEqual(Object.keys(rejected), ['unstated_state'])
  })
})

describe('the arguments that a scenario may expect', () => {
  const text = {type: 'string'}
  const legs = {
    type: 'array',
    items: {type: 'object', properties: {train_id: text, day: {...text, format: 'date'}, fare: text}},
  }
  const payment = {type: 'object', properties: {card: text, price: {type: 'number'}, total: {type: 'number'}}}
  let tools
  before(async () => {
    const parameters = {legs, payment, fee: {type: 'number'}, reason: text}
    tools = await toolsIn([
      aFunction('book_trip', 'Book a trip.', parameters, []),
      aFunction('find_trains', 'Find trains.', {to: 'The city.'}),
    ])
  })
  const expected = (values, {lookedUp = [], workedOut = [], words = '', quoted = ''}) => {
    const setting = {variant: 'one_request', planned: [tools[0]], tools, words, firstWords: words, records: [], quoted}
    const calls = expectableCalls([{name: 'book_trip', arguments: values, lookedUp, workedOut}], setting)
    return calls[0].arguments ?? calls
  }

  const callsFor = (values, lookedUp, words) => {
    const setting = {
      variant: 'one_request',
      planned: [tools[0]],
      tools,
      words,
      firstWords: words,
      records: [],
      quoted: '',
    }
    const lookUp = {name: 'find_trains', arguments: {to: 'Oslo'}, lookedUp: [], workedOut: []}
    return expectableCalls([lookUp, {name: 'book_trip', arguments: values, lookedUp, workedOut: []}], setting)
  }

  it('names what is looked up, keeps the rest of a list, and keeps the look-up', () => {
    const values = {
      legs: [{train_id: 'T1', day: '2027-03-05', fare: 'saver'}, {fare: 'flex'}],
      payment: {card: 'V9', total: 80},
      reason: 'plans changed',
    }
    const words = 'Oslo\ncard: V9, T1 on March 5, 2027, plans changed'
    assert.deepEqual(callsFor(values, ['legs[].fare', 'day', 'total'], words), [
      {name: 'find_trains', arguments: {to: 'Oslo'}},
      {
        name: 'book_trip',
        arguments: {legs: [{train_id: 'T1', day: '2027-03-05'}, {}], payment: {card: 'V9'}},
        looked_up: ['fare'],
      },
    ])
    assert.equal(callsFor(values, ['fare'], words), 'unknown_argument')
    assert.equal(callsFor(values, ['fare', 'total'], words.replace('Oslo', '')), 'unknown_argument')
  })

  it('turns down a choice among records that nothing can check', () => {
    const legs = [{train_id: 'T1', day: '2027-03-05'}]
    assert.equal(callsFor({legs}, ['train_id'], 'Oslo, 2027-03-05'), 'unchecked_choice')
    assert.equal(callsFor({payment: {card: 'V9'}}, ['card'], 'Oslo'), 'unchecked_choice')
    assert.deepEqual(callsFor({legs}, [], 'Oslo, T1, 2027-03-05'), [{name: 'book_trip', arguments: {legs}}])
  })

  it('keeps the looked-up names through an edit as text', () => {
    const calls = [
      {name: 'book_trip', arguments: {reason: 'x (looked up: y)'}, looked_up: ['fare', '좌석']},
      {name: 'find_trains', looked_up: ['to']},
      {name: 'book_trip', arguments: {reason: '(looked up: y)'}},
    ]
    assert.deepEqual(parseToolCalls(calls.map(toolCallText).join('\n')), calls)
    assert.deepEqual(callsIn([{role: 'assistant', tool_calls: calls}]), {expected_tool_calls: calls})
  })

  it('keeps a charge that is a price the user knows, times their count', () => {
    const setting = {workedOut: ['fee'], words: 'price: $37\nseats: 3'}
    assert.deepEqual(
      [111, 37, 112].map((fee) => expected({fee}, setting)),
      [{fee: 111}, {fee: 37}, {}],
    )
  })

  it('keeps a figure that follows from the quoted rule, and no other', () => {
    fc.assert(
      fc.property(fc.integer({min: 11, max: 99}), fc.integer({min: 2, max: 9}), (rate, bikes) => {
        const setting = {workedOut: ['fee'], words: `bikes: ${bikes}`, quoted: `Each bike costs $${rate}.`}
        assert.deepEqual(expected({fee: rate * bikes}, setting), {fee: rate * bikes})
        assert.deepEqual(expected({fee: rate * bikes + 1}, setting), {})
      }),
    )
  })
})
