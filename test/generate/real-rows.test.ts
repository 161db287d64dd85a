import assert from 'node:assert/strict'
import {standingOf} from '../../src/text/policy-wording.js'
import {draftingModel, readRequest} from '../support/drafting-model.js'
import {folderWith} from '../support/folders.js'
import {shopFiles, shopOrders} from '../support/shop.js'
import {aFunction} from '../support/tools.js'
import {generateIn, modelOf} from './support.js'

async function callsFrom(files, more = {}) {
  const sources = Object.keys(files).map((path) => ({path}))
  const {cases, rejected} = await generateIn(folderWith(files), {sources, mix: {tool: 1}, count: 6, ...more})
  return {cases, rejected, calls: cases.flatMap(({expectations}) => expectations.expected_tool_calls ?? [])}
}

describe('tool cases about real rows', () => {
  for (const language of ['en', 'ko']) {
    it(`takes the values of a call from one row, in a state that allows it (${language})`, async () => {
      const {calls} = await callsFrom(shopFiles(language), {count: 24})
      const orders = shopOrders(language)
      assert.equal(new Set(calls.map(({name}) => name)).size, 6)
      for (const {name, arguments: values} of calls) {
        const order = orders.find(({id, customer}) => id === values.order_id || customer === values.customer_id)
        assert.ok(order, JSON.stringify(values))
        if (/^(?:cancel|change)/.test(name)) assert.equal(order.state, orders[0].state)
        if (/^(?:return|refund)/.test(name)) assert.equal(order.state, orders[2].state)
        if (values.item_id) assert.ok(order.items.some(({id}) => id === values.item_id))
        if (values.amount) assert.equal(values.amount, order.total)
        assert.notEqual(values.speed, 'standard', 'every order has that speed already')
      }
    })
  }

  const rows = (header, cells) => `${[header, ...Array.from({length: 12}, (_, at) => cells(at))].join('\n')}\n`
  const tickets = rows('id,agent_no,topic', (at) => `${700 + at},A${at % 3},billing`)
  const fits = [
    ["a bare id, by the tool's name", aFunction('get_ticket', 'Get a ticket.', {id: {type: 'integer'}}), true],
    ['a name in another style', aFunction('get_ticket', 'Get a ticket.', {ticketNumber: 'The ticket.'}), true],
    ['an example of another shape', aFunction('get_ticket', 'Get a ticket.', {ticket_id: "Such as 'TK-204'."}), false],
    ['the id of another thing', aFunction('get_invoice', 'Get an invoice.', {id: {type: 'integer'}}), false],
    ['the id of a new row', aFunction('create_ticket', 'Create a ticket.', {ticket_id: {type: 'integer'}}), false],
  ]
  for (const [title, tool, isReal] of fits) {
    it(`${isReal ? 'uses' : 'uses no'} rows for ${title}`, async () => {
      const {calls} = await callsFrom({'tools.json': JSON.stringify([tool]), 'tickets.csv': tickets}, {count: 3})
      assert.ok(calls.length > 0)
      for (const call of calls) assert.equal(/^7[01]\d$/.test(Object.values(call.arguments)[0]), isReal)
    })
  }

  it('never takes a value from a withheld column', async () => {
    const tool = aFunction('find_member', 'Find a member.', {member_id: 'Their id.', email: 'Their email address.'})
    const members = rows('member_id,email', (at) => `M${100 + at},person${at}@private.example.org`)
    const {cases, calls} = await callsFrom({'tools.json': JSON.stringify([tool]), 'members.csv': members}, {count: 2})
    assert.match(calls[0].arguments.member_id, /^M1[01]\d$/)
    assert.doesNotMatch(JSON.stringify(cases), /private\.example/)
  })

  it('flags a look-up by a withheld column, whatever each calls it, and plans no scenario for it', async () => {
    const tools = [
      aFunction('find_member', '연락처로 회원을 찾습니다.', {phone: '연락처'}),
      aFunction('get_member', '회원을 조회합니다.', {member_id: '회원 번호'}),
    ]
    const files = {
      'tools.json': JSON.stringify(tools),
      '회원.csv': rows('회원번호,핸드폰', (at) => `M${100 + at},010-2345-67${10 + at}`),
    }
    const {cases} = await callsFrom(files)
    const finds = ({expectations}) => expectations.expected_tools.includes('find_member')
    assert.ok(cases.some(finds))
    for (const it of cases.filter(finds)) assert.equal(it.flags[0].code, 'made_up_value')
    const scenarios = await callsFrom(files, {mix: {scenario: 1}, model: modelOf(), count: 4})
    assert.deepEqual([scenarios.cases.length, scenarios.cases.some(finds)], [4, false])
  })

  it('takes no address for a status, and assigns nothing to whom it has already', async () => {
    const tools = [
      aFunction('refund_invoice', 'Refund an invoice.', {invoice_id: 'Its id.'}),
      aFunction('assign_employee', 'Assign an employee to a customer.', {customer_id: 'Who.', employee_id: 'Whom.'}),
    ]
    const {calls} = await callsFrom(
      {
        'tools.json': JSON.stringify(tools),
        'invoices.csv': rows('invoice_id,billing_city,billing_state', (at) => `I${100 + at},Town,${at ? 'CA' : 'NV'}`),
        'customers.csv': rows('customer_id,employee_id', (at) => `C${100 + at},E${100 + (at % 2)}`),
        'employees.csv': 'employee_id,title\nE100,Agent\nE101,Lead\n',
      },
      {count: 12},
    )
    const valuesOf = (tool) => calls.filter(({name}) => name === tool).map((call) => call.arguments)
    const [refunds, assigned] = [valuesOf('refund_invoice').map((it) => it.invoice_id), valuesOf('assign_employee')]
    assert.ok(refunds.length > 2 && assigned.length > 2)
    assert.ok(new Set(refunds).size > 2)
    for (const {customer_id: customer, employee_id: employee} of assigned)
      assert.equal(employee, `E${101 - (customer.slice(1) % 2)}`)
  })

  it('shows a model the row and its policy, and turns down another identifier', async () => {
    const files = {...shopFiles(), 'tools.json': JSON.stringify([JSON.parse(shopFiles()['tools.json'])[2]])}
    const model = modelOf((body) => {
      const {task, slots} = readRequest(body)
      if (task === 'check') return draftingModel()(body)
      const items = slots.map(({slot, mend, records}) => {
        const values = mend ? records[0].values : {order_id: 'R1'}
        const calls = [{name: 'cancel_order', arguments: JSON.stringify(values)}]
        return {slot, question: `Please call off order ${values.order_id}`, calls}
      })
      return JSON.stringify({items})
    })
    const {calls, rejected} = await callsFrom(files, {model, count: 1})
    assert.deepEqual(rejected, {not_in_rows: 1})
    assert.equal(shopOrders().find(({id}) => id === calls[0].arguments.order_id).state, 'pending')
    assert.match(model.requests[0].slots[0].policy.join(), /only while it is pending/)
    assert.doesNotMatch(JSON.stringify(model.requests), /mail\.example\.org/)
  })
})

describe("whether a record's state allows an action", () => {
  const table = [
    ['held', 'cancel loan', ['A loan can be cancelled while it is held.'], 'allowed'],
    ['Shipped', 'cancel order', ['Orders can be cancelled before they have shipped.'], 'barred'],
    ['shipped', 'cancel order', ['A shipped order can still be cancelled.'], 'allowed'],
    ['pending', 'cancel order', ['An order cannot be cancelled unless it is pending.'], 'allowed'],
    ['cancelled', 'cancel order', ['Pending orders can be cancelled.'], 'undone'],
    ['delivered', 'update address', [], 'barred'],
    ['delivered', 'return item', [], 'usual'],
    ['배송 중', '주문 취소', ['결제완료 주문은 취소할 수 있지만 배송중인 주문은 취소할 수 없다.'], 'barred'],
    ['결제완료', '주문 취소', ['결제완료 주문은 취소할 수 있지만 배송중인 주문은 취소할 수 없다.'], 'allowed'],
    ['delivered', 'rate seller', [], 'unknown'],
  ]
  it('follows the policy, and else what is usual', () => {
    for (const [state, action, rules, standing] of table)
      assert.equal(standingOf(state, action, rules), standing, `${action}: ${state}`)
  })
})
