import {unsupportedQuantities} from '../../../text/numbers.js'
import {termCoverage} from '../../../text/terms.js'
import {expectedFacts, expectedTools, expectsAnAnswer} from '../../scorers/expected.js'
import type {Cause} from '../cause.js'
import type {Failure} from '../failure.js'
import {heldBack} from './behavior.js'
import {adviseOnRetrieval} from './retrieval-advice.js'

/** The share of a fact's words that passages must have, to be said to hold it. */
const ENOUGH_OF_A_FACT = 0.5

export const notRetrieved: Cause = {
  name: 'not_retrieved',
  shownBy: ['retrieval_recall'],
  // An agent that refuses without having looked has a fault in its instructions, not in its index.
  fits: (failure) =>
    !(heldBack(failure) && !hasSearched(failure)) && (failure.failed('retrieval_recall') || lacksItsFacts(failure)),
  advise: adviseOnRetrieval,
}

function hasSearched({reply}: Failure): boolean {
  return Boolean(reply.retrieved?.length) || reply.steps?.length !== 0
}

/** For a case without evidence, as an imported one may be: the passages don't hold what the answer had to say. */
function lacksItsFacts({testCase, reply, isWrong, material = ''}: Failure): boolean {
  const {evidence, expectations} = testCase
  if (!isWrong || !reply.retrieved || evidence.length > 0 || !expectsAnAnswer(testCase)) return false
  if (expectations.expected_sql || expectedTools(testCase)) return false
  return expectedFacts(testCase).some(
    (fact) => termCoverage(fact, material) < ENOUGH_OF_A_FACT || unsupportedQuantities(fact, material).length > 0,
  )
}
