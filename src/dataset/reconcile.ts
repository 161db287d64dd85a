// A case changes as a whole. Every edit, choice of a side, import and refresh passes through `reconciled`.
import {unique} from '../base/collections.js'
import {sameValue} from '../base/hash.js'
import {questionOf} from '../case/case.js'
import {FOLLOW_UP_EXPECTATIONS, hasFollowUp} from '../case/follow-up.js'
import {isScenario, SCENARIO, scenarioOf} from '../case/scenario.js'
import type {Case, Expectations} from '../case/schema.js'
import {defaultBehavior} from '../case/vocabulary.js'
import {findFacts} from '../text/facts/facts.js'
import {missingInProse} from '../text/facts/phrases.js'
import {couldBeIn, detectLanguage} from '../text/language.js'
import {openingWord} from '../text/negation.js'
import {Patch} from '../text/patch.js'
import {tidy} from '../text/printable.js'
import {sentencesOf} from '../text/sentences.js'
import {termCoverage} from '../text/terms.js'
import {NO_PAST, withDoubts, wordingsOf, type CasePast} from './doubts.js'
import {describeField, difference, toFields} from './journal/fields.js'
import {withCorrectedValues} from './known-values.js'

export interface ReconcileOptions {
  past?: CasePast
  /** The behaviour was asked for by name, so it stays even if the category changes. */
  keepsBehavior?: boolean
}

/** One thing that a change brought with it. For an item of a list, `from` and `to` are that item. */
export interface SideEffect {
  field: string
  from: unknown
  to: unknown
}

/** What holds only for a reply that gives the answer. */
const OF_AN_ANSWER = [
  'expected_response',
  'expected_facts',
  'expected_readings',
  'expected_response_contains',
  'expected_tools',
  'expected_tool_calls',
  'expected_sql',
  'expected_sql_contains',
  'expected_result',
  'as_of',
] as const
const LISTS = ['expected_facts', 'expected_response_contains', 'guidelines'] as const

/**
 * `typed`, with all that follows from how it differs from `before`. What was typed stays as typed. What was left alone
 * follows where that is certain, and is flagged where it isn't.
 */
export function reconciled(before: Case, typed: Case, {past = NO_PAST, keepsBehavior}: ReconcileOptions = {}): Case {
  const follows = typed.category !== before.category && typed.behavior === before.behavior && !keepsBehavior
  // A scenario may well end in a refusal.
  const stillDeclines = typed.category === SCENARIO && typed.behavior === 'decline'
  const behavior = follows && !stillDeclines ? defaultBehavior(typed.category) : typed.behavior
  const behaving = withBehavior(before, asScenario(before, withCorrectedValues(before, {...typed, behavior})))
  const expectations = (hasFollowUp(behaving) ? withReadings : withWording)(before.expectations, behaving)
  const filled = Object.entries(expectations).filter(([, value]) => value !== undefined)
  const whole = {...behaving, language: languageOf(before, typed), expectations: Object.fromEntries(filled)}
  // A conversation's opening line may hold a value that its calls need.
  const tested = (it: Case): unknown => [it.expectations, it.evidence, scenarioOf(it) ? it.messages : null]
  if (!past.edited && sameValue(tested(before), tested(whole))) return whole
  return withDoubts(whole, {
    ...past,
    original: past.original ?? before,
    wordings: [...past.wordings, ...wordingsOf(before.expectations)],
  })
}

/** How the case to be saved differs from what was typed. */
export function sideEffects(typed: Case, saved: Case): SideEffect[] {
  const was = toFields(typed)
  const apart = ['flags', 'depends_on', 'guideline', ...LISTS.map((key) => `expectations.${key}`)]
  const fields = [...difference(was, toFields(saved))]
    .filter(([field]) => !apart.includes(describeField(field, undefined).field))
    .map(([field, to]) => ({field, from: was.get(field), to}))
  const items = LISTS.flatMap((key): SideEffect[] => {
    const [old = [], now = []] = [typed.expectations[key], saved.expectations[key]]
    const [gone, come] = [old.filter((it) => !now.includes(it)), now.filter((it) => !old.includes(it))]
    const field = `expectations.${key}`
    return gone.length === come.length
      ? gone.map((from, index) => ({field, from, to: come[index]}))
      : [...gone.map((from) => ({field, from, to: undefined})), ...come.map((to) => ({field, from: undefined, to}))]
  })
  return [...fields, ...items]
}

