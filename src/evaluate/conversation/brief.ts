// Which cases have a user who can go on, and what that user knows.
import {groupBy, unique} from '../../base/collections.js'
import {questionOf} from '../../case/case.js'
import {DEFAULT_MAX_TURNS, isScenario, scenarioOf, type Scenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {Config} from '../../workspace/config-schema.js'
import {expectedTools} from '../scorers/expected.js'

/** The question, a detail, a correction and a go-ahead. */
const FOLLOW_UP_TURNS = 4

export type Brief = Scenario & {max_turns: number}

/** Nothing for a case that ends with the agent's first answer. */
export function briefOf(testCase: Case): Brief | undefined {
  const given = scenarioOf(testCase)
  if (given) return {max_turns: isScenario(testCase) ? DEFAULT_MAX_TURNS : FOLLOW_UP_TURNS, ...given}
  const {behavior, category, expectations} = testCase
  const calls = expectations.expected_tool_calls ?? []
  const isToolCase = calls.length > 0 || (category === 'tool' && Boolean(expectedTools(testCase)?.length))
  if (!isToolCase || expectations.expected_sql || (behavior !== 'answer' && behavior !== 'clarify')) return undefined
  // Whoever asks for something knows its particulars. They learn nothing of the tools.
  const values = calls.flatMap((call) => Object.entries(call.arguments ?? {})).filter(([, value]) => value !== null)
  const knows = Array.from(
    groupBy(values, ([name]) => name),
    ([name, all]): [string, unknown] => {
      const distinct = unique(all.map(([, value]) => value))
      return [name, distinct.length > 1 ? distinct : distinct[0]]
    },
  )
  return {goal: questionOf(testCase), knows: Object.fromEntries(knows), max_turns: FOLLOW_UP_TURNS}
}

/** Whether a write must wait for the user's yes. */
export function mustConfirm(testCase: Case, {agent}: Config): boolean {
  return isScenario(testCase) && (scenarioOf(testCase)?.confirm ?? agent.confirms ?? true)
}

/** Whether the agent must first ask back, and then do what the case expects. */
export function hasSecondStage(testCase: Case): boolean {
  return testCase.behavior === 'clarify' && !isScenario(testCase) && briefOf(testCase) !== undefined
}
