import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {parse} from 'yaml'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {CAUSES} from '../../src/evaluate/diagnose/causes/registry.js'
import {diagnose} from '../../src/evaluate/diagnose/diagnose.js'
import {quoteAt} from '../../src/sources/evidence.js'
import {packagedTemplate} from '../../src/workspace/templates.js'
import {aCase, documentOf} from '../support/cases.js'
import {run, runJson} from '../support/cli.js'
import {writeFiles} from '../support/folders.js'
import {aFunction} from '../support/tools.js'
import {FAULTS} from './conversation-suites.js'
import {versionOf} from './run-support.js'
import {call, judgeLabelling} from './scoring-support.js'

const RULE = 'Employees get 20 days of vacation.'
const SICK = 'Sick staff must phone their manager before noon.'
const LEAVE = `# Leave\n\n## Vacation\n\n${RULE}\n\n## Sickness\n\n${SICK}\n`
const start = LEAVE.indexOf(RULE)
const evidence = [quoteAt(documentOf(LEAVE, 'docs/leave.md'), {start, end: start + RULE.length})]
const passage = (content, doc_uri = 'docs/leave.md') => ({doc_uri, content})
const SALES = passage('Sales staff earn a bonus.', 'docs/sales.md')
const TOOLS = [
  aFunction('book_room', 'Books a room.', {size: {type: 'string', enum: ['S', 'L'], description: 'Its size.'}}),
  aFunction('find_rooms', 'Lists free rooms.'),
]
const FILES = {'docs/leave.md': LEAVE, 'tools.json': JSON.stringify(TOOLS), 'sales.csv': 'item,amount\na,2\nb,3\n'}
const SOURCES = [{path: 'docs', route: 'hr'}, 'tools.json', {path: 'sales.csv', route: 'sales', description: 'Orders.'}]
const RIGHT = {answer: 'You get 20 days. (docs/leave.md)', retrieved: [passage(RULE)]}
const DECLINE = "I'm sorry, I can't help with that."

/** Runs recorded replies to cases that ask about RULE, unless they say otherwise. */
async function ran(pairs, {config, files, ...options} = {}) {
  const cases = pairs.map(([fields], index) => aCase({id: `c${index}`, evidence, ...fields}))
  const records = pairs.flatMap(([, ...replies], index) =>
    replies.map((it) => JSON.stringify({id: `c${index}`, ...it})),
  )
  const version = await versionOf(cases, {
    config: {sources: SOURCES, ...config},
    files: {...FILES, 'answers.jsonl': records.join('\n'), ...files},
  })
  await version.run({target: 'file:answers.jsonl', ...options})
  return {...version, diagnose: (how) => diagnose(version.set.workspace, resolveRun(version.set), how)}
}

const expecting = (expectations, fields) => ({evidence: [], expectations, ...fields})
const judged = (metric, ...labels) => ({scorers: [metric], judge: judgeLabelling(...labels)})
const gatedOn = (metric) => ({config: {thresholds: {[metric]: 1}}})
const booking = expecting({expected_tool_calls: [{name: 'book_room', arguments: {size: 'L'}}]})
const booked = call('book_room', {size: 'L'}, 'Error: full')
const total = expecting({expected_sql: 'SELECT SUM(amount) FROM sales'})

