import fc from 'fast-check'
import {aCase} from '../support/cases.js'

export const TABLE_QUOTE = '| 구분 | 일수 |\n|---|---|\n| 배우자 출산 👶 | 20일 |'

/** Text that spreadsheets, XML, decoders and lookups in plain objects get wrong. */
export const AWKWARD_TEXTS = [
  '😀',
  'ｆｕｌｌ ｗｉｄｔｈ？',
  '똠방각하 "인용", 쉼표; 탭\t끝 ',
  '한글'.normalize('NFD'),
  '=HYPERLINK("x")',
  '+82-10',
  '-1',
  '@SUM(A1)',
  '\t=1+1',
  ' =1+1',
  "'=already guarded",
  "'plain apostrophe",
  '007',
  'two\r\nlines\nthree\rfour\u2028five',
  '\ufeffmark first',
  'escape \u001b[31m <b>&amp; _x0041_ \ufffd',
  'constructor',
]

export function fullCase(overrides = {}) {
  return aCase({
    id: 'cfull',
    status: 'kept',
    language: 'ko',
    messages: [
      {role: 'user', content: '출산 휴가가 있나요?'},
      {role: 'assistant', content: '네.'},
      {role: 'user', content: '며칠이에요? 👶'},
    ],
    expectations: {
      expected_response: '유급으로 20일입니다.',
      expected_facts: ['20일', '유급'],
      guidelines: ['휴가 이름을 밝힌다'],
      expected_response_contains: ['20'],
      expected_tools: ['search', 'search'],
      expected_tool_calls: [{name: 'search', arguments: {query: '출산', limit: null}}],
      forbidden_tools: ['delete'],
      expected_routes: ['hr'],
      max_steps: 3,
      expected_sql: 'SELECT 1',
      expected_sql_contains: ['LIMIT 5'],
      expected_result: {columns: ['n'], types: ['DECIMAL'], rows: [['1.50'], [null]], ordered: false},
      as_of: '2026-01-02',
      own_key: {deep: [1.5, true]},
    },
    evidence: [
      {
        doc_uri: '규정/휴가.md',
        content: TABLE_QUOTE,
        locator: '휴가',
        start: 3,
        end: 44,
        text_hash: 'aa',
        prefix: 'p',
        suffix: 's',
      },
    ],
    tags: {persona: '신입', split: 'examples', category: 'my own'},
    origin: {kind: 'generated', model: 'rules', template: '9f2c41', job: 'j1'},
    depends_on: [{kind: 'table', uri: 'sales.csv', hash: 'bb'}],
    flags: [{code: 'doubt', message: 'Check the figure.'}],
    note: 'an unknown key',
    ...overrides,
  })
}

export function awkwardCases() {
  const emptyLists = {
    expected_response: '',
    expected_facts: [],
    expected_tools: [],
    expected_sql_contains: [],
    max_steps: 0,
  }
  return [
    fullCase(),
    aCase({id: 'cempty', status: 'kept', category: 'tool', expectations: emptyLists}),
    aCase({id: 'cnull', status: 'pending', category: 'out_of_scope', behavior: 'decline', expectations: {}}),
    ...AWKWARD_TEXTS.map((text, index) =>
      aCase({
        id: `ctext${String(index).padStart(2, '0')}`,
        status: 'kept',
        question: text,
        expectations: {expected_response: text},
      }),
    ),
  ]
}

export const anyText = fc.oneof(
  fc.string({unit: 'binary'}),
  fc.string({unit: 'grapheme'}),
  fc.constantFrom(...AWKWARD_TEXTS),
)
const word = anyText.filter((text) => /\S/.test(text))
const texts = fc.array(anyText, {maxLength: 3})
const plain = {noNullPrototype: true}

export const anyCase = fc.record(
  {
    id: fc.stringMatching(/^c[a-z0-9]{9}$/),
    category: fc.constantFrom('factual', 'tool', '내 분류'),
    status: fc.constantFrom('kept', 'pending'),
    language: fc.constantFrom('en', 'ko'),
    messages: fc.array(fc.record({role: fc.constant('user'), content: word}, plain), {minLength: 1, maxLength: 2}),
    behavior: fc.constantFrom('answer', 'decline'),
    expectations: fc.record(
      {
        expected_response: anyText,
        expected_facts: texts,
        guidelines: fc.uniqueArray(word, {minLength: 1, maxLength: 2}),
        expected_tools: texts,
        expected_sql_contains: texts,
        expected_response_contains: texts,
        max_steps: fc.nat(),
      },
      {requiredKeys: [], ...plain},
    ),
    evidence: fc.array(fc.record({doc_uri: anyText, content: anyText, start: fc.nat()}, plain), {maxLength: 2}),
    tags: fc.dictionary(word, anyText, {maxKeys: 2, ...plain}),
    origin: fc.constant({kind: 'manual'}),
  },
  plain,
)
