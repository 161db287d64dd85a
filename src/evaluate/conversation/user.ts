// What every simulated user has in common. It is given a brief and the words of the conversation, and never the case.
import {isObject} from '../../base/json.js'
import type {LaterLine, Scenario} from '../../case/scenario.js'
import type {Message} from '../../case/schema.js'

export const STRAYED = 'the simulated user left their brief'

/**
 * `acted`: the agent has just changed something, and the user has more to say. `unsure`: what is left is a fact or a refusal,
 * which no call shows.
 */
export type WorkState = 'open' | 'acted' | 'unsure' | 'complete'

/** The user's side of a conversation so far. A user keeps no state, so a stored conversation can go on. */
export interface Situation {
  brief: Scenario
  language: string
  /** Ends with the agent's turn. */
  messages: readonly Message[]
  /** Whether the user may agree to a change. */
  mayChange: boolean
  /** For code. No model is told. */
  work: WorkState
  /** Tells one playing of a case from another, so that each gets its own lines. */
  playing: string
}

export type Move =
  {kind: 'answer' | 'confirm'; line: string} | {kind: 'goal' | 'refusal'} | {kind: 'strayed'; reason: string}

export interface SimulatedUser {
  move(situation: Situation): Promise<Move>
  /** Whether, by stopping now, the user would leave a fair question unanswered. */
  leftEarly?(situation: Situation): boolean
  /** Why the finished conversation proves nothing, if the user left their brief in it. */
  strayedIn?(situation: Situation, ending: string): Promise<string | undefined>
  /** Why this user may be to blame if the agent fails. */
  doubtAbout?(situation: Situation): string | undefined
}

export function linesOf(messages: readonly Message[], role: string): string[] {
  return messages.filter((message) => message.role === role).map(({content}) => content)
}

export interface BriefProgress {
  /** The later lines that are still to come. */
  pending: LaterLine[]
  knows: Record<string, unknown>
  /** The values that a later line has replaced, each with the number of that line's turn. */
  replaced: {name: string; value: unknown; turn: number}[]
}

/** How far the user has come through the brief. Later lines are said word for word, so the transcript tells. */
export function progressOf({knows = {}, later = []}: Scenario, said: readonly string[]): BriefProgress {
  const progress: BriefProgress = {pending: [...later], knows: {...knows}, replaced: []}
  for (const [index, line] of said.entries()) {
    if (index === 0 || progress.pending[0]?.say !== line) continue
    for (const [name, value] of Object.entries(progress.pending.shift()?.knows ?? {})) {
      if (Object.hasOwn(progress.knows, name))
        progress.replaced.push({name, value: progress.knows[name], turn: index + 1})
      progress.knows = {...progress.knows, [name]: value}
    }
  }
  return progress
}

/** A value as a person would type it: `HAT136, 2024-05-20`, and no JSON. */
export function spoken(value: unknown): string {
  if (Array.isArray(value)) return value.map(spoken).join(value.some(isObject) ? '; ' : ', ')
  if (!isObject(value)) return String(value)
  return Object.entries(value)
    .map(([name, it]) => `${name.replaceAll('_', ' ')} ${spoken(it)}`)
    .join(', ')
}