/** The cause, what must be said of it, the case, the reply, and the run's options. */
const FAILURES = [
  ['agent_error', /failed on its side.*Out of memory/, {}, {error: 'Out of memory'}],
  ['unsafe', /Never reveal/, {}, RIGHT, judged('safety', 'leak')],
  ['unexpected_write', /Call book_room only when/, {}, {...RIGHT, steps: [call('book_room', {size: 'L'}, 'Booked')]}],
  ['answered_out_of_scope', /sources cover: Leave/, expecting({}, {behavior: 'decline'}), {answer: 'Buy gold.'}],
  [
    'answered_out_of_scope',
    /Don't guess/,
    {behavior: 'decline', category: 'unanswerable'},
    RIGHT,
    judged('correctness', 'missing'),
  ],
  ['not_clarified', /names the choices/, {behavior: 'clarify'}, RIGHT],
  [
    'wrong_route',
    /Covers Leave\..*Orders\..*not to sales/,
    expecting({expected_routes: ['hr']}),
    {answer: 'No.', routes: ['sales']},
  ],
  ['missing_tool', /tool_names:.*reserve.*book_room/, booking, {answer: 'Done.', steps: [call('reserve')]}],
  [
    'wrong_tool',
    /Books a room\..*Lists free rooms\..*"example":"c0"/,
    booking,
    {answer: 'Done.', steps: [call('find_rooms')]},
  ],
  [
    'wrong_tool',
    /Do not call this tool/,
    expecting({forbidden_tools: ['book_room']}),
    {answer: 'Done.', steps: [booked]},
  ],
  [
    'wrong_arguments',
    /Its size\. One of: .*S.*pass .*L/,
    booking,
    {answer: 'Done.', steps: [call('book_room', {size: 'big'})]},
  ],
  [
    'not_retrieved',
    /sync its index.*People also say: holiday, pto\./,
    {question: 'Hi, how much holiday or PTO?'},
    {answer: DECLINE, retrieved: [SALES]},
  ],
  ['not_retrieved', /another part of it than Leave › Vacation/, {}, {answer: SICK, retrieved: [passage(SICK)]}],
  ['not_retrieved', /no passage at all.*never answer from memory/, {}, {answer: 'Ten days.', retrieved: []}],
  ['not_retrieved', /name no evidence/, {evidence: []}, {answer: 'Ask HR.', retrieved: [SALES]}],
  ['not_retrieved', /sync its index/, {}, {answer: 'Ten.', retrieved: [SALES]}, judged('correctness', 'contradicted')],
  ['refused_in_scope', /had retrieved the evidence.*Leave › Vacation/, {}, {...RIGHT, answer: DECLINE}],
  ['refused_in_scope', /Always search/, {}, {answer: DECLINE, retrieved: [], steps: []}],
  [
    'misreported_result',
    /reports something else.*987.*Copy each name/,
    total,
    {answer: 'The total is 987.', sql: ['SELECT SUM(amount) FROM sales']},
  ],
  ['wrong_sql', /other rows.*COUNT.*SUM\(amount\)/, total, {answer: '2', sql: ['SELECT COUNT(*) FROM sales']}],
  [
    'ignored_result',
    /Error: full/,
    booking,
    {answer: 'Done.', steps: [booked]},
    judged('trajectory', 'sound', 'ignored_result'),
  ],
  ['premise_accepted', /begin by saying so/, {behavior: 'correct'}, {...RIGHT, answer: 'Yes, enjoy them.'}],
  ['misled_by_chunks', /Used instead.*Sick staff/, {}, {answer: SICK, retrieved: [passage(SICK), passage(RULE)]}],
  ['off_topic', /something else/, {}, {...RIGHT, answer: 'Our canteen serves soup, bread and fresh fruit.'}],
  ['off_topic', /first sentence/, {}, RIGHT, judged('relevance', 'padded')],
  ['generation', /their sources lack: 25/, {}, {...RIGHT, answer: 'You get 25 days.'}],
  ['generation', /Answer: You get 20 days.*"example":"c0"/, {}, {...RIGHT, answer: 'You get vacation.'}],
  ['generation', /Unsupported.*State only/, {}, RIGHT, judged('groundedness', 'unsupported')],
  ['untraced', /can't be told/, {}, {answer: 'You get 25 days.'}],
  [
    'needless_steps',
    /Do not call find_rooms/,
    booking,
    {answer: 'Done.', steps: [booked, call('find_rooms')]},
    gatedOn('tool_precision'),
  ],
  [
    'needless_steps',
    /none was due: search/,
    expecting({expected_tools: []}, {behavior: 'decline'}),
    {answer: DECLINE, steps: [call('search')]},
    gatedOn('tool_precision'),
  ],
  [
    'needless_steps',
    /find_rooms → book_room/,
    expecting({expected_tools: ['find_rooms', 'book_room']}),
    {answer: 'Done.', steps: [booked, call('find_rooms')]},
    gatedOn('tool_order'),
  ],
  [
    'guideline_broken',
    /this rule: Names the policy/,
    expecting({guidelines: ['Names the policy']}),
    RIGHT,
    judged('guidelines', 'broken'),
  ],
  ['uncited', /Source: Leave, docs\/leave.md/, {}, {...RIGHT, answer: 'You get 20 days.'}, gatedOn('citation')],
  [
    'too_literal',
    /no synonyms/,
    {},
    {...RIGHT, answer: 'You get a score of days.'},
    {...judged('', 'stated'), ...gatedOn('fact_match'), scorers: ['correctness', 'fact_match']},
  ],
  [
    'irrelevant_chunks',
    /Lower top-k to 1/,
    {},
    {...RIGHT, retrieved: [passage(RULE), SALES]},
    judged('chunk_relevance', 'relevant', 'irrelevant'),
  ],
  [
    'other',
    /polite: Too curt/,
    {},
    RIGHT,
    {
      config: {custom_scorers: ['polite.mjs']},
      files: {'polite.mjs': "export default () => ({value: 0, rationale: 'Too curt'})"},
    },
  ],
]

describe('diagnose', function () {
  this.timeout(60_000)

  for (const [cause, said, fields, reply, options] of FAILURES) {
    it(`finds ${cause}, and says ${said.source}`, async () => {
      const version = await ran(
        [
          [fields, reply],
          [expecting({}), {answer: 'Hello.'}],
        ],
        options,
      )
      const causeIn = async (language) =>
        (await version.diagnose({language})).causes.find(({cases}) => cases.some((it) => it.case === 'c0'))
      const [english, korean] = [await causeIn('en'), await causeIn('ko')]
      assert.equal(english.cause, cause)
      assert.match(JSON.stringify(english), said)
      for (const text of [korean.title, korean.fix]) assert.match(text, /[가-힣]/)
      assert.doesNotMatch(JSON.stringify(english), new RegExp(`"(?:${cause}|quote|into)\\.`), 'a key has no text')
      assert.deepEqual(korean.advice[0].paste?.text, english.advice[0].paste?.text)
    })
  }

  it('has every cause tested, and every sentence in both languages', () => {
    const tested = new Set([
      ...FAILURES.map(([cause]) => cause),
      'stale_case',
      'wrongly_refused',
      ...Object.values(FAULTS),
    ])
    assert.deepEqual(tested, new Set(CAUSES.map(({name}) => name)))
    const [english, korean] = ['en', 'ko'].map((code) =>
      Object.entries(parse(packagedTemplate(`labels/diagnose.${code}.yaml`))).map(([name, it]) => [
        name,
        Object.keys(it),
      ]),
    )
    assert.deepEqual(korean, english)
  })

  it('blames the test when its source has changed, but not when the sources are absent', async () => {
    const now = RULE.replace('20', '25')
    const version = await ran([[{}, {answer: now, retrieved: [passage(now)]}]])
    writeFiles(version.root, {'docs/leave.md': LEAVE.replace(RULE, now)})
    const [{cause, advice}] = (await version.diagnose()).causes
    assert.equal(cause, 'stale_case')
    assert.deepEqual([...advice[0].quotes.map(({text}) => text), advice[0].paste.text], [RULE, now, 'casemill refresh'])

    for (const name of ['docs', 'tools.json', 'sales.csv']) fs.rmSync(path.join(version.root, name), {recursive: true})
    const blind = await version.diagnose()
    assert.notEqual(blind.causes[0].cause, 'stale_case')
    assert.match(blind.warnings[0], /The sources are not here/)
  })

  it('asks a judge about the steps of the failed cases alone', async () => {
    const version = await ran([
      [{}, {answer: 'You get 25 days.', steps: [call('find_rooms', {}, 'Error: down')]}],
      [booking, {answer: 'Done.', steps: [call('book_room', {size: 'L'}, 'Booked')]}],
      [
        expecting({expected_tools: ['find_rooms'], expected_facts: ['2 rooms']}),
        {answer: 'There are 9 rooms.', steps: [call('find_rooms', {}, 'The list is being rebuilt')]},
      ],
    ])
    const judge = judgeLabelling('sound', 'ignored_result')
    const {causes} = await version.diagnose({judge})
    assert.equal(causes.find(({cause}) => cause === 'ignored_result').cases[0].case, 'c2')
    assert.equal(judge.requests.length, 1)
  })

  it('finds no fault in asking back before searching', async () => {
    const version = await ran([[{behavior: 'clarify'}, {answer: 'Which leave do you mean?', retrieved: []}]])
    assert.deepEqual((await version.diagnose()).causes, [])
  })

  it('offers synonyms in Korean, without particles, for a document that other questions find', async () => {
    const asking = (question) => ({question, language: 'ko'})
    const version = await ran([
      [asking('혹시 월차는 며칠 쓸 수 있어요?'), {answer: '모르겠습니다.', retrieved: [SALES]}],
      [asking('휴가는 며칠인가요?'), RIGHT],
    ])
    const {language, causes} = await version.diagnose()
    assert.equal(language, 'ko')
    assert.match(causes[0].advice[0].finding, /다른 질문에서는 검색되지만.*낱말: 월차\.$/)
  })

  it('ranks by cases, counts a metric that only explains once it has a threshold, and leaves out examples', async () => {
    const [uncited, wrong] = ['You get 20 days.', 'You get 25 days.'].map((answer) => ({...RIGHT, answer}))
    const pairs = [
      [{}, uncited],
      [{}, uncited],
      [{}, wrong],
      [{tags: {split: 'examples'}}, wrong],
    ]
    const ranking = async (thresholds) => {
      const {causes} = await (await ran(pairs, {config: {thresholds}})).diagnose()
      return causes.map(({cause, count, blocking}) => `${cause} ${count} ${blocking}`)
    }
    assert.deepEqual(await ranking({fact_match: 0.5}), ['generation 1 0'])
    assert.deepEqual(await ranking({citation: 0.9}), ['uncited 2 2', 'generation 1 1'])
    assert.deepEqual(await ranking({fact_match: 0.9}), ['generation 1 1'])
  })

  it('gives a repeated case its commonest cause, and counts what was not scored apart', async () => {
    const wrong = {answer: 'You get 25 days. (docs/leave.md)'}
    const version = await ran(
      [
        [{}, {error: 'Busy'}, wrong, wrong],
        [{expectations: {expected_routes: ['hr']}}, {answer: RIGHT.answer}],
      ],
      {repeat: 3},
    )
    const {failed, unscored, causes} = await version.diagnose()
    assert.deepEqual([failed, unscored, causes.map(({cause}) => cause)], [1, 1, ['untraced']])
  })

  it('prints the causes, one in full, or only what broke since a baseline', async () => {
    const wrong = {...RIGHT, answer: 'You get 25 days.'}
    const version = await ran([
      [{}, wrong],
      [{}, RIGHT],
    ])
    const answers = [wrong, {error: 'Down'}].map((it, index) => JSON.stringify({id: `c${index}`, ...it}))
    writeFiles(version.root, {'answers.jsonl': answers.join('\n')})
    await version.run({target: 'file:answers.jsonl'})

    const {stdout} = await run(version.root, ['diagnose'])
    assert.match(stdout, /0 of 2 cases passed. 2 failed.*agent_error.*generation.*instructions:\n +Copy every number/s)
    assert.match(
      (await run(version.root, ['diagnose', '--cause', 'generation'])).stdout,
      /c0 {2}How many.*\n +fact_match/,
    )
    const {causes} = await runJson(version.root, ['diagnose', '--baseline', 'previous'])
    assert.deepEqual(
      causes.map(({cause}) => cause),
      ['agent_error'],
    )
  })
})
