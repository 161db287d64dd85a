// Answers (model-written) that come with the right query, so that only their words can be wrong.
import assert from 'node:assert/strict'
import {fromGenie} from '../../src/evaluate/replies/genie.js'
import {scoringIn} from './scoring-support.js'

const score = scoringIn({'casemill.yaml': 'sources: shops.csv', 'shops.csv': 'shop\nNorth\nEast\nWest\nHarbour\n'})
const MANY = Array.from({length: 30}, (_, index) => [
  `Depot ${String.fromCharCode(65 + (index % 26))}${index}`,
  1000 + 37 * index,
])

/** `TABLE` stands for the result as a Markdown table. */
const CASES = [
  {
    question: 'What was the total revenue in 2025?',
    reference: 'It was $77,323.50.',
    columns: ['total_revenue'],
    rows: [[77323.5]],
    passes: [
      'About $77.3K, not including refunds.',
      "It was $77,323.50. I don't have figures for returns.",
      'Revenue was $77,323.50 over 53 orders, up from $64,000 in 2024.',
      'Revenue was $77,323.50, with $3,000 of that in shipping fees. That averages $6,444 per month.',
      'Just over $77,000.',
    ],
    fails: [
      'The total revenue in 2025 was not $77,323.50.',
      'The total revenue in 77,323.50 was $2025.',
      'It was less than $77,323.50.',
      'It was €77,323.50.',
    ],
    'leaves open': [
      'The query returned 77,323.50, but the real total is $91,000.',
      'Either $77,323.50 or $64,000.',
      'Revenue in 2024 was $77,323.50.',
      'It was $64,000.\n\nTABLE',
      'The figure of $77,323.50 is incorrect.',
    ],
  },
  {
    question: 'What is the revenue of each shop?',
    columns: ['shop', 'revenue'],
    rows: [
      ['North', 5200],
      ['No Frills', 3100],
      ['East', 8450],
      ['West', 1275],
    ],
    passes: [
      'TABLE\n\nEast is the highest and West the lowest. North is second highest. Let me know if this is not enough.',
      'Revenue ranges from $1,275 in West to $8,450 in East, and is $18,025 in all.\n\nTABLE',
      'East makes up 47% of the total, $3,250 more than North. All made over $1,000.\n\nTABLE',
      'North, No Frills, East and West made $5,200, $3,100, $8,450 and $1,275 respectively.',
      'East ($8,450) and North ($5,200) made the most, with No Frills not far behind at $3,100. West made $1,275.',
    ],
    fails: ['West has the highest revenue.\n\nTABLE', 'North made $8,450.\n\nTABLE'],
    'leaves open': [
      'West has the highest margin.\n\nTABLE',
      'East made $9,900.\n\nTABLE',
      'Together they made $31,000.\n\nTABLE',
      'East makes up 80% of the total.\n\nTABLE',
      'West made more than North.\n\nTABLE',
      'There were no sales in West.\n\nTABLE',
      'All shops made the same.\n\nTABLE',
      'I found no shops.\n\nTABLE',
    ],
  },
  {
    question: 'Which shop has the lowest stock?',
    columns: ['shop'],
    rows: [['West']],
    passes: ['No other shop has as little as West.', 'West holds the fewest items.'],
    fails: ['West has the highest stock.', "It isn't West."],
    'leaves open': ['West does not have the lowest stock.'],
  },
  {
    question: 'By what percentage did orders change from Q1 to Q2?',
    columns: ['earlier', 'later', 'percent_change'],
    rows: [[53, 52, -1.9]],
    passes: ['They fell by 1.9%, from 53 in Q1 to 52 in Q2.', 'Q2 had 52, down 1.9% from 53.'],
    fails: [
      'They fell by 1.9%, from 52 to 53.',
      "They didn't fall by 1.9%.",
      'They fell by 1.9%, from 53 to 2 in Q52.',
    ],
    'leaves open': ['They fell by 1.9%, from 53 in Q1 to 55 in Q2.'],
  },
  {
    question: 'How many orders have not been shipped?',
    columns: ['orders'],
    rows: [[14]],
    passes: ['14 of 172 orders have not been shipped.'],
  },
  {
    question: 'What is the stock of each depot?',
    columns: ['depot', 'stock'],
    rows: MANY,
    passes: ['Depot D29 has the highest stock.\n\nTABLE'],
    fails: ['Depot B1 has the highest stock.\n\nTABLE'],
    'leaves open': ['Here they are.\n\n| Depot A0 | 1000 |\n| Depot B1 | 4444 |'],
  },
  {
    question: 'Which shops have closed?',
    columns: ['shop'],
    rows: [],
    passes: ['No shop has closed.'],
    'leaves open': ['Harbour has closed.', 'The query found 3 shops.'],
  },
  {
    question: '2026년 3분기 판매 수량은 얼마인가요?',
    columns: ['판매수량'],
    rows: [[657]],
    passes: ['총 657개이며, 반품은 빼지 않았습니다.'],
    fails: [
      '657개가 아닙니다.',
      '657개가 아니라 700개입니다.',
      '2026년 657분기 판매 수량은 3입니다.',
      '657개 미만입니다.',
    ],
    'leaves open': ['2026년 2분기 판매 수량은 657개입니다.'],
  },
  {
    question: '1분기 월별 매출을 알려 줘.',
    columns: ['월', '매출'],
    rows: [
      [1, 12500000],
      [2, 10852900],
      [3, 19457650],
    ],
    passes: [
      '3월 매출이 가장 높았고, 2월이 가장 낮았습니다. 합계는 약 4,281만 원입니다.\n\nTABLE',
      '1월 1,250만 원에서 2월 약 1,085만 원으로 줄었다가 3월에 약 1,946만 원으로 79.3% 늘었습니다.',
    ],
    fails: ['1월 매출이 가장 높습니다.\n\nTABLE'],
    'leaves open': [
      '매출은 매월 꾸준히 증가했습니다.\n\nTABLE',
      '2월이 3월보다 많습니다.\n\nTABLE',
      '합계는 5,900만 원입니다.\n\nTABLE',
    ],
  },
]

