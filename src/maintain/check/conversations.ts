// Conversations that no agent could pass, or that can't be played.
import {DEFAULT_MAX_TURNS, SCENARIO, scenarioOf, scenarioProblem, type Scenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {looksLikeBrief} from '../../dataset/brief.js'
import {unsolvableArguments} from '../../examination/solvable.js'
import type {Tool} from '../../sources/tools/tool.js'
import type {Finding} from './finding.js'

/** `confirms` is whether an agent must ask before it writes, where a brief doesn't say. */
export function conversationFindings(testCase: Case, tools: readonly Tool[], confirms: boolean): Finding[] {
  const {id, category, expectations} = testCase
  const brief = scenarioOf(testCase)
  if (!brief) {
    if (category !== SCENARIO && !looksLikeBrief(expectations.scenario)) return []
    const fault =
      expectations.scenario === undefined
        ? 'It has no brief'
        : `Its brief has a fault (${scenarioProblem(expectations.scenario)})`
    return [{case: id, code: 'bad_brief', message: `${fault}, so no user can play it.`}]
  }
  // A call that doesn't fit its schema is found as stale.
  const unknown = unsolvableArguments(testCase, tools)
    .filter(({why}) => why === 'unknown')
    .map(
      ({tool, argument}) =>
        `The user doesn't know the "${argument}" that ${tool} must get, and no tool can look it up.`,
    )
  return [...unknown, ...impossibleTurns(testCase, brief, brief.confirm ?? confirms)].map((message) => ({
    case: id,
    code: 'unsolvable',
    message,
  }))
}

function* impossibleTurns({expectations}: Case, brief: Scenario, confirms: boolean): Generator<string> {
  const {later = [], max_turns: allowed = DEFAULT_MAX_TURNS} = brief
  const changesMind = later.some(({when}) => when === 'asked_to_confirm')
  if (changesMind && !confirms) yield 'The user changes their mind when asked to confirm, but the agent need not ask.'
  // After a change of mind, the user still has to say yes.
  const needed = 1 + later.length + (changesMind && confirms && expectations.expected_tool_calls?.length ? 1 : 0)
  if (needed > allowed) yield `The user has to speak ${needed} times, but max_turns is ${allowed}.`
}
