import {unique} from '../../base/collections.js'
import {bare} from '../../text/terms.js'

const HAND_OFF = /^(?:transfer|handoff|hand_off|route|delegate)_to_(.+)$/i

export interface RouteSigns {
  /** The tools called, under the dataset's names. */
  tools: readonly string[]
  /** Agents that are known to have worked under another. */
  subAgents: readonly string[]
  /** Who gave the answer: the supervisor, or a sub-agent that took the question over. */
  lastSpeaker: string | undefined
}

/** The sub-agents that got the question. One that the dataset knows is spelt as it is there. */
export function routesFrom({tools, subAgents, lastSpeaker}: RouteSigns, known: readonly string[]): string[] {
  const recognised = (name: string): string | undefined => known.find((route) => bare(route) === bare(name))
  const called = tools.flatMap((tool) => {
    const target = HAND_OFF.exec(tool)?.[1]
    return recognised(tool) ?? (target ? (recognised(target) ?? target) : [])
  })
  const worked = subAgents.map((name) => recognised(name) ?? name)
  return unique([...called, ...worked, ...(lastSpeaker ? [recognised(lastSpeaker) ?? []].flat() : [])])
}
