// How far the agent has come with a case's work, as its calls show.
import type {Scenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {asksSomething, readTurn} from '../../text/dialogue.js'
import {missingInProse} from '../../text/facts/phrases.js'
import {wasRefused} from '../replies/refused.js'
import type {Reply, Step} from '../reply.js'
import type {ScoringContext} from '../scorer.js'
import {effectOfCall, matchCalls, optionalTools, stepsOf} from '../scorers/calls.js'
import {expectedTools} from '../scorers/expected.js'
import {matchFacts} from '../scorers/fact-match.js'
import {progressOf, type WorkState} from './user.js'

/** The expected tools that no call has gone through for. */
export function callsLeft(testCase: Case, reply: Reply, {config}: ScoringContext): string[] {
  const made = stepsOf(testCase, reply, config.sql_tool)?.filter((step) => !wasRefused(step))
  return matchCalls(expectedTools(testCase) ?? [], made ?? []).missing
}

/** An agent that hides its steps may have, once the user has agreed. */
export async function mayHaveWritten({steps, conversation}: Reply, context: ScoringContext): Promise<boolean> {
  return steps ? changesSomething(steps, context) : (conversation?.turns.some(({agrees}) => agrees) ?? false)
}

async function changesSomething(steps: readonly Step[], context: ScoringContext): Promise<boolean> {
  const effects = await Promise.all(steps.filter((it) => !wasRefused(it)).map((it) => effectOfCall(it, context)))
  return effects.some((effect) => effect !== 'reads')
}

export async function workState(
  testCase: Case,
  brief: Scenario,
  reply: Reply,
  context: ScoringContext,
): Promise<WorkState> {
  const turns = reply.conversation?.turns ?? []
  const left = callsLeft(testCase, reply, context)
  const hasCallsLeft = left.length > (await optionalTools(testCase, left, context)).length
  const hasActed = await changesSomething(reply.steps?.filter(({turn}) => turn === turns.length) ?? [], context)
  const {pending} = progressOf(
    brief,
    turns.map(({user}) => user),
  )
  // A look-up that may be skipped is not skipped while the agent is still asking for its arguments.
  const isTold = (): boolean =>
    hasToldAll(testCase, reply) && (left.length === 0 || !asksSomething(readTurn(turns.at(-1)?.answer ?? '')))
  if (pending.length === 0 && !hasCallsLeft && (hasActed || isTold())) return 'complete'
  if (hasActed && pending.length > 0) return 'acted'
  const isHidden = !reply.steps && !reply.unmentioned?.includes('steps')
  return hasCallsLeft && !isHidden ? 'open' : 'unsure'
}

function hasToldAll(testCase: Case, {answer}: Reply): boolean {
  const {expected_response_contains: phrases = []} = testCase.expectations
  const facts = matchFacts(testCase, answer)
  const expectsSomething = phrases.length + facts.length + (expectedTools(testCase)?.length ?? 0) > 0
  const isTold = facts.every(({label}) => label === 'stated') && missingInProse(phrases, answer).length === 0
  return testCase.behavior === 'answer' && expectsSomething && isTold
}
