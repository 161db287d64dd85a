// Where the parts of an edited case disagree, in a way that only a person can settle.
import {unique} from '../base/collections.js'
import {questionOf, resolvedGuidelines} from '../case/case.js'
import {hasFollowUp} from '../case/follow-up.js'
import type {Case, Expectations, Flag, SharedGuideline} from '../case/schema.js'
import {findFacts} from '../text/facts/facts.js'
import {missingInProse} from '../text/facts/phrases.js'
import {findFigures, repeats} from '../text/figures.js'
import {clausesOf, isNegated} from '../text/negation.js'
import {unsupportedQuantities} from '../text/numbers.js'
import {contentWords, termCoverage} from '../text/terms.js'
import {originalOf} from './history.js'
import {valuesNoLongerTold} from './known-values.js'
import type {WorkingSet} from './working-set.js'

/** The message of such a flag is the text in doubt. The label `mismatch.CODE` says what is wrong with it. */
const DOUBTS = [
  'fact_not_in_answer',
  'phrase_not_in_answer',
  'outdated_guideline',
  'outdated_turn',
  'result_not_in_answer',
  'figure_not_in_evidence',
  'value_not_told',
] as const

const LACKS = ['no_sql', 'tests_nothing']

/** A guideline with this share of an old fact's terms is about that fact. */
const ABOUT_A_FACT = 0.6

/** What a case has said before, and the shared guidelines that may reach it. */
export interface CasePast {
  original?: Case
  /** Every answer and fact that it has had, on any branch. */
  wordings: string[]
  shared: readonly SharedGuideline[]
  edited: boolean
}

export const NO_PAST: CasePast = {wordings: [], shared: [], edited: false}

export function pastOf(set: WorkingSet, id: string): CasePast {
  const changes = (set.journal.entries.case.get(id) ?? []).map(({change}) => change)
  const original = originalOf(set, id)
  const written = [original?.expectations, ...changes.map(({expectations}) => expectations)]
  return {
    original,
    wordings: unique(written.flatMap((it) => wordingsOf(it ?? {}))),
    shared: set.sharedGuidelines(),
    edited: changes.some(
      (change) =>
        change.expectations ?? change.set?.evidence ?? (original?.expectations.scenario && change.set?.messages),
    ),
  }
}

export function wordingsOf({expected_response: answer, expected_facts: facts}: Expectations): string[] {
  return [answer ?? '', ...(facts ?? [])].filter(Boolean)
}

export function isDoubt({code}: Flag): boolean {
  return (DOUBTS as readonly string[]).includes(code)
}

/** What a case lacks, if no reply to it could be wrong or it isn't what its category says. */
export function lackOf({category, behavior, expectations}: Case): 'no_sql' | 'tests_nothing' | undefined {
  if (behavior !== 'answer') return undefined
  if (category === 'sql' && !expectations.expected_sql) return 'no_sql'
  return expectsNothing(expectations) ? 'tests_nothing' : undefined
}

/** A brief says what the user does, and nothing of what the agent must. */
export function expectsNothing(expectations: Expectations): boolean {
  return Object.keys(expectations).every((key) => key === 'scenario')
}

/** A case's flags as they stand. A merge, an undo or a shared guideline can raise a doubt that no edit saw. */
export function flagsNow(set: WorkingSet, testCase: Case): Flag[] {
  const past = pastOf(set, testCase.id)
  return (past.edited ? withDoubts(testCase, past) : testCase).flags ?? []
}

/** The case with a flag for each doubt that it has, and none for those that it had. */
export function withDoubts(testCase: Case, past: CasePast): Case {
  const {flags: earlier = [], ...rest} = testCase
  const found = doubtsOf(testCase, past)
  const flags = [
    ...earlier.filter((flag) => !isDoubt(flag) && (!LACKS.includes(flag.code) || flag.code === lackOf(testCase))),
    ...DOUBTS.flatMap((code) => unique(found[code]).map((message) => ({code, message}))),
  ]
  return flags.length > 0 ? {...rest, flags} : rest
}

