import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import iconv from 'iconv-lite'
import Libsql from 'libsql'
import {ColumnSettings} from '../../src/sql/describe.js'
import {withSession} from '../../src/sql/duckdb/session.js'
import {readLargeCsv} from '../../src/sql/files/large-csv.js'
import {withDistinctNames} from '../../src/sql/read-tables.js'
import {folderWith, realData} from '../support/folders.js'
import {tablesAt, tablesIn, withDatabase} from '../support/tables.js'

const everything = (tables, name) =>
  withDatabase(tables, (database) => database.query(`SELECT * FROM "${name}" ORDER BY 1`, {maxRows: 1e4}))

describe('tables in files', () => {
  it('reads Parquet, whatever its name holds, without hidden columns', async () => {
    const file = path.join(folderWith(), "kim's [old].parquet")
    const select = "SELECT 1 AS id, '서울' AS city, 1.5::DECIMAL(9,2) AS won, [1, 2] AS tags, 'x' AS secret"
    await withSession((connection) => connection.run(`COPY (${select}) TO '${file.replace("'", "''")}'`))
    const {tables} = await tablesAt(file, {hide: ['secret']})
    assert.deepEqual((await everything(tables, "kim's [old]")).rows, [[1, '서울', '1.50', '[1, 2]']])
    await assert.rejects(tablesIn('cut.parquet', fs.readFileSync(file).subarray(0, 50)), {code: 'damaged_file'})
  })

  it('types SQLite columns by their values, and leaves the file as it was', async () => {
    const file = path.join(folderWith(), '가게 #1.db')
    const writer = new Libsql(file)
    writer.exec(`
      CREATE TABLE shop (code TEXT PRIMARY KEY);
      CREATE TABLE "order" (id INTEGER PRIMARY KEY, shop REFERENCES SHOP, day TEXT, won NUMERIC, paid BOOLEAN, mixed INTEGER, rate REAL);
      CREATE VIEW recent AS SELECT 1;
      INSERT INTO shop VALUES ('007');
      INSERT INTO "order" VALUES (1, '007', '2026-03-01', 1.5, 1, 5, 0.125), (9007199254740993, NULL, NULL, '', 0, 'five', NULL)`)
    writer.close()
    const bytes = fs.readFileSync(file)
    const {tables, warnings} = await tablesAt(file)
    assert.deepEqual((await everything(tables, 'order')).rows, [
      [1, '007', '2026-03-01', '1.50', true, '5', 0.125],
      ['9007199254740993', null, null, null, false, 'five', null],
    ])
    assert.deepEqual(tables[0].keys, {
      primary: ['id'],
      foreign: [{columns: ['shop'], table: '가게 #1.db#shop', references: ['code']}],
    })
    assert.deepEqual(warnings, ['views and virtual tables are left out: recent'])
    assert.deepEqual([fs.readFileSync(file), fs.readdirSync(path.dirname(file))], [bytes, ['가게 #1.db']])
    await assert.rejects(tablesIn('Thumbs.db', 'something else'), {code: 'wrong_format'})
  })

  it('profiles Chinook with its keys, and sums as SQLite does', async function () {
    const file = realData('tables/chinook.sqlite') ?? this.skip()
    const {tables} = await tablesAt(file)
    assert.equal(tables.length, 11)
    await withDatabase(tables, async (database) => {
      const {rowCount, keys} = await database.profile(tables.find(({name}) => name === 'InvoiceLine'))
      assert.deepEqual(
        [rowCount, keys.primary, keys.foreign.flatMap(({columns}) => columns)],
        [2240, ['InvoiceLineId'], ['InvoiceId', 'TrackId']],
      )
      assert.deepEqual((await database.query('SELECT sum(Total) FROM Invoice')).rows, [['2328.60']])
    })
  })

  it('tells tables of one name apart', () => {
    const tables = ['2025/sales.csv', '2026/Sales.csv', 'a/stock.csv', 'a/stock.xlsx', 'staff.csv'].map((uri) => ({
      uri,
      name: path.parse(uri).name,
      storage: {},
    }))
    assert.deepEqual(
      withDistinctNames(tables).map(({name}) => name),
      ['sales_2025', 'Sales_2026', 'stock_csv', 'stock_xlsx', 'staff'],
    )
  })

  describe('a CSV file that DuckDB scans', () => {
    function scan(content, options = {}) {
      const file = path.join(folderWith({'sales.csv': content}), 'sales.csv')
      return readLargeCsv({
        uri: 'sales.csv',
        file,
        stem: 'sales',
        extension: '.csv',
        settings: new ColumnSettings({path: 'sales.csv', ...options}),
      })
    }
    // Long enough that the last rows lie beyond the start that is read for the layout.
    const filler = (line) =>
      Array.from({length: 1500}, (_, index) => `${index + 1};${'x'.repeat(200)};${line}\r\n`).join('')

    for (const encoding of ['cp949', 'utf-16', 'utf-8']) {
      it(`gives the table that reading it whole does, in ${encoding}`, async () => {
        const head = '판매 내역\r\n\r\n번호;비고;지점;일자;금액;단가;시각;우편;비밀\r\n'
        const body = filler('서울 강남점;2026. 3. 1.;1,234원;1.234,5;2026-03-01 오후 2:30;48058;a')
        const tail =
          '\r\n9001;"두\n줄"; 부산 ;2026년 4월 2일;(5,000원);-0,25;2026-03-02 오전 9:05;04524;b\r\n9002;;;-;N/A\r\n합계;;;;9원\r\n'
        const bytes = iconv.encode(head + body + tail, encoding)
        const [large, whole] = [
          await scan(bytes, {hide: ['비밀']}),
          await tablesIn('sales.csv', bytes, {hide: ['비밀']}),
        ]
        const result = await everything(large.tables, 'sales')
        assert.deepEqual(result, await everything(whole.tables, 'sales'))
        assert.deepEqual(result.rows.at(-2), [
          9001,
          '두\n줄',
          '부산',
          '2026-04-02',
          -5000,
          '-0.25',
          '2026-03-02 09:05:00',
          '04524',
        ])
        assert.equal(large.tables[0].rowCount, 1502)
      })
    }

    it('settles the order of a date by its last row', async () => {
      const {tables} = await scan(`id;note;day\r\n${filler('01/02/2026')}9001;x;13/02/2026`)
      assert.equal((await everything(tables, 'sales')).rows[0][2], '2026-02-01')
    })

    it('refuses a late row with too many cells, or with an open quotation mark', async () => {
      await assert.rejects(scan(`id;note;won\r\n${filler('5')}9001;a;b;6\r\n`), /starts with 9001 has more cells/)
      await assert.rejects(scan(`id;note;won\r\n${filler('5')}9001;"a;6\r\n9002;b;7\r\n`), {code: 'bad_csv'})
    })
  })
})
