import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import {strFromU8, strToU8, unzipSync, zipSync} from 'fflate'
import Papa from 'papaparse'
import {readSheets} from '../../src/formats/sheets/read.js'
import {readSheetText} from '../../src/formats/sheets/text.js'
import {realData} from '../support/folders.js'
import {tablesIn, workbook} from '../support/tables.js'

const csv = async (text, options) => readSheets(Buffer.from(text), '.csv', options)
const cellsOf = ({header, rows}) => [header, ...rows.map(({cells}) => cells)]

function edited(bytes, part, change) {
  const parts = unzipSync(bytes)
  return Buffer.from(zipSync({...parts, [part]: strToU8(change(strFromU8(parts[part])))}))
}

describe('reading sheets', () => {
  const CLEAN = [
    ['name', 'city', 'amount'],
    ['Kim', 'Seoul', '1'],
    ['Lee', 'Busan', '2'],
  ]
  const SAVED = {
    semicolons: 'name;city;amount\r\nKim;Seoul;1\r\nLee;Busan;2\r\n',
    'tabs and old Mac line ends': 'name\tcity\tamount\rKim\tSeoul\t1\rLee\tBusan\t2',
    'a sep= line': 'sep=|\nname|city|amount\nKim|Seoul|1\nLee|Busan|2',
    'spaces after commas': 'name, city, amount\nKim, "Seoul", 1\nLee, Busan, 2',
    'a title with a comma': 'Sales, March\n\nname,city,amount\nKim,Seoul,1\nLee,Busan,2',
    'notes of two cells': 'Report:,Sales,\nExported:,2026-03-01,\n,,\nname,city,amount\nKim,Seoul,1\nLee,Busan,2',
    'empty rows and columns': '\n,name,,city,amount,\n,Kim,,Seoul,1,\n,,,,,\n\n,Lee,,Busan,2,\n\n',
    'a code fence': '```csv\nname,city,amount\nKim,Seoul,1\nLee,Busan,2\n```\n',
  }
  for (const [how, text] of Object.entries(SAVED)) {
    it(`finds the same table with ${how}`, async () => assert.deepEqual((await csv(text)).map(cellsOf), [CLEAN]))
  }

  it('gives back any cells that were written, under any separator', async () => {
    const cell = fc.string({unit: fc.constantFrom(...'a한 ,;"\t\n|1'), maxLength: 6}).map((text) => `x${text}`)
    const rows = fc.array(fc.tuple(cell, cell, cell), {minLength: 1, maxLength: 6})
    await fc.assert(
      fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), async (data, delimiter) => {
        const table = [['one', 'two', 'three'], ...data]
        assert.deepEqual((await csv(Papa.unparse(table, {delimiter}), {encoding: 'utf-8'})).map(cellsOf), [table])
      }),
    )
  })

  it('finds the separator although the cells are full of commas, quotation marks and line ends', async () => {
    const table = [
      ['one', 'two', 'three'],
      ['a', 'b,c\n,d ,\n, e', 'f, "'],
    ]
    for (const delimiter of [';', '\t'])
      for (const title of ['', 'Sales, by region, March\n'])
        assert.deepEqual((await csv(title + Papa.unparse(table, {delimiter}))).map(cellsOf), [table])
    const decimals = await csv('Name, first;Price (net, EUR)\nKim, Ada;1,50\nLee, Bo;2,75')
    assert.deepEqual(decimals[0].header, ['Name, first', 'Price (net, EUR)'])
  })

  it('asks for the separator where two fit every row', async () => {
    const text = 'id,colour;size\n1,red;S\n2,blue;M'
    await assert.rejects(csv(text), {code: 'bad_csv', message: /both ";" and ",".*sep=; or sep=,/})
    assert.deepEqual((await csv(`sep=,\n${text}`))[0].header, ['id', 'colour;size'])
  })

  it('counts the lines inside cells, and pads short rows', async () => {
    const [{rows}] = await csv('a,b\n"one\ntwo",x\n\nthree')
    assert.deepEqual(rows, [
      {line: 2, cells: ['one\ntwo', 'x']},
      {line: 5, cells: ['three', '']},
    ])
  })

  it('names repeated and unnamed columns', async () => {
    const [{header}] = await csv('name,Name,,name_2,__proto__\na,b,c,d,e')
    assert.deepEqual(header, ['name', 'Name_3', 'column3', 'name_2', '__proto__'])
  })

  it('takes the row with known names for the header', async () => {
    const [sheet] = await csv('Team,Support,Seoul\nquestion,answer\nWhy?,Because', {
      isHeader: (cell) => cell === 'question',
    })
    assert.deepEqual([sheet.headerLine, sheet.titles], [2, ['Team Support Seoul']])
  })

  it('keeps a first row that is data, but not years', async () => {
    assert.equal((await csv('Kim,2026-03-01,5\nLee,2026-03-02,6'))[0].rows.length, 2)
    assert.deepEqual((await csv('region,2025,2026\nSeoul,5,6'))[0].header, ['region', '2025', '2026'])
  })

  it('names the line of an open quotation mark or an extra cell', async () => {
    await assert.rejects(csv('a,b\n1,2\n3,"four\n5,6'), /line 3 opens a quotation mark/)
    await assert.rejects(tablesIn('a.csv', 'item,won\npen,500\ndesk,1,234\nink,7'), /line 3 has more cells/)
  })

  it('spreads merged labels, and joins a header of two rows', async () => {
    const rows = [
      [{value: '지역', rowSpan: 2}, {value: '매출', columnSpan: 2}, null],
      [null, '상반기', '하반기'],
      [{value: '서울', rowSpan: 2}, 1, {value: 9, rowSpan: 2}],
      [null, 2, null],
    ]
    const [sheet] = await readSheets(await workbook({a: rows}), '.xlsx')
    assert.deepEqual(cellsOf(sheet), [
      ['지역', '매출 상반기', '매출 하반기'],
      ['서울', '1', '9'],
      ['서울', '2', ''],
    ])
  })

  it('parts tables that stand below or beside each other', async () => {
    const below = await csv('item,won\npen,5\nink,6\n\nStaff\nname,age\nKim,30')
    assert.deepEqual(
      below.map(({header, titles}) => [...titles, ...header]),
      [
        ['item', 'won'],
        ['Staff', 'name', 'age'],
      ],
    )
    const beside = await csv('item,won,,item,stock\npen,5,,ink,1\nink,6,,pad,2')
    assert.deepEqual(
      beside.map(({header}) => header),
      [
        ['item', 'won'],
        ['item', 'stock'],
      ],
    )
  })

  it('accounts for every sheet of a workbook', async () => {
    const table = [
      ['item', 'won'],
      ['pen', 5],
    ]
    const bytes = await workbook({
      Notes: [['Read me first'], ['Amounts are in won.']],
      판매: table,
      Stock: table,
      Old: table,
      Blank: [[null]],
    })
    const file = edited(bytes, 'xl/workbook.xml', (xml) => xml.replace('name="Old"', 'name="Old" state="hidden"'))
    const {tables, prose, warnings} = await tablesIn('shop.xlsx', file)
    assert.deepEqual(
      tables.map(({uri, name}) => [uri, name]),
      [
        ['shop.xlsx#판매', 'shop_판매'],
        ['shop.xlsx#Stock', 'shop_Stock'],
      ],
    )
    assert.equal(prose.blocks.at(-1).text, 'Amounts are in won.')
    assert.deepEqual(warnings, ['sheet "Old": it is hidden, so it is left out', 'sheet "Blank": it is empty'])
  })

  it('warns of formulas without results, and refuses a sheet with a far-off cell', async () => {
    const bytes = await workbook({
      a: [
        ['item', 'won'],
        ['pen', 5],
        ['ink', 777],
      ],
    })
    const change = (pattern, text) => edited(bytes, 'xl/worksheets/sheet1.xml', (xml) => xml.replace(pattern, text))
    assert.match(
      (await tablesIn('a.xlsx', change('<v>777</v>', '<f>B2*2</f><v></v>'))).warnings[0],
      /1 formula without/,
    )
    await assert.rejects(tablesIn('a.xlsx', change('r="B3"', 'r="XFD1048576"')), {code: 'too_large'})
  })

  it('reads questions and answers as headings with text, unless told that they are a table', async () => {
    const faq = '번호,질문,답변,내부\n1,환불은 언제 되나요?,"3일 안에 됩니다.\n주말은 제외합니다.",비밀'
    const {tables, prose} = await tablesIn('faq.csv', faq, {hide: ['내부']})
    assert.deepEqual(tables, [])
    assert.deepEqual(
      prose.blocks.map(({kind, text}) => `${kind} ${text}`),
      ['heading 환불은 언제 되나요?', 'paragraph 3일 안에 됩니다.', 'paragraph 주말은 제외합니다.', 'item 번호: 1'],
    )
    assert.equal((await tablesIn('faq.csv', faq, {kind: 'table'})).tables.length, 1)
  })

  it('takes sentences for prose, unless amounts stand beside them', async () => {
    const sentence = 'Members may return any item within thirty days of delivery if it is unused and boxed.'
    assert.ok((await tablesIn('a.csv', `id,topic,policy\n1,Returns,${sentence}`)).prose)
    assert.equal((await tablesIn('a.csv', `item,price,about\nDesk,120,${sentence}`)).prose, undefined)
  })

  it('finds 95% of the words of real files', async function () {
    if (!realData('formats')) this.skip()
    const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu)
    for (const folder of [realData('formats/csv'), realData('formats/xlsx')]) {
      for (const name of fs.readdirSync(folder)) {
        const {blocks} = await readSheetText(fs.readFileSync(path.join(folder, name)), {})
        const found = new Set(wordsOf(blocks.map((block) => block.text ?? block.rows.join(' ')).join(' ')))
        const expected = wordsOf(
          fs.readFileSync(realData(`formats-expected/${name}.md`), 'utf8').replaceAll('<!-- image -->', ''),
        )
        const share = expected.filter((word) => found.has(word)).length / expected.length
        assert.ok(share >= 0.95, `${name}: ${share}`)
      }
    }
  })
})
