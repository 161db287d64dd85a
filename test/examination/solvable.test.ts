import assert from 'node:assert/strict'
import fc from 'fast-check'
import {unsolvableArguments} from '../../src/examination/solvable.js'
import {aCase} from '../support/cases.js'
import {aFunction, toolsIn} from '../support/tools.js'

const stops = {
  type: 'array',
  items: {
    type: 'object',
    properties: {city: {type: 'string'}, day: {type: 'string', format: 'date'}},
    required: ['city', 'day'],
  },
}
const FUNCTIONS = [
  aFunction('get_parcel', 'Look up a parcel.', {parcel_id: 'Its number.'}),
  aFunction('list_parcels', "List a customer's parcels.", {customer_id: 'Their number.'}),
  aFunction('get_time', 'Tell the time.'),
  aFunction('cancel_parcel', 'Cancel a parcel.', {parcel_id: 'Its number.', reason: 'Why.'}),
  aFunction('set_route', 'Change the way.', {parcel_id: 'Its number.', stops, speed: {enum: ['slow', 'fast']}}),
]

describe('whether the expected arguments can be known', () => {
  let tools
  before(async () => (tools = await toolsIn(FUNCTIONS)))
  const faults = (scenario, name, values, given = tools) =>
    unsolvableArguments(
      aCase({
        question: 'I need help with a delivery.',
        category: 'scenario',
        expectations: {
          scenario: scenario && {goal: 'Get help', ...scenario},
          expected_tool_calls: [{name, arguments: values}],
        },
      }),
      given,
    ).map(({argument, why}) => `${argument} ${why}`)

  const rows = [
    ['a value that the user knows', {knows: {parcel_id: 'P7'}}, {parcel_id: 'P7'}, []],
    ['a value in the goal', {goal: '소포 P7을 취소한다'}, {parcel_id: 'P7'}, []],
    ['a value in a later line', {later: [{when: 'done', say: 'And P7 too.'}]}, {parcel_id: 'P7'}, []],
    ['a value that a look-up finds', {knows: {'Customer ID': 'C1'}}, {parcel_id: 'P7'}, []],
    ["text in the agent's words", {knows: {parcel_id: 'P7'}}, {parcel_id: 'P7', reason: 'Not needed'}, []],
    ['a case with no brief', undefined, {parcel_id: 'P7'}, []],
    ['a value that nothing leads to', {knows: {colour: 'red'}}, {parcel_id: 'P7'}, ['parcel_id unknown']],
    ['another value than the user gives', {knows: {parcel_id: 'P8'}}, {parcel_id: 'P7'}, ['parcel_id unknown']],
    ['a value of the wrong type', {knows: {parcel_id: 7}}, {parcel_id: 7}, ['parcel_id schema']],
    ['a parameter that the tool lacks', {knows: {id: 'P7'}}, {parcel: 'P7'}, ['parcel schema']],
  ]
  for (const [title, scenario, values, expected] of rows)
    it(`${expected.length > 0 ? 'finds' : 'accepts'} ${title}`, () =>
      assert.deepEqual(faults(scenario, 'cancel_parcel', values), expected))

  it('looks at nested values, and lets a call leave out what the tool requires', () => {
    const writes = tools.filter(({writes}) => writes)
    const route = (values) => faults({knows: {first: 'Oslo'}}, 'set_route', values, writes)
    assert.deepEqual(route({stops: [{city: 'Oslo'}, {city: 'Bergen'}]}), ['stops.1.city unknown'])
    assert.deepEqual(route({stops: [{city: 'Oslo', day: 'soon'}], speed: 'warp'}), ['stops schema', 'speed schema'])
  })

  it('accepts any identifier that the user knows, and none that differs from it', () => {
    const id = fc.stringMatching(/^[A-Z]{1,3}-?[1-9]\d{2,6}$/)
    fc.assert(
      fc.property(id, (known) => {
        assert.deepEqual(faults({knows: {parcel_id: known}}, 'cancel_parcel', {parcel_id: known}), [])
        assert.equal(faults({knows: {parcel_id: known}}, 'cancel_parcel', {parcel_id: `${known}1`}).length, 1)
      }),
    )
  })
})
