import type {Answer, Reply, Step} from './reply.js'

export interface Turn {
  /** From 1. */
  number: number
  user: string
  /** Null where the agent hides its calls. */
  steps: Step[] | null
  answer: string
}

/** Empty for an answer to a single question. */
export function turnsOf(reply: Reply | undefined): Turn[] {
  return (reply?.conversation?.turns ?? []).map(({user, answer}, index) => ({
    number: index + 1,
    user,
    steps: reply?.steps?.filter(({turn}) => turn === index + 1) ?? null,
    answer,
  }))
}

/** The conversation, also where the agent failed in its last turn. */
export function transcriptOf({reply, error}: Answer): Turn[] {
  return turnsOf(reply ?? error.before)
}
