import assert from 'node:assert/strict'
import {today} from '../../src/base/day.js'
import {DuplicateIndex} from '../../src/case/duplicates.js'
import {aCase} from '../support/cases.js'
import {draftingModel, readRequest} from '../support/drafting-model.js'
import {folderWith} from '../support/folders.js'
import {salesFiles} from '../support/sales.js'
import {generateIn, modelOf} from './support.js'

const GOOD = {question: 'How many orders have we taken?', sql: 'SELECT COUNT(*) AS order_count FROM orders'}
const JOIN = 'FROM orders o JOIN customers c ON c.customer_id = o.customer_id'

/** A job for one case, whose model writes `first` and then, if asked again, something sound. */
async function draft(first, files = salesFiles()) {
  const items = [{question: 'What do the figures show for us?', ...first}, GOOD]
  const model = modelOf((body) => {
    const {task, slots} = readRequest(body)
    return task === 'check' ? draftingModel()(body) : JSON.stringify({items: [{slot: slots[0].slot, ...items.shift()}]})
  })
  const sources = [{path: 'data', hide: ['secret_margin']}]
  return {...(await generateIn(folderWith(files), {model, sources, mix: {sql: 1}, count: 1})), requests: model.requests}
}

describe('sql cases by a model', () => {
  it('takes the answer from the result, whatever the model claims', async () => {
    const {cases} = await draft({...GOOD, answer: '42', facts: ['42']})
    const {expected_response, expected_facts, expected_result, expected_sql_contains} = cases[0].expectations
    assert.deepEqual([expected_response, expected_facts], ['order count 600', ['order count 600']])
    assert.deepEqual([expected_result.rows, expected_sql_contains], [[[600]], ['orders']])
    assert.deepEqual(
      cases[0].depends_on.map(({uri}) => uri),
      ['data/orders.csv'],
    )
  })

  it('shows the model an outline, with no row and no hidden column', async () => {
    const {requests} = await draft(GOOD)
    const sent = JSON.stringify(requests)
    assert.match(sent, /customer_id -> customers\(customer_id\)/)
    assert.match(sent, /North/)
    assert.doesNotMatch(sent, /secret_margin|7003|Ada Byrne|2024-06-15/)
    assert.deepEqual(requests.at(-1).slots[0].evidence.result, [[600]])
  })

  const faults = [
    ['sql_failed', 'SELECT nothing FROM orders'],
    ['sql_failed', 'SELECT MAX(secret_margin) FROM customers'],
    ['sql_refused', 'DELETE FROM orders'],
    ['sql_reads_no_table', 'SELECT 42'],
    ['sql_too_many_rows', 'SELECT order_id FROM orders'],
    ['empty_result', "SELECT SUM(qty) FROM orders WHERE region = 'Mars'"],
    ['empty_result', "SELECT COUNT(*) FROM orders WHERE region = 'Mars'"],
    ['tie_at_limit', 'SELECT order_id, qty FROM orders ORDER BY qty DESC LIMIT 3'],
    ['tie_at_limit', 'SELECT order_id FROM orders ORDER BY qty DESC, order_id LIMIT 3'],
    ['tie_at_limit', 'SELECT region FROM orders LIMIT 1'],
    [
      'tie_at_limit',
      'WITH t AS (SELECT unit_price FROM orders ORDER BY qty DESC LIMIT 3) SELECT SUM(unit_price) FROM t',
    ],
    [
      'shared_name',
      `SELECT c.customer_name, SUM(qty) AS units ${JOIN} GROUP BY c.customer_name ORDER BY units DESC LIMIT 1`,
    ],
    ['shared_name', `SELECT customer_name AS who, SUM(qty) ${JOIN} GROUP BY 1`],
    ['shared_name', `SELECT customer_name AS who, SUM(qty) ${JOIN} GROUP BY ALL`],
    ['unsteady_sql', 'SELECT COUNT(*) FROM orders WHERE order_date < CURRENT_DATE'],
    ['names_a_column', 'SELECT AVG(unit_price) FROM orders', 'What is the average unit_price?'],
    [
      'undated_period',
      "SELECT COUNT(*) FROM orders WHERE order_date >= DATE '2024-12-01'",
      'How many orders came last month?',
    ],
  ]
  for (const [rejection, sql, question] of faults) {
    it(`rejects as ${rejection}, and says so in the next try: ${sql}`, async () => {
      const {rejected, cases, requests} = await draft({sql, ...(question && {question})})
      assert.deepEqual(rejected, {[rejection]: 1})
      assert.ok(requests[1].slots[0].mend)
      assert.equal(cases[0].expectations.expected_sql, GOOD.sql)
    })
  }

  for (const key of ['c.customer_id', 'o.customer_id']) {
    it(`accepts a ranking that groups by ${key}`, async () => {
      const sql = `SELECT c.customer_name, SUM(o.qty) AS units ${JOIN} GROUP BY ${key}, c.customer_name ORDER BY units DESC LIMIT 1;`
      const {rejected, cases} = await draft({sql})
      assert.deepEqual(rejected, {})
      assert.deepEqual(cases[0].expectations.expected_sql_contains, ['orders', 'customers', 'qty'])
    })
  }

  it('records the date of a relative period', async () => {
    const sql = 'SELECT COUNT(*) AS orders FROM orders WHERE order_date > :as_of - INTERVAL 30 DAY'
    const {cases} = await draft({question: 'How many orders came in the last 30 days?', sql}, salesFiles(new Date()))
    assert.equal(cases[0].expectations.as_of, today())
  })
})

describe('duplicates among sql cases', () => {
  const sqlCase = (question, sql, value) =>
    aCase({question, category: 'sql', expectations: {expected_sql: sql, expected_result: {rows: [[value]]}}})
  const question = 'What was the total revenue from new customers of the online shop in the North region in March 2026?'
  const index = new DuplicateIndex()
  index.add(sqlCase(question, "SELECT SUM(x) FROM t WHERE m = 'March'", 10))

  it('are those with the same SQL, however worded and laid out', () => {
    assert.ok(index.findTwin(sqlCase('March takings?', "select sum(x)\nfrom t where m='March';", 10)))
  })

  it('are those with much the same words and the same result', () => {
    assert.ok(index.findTwin(sqlCase(question.replace('What was', 'Tell me'), 'SELECT SUM(x) AS total FROM u', 10)))
  })

  it('are not those of another period or filter', () => {
    assert.equal(
      index.findTwin(sqlCase(question.replace('March', 'April'), "SELECT SUM(x) FROM t WHERE m = 'April'", 12)),
      undefined,
    )
    assert.equal(
      index.findTwin(sqlCase(question.replace('North', 'South'), "SELECT SUM(x) FROM t WHERE r = 'South'", 7)),
      undefined,
    )
  })
})
