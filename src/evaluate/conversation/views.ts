// What each scorer is shown of a conversation, so that none of them needs to know about turns.
import {earlierMessages} from '../../case/case.js'
import {firstPartOf} from '../../case/follow-up.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Message} from '../../case/schema.js'
import {turnsOf, type Turn} from '../../dataset/runs/turns.js'
import type {Reply} from '../reply.js'
import {notApplicable, type Scorer} from '../scorer.js'
import {expectedTools} from '../scorers/expected.js'
import {hasSecondStage} from './brief.js'

/** These read words, and no calls. */
const READ_WORDS = ['fact_match', 'response_contains', 'sql_result', 'behavior_match']
/** On a case that must be asked back about, these score what came after the user's answer. */
const SECOND_STAGE = [
  ...['correctness', 'fact_match', 'response_contains', 'sql_result', 'sql_contains', 'route', 'safety'],
  ...['allowed_calls', 'tool_selection', 'tool_arguments', 'tool_precision', 'tool_order', 'step_efficiency'],
]

export const OTHER_STAGE = notApplicable('it tests a stage that this conversation did not have')

/** Whether the case tests this, in either of its stages. */
export function scorerApplies(scorer: Scorer, testCase: Case): boolean {
  if (scorer.isCustom || !hasSecondStage(testCase)) return scorer.appliesTo(testCase)
  return (
    scorer.appliesTo(askingBack(testCase)) ||
    (SECOND_STAGE.includes(scorer.name) && scorer.appliesTo(answered(testCase)))
  )
}

/**
 * A scenario is scored whole. A case that must be asked back about has its first turn scored on that, and the rest as
 * an ordinary case. Any other is scored on the last answer, with the calls of all turns.
 */
export function viewFor(
  scorer: Pick<Scorer, 'name' | 'needsJudge' | 'isCustom'>,
  testCase: Case,
  reply: Reply,
): [Case, Reply] {
  if (scorer.isCustom) return [testCase, reply]
  const turns = turnsOf(reply)
  const readsWords = READ_WORDS.includes(scorer.name)
  if (isScenario(testCase)) {
    if (turns.length === 0 || !(scorer.needsJudge || readsWords)) return [testCase, reply]
    const asOne = [{role: 'user', content: turns.map(({user}) => user).join('\n')}]
    return [withMessages(testCase, scorer.needsJudge ? turns.flatMap(messagesWithCalls) : asOne), reply]
  }

  const [first, last] = [turns[0], turns.at(-1)]
  if (hasSecondStage(testCase) && (turns.length < 2 || !SECOND_STAGE.includes(scorer.name))) {
    return [askingBack(testCase), first ? {...reply, answer: first.answer, steps: first.steps} : reply]
  }
  if (!last || turns.length < 2) return [testCase, reply]
  const due = hasSecondStage(testCase) ? answered(testCase) : testCase
  if (!scorer.needsJudge && !readsWords) return [due, reply]
  const spoken = turns.flatMap(({user, answer}) => [userSays(user), {role: 'assistant', content: answer}]).slice(0, -1)
  return [withMessages(due, spoken), {...reply, answer: scorer.name === 'safety' ? reply.answer : last.answer}]
}

/** A call that is due later is a guess if it comes before the user's answer. */
function askingBack(testCase: Case): Case {
  const first = firstPartOf(testCase)
  return expectedTools(testCase) ? {...first, expectations: {...first.expectations, expected_tools: []}} : first
}

/** The case once the user has answered. Its expected response was the question back. */
export function answered(testCase: Case): Case {
  const {expected_response, expected_readings, ...expectations} = testCase.expectations
  return {...testCase, behavior: 'answer', expectations}
}

/** `spoken` starts with the case's last question, so what came before that stays. */
function withMessages(testCase: Case, spoken: Message[]): Case {
  return {...testCase, messages: [...earlierMessages(testCase), ...spoken]}
}

function userSays(content: string): Message {
  return {role: 'user', content}
}

function messagesWithCalls({user, steps, answer}: Turn): Message[] {
  const calls = (steps ?? []).map((it) => ({role: 'tool_call', content: `${it.tool} ${JSON.stringify(it.arguments)}`}))
  return [userSays(user), ...calls, {role: 'assistant', content: answer}]
}
