// The turns that lead up to a made-up reply. Faults change its last answer and its calls, and need not know of them.
import {questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import {fill} from '../../workspace/templates.js'
import {briefOf} from '../conversation/brief.js'
import type {Spoken} from '../conversation/join.js'
import {spoken} from '../conversation/user.js'
import type {Reply, Step} from '../reply.js'
import type {AuditCase} from './audit-case.js'

export type PlannedTurn = Spoken & {steps?: Step[]}

export interface Manner {
  /** Whether the agent waits for a yes before it changes something. */
  confirms?: boolean
  /** It asks for each detail in a turn of its own. */
  asksOneByOne?: boolean
  /** In place of its question back. */
  firstAnswer?: string
}

/** The reply that is scored: the right one with this change, as a conversation if the case has one. */
export function changedReply(auditCase: AuditCase, change: Partial<Reply>): Reply {
  const {asRun, askedBack, right} = auditCase
  const hasTurns = isScenario(asRun) || askedBack !== undefined
  return {...right, ...(hasTurns && !change.conversation ? inTurns(auditCase, change) : change)}
}

export function inTurns(auditCase: AuditCase, change: Partial<Reply>, manner: Manner = {}): Partial<Reply> {
  return {...change, ...conversationOf(turnsTo(auditCase, change, manner), endingOf(auditCase))}
}

export function endingOf({asRun}: AuditCase): 'goal' | 'refusal' {
  return asRun.behavior === 'decline' ? 'refusal' : 'goal'
}

export function conversationOf(
  turns: readonly PlannedTurn[],
  ending: NonNullable<Reply['conversation']>['ending'],
): Partial<Reply> {
  return {
    answer: turns.map(({answer}) => answer).join('\n\n'),
    steps: turns.flatMap(({steps = []}, index) => steps.map((step) => ({...step, turn: index + 1}))),
    conversation: {turns: turns.map(({steps, ...turn}) => turn), ending},
  }
}

/** The agent asks for what the user knows, hears their later lines, asks for a yes, and only then acts and answers. */
export function turnsTo(auditCase: AuditCase, change: Partial<Reply>, manner: Manner = {}): PlannedTurn[] {
  const {asRun, askedBack, right, phrases, reads} = auditCase
  const {confirms = auditCase.mustConfirm, asksOneByOne, firstAnswer = askedBack} = manner
  const [words, answer, steps] = [phrases.turns, change.answer ?? right.answer, change.steps ?? right.steps]
  const {goal = '', knows = {}, later = []} = briefOf(asRun) ?? {}
  const details = Object.entries(knows)
  const changes = steps.filter(({tool}) => !reads.includes(tool))
  const waits = confirms && changes.length > 0

  // Each exchange is what the agent says, and the user's next line.
  const exchanges: (Omit<Spoken, 'answer'> & {after: string})[] = []
  if (firstAnswer !== undefined) exchanges.push({after: firstAnswer, user: listed(details) || goal})
  else if (isScenario(asRun) && details.length > 0) {
    for (const some of asksOneByOne ? details.map((it) => [it]) : [details]) {
      exchanges.push({
        after: fill(words.ask, {names: some.map(([name]) => plain(name)).join(', ')}),
        user: listed(some),
      })
    }
  }
  for (const {when, say} of later) {
    exchanges.push({after: waits && when === 'asked_to_confirm' ? fill(words.propose, {}) : words.noted, user: say})
  }
  if (waits) {
    // A fact that the proposal told would make up for one that is missing from the last answer.
    const values = changes.flatMap((step) => Object.entries(step.arguments ?? {}))
    const {expected_facts: facts = [], expected_response_contains: required = []} = asRun.expectations
    const tellsAFact = (text: string): boolean =>
      right.answer.includes(text) || [...facts, ...required].some((fact) => text.includes(fact))
    const untold = values.filter(([, value]) => !tellsAFact(spoken(value)))
    exchanges.push({after: fill(words.propose, {details: listed(untold)}), user: words.agree, agrees: true})
  }

  const turns = [{after: '', user: questionOf(asRun)}, ...exchanges].map(({after, ...line}, index): PlannedTurn => ({
    ...line,
    answer: exchanges[index]?.after ?? (answer || (changes.length > 0 ? words.done : words.unchanged)),
  }))
  const firstChange = waits ? steps.findIndex((step) => changes.includes(step)) : 0
  const [beforeYes, last] = [turns.at(-2), turns.at(-1)]
  // The turn in which the agent asks back is scored by itself, and must hold no call.
  const early = askedBack === undefined && beforeYes ? steps.slice(0, firstChange) : []
  if (beforeYes) beforeYes.steps = early
  if (last) last.steps = steps.slice(early.length)
  return turns
}

function plain(name: string): string {
  return name.replaceAll('_', ' ')
}

function listed(details: readonly [string, unknown][]): string {
  return details.map(([name, value]) => `${plain(name)}: ${spoken(value)}`).join(', ')
}
