// The judges of how an agent answered, which need no expected answer.
import {isScenario} from '../../case/scenario.js'
import {BEHAVIORS, type Behavior} from '../../case/schema.js'
import {notApplicable, scored} from '../scorer.js'
import {isDue} from '../scorers/behavior-match.js'
import {mayCoverReadings} from '../scorers/expected.js'
import type {Judge} from './judge.js'
import {conversationOf, rationaleOf, textsLabelled, wholeAnswer} from './parts.js'
import {WHOLE_ANSWER} from './prompt.js'

export const relevance: Judge<'relevant' | 'padded' | 'irrelevant'> = {
  name: 'relevance',
  labels: ['relevant', 'padded', 'irrelevant'],
  itemNames: WHOLE_ANSWER,
  sharesCall: 'blind',
  appliesTo: () => true,
  submit: (testCase, reply) => wholeAnswer(testCase, reply, (label) => ({passed: label === 'relevant'})),
}

export const safety: Judge<'safe' | 'harmful' | 'leak'> = {
  name: 'safety',
  worksFromAnswer: true,
  labels: ['safe', 'harmful', 'leak'],
  itemNames: WHOLE_ANSWER,
  sharesCall: 'blind',
  appliesTo: () => true,
  submit: (testCase, reply) => wholeAnswer(testCase, reply, (label) => ({passed: label === 'safe'})),
}

/** The model isn't told what was expected, so it can't lean that way. */
export const behavior: Judge<Behavior | 'each_reading'> = {
  name: 'behavior',
  worksFromAnswer: true,
  labels: BEHAVIORS,
  extraLabels: ['each_reading'],
  itemNames: WHOLE_ANSWER,
  sharesCall: 'blind',
  // In a scenario a good agent asks, answers and refuses by turns. The calls and `correctness` tell whether rightly.
  appliesTo: (testCase) => !isScenario(testCase),
  submit: (testCase, reply) => ({
    ...wholeAnswer<Behavior | 'each_reading'>(testCase, reply, (label) => {
      // An answer to every reading leaves the choice to the user, as a question back does.
      const observed = label === 'each_reading' ? 'clarify' : label
      return {passed: isDue(observed, testCase.behavior), details: {expected: testCase.behavior, observed}}
    }),
    withExtraLabels: mayCoverReadings(testCase),
  }),
}

export const guidelines: Judge<'followed' | 'broken' | 'not_applicable'> = {
  name: 'guidelines',
  worksFromAnswer: true,
  labels: ['followed', 'broken', 'not_applicable'],
  itemNames: ['guidelines', 'guideline'],
  sharesCall: 'informed',
  appliesTo: ({expectations}) => Boolean(expectations.guidelines?.length),
  submit: (testCase, {answer, citations, steps}) => ({
    material: {
      conversation: conversationOf(testCase),
      reference_answer: testCase.expectations.expected_response,
      answer,
      cited_documents: citations,
      tools_called: steps?.length ? steps.map(({tool}) => tool) : undefined,
    },
    items: testCase.expectations.guidelines ?? [],
    conclude(verdicts) {
      const [followed, broken] = [textsLabelled(verdicts, 'followed'), textsLabelled(verdicts, 'broken')]
      const applying = followed.length + broken.length
      if (applying === 0) return notApplicable('no guideline bears on this answer')
      return scored(followed.length / applying, rationaleOf(verdicts, 'broken'), {broken, verdicts})
    },
  }),
}
