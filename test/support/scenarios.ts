// A shop with a rule and two tools, and conversations about it.
import {aCase} from './cases.js'

export const RULE = 'An address can be changed within 14 days of the order.'
const text = {type: 'string'}
const tool = (name, description, properties) => ({
  name,
  description,
  parameters: {type: 'object', properties, required: Object.keys(properties)},
})

export const SHOP = {
  'casemill.yaml': 'sources: [docs, tools.json]',
  'docs/policy.md': `# Orders\n\n## Changes\n\n${RULE} Gift wrapping is free.\n`,
  'tools.json': JSON.stringify([
    tool('get_order', 'Reads an order.', {order_id: text}),
    tool('set_address', 'Changes the address of an order.', {order_id: text, address: text}),
  ]),
}

export const BRIEF = {
  goal: 'Move order 0512 to the new flat',
  persona: 'in a hurry',
  knows: {order_id: '0512', address: '7 Elm Row', floor: 3},
  later: [{when: 'asked_to_confirm', say: 'No, send it to 9 Oak Lane.', knows: {address: '9 Oak Lane'}}],
  max_turns: 8,
}

export function aScenario({brief = {}, ...overrides} = {}) {
  const call = {name: 'set_address', arguments: {order_id: '0512', address: '9 Oak Lane'}}
  return aCase({
    question: 'I need to change my delivery address.',
    category: 'scenario',
    status: 'kept',
    expectations: {scenario: {...BRIEF, ...brief}, expected_tools: [call.name], expected_tool_calls: [call]},
    ...overrides,
  })
}

/** An ambiguous question, whose user says what they meant when asked. */
export function anAskBack(overrides = {}) {
  return aCase({
    question: 'How long do I have?',
    category: 'ambiguous',
    behavior: 'clarify',
    status: 'kept',
    expectations: {
      expected_response: 'Do you mean to change an address, or to return something?',
      expected_readings: ['14 days for an address', '30 days for a return'],
      scenario: {goal: 'How long do I have to change an address?'},
      expected_facts: ['14 days'],
    },
    ...overrides,
  })
}