function languageOf(before: Case, typed: Case): string {
  const question = questionOf(typed)
  const stays = typed.language !== before.language || question === questionOf(before)
  return stays || detectLanguage(question) === detectLanguage(questionOf(before)) || couldBeIn(typed.language, question)
    ? typed.language
    : detectLanguage(question)
}

/** A new scenario with no goal starts from its opening line. A tool that it comes to expect is forbidden no more. */
function asScenario(before: Case, typed: Case): Case {
  if (typed.category !== SCENARIO) return typed
  const expectations = {...typed.expectations}
  if (before.category !== SCENARIO) expectations.scenario ??= {goal: questionOf(typed)}
  const {expected_tool_calls: calls = [], forbidden_tools: forbidden} = expectations
  const {expected_tool_calls: oldCalls = [], forbidden_tools: wasForbidden} = before.expectations
  if (forbidden && typed.behavior !== 'decline' && sameValue(forbidden, wasForbidden) && !sameValue(calls, oldCalls)) {
    const still = forbidden.filter((tool) => calls.every(({name}) => name !== tool))
    expectations.forbidden_tools = still.length > 0 ? still : undefined
  }
  return {...typed, expectations}
}

/** After a question back, the facts are those of one reading. They owe nothing to the wording of that question. */
function withReadings(old: Expectations, {expectations: now}: Case): Expectations {
  const [oldFacts = [], facts = [], readings] = [old.expected_facts, now.expected_facts, now.expected_readings]
  if (!readings || !sameValue(readings, old.expected_readings) || sameValue(oldFacts, facts)) return now
  const patch = new Patch(oldFacts.join('\n'), facts.join('\n'), {isCorrection: true})
  const carried = readings.map((text) => patch.carryFigures(text).text)
  // Where two readings share the figure, only a person knows which was meant.
  return carried.filter((text, at) => text !== readings[at]).length === 1 ? {...now, expected_readings: carried} : now
}

/** What was expected of an answer holds neither for a refusal nor for a question back, nor the other way round. */
function withBehavior(before: Case, typed: Case): Case {
  const {behavior, category} = typed
  const turns = (kind: string): boolean => (before.behavior === kind) !== (behavior === kind)
  const asksBack = /[?？]/.test(before.expectations.expected_response ?? '')
  if (!turns('decline') && !(turns('clarify') && asksBack !== (behavior === 'clarify'))) return typed

  // With a user to answer, the facts and calls are due whether or not the agent asks back first.
  const staying = scenarioOf(typed) && !turns('decline') ? FOLLOW_UP_EXPECTATIONS : []
  // Nobody answers a refusal.
  const isUnasked = behavior === 'decline' && hasFollowUp(before) && !isScenario(typed)
  const going = [...OF_AN_ANSWER.filter((key) => !staying.includes(key)), ...(isUnasked ? ['scenario'] : [])]
  const expectations: Expectations = {...typed.expectations}
  for (const key of going) if (sameValue(expectations[key], before.expectations[key])) delete expectations[key]
  // Only an unanswerable question is worth a search first.
  if (behavior === 'decline' && category !== 'unanswerable' && !expectations.expected_tool_calls)
    expectations.expected_tools ??= []
  const {depends_on: needs, ...rest} = typed
  const stillNeeds = expectations.expected_sql ?? expectations.expected_tool_calls ?? isScenario(typed)
  return {...rest, ...(needs && stillNeeds && {depends_on: needs}), expectations}
}