function sqlOf({columns, rows}) {
  if (rows.length === 0) return 'SELECT shop FROM shops WHERE false'
  const values = rows.map((row) => `(${row.map((cell) => (typeof cell === 'string' ? `'${cell}'` : cell))})`)
  return `SELECT * FROM (VALUES ${values}) AS t(${columns.map((name) => `"${name}"`)})`
}

function fieldsOf({question, reference, ...result}) {
  return {
    messages: [{role: 'user', content: question}],
    expectations: {expected_sql: sqlOf(result), expected_response: reference},
  }
}

describe('sql_result on what an answer says about a right result', () => {
  for (const sample of CASES) {
    const table = [sample.columns, ...sample.rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
    for (const [verdict, value] of [
      ['passes', 1],
      ['fails', 0],
      ['leaves open', undefined],
    ]) {
      for (const answer of sample[verdict] ?? []) {
        it(`${verdict} ${JSON.stringify(answer)}`, async () => {
          const reply = {answer: answer.replace('TABLE', table), sql: [sqlOf(sample)]}
          const found = await score('sql_result', fieldsOf(sample), reply)
          assert.equal(found.value, value, JSON.stringify(found))
          if (value === undefined) assert.match(found.reason, /needs a judge/)
        })
      }
    }
  }

  it('quotes the wrong sentence, also where the SQL is hidden', async () => {
    const {rationale} = await score('sql_result', fieldsOf(CASES[0]), {answer: 'Hello. It was not $77,323.50.'})
    assert.match(rationale, /says: It was not \$77,323\.50\.$/)
  })

  it("reads Genie's summary against its table", async () => {
    const sample = CASES[1]
    const statement_response = {
      status: {state: 'SUCCEEDED'},
      manifest: {schema: {columns: sample.columns.map((name) => ({name}))}},
      result: {data_array: sample.rows.map((row) => row.map(String))},
    }
    const valueOf = async (content) => {
      const attachments = [{query: {query: sqlOf(sample)}, statement_response}, {text: {content}}]
      const {answer, sql} = fromGenie({status: 'COMPLETED', attachments})
      return (await score('sql_result', fieldsOf(sample), {answer, sql})).value
    }
    assert.equal(await valueOf('**East** had the highest revenue, at $8,450.'), 1)
    assert.equal(await valueOf('**North** had the highest revenue, at $8,450.'), 0)
  })
})
