import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {openDatabase, SqlError} from '../../src/sql/database.js'
import {folderWith} from '../support/folders.js'
import {tablesIn} from '../support/tables.js'

const ORDERS = `id,customer_id,day,region,amount,card
1,1,2026-02-10,서울,10.50,4111
2,2,2026-03-01,서울,20,4222
3,1,2026-03-09,서울,,4111
4,2,2026-03-20,부산,5,4222`

describe('the database', () => {
  let database, orders
  before(async () => {
    const options = {hide: ['Orders.CARD'], columns: {amount: 'Net of tax'}, route: 'sales'}
    orders = (await tablesIn('orders.csv', ORDERS, options)).tables[0]
    const others = [
      await tablesIn('customers.csv', 'id,name\n1,Kim\n2,Lee'),
      await tablesIn('판매 "내역".csv', 'select,금액\na,1'),
    ]
    database = openDatabase([orders, ...others.flatMap(({tables}) => tables)])
  })
  after(() => database.close())

  it('gives a result as a case stores it', async () => {
    const sql =
      'SELECT min(day) AS first, sum(amount) AS total, count(*) AS n, 9007199254740993 AS big, 0.1::DOUBLE + 0.2 AS f FROM orders;'
    assert.deepEqual(await database.query(sql), {
      columns: ['first', 'total', 'n', 'big', 'f'],
      types: ['DATE', 'DECIMAL(38,2)', 'BIGINT', 'BIGINT', 'DOUBLE'],
      rows: [['2026-02-10', '35.50', 4, '9007199254740993', 0.3]],
      ordered: false,
    })
  })

  it('counts only the outermost ORDER BY', async () => {
    assert.equal((await database.query('SELECT id FROM orders ORDER BY 1')).ordered, true)
    assert.equal((await database.query("SELECT rank() OVER (ORDER BY id), 'order by' FROM orders")).ordered, false)
  })

  it('binds :as_of, and leaves casts and texts alone', async () => {
    const sql =
      "SELECT count(*)::INT, ':as_of' FROM orders WHERE day >= date_trunc('month', :as_of) - INTERVAL 1 MONTH AND day<:as_of"
    assert.deepEqual((await database.query(sql, {asOf: '2026-04-05'})).rows, [[3, ':as_of']])
    await assert.rejects(database.query(sql), /no date is given/)
    await assert.rejects(database.query(sql, {asOf: "2026' OR"}), {code: 'bad_date'})
  })

  it('says which tables a statement reads', async () => {
    const read = await database.tablesIn(
      'WITH c AS (FROM Customers) SELECT * FROM c, "판매 ""내역""" WHERE :as_of IS NULL',
    )
    assert.deepEqual(read.map(({name}) => name).sort(), ['customers', '판매 "내역"'])
  })

  it('profiles columns, and infers keys', async () => {
    const {rowCount, columns, keys} = await database.profile(orders)
    assert.equal(rowCount, 4)
    assert.deepEqual(
      columns.map(({kind}) => kind),
      ['id', 'id', 'date', 'category', 'number'],
    )
    assert.deepEqual(columns[3].common, [
      {value: '서울', count: 3},
      {value: '부산', count: 1},
    ])
    const {description, distinct, nulls, min, max} = columns[4]
    assert.deepEqual([description, distinct, nulls, min, max], ['Net of tax', 3, 1, '5.00', '20.00'])
    assert.deepEqual(keys, {
      primary: ['id'],
      foreign: [{columns: ['customer_id'], table: 'customers.csv', references: ['id']}],
    })
    assert.equal((await database.profile(database.tables[2])).rowCount, 1)
  })

  it('holds no hidden column, and refuses a slip in the name of one', async () => {
    assert.ok(!(await database.query('SELECT * FROM orders')).columns.includes('card'))
    await assert.rejects(database.query('SELECT card FROM orders'), {code: 'sql_failed'})
    await assert.rejects(tablesIn('orders.csv', ORDERS, {hide: ['crad']}), /no column "crad".*did you mean "card"/)
  })

  it('runs nothing but one SELECT over the tables', async () => {
    const folder = folderWith({'other.csv': 'a\n1'})
    const [other, copy] = [path.join(folder, 'other.csv'), path.join(folder, 'copy.csv')]
    const statements = [
      '',
      'DROP TABLE orders',
      'SELECT 1; DELETE FROM orders',
      'WITH x AS (DELETE FROM orders RETURNING *) SELECT * FROM x',
      `COPY orders TO '${copy}'`,
      `ATTACH '${copy}'`,
      'SET enable_external_access = true',
      'DESCRIBE orders',
      `SELECT * FROM read_csv('${other}')`,
      `SELECT * FROM '${other}'`,
      `WITH "${other}" AS (FROM "${other}") FROM "${other}"`,
      "SELECT * FROM query('SELECT 1')",
      'SELECT * FROM duckdb_settings()',
      'SELECT :other',
    ]
    for (const sql of statements) await assert.rejects(database.query(sql), SqlError, sql)
    assert.deepEqual(fs.readdirSync(folder), ['other.csv'])
    const settings = "current_setting('enable_external_access'), current_setting('autoinstall_known_extensions')"
    assert.deepEqual((await database.query(`SELECT count(*), ${settings} FROM orders`)).rows, [[4, false, false]])
  })

  it('stops at the limits of rows and time, and goes on working', async () => {
    await assert.rejects(database.query('SELECT * FROM range(1000000000)'), {code: 'sql_too_many_rows'})
    const endless = 'SELECT sum(hash(a.range + b.range)) FROM range(10000000) a, range(10000000) b'
    await assert.rejects(database.query(endless, {timeoutSeconds: 0.1}), {code: 'sql_timeout'})
    const results = await Promise.all([1, 2, 3].map((n) => database.query(`SELECT ${n}`, {maxRows: 1})))
    assert.deepEqual(
      results.map(({rows}) => rows[0][0]),
      [1, 2, 3],
    )
  })
})
