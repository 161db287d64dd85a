import type {Behavior, Case} from '../../case/schema.js'
import type {Templates} from '../../workspace/templates.js'
import {scored, unscored, type Scorer} from '../scorer.js'
import {codeScorer} from './code-scorer.js'
import {expectedFacts, expectsAnAnswer} from './expected.js'
import {matchFacts} from './fact-match.js'
import {observeBehavior, phraseFile} from './lexical/behavior.js'
import {say} from './rationale.js'

/** Putting the user right is one way of answering. */
export function isDue(observed: Behavior, expected: Behavior): boolean {
  return observed === expected || (observed === 'correct' && expected === 'answer')
}

export function behaviorMatch(templates: Templates, languages: readonly string[]): Scorer {
  return codeScorer({
    name: 'behavior_match',
    version: templates.fingerprint(...languages.map(phraseFile).filter((file) => templates.has(file))),
    appliesTo: () => true,
    score(testCase, {answer, steps}, context) {
      const {language, behavior: expected} = testCase
      if (!templates.has(phraseFile(language))) return unscored(`there is no templates/${phraseFile(language)}`)
      if (!answer.trim() && !steps?.length)
        return scored(0, say(testCase, context, 'empty'), {expected, observed: null})

      const observed = givesTheFacts(testCase, answer) ? expected : observeBehavior(answer, language, templates)
      const values = {
        observed: say(testCase, context, `did_${observed}`),
        expected: isDue(observed, expected) ? '' : say(testCase, context, `should_${expected}`),
      }
      const rationale = say(testCase, context, 'behavior_match', values)
      return scored(Number(isDue(observed, expected)), rationale, {expected, observed})
    },
  })
}

/** Then the agent has answered, or put the premise right, whatever else it says. */
function givesTheFacts(testCase: Case, answer: string): boolean {
  return expectsAnAnswer(testCase) && expectedFacts(testCase).length > 0 && matchFacts(testCase, answer).value === 1
}
