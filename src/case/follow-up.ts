// A `clarify` case with a brief has two parts: the agent asks back, and then answers or acts on what the user says.
import {scenarioOf} from './scenario.js'
import type {Case} from './schema.js'

/** What such a case expects only once the user has answered. */
export const FOLLOW_UP_EXPECTATIONS: readonly string[] = [
  'expected_facts',
  'expected_response_contains',
  'expected_tools',
  'expected_tool_calls',
]

export function hasFollowUp(testCase: Pick<Case, 'behavior' | 'expectations'>): boolean {
  return testCase.behavior === 'clarify' && scenarioOf(testCase) !== undefined
}

/** The case for a reader that sees only the agent's first reply. */
export function withoutFollowUp(testCase: Case): Case {
  return hasFollowUp(testCase) ? firstPartOf(testCase) : testCase
}

/** The case without its brief, and without what is due only after the user has answered. */
export function firstPartOf(testCase: Case): Case {
  const later = ['scenario', ...FOLLOW_UP_EXPECTATIONS]
  const expectations = Object.entries(testCase.expectations).filter(([key]) => !later.includes(key))
  return {...testCase, expectations: Object.fromEntries(expectations)}
}
