import assert from 'node:assert/strict'
import {scoringIn} from './scoring-support.js'

const files = {
  'casemill.yaml': 'sources: orders.csv',
  'orders.csv': 'id,city,total,day\n1,서울,10.5,2026-01-10\n2,부산,20,2026-02-10\n3,서울,30,2026-02-11\n',
}
const score = scoringIn(files, {date: '2026-03-05'})
const resultOf = (columns, ...rows) => ({columns, types: [], rows, ordered: false})
const byCity = {expectations: {expected_result: resultOf(['city', 'sum'], ['서울', '40.5'], ['부산', '20.0'])}}

describe('sql_result', () => {
  it("runs the agent's SQL and compares rows, whatever the answer says", async () => {
    const right = 'SELECT sum(total) AS t, city FROM orders GROUP BY city ORDER BY 1'
    assert.equal((await score('sql_result', byCity, {sql: [right, 'SELECT 1']})).value, 1)
    const wrong = await score('sql_result', byCity, {sql: [right.replace('sum', 'max')], answer: '40.5 and 20'})
    assert.deepEqual([wrong.value, wrong.details.compared], [0, 'rows'])
  })

  it("reads the answer when the SQL can't be run here, and never lets it write", async () => {
    const {value, details} = await score('sql_result', byCity, {sql: ['DROP TABLE orders'], answer: 'Done.'})
    assert.deepEqual([value, details.missing], [0, ['40.5', '20.0']])
    assert.match(details.sql_error, /not run/)
    assert.equal((await score('sql_result', byCity, {sql: ['SELECT TOP 2 x FROM y'], answer: '40.50, 20'})).value, 1)
  })

  const rows = [
    [1, 1_234_567, '약 123만 원입니다.'],
    [1, 1_234_567, 'About $1.23 million.'],
    [1, '5.6519', 'It averages $5.65.'],
    [1, 0.256, 'That is 25.6%.'],
    [1, 12, 'There are twelve.'],
    [1, 'Rock', 'It is rock.'],
    [0, 1_234_567, 'It is 1,234,568.'],
    [0, 1001, 'There are 1,000.'],
    [0, '5.6519', 'It averages $6.'],
    [0, 12, 'There are 120.'],
  ]
  for (const [value, cell, answer] of rows) {
    it(`gives ${value} to "${answer}" for ${cell}, where the SQL is hidden`, async () => {
      const expectations = {expected_result: resultOf(['customer_id', 'value'], [77, cell])}
      assert.equal((await score('sql_result', {expectations}, {answer})).value, value)
    })
  }

  it('works out a relative period again for the day of the run', async () => {
    const expectations = {
      expected_sql: `SELECT sum(total) FROM orders WHERE date_trunc('month', day) = date_trunc('month', :as_of) - INTERVAL 1 MONTH`,
      expected_result: resultOf(['sum'], ['10.5']),
      expected_facts: ['10.5'],
      as_of: '2026-02-05',
    }
    assert.equal((await score('sql_result', {expectations}, {answer: 'It was 50.'})).value, 1)
    assert.equal((await score('sql_result', {expectations}, {answer: 'It was 10.5.'})).value, 0)
    assert.equal((await score('fact_match', {expectations}, {answer: 'It was 50.'})).status, 'not_applicable')
  })
})
