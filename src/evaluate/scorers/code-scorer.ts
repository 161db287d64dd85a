import type {Scorer} from '../scorer.js'

/** A scorer that needs no model. Raise its `version` whenever the same reply would get another score. */
export function codeScorer(scorer: Omit<Scorer, 'needsJudge' | 'version'> & {version?: string}): Scorer {
  return {needsJudge: false, version: '1', ...scorer}
}
