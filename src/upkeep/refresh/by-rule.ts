import {unique} from '../../base/collections.js'
import type {Case, Evidence, Expectations} from '../../case/schema.js'
import {Patch} from './patch.js'

export function patchOf(before: readonly Evidence[], after: readonly Evidence[]): Patch {
  const textOf = (quotes: readonly Evidence[]): string => quotes.map(({content}) => content).join('\n')
  return new Patch(textOf(before), textOf(after))
}

/** The expectations with the source's edit carried over. Where that can't be done, the new evidence is the answer. */
export function patchedExpectations({expectations, behavior}: Case, patch: Patch): Expectations {
  const {
    expected_response: answer,
    expected_facts: facts,
    expected_response_contains: phrases,
    guidelines,
  } = expectations
  const carried = (text: string): string | undefined => (patch.turnsRound ? undefined : patch.apply(text))
  const surviving = (texts: string[] | undefined): string[] | undefined => {
    const patched = unique(texts?.flatMap((text) => patch.apply(text) ?? []) ?? [])
    return patched.length > 0 ? patched : undefined
  }
  // A question back or a refusal states no fact that could have changed.
  const statesFacts = behavior === 'answer' || behavior === 'correct'
  const newFacts = facts?.map(carried)
  return {
    ...expectations,
    expected_response: answer && (statesFacts ? (carried(answer) ?? patch.after) : (patch.apply(answer) ?? answer)),
    expected_facts: newFacts && unique(newFacts.map((fact) => fact ?? patch.after)),
    expected_response_contains: surviving(phrases),
    guidelines: surviving(guidelines),
  }
}
