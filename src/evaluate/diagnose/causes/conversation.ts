// What goes wrong only in a conversation. The first turn that went wrong decides which of these it is.
import {isScenario} from '../../../case/scenario.js'
import {transcriptOf} from '../../../dataset/runs/turns.js'
import type {TurnFault} from '../../conversation/first-wrong-turn.js'
import {ALLOWED_CALLS, CONVERSATION} from '../../outcome.js'
import {adviseEach, type Cause} from '../cause.js'
import type {AdviceQuote, DiagnosisContext} from '../context.js'
import type {Failure} from '../failure.js'

const TURNS_QUOTED = 2

function causeFor(name: string, kinds: TurnFault['kind'][], shownBy: string[]): Cause {
  return {
    name,
    shownBy,
    fits: ({testCase, fault}) => isScenario(testCase) && kinds.includes(fault?.kind ?? 'other'),
    advise: (failures, context) =>
      adviseEach(
        failures,
        ({fault}) => `${fault?.kind} ${fault?.name}`,
        (_, [{fault, testCase}]) => {
          const rule = name === 'policy_broken' ? testCase.evidence[0]?.content : undefined
          const values = {...fault, rule}
          return {
            finding: context.say(`${name}.${fault?.kind}`, values),
            quotes: rule ? [context.quote('rule', rule)] : [],
            paste: context.instruction(`${name}.paste`, values),
          }
        },
      ),
  }
}

const policyBroken = causeFor('policy_broken', ['forbidden', 'not_refused'], [ALLOWED_CALLS, 'correctness'])
const unfinished = causeFor('never_finished', ['max_turns', 'claimed', 'stopped'], [CONVERSATION, 'tool_selection'])

export const CONVERSATION_CAUSES: readonly Cause[] = [
  // Where the rule has changed, the agent may be right.
  {...policyBroken, fits: (it, context) => policyBroken.fits(it, context) && !context.setting.drifts.has(it.id)},
  causeFor('acted_without_asking', ['unconfirmed'], [CONVERSATION]),
  causeFor(
    'forgot_earlier_turn',
    ['old_value', 'lost_value', 'asked_again', 'started_over'],
    ['tool_arguments', CONVERSATION],
  ),
  causeFor('wrong_record', ['wrong_record', 'invented'], ['tool_arguments', CONVERSATION]),
  causeFor('wrongly_refused', ['refused'], ['tool_selection']),
  {...unfinished, fits: (it, context) => unfinished.fits(it, context) && !mayBeRenamed(it, context)},
]

/** The call that seems to be missing may have been made under a name that the dataset doesn't know. */
function mayBeRenamed(failure: Failure, {toolsKnown}: DiagnosisContext): boolean {
  const unknown = failure.reply.steps?.at(-1)?.tool
  return failure.fault?.kind !== 'max_turns' && unknown !== undefined && !toolsKnown.has(unknown)
}

/** The first turn that went wrong, after the one before it. */
export function turnQuotes({attempt: {answer}, fault}: Failure, context: DiagnosisContext): AdviceQuote[] {
  if (!answer || !fault) return []
  const quotes = transcriptOf(answer)
    .slice(Math.max(fault.turn - TURNS_QUOTED, 0), fault.turn)
    .flatMap(({number: turn, user, steps, answer: said}) => [
      context.quote('user_turn', user, {turn}),
      ...(steps ?? []).map((it) => context.quote('call_turn', `${it.tool} ${JSON.stringify(it.arguments)}`, {turn})),
      ...(said ? [context.quote('agent_turn', said, {turn})] : []),
    ])
  return [context.quote('first_wrong_turn', String(fault.turn)), ...quotes]
}
