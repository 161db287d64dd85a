import assert from 'node:assert/strict'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import {parseDate} from '../../src/sql/files/dates.js'
import {parseNumber} from '../../src/sql/files/numbers.js'
import {csvTable, tablesIn, workbook} from '../support/tables.js'

/** A column of these cells beside a column of labels. */
async function column(cells, {separator = ',', name = 'value', ...options} = {}) {
  const lines = [['label', name], ...cells.map((cell) => ['x', `"${cell}"`])]
  const {columns, rows, warnings} = await csvTable(lines.map((line) => line.join(separator)).join('\n'), {
    encoding: 'utf-8',
    ...options,
  })
  return {...columns[1], values: rows.map((row) => row[1]), warnings}
}

describe('the types of columns', () => {
  it('gives a CP949 file with a title, grouped amounts and a total the table of a clean one', async () => {
    const clean = await csvTable('일자,지점,금액\n2026-03-01,서울 강남점,1234\n2026-03-02,부산 해운대점,56000\n')
    const saved =
      '3월 지점별 판매 내역,,\r\n,,\r\n일자,지점,금액\r\n2026. 3. 1.,서울 강남점,"1,234"\r\n2026. 3. 2.,부산 해운대점,"56,000"\r\n합계,,"57,234"\r\n※ 부가세 포함,,\r\n'
    const {warnings, ...table} = await csvTable(iconv.encode(saved, 'cp949'))
    assert.deepEqual({...table, warnings: []}, clean)
    assert.deepEqual(clean.types, ['DATE', 'VARCHAR', 'BIGINT'])
    assert.deepEqual(warnings, ['line 6 is left out as a total', 'line 7 is left out as a note'])
  })

  it('reads numbers as they are typed', () => {
    const typed = {
      '1,234원': '1234',
      '₩1,234': '1234',
      '(1,234)': '-1234',
      '($1,234.50)': '-1234.5',
      '-$5': '-5',
      '$-5': '-5',
      '5-': '-5',
      '△300': '-300',
      '−7': '-7',
      '12.5%': '12.5',
      '1.5억': '150000000',
      '1,200만원': '12000000',
      '1.2E+3': '1200',
      '1e-7': '0.0000001',
      "1'234": '1234',
      '1\u00a0234': '1234',
      '12,34,567': '1234567',
      '１２３': '123',
      '.5': '0.5',
      '-0.00': '0',
    }
    for (const [text, value] of Object.entries(typed)) assert.equal(parseNumber(text, '.')?.value, value, text)
    for (const text of ['007', '1,23', '1.2.3', '1E5', '010-1234', '+821012345678', '--5', '3-4', '$'])
      assert.equal(parseNumber(text, '.'), undefined, text)
  })

  it('reads back any amount that a locale formats', () => {
    const locales = fc.constantFrom(
      ['en-US', '.', 'USD'],
      ['ko-KR', '.', 'USD'],
      ['de-DE', ',', 'EUR'],
      ['fr-FR', ',', 'EUR'],
      ['en-IN', '.', 'INR'],
    )
    fc.assert(
      fc.property(fc.integer(), locales, (cents, [locale, mark, currency]) => {
        const text = (cents / 100).toLocaleString(locale, {style: 'currency', currency, currencySign: 'accounting'})
        assert.equal(parseNumber(text, mark)?.value, String(cents / 100), text)
      }),
    )
  })

  it('reads dates as they are typed', () => {
    const days = [
      '2026. 3. 1.',
      '2026년 3월 1일',
      '2026년 3월 1일 (일)',
      '26년 3월 1일',
      '2026/03/01',
      '1 March 2026',
      '01-Mar-26',
      'Sunday, March 1st, 2026',
      '1.3.2026',
      '2026-03-01T00:00:00Z',
    ]
    for (const text of days) assert.equal(parseDate(text, 'dmy'), '2026-03-01', text)
    for (const text of [
      '2026-03-01 오후 2:30:00',
      '3/1/2026 2:30 PM',
      '2026-03-01T14:30:00+09:00',
      '2026년 3월 1일 14시 30분',
    ])
      assert.equal(parseDate(text, 'mdy'), '2026-03-01 14:30:00', text)
    for (const text of ['2026-02-30', '2026-13-01', '1.2.10', '2026-03', '2026-03-01 25:00'])
      assert.equal(parseDate(text, 'dmy'), undefined, text)
  })

  it('settles the order of day and month by the column, or the config, or stops', async () => {
    assert.deepEqual((await column(['01/02/2026', '13/02/2026'])).values, ['2026-02-01', '2026-02-13'])
    assert.deepEqual((await column(['01/02/2026'], {date_order: 'mdy'})).values, ['2026-01-02'])
    assert.deepEqual((await column(['26.03.01'], {name: '판매일'})).values, ['2026-03-01'])
    await assert.rejects(
      column(['01/01/2026', '01/02/2026']),
      /"01\/02\/2026" on line 3 .*2026-02-01 or 2026-01-02.*date_order: dmy or date_order: mdy/,
    )
  })

  it('settles the decimal mark likewise', async () => {
    assert.deepEqual((await column(['1.234', '5,5'], {separator: ';'})).values, ['1234', '5.5'])
    assert.deepEqual((await column(['1.234'], {separator: ';', decimal: ','})).values, ['1234'])
    assert.deepEqual((await column(['1.234'])).values, ['1.234'])
    assert.deepEqual((await csvTable('item;count;price\npen;1.234;2,50')).rows, [['pen', '1234', '2.5']])
    await assert.rejects(column(['5', '1.234'], {separator: ';'}), /"1.234" on line 3 .*decimal: "." or decimal: ","/)
  })

  it("never reinterprets a workbook's own numbers and dates", async () => {
    const day = {value: new Date('2026-01-02'), type: Date, format: 'dd/mm/yyyy'}
    const {tables} = await tablesIn(
      'a.xlsx',
      await workbook({
        a: [
          ['day', 'kg'],
          [day, 1.234],
          [day, 0.1 + 0.2],
        ],
      }),
      {decimal: ','},
    )
    assert.deepEqual(await tables[0].storage.read(), [
      ['2026-01-02', '1.234'],
      ['2026-01-02', '0.3'],
    ])
  })

  it('takes digits for a date only under the name of one', async () => {
    assert.deepEqual((await column(['20260301'], {name: '주문일자'})).values, ['2026-03-01'])
    assert.deepEqual((await column(['46082'], {name: 'order_date'})).values, ['2026-03-01'])
    assert.equal((await column(['20260301'])).type, 'BIGINT')
  })

  it('keeps codes as text, and a missing number as NULL', async () => {
    assert.deepEqual(await column(['48058', '04524']), {
      name: 'value',
      type: 'VARCHAR',
      values: ['48058', '04524'],
      warnings: [],
    })
    assert.deepEqual((await column(['5', 'N/A', '-', '#DIV/0!'])).values, ['5', null, null, null])
    assert.deepEqual((await column(['EU', 'NA'])).values, ['EU', 'NA'])
  })

  it('says why a column of mostly numbers is text', async () => {
    assert.match((await column(['5', '6', 'about 7'])).warnings[0], /"about 7" on line 4/)
    assert.match((await column(['$5', '€6'])).warnings[0], /"€6" on line 3/)
  })

  it('keeps units, from the cells or from a row of them', async () => {
    assert.equal((await column(['12%', '0'])).unit, '%')
    const {columns, rows} = await csvTable('item,weight\n,(kg)\npen,2\nink,3')
    assert.deepEqual([columns[1], rows.length], [{name: 'weight', type: 'BIGINT', unit: 'kg'}, 2])
  })

  it('leaves out subtotals and repeated headers, but not a customer named Total', async () => {
    const {rows} = await csvTable(
      'firm,city,won\nShell,Seoul,1\nTotal,Paris,2\nSubtotal,,3\nfirm,city,won\nBP,Busan,4\nTotal,,7',
    )
    assert.deepEqual(
      rows.map(([firm]) => firm),
      ['Shell', 'Total', 'BP'],
    )
  })
})
