import assert from 'node:assert/strict'
import fc from 'fast-check'
import {at, lines, pdf, readAs, rule} from '../support/office-files.js'

const read = (...pages) => readAs('a.pdf', pdf(pages))
const LEFT = [
  'Staff may work from home on two days of each week',
  'if their manager agrees and the work can be done',
  'there without any loss of quality or of security, and',
  'they must be reachable by phone during core hours.',
]
const RIGHT = [
  'Expenses are paid back within thirty days of the day',
  'on which the claim and all of its receipts reach the',
  'finance team, which checks them against the limits',
  'that the travel policy sets for each city and grade.',
]

describe('PDF', () => {
  it('reads two columns in order, however the file orders its drawing', async () => {
    const title = at(50, 80, 'Rules for remote work and for travel expenses', {size: 18})
    const drawn = [
      title,
      ...LEFT.flatMap((text, row) => [at(50, 120 + row * 13, text), at(310, 120 + row * 13, RIGHT[row])]),
    ]
    const expected = `# Rules for remote work and for travel expenses\n\n${LEFT.join(' ')}\n\n${RIGHT.join(' ')}`
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(drawn, {minLength: drawn.length}), async (shuffled) => {
        assert.equal((await read(shuffled.join(''))).text, expected)
      }),
      {numRuns: 8},
    )
  })

  it('removes running headers and page numbers, and keeps headings that count with the pages', async () => {
    const page = (n) =>
      at(50, 30, 'Acme handbook') +
      at(50, 80, `Chapter ${n}`, {size: 16}) +
      at(50, 120, `Grade ${n} has ${n + 14} days of leave.`) +
      at(250, 810, `Internal - sheet ${n} of 3`)
    const {text, passages} = await read(page(1), page(2), page(3))
    assert.doesNotMatch(text, /Acme|Internal/)
    assert.match(passages[2].locator, /Chapter 3 › p\. 3$/)
    assert.equal(passages[2].sentences[0].text, 'Grade 3 has 17 days of leave.')
  })

  it('finishes a sentence across a page turn, and places the next on its own page', async () => {
    const {blocks} = await read(
      lines(50, 700, LEFT.slice(0, 3)),
      lines(50, 120, ['they answer calls. Managers review this yearly.']),
    )
    assert.deepEqual(
      blocks.map(({place, text}) => [place, text.slice(-28)]),
      [
        ['p. 1', 'rity, and they answer calls.'],
        ['p. 2', 'Managers review this yearly.'],
      ],
    )
  })

  it('mends a hyphenated word and keeps a compound', async () => {
    const {text} = await read(
      lines(50, 120, ['Each team must be able to recog-', 'nize the risk of using a loose self-', 'locking nut.']),
    )
    assert.equal(text, 'Each team must be able to recognize the risk of using a loose self-locking nut.')
  })

  it('reads a Korean font that is not embedded, joins split words and makes headings of articles', async () => {
    const {text} = await read(
      lines(50, 120, [
        '제1조(목적) 이 규칙은 회사에서 일하는 모든 근로자의 근로조건',
        '을 정하며 근로자는 이 규칙을 성실하게 지켜야 할 의무가 있',
        '다. 다만 임원에게는 이 규칙을 적용하지 아니하고 그 대우는',
        '이사회에서 따로 정한다.',
        '제2조(휴가) ① 연차휴가는 15일로 한다.',
        '② 휴가는 나누어 쓸 수 있다.',
      ]),
    )
    assert.deepEqual(text.split('\n\n'), [
      '###### 제1조 (목적)',
      '이 규칙은 회사에서 일하는 모든 근로자의 근로조건을 정하며 근로자는 이 규칙을 성실하게 지켜야 할 의무가 있다. 다만 임원에게는 이 규칙을 적용하지 아니하고 그 대우는 이사회에서 따로 정한다.',
      '###### 제2조 (휴가)',
      '① 연차휴가는 15일로 한다.',
      '② 휴가는 나누어 쓸 수 있다.',
    ])
  })

  it('reads a ruled table with a wrapped cell and a merged one', async () => {
    const rules =
      [100, 120, 170].map((y) => rule(50, y, 350, y)).join('') +
      rule(150, 150, 350, 150) +
      [50, 150, 350].map((x) => rule(x, 100, x, 170)).join('')
    const text =
      at(55, 114, 'Region') +
      at(155, 114, 'Limit') +
      at(55, 148, 'Asia') +
      lines(155, 132, ['120 dollars', 'a night']) +
      at(155, 164, '40 for meals')
    const {blocks} = await read(rules + text)
    assert.deepEqual(blocks[0].rows, [
      ['Region', 'Limit'],
      ['Asia', '120 dollars a night'],
      ['Asia', '40 for meals'],
    ])
  })

  it('reads a table without rules, with an empty cell, below a bold heading', async () => {
    const rows = [
      ['Plan', 'Price', 'Seats'],
      ['Free', '', '3'],
      ['Team', '$12', '50'],
    ]
    const table = rows.flatMap((row, y) => row.map((cell, x) => (cell ? at(50 + x * 90, 140 + y * 16, cell) : '')))
    const {blocks} = await read(at(50, 110, 'Prices', {bold: true}) + table.join('') + at(50, 220, 'Tax is added.'))
    assert.deepEqual(
      blocks.map(({kind}) => kind),
      ['heading', 'table', 'paragraph'],
    )
    assert.deepEqual(blocks[1].rows, rows)
  })

  it('asks nothing of the cover, the contents or a watermark', async () => {
    const {asked, title} = await read(
      at(100, 300, 'Staff Handbook', {size: 28}) + lines(100, 400, ['Version 3, March 2026', 'Owner: People team']),
      lines(50, 120, ['1. Leave ............ 3', '2. Travel ............ 4']),
      at(50, 120, 'Leave is 15 days.') + at(150, 500, 'DRAFT', {size: 60, turn: '0.7 0.7 -0.7 0.7'}),
    )
    assert.deepEqual([title, asked], ['Staff Handbook', ['Leave is 15 days.']])
  })

  it('reads a page that is turned on its side', async () => {
    const {text} = await read(LEFT.map((line, row) => at(100 + row * 13, 700, line, {turn: '0 1 -1 0'})).join(''))
    assert.equal(text, LEFT.join(' '))
  })

  it('warns of pages without text, and skips a scan even if its pages are numbered', async () => {
    const {warnings} = await read(at(50, 120, 'Leave is 15 days.'), '', '', at(50, 120, 'Pay is monthly.'), '')
    assert.deepEqual(warnings, ['pages 2-3, 5 have no text (blank, or scanned)'])
    await assert.rejects(read(at(290, 810, '- 1 -'), at(290, 810, '- 2 -')), {code: 'no_text_layer'})
  })
})