function doubtsOf(testCase: Case, past: CasePast): Record<(typeof DOUBTS)[number], string[]> {
  const {expected_response: answer = '', expected_facts: facts = [], ...others} = testCase.expectations
  const quotes = testCase.evidence.map(({content}) => content)
  // As `fact_match` asks it, so that a case without this flag passes its own answer.
  const query = {question: questionOf(testCase), answer, reference: answer, quotes}
  const givesAnswer = answer && (testCase.behavior === 'answer' || testCase.behavior === 'correct')
  const labelled = givesAnswer ? findFacts(facts, {...query, ordered: testCase.category === 'procedure'}) : []
  const isOutdated = outdatedTest(testCase, past.wordings)
  const inOldAnswers = (cell: string): boolean => past.wordings.some((text) => mentions(text, cell))
  const hadFigures = past.original ? figuresBeyondEvidence(past.original) : []
  return {
    fact_not_in_answer: labelled.filter(({label}) => label !== 'stated').map(({text}) => text),
    phrase_not_in_answer:
      answer && !hasFollowUp(testCase) ? missingInProse(others.expected_response_contains ?? [], answer) : [],
    outdated_guideline: resolvedGuidelines(testCase, past.shared).filter(isOutdated),
    outdated_turn: testCase.messages.flatMap(({role, content}) =>
      role === 'assistant' && answer && isOutdated(content) ? content : [],
    ),
    result_not_in_answer: cellsOf(testCase.expectations)
      .filter((cell) => answer && !mentions(`${query.question}\n${answer}`, cell) && inOldAnswers(cell))
      .slice(0, 1),
    figure_not_in_evidence: figuresBeyondEvidence(testCase).filter((it) => !hadFigures.includes(it)),
    value_not_told: valuesNoLongerTold(testCase, past.original),
  }
}

/** Whether a text still asks for what the case once said and no longer does. */
function outdatedTest(testCase: Case, wordings: readonly string[]): (text: string) => boolean {
  const current = wordingsOf(testCase.expectations)
  const earlier = wordings.filter((text) => !current.includes(text))
  if (earlier.length === 0) return () => false
  const now = [...current, userText(testCase)].join('\n')
  const standing = findFigures(now)
  const lostFigures = earlier.flatMap(findFigures).filter((old) => standing.every((it) => repeats(it, old) !== 'yes'))
  const words = new Set(contentWords(now))
  return (text) => {
    // "Doesn't say 20 days" is right to name the old figure.
    const asked = clausesOf(text).filter((clause) => !isNegated(clause) || earlier.some(isNegated))
    const figures = asked.flatMap(findFigures)
    if (figures.some((figure) => lostFigures.some((old) => repeats(figure, old) !== 'no'))) return true
    const lostWords = contentWords(asked.join(' ')).filter((word) => !words.has(word))
    return earlier.some(
      (old) => termCoverage(old, text) >= ABOUT_A_FACT && contentWords(old).some((word) => lostWords.includes(word)),
    )
  }
}

function figuresBeyondEvidence(testCase: Case): string[] {
  const {expected_response: answer = '', expected_result: result, expected_tool_calls: calls} = testCase.expectations
  if (testCase.evidence.length === 0 || result || calls) return []
  const known = [userText(testCase), ...testCase.evidence.map(({content}) => content)].join('\n')
  return unsupportedQuantities(answer, known).map(({start, end}) => answer.slice(start, end))
}

function userText({messages}: Case): string {
  return messages.flatMap(({role, content}) => (role === 'user' ? content : [])).join('\n')
}

export function cellsOf({expected_result: result}: Expectations): string[] {
  return unique(
    (result?.rows.flat() ?? []).flatMap((cell) =>
      cell === null ? [] : typeof cell === 'string' ? cell : JSON.stringify(cell),
    ),
  ).filter(Boolean)
}

export function mentions(text: string, cell: string): boolean {
  return missingInProse([cell], text).length === 0
}
