import {scored} from '../scorer.js'
import {expectedFacts, expectsAnAnswer, FACTS_OF_ANOTHER_DAY, hasMovedOn} from '../scorers/expected.js'
import {tallyFacts} from '../scorers/fact-labels.js'
import type {FactLabel} from '../scorers/lexical/facts.js'
import type {Judge} from './judge.js'
import {conversationOf, rationaleOf} from './parts.js'

export const correctness: Judge<FactLabel> = {
  name: 'correctness',
  labels: ['stated', 'missing', 'contradicted'],
  itemNames: ['expected_facts', 'fact'],
  // Where declining or asking back is right, doing so is the one fact. Else an agent that never refuses would pass.
  appliesTo: (testCase) => !expectsAnAnswer(testCase) || expectedFacts(testCase).length > 0,
  submit(testCase, {answer}, {date}, prompt) {
    if (hasMovedOn(testCase, date)) return FACTS_OF_ANOTHER_DAY
    return {
      material: {
        conversation: conversationOf(testCase),
        reference_answer: testCase.expectations.expected_response,
        answer,
      },
      items: expectsAnAnswer(testCase) ? expectedFacts(testCase) : [prompt.phrase(testCase.behavior)],
      conclude(verdicts) {
        const {value, ...details} = tallyFacts(verdicts)
        return scored(value, rationaleOf(verdicts, 'missing', 'contradicted'), {...details, verdicts})
      },
    }
  },
}
