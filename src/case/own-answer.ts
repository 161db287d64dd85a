import {findFacts} from '../text/facts/facts.js'
import {questionOf} from './case.js'
import {withoutFollowUp} from './follow-up.js'
import type {Case} from './schema.js'

/** The facts that the case's own expected answer is sure to lack or contradict. Such a case fails a right agent. */
export function factsFailedByOwnAnswer(testCase: Case): string[] {
  // A question back states none of the facts that are due after it.
  const {
    expected_response: answer,
    expected_facts: facts = [],
    expected_result: result,
  } = withoutFollowUp(testCase).expectations
  // A query's facts are cells of its result, and the result is what decides.
  if (!answer || result) return []
  const query = {question: questionOf(testCase), answer, quotes: testCase.evidence.map(({content}) => content)}
  // A scorer trusts the reference answer, which hides a fact that this very answer denies.
  const [asScored, alone] = [findFacts(facts, {...query, reference: answer}), findFacts(facts, query)]
  return facts.filter(
    (_, at) => ['missing', 'contradicted'].includes(asScored[at]?.label ?? '') || alone[at]?.label === 'contradicted',
  )
}
