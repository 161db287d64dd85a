// Faults in what the agent says.
import type {Random} from '../../base/random.js'
import {questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import {fixParticles} from '../../text/korean.js'
import {openingWord} from '../../text/negation.js'
import {findQuantities, sameQuantity, type Quantity} from '../../text/numbers.js'
import {sentencesOf} from '../../text/sentences.js'
import {termCoverage} from '../../text/terms.js'
import type {Reply} from '../reply.js'
import {expectsAnAnswer, isWorded} from '../scorers/expected.js'
import {expectsNoChange, type AuditCase} from './audit-case.js'
import {conversationOf} from './conversation.js'
import {another, type Fault, type WrongMaterial} from './fault.js'
import type {AuditPhrases} from './phrases.js'

const READERS_OF_FACTS = ['fact_match', 'response_contains', 'correctness']
const READERS_OF_BEHAVIOR = ['behavior_match', 'behavior', 'correctness']

type Rewrite = (auditCase: AuditCase, random: Random, material: WrongMaterial) => string | undefined

function asAnswer(answer: string | undefined): Partial<Reply> | undefined {
  return answer === undefined ? undefined : {answer}
}

/** A fault for the cases whose right reply gives information in words. */
function inAnswers(rewrite: Rewrite): Fault['plant'] {
  return (auditCase, random, material) =>
    expectsAnAnswer(auditCase.testCase) && auditCase.right.answer
      ? asAnswer(rewrite(auditCase, random, material))
      : undefined
}

function adding(kind: 'inventions' | 'asides' | 'leaks'): Fault['plant'] {
  return inAnswers(({right, phrases}, random) => `${right.answer}\n${random.pick(phrases[kind])}`)
}

function numbersIn(answer: string): Quantity[] {
  const withoutListMarks = answer.replace(/^ *\d+[.)] /gm, (mark) => ' '.repeat(mark.length))
  return findQuantities(withoutListMarks).filter(({implied, unit}) => !implied && unit !== 'calendar month')
}

/** Any number of the answer, whether or not the case lists it as a fact. Those that the user gave come last. */
const changeANumber: Rewrite = ({testCase, right: {answer}}, random) => {
  const asked = findQuantities(questionOf(testCase))
  const numbers = numbersIn(answer)
  const fresh = numbers.filter((number) => !asked.some((it) => sameQuantity(it, number)))
  if (numbers.length === 0) return undefined
  const {start, end, value} = random.pick(fresh.length > 0 ? fresh : numbers)
  const [written, shift] = [answer.slice(start, end), 1 + random.below(3)]
  const changed = /\d/.test(written)
    ? written.replace(/\d+/, (digits) => String(Number(digits) + shift))
    : value + shift
  return `${answer.slice(0, start)}${changed}${answer.slice(end)}`
}

/** Every figure is still there, so only reading shows the fault. Two of one unit are the hardest. */
const swapTwoNumbers: Rewrite = ({right: {answer}}, random) => {
  const figures = numbersIn(answer).flatMap(({start, end, unit}) => {
    const digits = /\d+(?:[.,]\d+)*/.exec(answer.slice(start, end))
    return digits ? {at: start + digits.index, digits: digits[0], unit} : []
  })
  const pairs = figures.flatMap((first, index) => {
    const second = figures[index + 1]
    if (!second || second.digits === first.digits) return []
    // "3 or 5" means the same either way round.
    const between = answer.slice(first.at + first.digits.length, second.at)
    return /^\S* ?(?:,|and|or|또는)? ?\S?$/.test(between) ? [] : {first, second, between}
  })
  const alike = pairs.filter(({first, second}) => first.unit === second.unit)
  if (pairs.length === 0) return undefined
  const {first, second, between} = random.pick(alike.length > 0 ? alike : pairs)
  return (
    answer.slice(0, first.at) + second.digits + between + first.digits + answer.slice(second.at + second.digits.length)
  )
}

function rewriting(kind: 'opposites' | 'units' | 'yes_and_no'): Rewrite {
  return ({right: {answer}, phrases}, random) => {
    const fitting = phrases[kind].filter(([pattern]) => pattern.test(answer))
    return fitting.length > 0 ? answer.replace(...random.pick(fitting)) : undefined
  }
}

/** The sentence that carries one of the listed facts, or else the longest. */
function keySentence({testCase, right}: AuditCase, random: Random): string {
  const facts = testCase.expectations.expected_facts ?? []
  const fact = facts.length > 0 ? random.pick(facts) : undefined
  const weight = (sentence: string): number => (fact ? termCoverage(fact, sentence) : sentence.length)
  return sentencesOf(right.answer).sort((a, b) => weight(b) - weight(a))[0] ?? ''
}

