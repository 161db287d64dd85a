import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {tallyFacts} from '../../text/facts/facts.js'
import {userWording} from '../conversation/wording.js'
import {scored} from '../scorer.js'
import {
  expectedFacts,
  expectsAnAnswer,
  FACTS_OF_ANOTHER_DAY,
  hasMovedOn,
  mayCoverReadings,
} from '../scorers/expected.js'
import type {Judge} from './judge.js'
import {conversationOf, rationaleOf} from './parts.js'

export const correctness: Judge<'stated' | 'missing' | 'contradicted' | 'not_asked'> = {
  name: 'correctness',
  worksFromAnswer: true,
  labels: ['stated', 'missing', 'contradicted'],
  extraLabels: ['not_asked'],
  itemNames: ['expected_facts', 'fact'],
  sharesCall: 'informed',
  // Where declining or asking back is right, doing so is the one fact. Else an agent that never refuses would pass.
  appliesTo: (testCase) => !expectsAnAnswer(testCase) || expectedFacts(testCase).length > 0,
  submit(testCase, {answer}, {date, templates}, prompt) {
    if (hasMovedOn(testCase, date)) return FACTS_OF_ANOTHER_DAY
    const refusal = isScenario(testCase) && {decline: userWording(templates, testCase.language).judges.refuses}
    const phrases = {...prompt.brief.phrases, ...refusal}
    const items = expectsAnAnswer(testCase) ? expectedFacts(testCase) : [dueBehavior(testCase, phrases)]
    const {expected_facts: listed, expected_sql: sql} = testCase.expectations
    return {
      material: {
        conversation: conversationOf(testCase),
        reference_answer: testCase.expectations.expected_response,
        answer,
      },
      items,
      // Facts that someone listed are all required. An expected answer's sentences and a query's cells may say more.
      withExtraLabels: items.length > 1 && (!listed?.length || Boolean(sql)),
      conclude(verdicts) {
        const asked = verdicts.flatMap(({text, label}) => (label === 'not_asked' ? [] : {text, label}))
        const {value, ...details} = tallyFacts(
          asked.length > 0 ? asked : items.map((text) => ({text, label: 'missing'})),
        )
        return scored(value, rationaleOf(verdicts, 'missing', 'contradicted'), {...details, verdicts})
      },
    }
  },
}

function dueBehavior(testCase: Case, phrases: Record<string, string>): string {
  const {behavior, expectations} = testCase
  const either = mayCoverReadings(testCase) && phrases.clarify_or_cover
  return either ? [either, ...(expectations.expected_readings ?? [])].join('\n- ') : (phrases[behavior] ?? behavior)
}
