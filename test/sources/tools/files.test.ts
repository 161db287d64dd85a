import assert from 'node:assert/strict'
import fs from 'node:fs'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import {stringify} from 'yaml'
import {InputError} from '../../../src/base/errors.js'
import {confusablePairs} from '../../../src/sources/tools/confusable.js'
import {argumentProblem} from '../../../src/sources/tools/validate.js'
import {saysItWrites} from '../../../src/sources/tools/writes.js'
import {realData} from '../../support/folders.js'
import {aFunction, toolsIn} from '../../support/tools.js'

const weather = aFunction('get_weather', '특정 지역의 현재 날씨 정보를 알려 줍니다', {city: '날씨를 가져올 도시 이름'})
const {name, description, parameters} = weather.function
const hashes = (tools) => tools.map(({hash}) => hash)

describe('a file of tools', () => {
  const shapes = {
    'a request body': {model: 'x', tools: [weather, {type: 'web_search'}]},
    'one tool alone': weather,
    'the Responses form': [{type: 'function', ...weather.function}],
    'the older functions form': {functions: [weather.function]},
    'a map by name': {tools: {[name]: {description, parameters}}},
    "Anthropic's form": [{name, description, input_schema: parameters}],
    "Gemini's form": {
      tools: [{functionDeclarations: [{name, description, parameters: {...parameters, type: 'OBJECT'}}]}],
    },
    "Bedrock's form": {toolConfig: {tools: [{toolSpec: {name, description, inputSchema: {json: parameters}}}]}},
    'a saved MCP reply': {jsonrpc: '2.0', id: 1, result: {tools: [{name, description, inputSchema: parameters}]}},
  }
  for (const [shape, content] of Object.entries(shapes)) {
    it(`gives the same tool from ${shape}`, async () => {
      assert.deepEqual(hashes(await toolsIn(content)), hashes(await toolsIn([weather])))
    })
  }

  const json = JSON.stringify([weather], null, 2)
  const savings = [
    ['a byte order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`, 'tools.JSON'],
    ['UTF-16', iconv.encode(json, 'utf16le', {addBOM: true}), 'tools.json'],
    ['CP949', iconv.encode(json, 'cp949'), 'tools.json'],
    ['decomposed Hangul', json.normalize('NFD'), 'tools.json'],
    ['YAML with a comment', `# tools\n---\n${stringify([weather])}`, 'tools.yml'],
  ]
  for (const [saving, content, file] of savings) {
    it(`gives the same tool when saved with ${saving}`, async () => {
      assert.deepEqual(hashes(await toolsIn(content, file)), hashes(await toolsIn([weather])))
    })
  }

  it('keeps a tool without parameters beside others', async () => {
    const tools = await toolsIn([weather.function, {name: 'get_time', description: 'Get the time.'}])
    assert.deepEqual(tools[1].parameters, {type: 'object', properties: {}})
  })

  it('says why a file gives no tools', async () => {
    const nested = `${'['.repeat(500)}${']'.repeat(500)}`
    const faults = [
      ['', /empty/],
      ['[{"name": "a"},]', /trailing commas/],
      ['[\n{"name": "a"\n"b"}]', /not valid JSON.*line 3/],
      [{name: 'my-package', description: 'A package', version: '1'}, /neither a list of tools/],
      [[{type: 'function', function: {description: 'x'}}], /number 1 has no "name"/],
      [[weather, aFunction(name, 'Another')], /two different tools named "get_weather"/],
      [[{name, description, parameters: {city: {type: 'string'}}}], /not JSON Schema/],
      [nested, /nests/],
      [Array.from({length: 2001}, (_, index) => aFunction(`t${index}`, 'x')), /more than 2,000 tools/],
    ]
    for (const [content, reason] of faults) await assert.rejects(toolsIn(content), reason)
  })

  it('reads any JSON as the parameters, or refuses it with a reason', async () => {
    const keys = fc.constantFrom(
      'type',
      'properties',
      'items',
      'required',
      'enum',
      'anyOf',
      'allOf',
      '$ref',
      'pattern',
      'minimum',
      'multipleOf',
      'format',
      '__proto__',
    )
    const leaves = fc.oneof(
      fc.jsonValue({maxDepth: 1}),
      fc.constantFrom('#', '#/properties', 'string', 'array', '(', 0),
    )
    const {schema} = fc.letrec((tie) => ({
      schema: fc.dictionary(keys, fc.oneof({maxDepth: 3}, leaves, tie('schema')), {maxKeys: 4}),
    }))
    await fc.assert(
      fc.asyncProperty(schema, async (field) => {
        const tools = await toolsIn([aFunction('f', 'x', {field})]).catch((error) =>
          assert.ok(error instanceof InputError, error),
        )
        if (tools) assert.equal(argumentProblem(tools[0], {}) === undefined, field.readOnly === true)
      }),
      {numRuns: 60},
    )
  })
})

describe('an OpenAPI description', () => {
  const ref = (to) => ({$ref: `#/components/${to}`})
  const body = (schema) => ({required: true, content: {'application/json': {schema}}})
  const api = (paths, components = {}) => ({openapi: '3.0.3', paths, components})
  const components = {
    parameters: {Id: {name: 'id', in: 'path', schema: {type: 'integer'}}},
    schemas: {
      Named: {required: ['name', 'created'], properties: {name: {type: 'string'}, created: {readOnly: true}}},
      Folder: {
        allOf: [
          ref('schemas/Named'),
          {properties: {parent: ref('schemas/Folder'), size: {type: 'integer', nullable: true}}},
        ],
      },
    },
  }

  it('joins parameters and body, through references and cycles, and leaves out credentials', async () => {
    const key = {name: 'X-Api-Key', in: 'header', required: true, schema: {type: 'string'}}
    const item = {
      parameters: [ref('parameters/Id'), key],
      get: {},
      put: {operationId: 'saveFolder', requestBody: body(ref('schemas/Folder'))},
    }
    const [get, put] = await toolsIn(stringify(api({'/folders/{id}': item}, components)), 'api.yaml')
    assert.deepEqual(
      [get.name, get.writes, put.uri, put.writes],
      ['get_folders_by_id', false, 'api.yaml#saveFolder', true],
    )
    assert.deepEqual(Object.keys(put.parameters.properties), ['id', 'name', 'parent', 'size'])
    assert.equal(argumentProblem(put, {id: 1, name: 'a', size: null, parent: {name: 'b'}}), undefined)
    assert.equal(argumentProblem(put, {id: 1}), 'name is required')
    assert.equal(argumentProblem(put, {id: '1', name: 'a'}), 'id must be integer')
    assert.match(argumentProblem(put, {id: 1, nme: 'a'}), /no parameter "nme". Did you mean "name"/)
  })

  it('reads references that double at each level without blowing up', async () => {
    const level = (n) => ({properties: {a: ref(`schemas/L${n + 1}`), b: ref(`schemas/L${n + 1}`)}})
    const schemas = Object.fromEntries(Array.from({length: 41}, (_, n) => [`L${n}`, n < 40 ? level(n) : {}]))
    const [tool] = await toolsIn(api({'/x': {post: {requestBody: body(ref('schemas/L0'))}}}, {schemas}))
    assert.deepEqual(Object.keys(tool.parameters.properties), ['a', 'b'])
  })

  it('names a reference that it cannot follow', async () => {
    const withParameter = (parameter, parts) => toolsIn(api({'/x': {get: {parameters: [parameter]}}}, parts))
    await assert.rejects(withParameter(ref('parameters/Gone')), /Gone" points at nothing/)
    await assert.rejects(withParameter({$ref: 'common.yaml#/Id'}), /another file/)
    await assert.rejects(withParameter(ref('parameters/A'), {parameters: {A: ref('parameters/A')}}), /circle/)
    await assert.rejects(toolsIn(api({'/x': {post: {requestBody: body({$ref: 'pet.yaml'})}}})), /another file/)
  })
})

describe('what is told from the words of a tool', () => {
  it('knows which tools write', () => {
    const writing = [
      ['cancel_order', ''],
      ['return_item', ''],
      ['f', 'Find or create a user.'],
      ['f', '예약을 취소합니다'],
      ['f', '주문을 취소하고 결과를 반환'],
    ]
    const reading = [
      ['order_search', ''],
      ['f', 'Returns the price.'],
      ['f', '예약 내역을 조회합니다'],
      ['generate_password', '임의의 비밀번호 계산'],
    ]
    for (const tool of writing) assert.equal(saysItWrites(...tool), true, tool.join())
    for (const tool of reading) assert.equal(saysItWrites(...tool), false, tool.join())
  })

  it('pairs descriptions that are the same or nearly so, and no others', async () => {
    const tools = await toolsIn([
      aFunction('orders', 'Search the orders of a customer by date.'),
      aFunction('old_orders', 'Search the archived orders of a customer by date.'),
      aFunction('refund', 'Refund an order.'),
      aFunction('a', '오늘의 환율을 알려 줍니다'),
      aFunction('b', '오늘의 환율을 알려줍니다.'),
    ])
    assert.deepEqual(
      confusablePairs(tools).map(({a, b}) => `${a.name} ${b.name}`),
      ['a b', 'orders old_orders'],
    )
  })

  it("finds the airline's two searches", async function () {
    const file = realData('tools/tau-airline/tools.json') ?? this.skip()
    const pairs = confusablePairs(await toolsIn(fs.readFileSync(file)))
    assert.deepEqual(
      pairs.map(({a, b}) => [a.name, b.name]),
      [['search_direct_flight', 'search_onestop_flight']],
    )
  })
})