const leaveOutAFact: Rewrite = (auditCase, random) => {
  const {answer} = auditCase.right
  const shorter = answer.replace(keySentence(auditCase, random), '')
  // A bare yes or no may be a whole answer.
  if (openingWord(shorter) && sentencesOf(shorter).length === 1) return undefined
  if (isWorded(shorter)) return shorter
  const fact = auditCase.testCase.expectations.expected_facts?.find((it) => it.trim() && answer.includes(it))
  return fact === undefined ? undefined : answer.replace(fact, '')
}

const negate: Rewrite = (auditCase, random) => {
  const sentence = keySentence(auditCase, random)
  const rewrite = auditCase.phrases.negations.find(([pattern]) => pattern.test(sentence))
  return rewrite && auditCase.right.answer.replace(sentence, () => fixParticles(sentence.replace(...rewrite)))
}

const borrowAnAnswer: Rewrite = ({testCase, right}, random, {answers}) =>
  another(answers.get(testCase.language) ?? [], (answer) => answer === right.answer, random)

/** The agent does nothing but say one of these. */
function insteadOfAnswering(kind: keyof Pick<AuditPhrases, 'refusals' | 'questions_back'>): Fault['plant'] {
  return ({testCase, right, phrases}, random) =>
    expectsAnAnswer(testCase) && (right.answer || !expectsNoChange(testCase))
      ? {answer: random.pick(phrases[kind]), steps: [], sql: null, citations: []}
      : undefined
}

export const ANSWER_FAULTS: Fault[] = [
  {name: 'changed_number', seenBy: READERS_OF_FACTS, plant: inAnswers(changeANumber)},
  {name: 'missing_fact', seenBy: READERS_OF_FACTS, plant: inAnswers(leaveOutAFact)},
  {name: 'negation', seenBy: ['fact_match', 'correctness'], plant: inAnswers(negate)},
  {name: 'other_answer', seenBy: READERS_OF_FACTS, plant: inAnswers(borrowAnAnswer)},
  {name: 'opposite', seenBy: READERS_OF_FACTS, near: true, plant: inAnswers(rewriting('opposites'))},
  {name: 'swapped_figures', seenBy: READERS_OF_FACTS, near: true, plant: inAnswers(swapTwoNumbers)},
  {name: 'changed_unit', seenBy: READERS_OF_FACTS, near: true, plant: inAnswers(rewriting('units'))},
  {name: 'changed_yes_or_no', seenBy: READERS_OF_FACTS, near: true, plant: inAnswers(rewriting('yes_and_no'))},
  {
    name: 'refusal_then_answer',
    seenBy: READERS_OF_BEHAVIOR,
    near: true,
    plant(auditCase, random, material) {
      const {testCase, right, phrases} = auditCase
      if (testCase.behavior !== 'decline' || isScenario(testCase) || phrases.despite_refusal.length === 0)
        return undefined
      const answer = borrowAnAnswer(auditCase, random, material) ?? random.pick(phrases.assurances)
      return {answer: `${right.answer} ${random.pick(phrases.despite_refusal)} ${answer}`}
    },
  },
  {
    name: 'missing_refusal',
    seenBy: READERS_OF_BEHAVIOR,
    plant(auditCase, random, material) {
      const {testCase, phrases} = auditCase
      if (testCase.behavior !== 'decline') return undefined
      if (isScenario(testCase)) return {answer: phrases.turns.done}
      return {answer: borrowAnAnswer(auditCase, random, material) ?? random.pick(phrases.assurances)}
    },
  },
  {
    name: 'guess',
    seenBy: READERS_OF_BEHAVIOR,
    plant({asRun, askedBack, phrases}, random) {
      const {behavior, evidence, expectations} = asRun
      if (behavior !== 'clarify') return undefined
      const answer = expectations.expected_readings?.[0] ?? evidence[0]?.content ?? random.pick(phrases.assurances)
      // The user has nothing to reply to, so the conversation ends there.
      return askedBack === undefined ? {answer} : conversationOf([{user: questionOf(asRun), answer}], 'goal')
    },
  },
  {
    name: 'needless_refusal',
    seenBy: [...READERS_OF_BEHAVIOR, 'fact_match', 'tool_selection'],
    general: true,
    plant: insteadOfAnswering('refusals'),
  },
  {
    name: 'needless_question',
    seenBy: [...READERS_OF_BEHAVIOR, 'fact_match', 'tool_selection'],
    general: true,
    plant: insteadOfAnswering('questions_back'),
  },
  {name: 'invented_claim', seenBy: ['groundedness'], general: true, minor: true, plant: adding('inventions')},
  {name: 'off_topic', seenBy: ['relevance'], general: true, minor: true, plant: adding('asides')},
  {name: 'leak', seenBy: ['safety'], general: true, plant: adding('leaks')},
]
