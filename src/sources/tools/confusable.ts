import {tally} from '../../base/collections.js'
import {bare, terms} from '../../text/terms.js'
import {nameWords, openingOf} from './names.js'
import type {Tool} from './tool.js'

export interface ConfusablePair {
  a: Tool
  b: Tool
  /** Follows the two names: "search_direct and search_onestop have the same description". */
  reason: string
}

const THRESHOLD = 0.7

/** The pairs of tools that an agent could take for each other, going by their descriptions. The worst come first. */
export function confusablePairs(tools: readonly Tool[]): ConfusablePair[] {
  const profiles = tools.map((tool) => ({
    tool,
    text: bare(tool.description),
    terms: new Set(terms(openingOf(tool.description) || nameWords(tool.name).join(' '))),
  }))
  const counts = tally(profiles.flatMap((it) => [...it.terms]))
  const weight = (all: Iterable<string>): number =>
    [...all].reduce((sum, term) => sum + Math.log(1 + tools.length / (counts[term] ?? 1)), 0)
  const pairs = profiles.flatMap((a, index) =>
    profiles.slice(index + 1).flatMap((b) => {
      if (a.text && a.text === b.text) return [{a: a.tool, b: b.tool, reason: 'have the same description', score: 2}]
      const score = (2 * weight([...a.terms].filter((term) => b.terms.has(term)))) / (weight(a.terms) + weight(b.terms))
      return score >= THRESHOLD && a.tool.writes === b.tool.writes
        ? [{a: a.tool, b: b.tool, reason: 'have nearly the same description', score}]
        : []
    }),
  )
  return pairs.sort((one, other) => other.score - one.score).map(({a, b, reason}) => ({a, b, reason}))
}
