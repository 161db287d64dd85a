import type {Step} from '../reply.js'
import {unscored, type Score} from '../scorer.js'

export const STEPS_HIDDEN: Score = unscored("the agent doesn't show its steps")

export interface CallMatch {
  matched: string[]
  missing: string[]
  extra: string[]
}

/** Pairs each expected call with one that was made, by name. No call counts twice. */
export function matchCalls(expected: readonly string[], steps: readonly Step[]): CallMatch {
  const match: CallMatch = {matched: [], missing: [...expected], extra: []}
  for (const {tool} of steps) {
    const index = match.missing.indexOf(tool)
    if (index < 0) match.extra.push(tool)
    else match.matched.push(...match.missing.splice(index, 1))
  }
  return match
}
