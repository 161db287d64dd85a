import {sum, tally, unique} from '../../base/collections.js'
import {bare, terms} from '../../text/terms.js'
import {nameWords, openingOf} from './names.js'
import type {Tool} from './tool.js'

export interface ConfusablePair {
  a: Tool
  b: Tool
  /** Follows the two names: "search_direct and search_onestop have the same description". */
  reason: string
}

interface Profile {
  tool: Tool
  text: string
  weights: Map<string, number>
  total: number
}

const THRESHOLD = 0.7

/** The pairs of tools that an agent could take for each other, going by their descriptions. The worst come first. */
export function confusablePairs(tools: readonly Tool[]): ConfusablePair[] {
  const termsOf = (tool: Tool): string[] => unique(terms(openingOf(tool.description) || nameWords(tool.name).join(' ')))
  const counts = new Map(Object.entries(tally(tools.flatMap(termsOf))))
  // A term that most tools share says little about any two.
  const weightOf = (term: string): number => Math.log(1 + tools.length / (counts.get(term) ?? 1))
  const profiles = tools.map((tool): Profile => {
    const weights = new Map(termsOf(tool).map((term) => [term, weightOf(term)]))
    return {tool, text: bare(tool.description), weights, total: sum(weights.values())}
  })
  const pairs = profiles.flatMap((a, index) =>
    profiles.slice(index + 1).flatMap((b) => {
      if (a.text && a.text === b.text) return {a: a.tool, b: b.tool, reason: 'have the same description', score: 2}
      const score = a.tool.writes === b.tool.writes ? likeness(a, b) : 0
      return score >= THRESHOLD ? {a: a.tool, b: b.tool, reason: 'have nearly the same description', score} : []
    }),
  )
  return pairs.sort((one, other) => other.score - one.score).map(({a, b, reason}) => ({a, b, reason}))
}

function likeness(a: Profile, b: Profile): number {
  let shared = 0
  for (const [term, weight] of a.weights) if (b.weights.has(term)) shared += weight
  return (2 * shared) / (a.total + b.total)
}