/** Carries a correction of the answer to the texts that repeat it, or one of the facts to the answer. */
function withWording(old: Expectations, typed: Case): Expectations {
  const now = typed.expectations
  const [oldFacts = [], facts = []] = [old.expected_facts, now.expected_facts]
  const [was, written] = [tidy(old.expected_response ?? ''), tidy(now.expected_response ?? '')]
  const [gone, come] = [oldFacts.filter((it) => !facts.includes(it)), facts.filter((it) => !oldFacts.includes(it))]
  const ofFacts = new Patch(gone.join('\n'), come.join('\n'), {isCorrection: true})
  // A query's answer follows from its result alone.
  const answer = was === written && come.length > 0 && !now.expected_result ? ofFacts.carryFigures(was).text : written
  const edit = was && answer && was !== answer ? new AnswerEdit(questionOf(typed), was, answer) : undefined

  const follow = (key: (typeof LISTS)[number], how: (text: string) => string | undefined): Expectations => {
    const texts = now[key]?.flatMap((text) => (old[key]?.includes(text) ? (how(text) ?? []) : text))
    return texts && !sameValue(texts, now[key]) ? {[key]: texts.length > 0 ? unique(texts) : undefined} : {}
  }
  if (!edit) {
    // Facts that were written before any answer have nothing to be compared with but the answer itself.
    const isStated = (fact: string): boolean => labelOf(fact, questionOf(typed), answer) === 'stated'
    return {
      ...now,
      ...(answer && !was && follow('expected_facts', (fact) => (isStated(fact) ? fact : undefined))),
      ...(answer &&
        !was &&
        follow('expected_response_contains', (it) => (missingInProse([it], answer)[0] ? undefined : it))),
      ...(come.length > 0 && follow('guidelines', (text) => ofFacts.carryFigures(text).text)),
    }
  }
  return {
    ...now,
    ...(answer !== written && {expected_response: answer}),
    ...follow('expected_facts', (fact) => edit.fact(fact, come.length === 0)),
    ...follow('expected_response_contains', (phrase) => edit.phrase(phrase)),
    ...follow('guidelines', (text) => edit.guideline(text, oldFacts)),
  }
}

function labelOf(fact: string, question: string, answer: string): string | undefined {
  return findFacts([fact], {question, answer})[0]?.label
}

/** What a change of the answer makes of the texts that rest on it. */
class AnswerEdit {
  private readonly patch: Patch
  private readonly newSentences: string[]
  private readonly turnsVerdict: boolean

  constructor(
    private readonly question: string,
    private readonly before: string,
    private readonly after: string,
  ) {
    this.patch = new Patch(before, after, {isCorrection: true})
    const known = new Set(sentencesOf(before))
    this.newSentences = sentencesOf(after).filter((sentence) => !known.has(sentence))
    const [was, is] = [openingWord(before), openingWord(after)]
    this.turnsVerdict = Boolean(was && is && was !== is)
  }

  /** The fact as it is, mended, or else the new sentence that took its place. Nothing if none did. */
  fact(fact: string, mayReplace: boolean): string | undefined {
    const mended = this.mended(fact)
    if (mended !== undefined || !mayReplace) return mended
    const shares = this.newSentences.map((sentence) => termCoverage(fact, sentence))
    const most = Math.max(0, ...shares)
    if (most > 0) return this.newSentences[shares.indexOf(most)]
    // With no fact left, the answer itself is what is tested. Otherwise the correction needs a fact of its own.
    return this.newSentences.length < sentencesOf(this.after).length ? this.newSentences[0] : undefined
  }

  phrase(phrase: string): string | undefined {
    return [phrase, this.patch.carry(phrase).text].find((it) => missingInProse([it], this.after).length === 0)
  }

  /** A guideline has words of its own, so only its figures and the facts that it quotes follow the answer. */
  guideline(text: string, facts: readonly string[]): string {
    const figured = this.patch.carryFigures(text).text
    if (figured !== text) return figured
    return facts.reduce(
      (all, fact) => (all.includes(fact) ? all.replace(fact, () => this.mended(fact) ?? fact) : all),
      text,
    )
  }

  private mended(fact: string): string | undefined {
    const {question, before, after, patch} = this
    if (after.includes(before) && !patch.changedFigures.length && !this.turnsVerdict && !patch.turnsRound) return fact
    const carried = patch.carry(fact)
    const [was, is] = [labelOf(fact, question, before), labelOf(carried.text, question, after)]
    if (is === 'stated') return carried.text
    if (labelOf(fact, question, after) === 'stated') return fact
    // A fact in other words than the answer's stands while the sentences that it may rest on do.
    const isUntouched = sentencesOf(before).every((it) => after.includes(it) || termCoverage(fact, it) === 0)
    if (isUntouched && was !== 'stated' && this.newSentences.length < sentencesOf(after).length) return fact
    const isCertain = !carried.doubt && !patch.turnsRound && !this.turnsVerdict
    return isCertain && was !== 'stated' && is === was ? carried.text : undefined
  }
}
