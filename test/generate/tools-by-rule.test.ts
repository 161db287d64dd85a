import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {examplesIn} from '../../src/sources/tools/examples.js'
import {argumentProblem} from '../../src/sources/tools/validate.js'
import {folderWith, projectRoot, realData} from '../support/folders.js'
import {aFunction, toolsIn} from '../support/tools.js'
import {generateIn} from './support.js'

const question = ({messages}) => messages[0].content
const ofKind = (cases, variant) => cases.filter(({tags}) => tags.variant === variant)
const called = (cases) => new Set(cases.flatMap(({expectations}) => expectations.expected_tools))
const options = (file, count) => ({sources: [{path: file}], mix: {tool: 1}, count})

async function casesFor(functions, count, more = {}) {
  const folder = folderWith({'tools.json': JSON.stringify(functions)})
  return (await generateIn(folder, {...options('tools.json', count), ...more})).cases
}

describe('tool cases by rule', () => {
  for (const name of [
    'tau-airline/tools.json',
    'functionchat-ko/tools.json',
    'openapi/petstore.yaml',
    'openapi/twilio_messaging_v2.yaml',
  ]) {
    it(`gives valid arguments to the tools of ${name}`, async function () {
      const content = fs.readFileSync(realData(`tools/${name}`) ?? this.skip())
      const file = path.basename(name)
      const tools = await toolsIn(content, file)
      for (const seed of [1, 2]) {
        const {cases} = await generateIn(folderWith({[file]: content}), {...options(file, tools.length), seed})
        assert.ok(called(cases).size > 0)
        for (const call of cases.flatMap(({expectations}) => expectations.expected_tool_calls ?? [])) {
          assert.equal(
            argumentProblem(
              tools.find((it) => it.name === call.name),
              call.arguments,
            ),
            undefined,
          )
        }
      }
    })
  }

  for (const language of ['en', 'ko']) {
    it(`writes each kind of case for the ${language} example`, async () => {
      const functions = JSON.parse(
        fs.readFileSync(path.join(projectRoot, 'templates/examples', language, 'tools.json'), 'utf8'),
      )
      const cases = await casesFor(functions, 20)
      assert.equal(cases.length, 20)
      for (const it of cases) {
        const {expected_tools: names, expected_tool_calls: calls, max_steps, guidelines} = it.expectations
        assert.equal(it.language, language)
        assert.doesNotMatch(question(it), /_|undefined|\([은는이가을를와과으]\)/)
        assert.ok(guidelines.length > 0 && max_steps >= names.length)
        assert.deepEqual(
          calls?.map(({name}) => name),
          names.length > 0 ? names : undefined,
        )
        assert.equal(
          it.tags.writes,
          it.depends_on?.some(({uri}) => uri === 'tools.json#request_leave') ? 'true' : undefined,
        )
      }
      const [[twice], [several], [missing], [unfitting]] = [
        'same_tool_twice',
        'several_calls',
        'missing_argument',
        'no_fitting_tool',
      ].map((kind) => ofKind(cases, kind))
      assert.deepEqual(
        [called([twice]).size, twice.expectations.expected_tools.length, called([several]).size],
        [1, 2, 2],
      )
      const {
        scenario,
        expected_tool_calls: [call],
        expected_response: asksBack,
      } = missing.expectations
      const [asked, value] = [missing.messages[0].content, call.arguments[missing.tags.missing]]
      assert.deepEqual([missing.behavior, scenario], ['clarify', {goal: asked, knows: {[missing.tags.missing]: value}}])
      assert.ok(value && !asked.includes(value) && asksBack.endsWith('?'))
      assert.deepEqual([unfitting.behavior, unfitting.expectations.expected_tools], ['decline', []])
    })
  }

  it('tells apart two tools of one description, and forbids the other', async () => {
    const twins = ['direct', 'connecting'].map((kind) =>
      aFunction(`search_${kind}_flight`, 'Search direct flights.', {date: 'As YYYY-MM-DD.'}),
    )
    const cases = ofKind(await casesFor(twins, 6), 'confusable')
    assert.equal(called(cases).size, 2)
    for (const it of cases) {
      const [own, other] = question(it).includes('connecting') ? ['connecting', 'direct'] : ['direct', 'connecting']
      assert.deepEqual(
        [it.expectations.expected_tools, it.expectations.forbidden_tools],
        [[`search_${own}_flight`], [`search_${other}_flight`]],
      )
    }
  })

  it('puts a value where a person would say it', async () => {
    const expected = [
      [
        aFunction('cancel', 'Cancels the whole reservation.', {reservation_id: "Such as 'ZFA'."}),
        /cancel reservation ZFA[.?]$/i,
      ],
      [
        aFunction('weather', 'Get current weather in a given location', {location: 'e.g. Paris, TX'}),
        /the current weather in Paris, TX[.?]$/,
      ],
      [
        aFunction('weather', '특정 지역의 현재 날씨를 제공합니다', {location: '지역 이름 (예: 울산)'}),
        /^울산의 현재 날씨 알려 [주줘줄]/,
      ],
      [
        aFunction('find', '특정 검색어로 메모를 찾는 함수', {query: '검색어 (예: 회식)'}),
        /^'회식'으로 메모 찾아 [주줘줄]/,
      ],
    ]
    for (const [definition, wording] of expected) assert.match(question((await casesFor([definition], 1))[0]), wording)
  })

  it('keeps ranges in order, and fills nested, patterned and oddly named parameters', async () => {
    const properties = {
      min_price: {type: 'integer'},
      max_price: {type: 'integer'},
      stay: {
        type: 'object',
        properties: {start_date: {type: 'string', format: 'date'}, end_date: {type: 'string', format: 'date'}},
      },
      hotel_id: {type: 'string', pattern: String.raw`^H-\d{5}$`},
      ['__proto__']: {enum: ['suite']},
    }
    const cases = ofKind(await casesFor([aFunction('find_rooms', 'Find rooms.', properties)], 8), 'one_call')
    assert.ok(cases.length > 1)
    for (const {arguments: given} of cases.flatMap(({expectations}) => expectations.expected_tool_calls)) {
      assert.ok(given.min_price < given.max_price && given.stay.start_date < given.stay.end_date)
      assert.match(given.hotel_id, /^H-\d{5}$/)
      assert.ok(Object.hasOwn(given, '__proto__'))
    }
  })

  it('asks back, and invents nothing, where it knows no value', async () => {
    const cases = await casesFor(
      [aFunction('get_sequence', 'Get the sequence of a protein.', {protein: 'The protein.'})],
      5,
    )
    assert.deepEqual(called(cases), new Set())
    assert.equal(ofKind(cases, 'missing_argument')[0].tags.missing, 'protein')
  })

  it('starts a second job with the tools that no case calls', async () => {
    const things = ['order', 'invoice', 'ticket', 'parcel', 'badge', 'locker']
    const folder = folderWith({
      'tools.json': JSON.stringify(things.map((it) => aFunction(`get_${it}`, `Get a ${it}.`, {[`${it}_id`]: ''}))),
    })
    const first = await generateIn(folder, options('tools.json', 2))
    const second = await generateIn(folder, options('tools.json', things.length - called(first.cases).size))
    assert.equal(called([...first.cases, ...second.cases]).size, things.length)
  })

  it('finds the values that a description offers', () => {
    const offers = [
      ["The date as 'YYYY-MM-DD', such as '2024-05-01'.", ['2024-05-01']],
      ['The platform e.g. Xbox, Playstation or PC', ['Xbox', 'Playstation', 'PC']],
      ['활동 수준(낮음, 보통, 높음 중 선택)', ['낮음', '보통', '높음']],
      ["The user's name as in the 'People' table", []],
    ]
    for (const [description, values] of offers) assert.deepEqual(examplesIn(description), values)
  })
})
