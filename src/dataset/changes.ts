import {unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {didYouMean, snakeCase} from '../base/wording.js'
import {caseId, questionOf, withQuestion} from '../case/case.js'
import {SCENARIO, scenarioOf} from '../case/scenario.js'
import type {Behavior, Case, Expectations, Message} from '../case/schema.js'
import {CATEGORY_BEHAVIORS} from '../case/vocabulary.js'
import {parseToolCalls, toolCallText} from '../sources/tools/calls.js'
import {detectLanguage} from '../text/language.js'
import {normalized, oneLine, tidy} from '../text/printable.js'
import type {BriefTexts} from './brief-text.js'
import {editedBrief} from './brief.js'
import type {CasePast} from './doubts.js'
import {reconciled} from './reconcile.js'

// What a reviewer can do to a case. Each function returns the case as it should be, for `WorkingSet.commit`.

/** What is left out stays as it is. An empty answer or list of facts takes that expectation away. */
export interface CaseEdit {
  question?: string
  answer?: string
  facts?: readonly string[]
  /** A change of these two has to pass `verified` before it is saved. Empty, they are taken away. */
  sql?: string
  /** As `toolCallText` writes them, one to a line. */
  toolCalls?: string
  /** The parts of the simulated user's brief that change. */
  brief?: Partial<BriefTexts>
  category?: string
  behavior?: Behavior
  /** What was said before the question. */
  turns?: readonly Message[]
  /** All the case's own guidelines. */
  guidelines?: readonly string[]
  /** All the tags that the case should have. */
  tags?: Record<string, string>
}

export interface NewCase extends CaseEdit {
  question: string
  /** Without it, the language of the question. */
  language?: string
}

export function kept(testCase: Case): Case {
  return defined({...testCase, status: 'kept', drop_reason: undefined})
}

export function dropped(testCase: Case, reason?: string): Case {
  return defined({...testCase, status: 'dropped', drop_reason: tidy(reason ?? '') || testCase.drop_reason})
}

/** The edit, with all that follows from it. */
export function edited(testCase: Case, edit: CaseEdit, past?: CasePast): Case {
  return reconciled(testCase, typedIn(testCase, edit), {past, keepsBehavior: edit.behavior !== undefined})
}

/** The edit alone. It has to be `reconciled` before it is saved. */
export function typedIn(testCase: Case, edit: CaseEdit): Case {
  if (!tidy(edit.question ?? questionOf(testCase)))
    throw new InputError('bad_case', 'The question is empty. Nothing was changed.')
  const category = edit.category === undefined ? testCase.category : categoryName(edit.category)
  if (!category) throw new InputError('bad_case', 'The category is empty. Nothing was changed.')
  const tags = edit.tags && Object.entries(edit.tags).map(([name, value]) => [tidy(name), tidy(value)] as const)
  return {
    ...testCase,
    category,
    behavior: edit.behavior ?? testCase.behavior,
    messages: withTurns(testCase.messages, edit),
    expectations: defined(withBrief(withSteps(withTexts(testCase.expectations, edit), edit, category), edit, category)),
    tags: tags ? Object.fromEntries(tags) : testCase.tags,
  }
}

export function withGuidelines(testCase: Case, add: readonly string[], remove: readonly string[] = []): Case {
  const unwanted = new Set(tidyList(remove))
  const staying = (testCase.expectations.guidelines ?? []).filter((text) => !unwanted.has(tidy(text)))
  const guidelines = someOrNone(unique([...staying, ...tidyList(add)]))
  return {...testCase, expectations: defined({...testCase.expectations, guidelines})}
}

export function newCase(edit: NewCase): Case {
  return edited(blankCase(edit), edit)
}

/** What a new case is an edit of. A case that a person wrote needs no review, so it is kept from the start. */
export function blankCase({language, question, sql, toolCalls, brief, behavior}: NewCase): Case {
  const isAskedBack = behavior === 'clarify'
  const ofBrief = isAskedBack ? (toolCalls ? 'tool' : 'ambiguous') : SCENARIO
  return {
    id: caseId(),
    category: brief?.goal?.trim() ? ofBrief : sql ? 'sql' : toolCalls ? 'tool' : 'factual',
    status: 'kept',
    language: language ?? detectLanguage(tidy(question)),
    messages: [{role: 'user', content: tidy(question)}],
    behavior: 'answer',
    expectations: {},
    evidence: [],
    tags: {},
    origin: {kind: 'manual'},
  }
}

/** `Out of scope` and `out-of-scope` are `out_of_scope`. A user's own category stays as typed. */
export function categoryName(typed: string): string {
  const name = oneLine(normalized(typed))
  const builtIn = snakeCase(name)
  return CATEGORY_BEHAVIORS.has(builtIn) ? builtIn : name
}

/** A note for a category that is neither built in nor in use. It may be a typo, but users may have their own. */
export function categoryHint(typed: string, inUse: Iterable<string>): string | undefined {
  const name = categoryName(typed)
  const known = [...new Set([...CATEGORY_BEHAVIORS.keys(), ...inUse])]
  return known.includes(name) ? undefined : `"${name}" is a new category.${didYouMean(name, known)}`
}

function withTurns(messages: Message[], {question, turns}: CaseEdit): Message[] {
  const asked = question === undefined ? messages : withQuestion(messages, tidy(question))
  if (!turns) return asked
  const last = asked.findLastIndex(({role}) => role === 'user')
  // A stored turn may have more keys than a form shows, and no text at all.
  const earlier = turns.flatMap(({role, content}, index) => {
    const stored = index < last ? asked[index] : undefined
    if (stored?.role === role && tidy(stored.content) === tidy(content)) return stored
    return tidy(content) ? {role, content: tidy(content)} : []
  })
  return [...earlier, ...asked.slice(last)]
}

/** A text that was only tidied stays as it is stored, so that it doesn't count as typed. */
function withTexts(old: Expectations, {answer, facts, guidelines}: CaseEdit): Expectations {
  const list = (typed: readonly string[], stored: readonly string[] = []): string[] | undefined =>
    someOrNone(tidyList(typed).map((text) => stored.find((it) => tidy(it) === text) ?? text))
  const isNewAnswer = answer !== undefined && tidy(answer) !== tidy(old.expected_response ?? '')
  return {
    ...old,
    ...(isNewAnswer && {expected_response: tidy(answer) || undefined}),
    ...(facts && {expected_facts: list(facts, old.expected_facts)}),
    ...(guidelines && {guidelines: list(guidelines, old.guidelines)}),
  }
}

function withBrief(old: Expectations, {brief}: CaseEdit, category: string): Expectations {
  const stored = scenarioOf({expectations: old})
  const scenario = brief ? editedBrief(stored, brief) : stored
  if (scenario === stored) return old
  if (!scenario && category === SCENARIO)
    throw new InputError('bad_brief', 'A scenario needs a goal. Nothing was changed.')
  return {...old, scenario}
}

/** A scenario whose calls are taken away expects none, since any other write fails it. */
function withSteps(old: Expectations, {sql, toolCalls}: CaseEdit, category: string): Expectations {
  const isSame = (typed: string | undefined, stored = ''): boolean =>
    typed === undefined || tidy(typed) === tidy(stored)
  return {
    ...old,
    ...(!isSame(sql, old.expected_sql) && {expected_sql: tidy(sql ?? '') || undefined}),
    ...(!isSame(toolCalls, old.expected_tool_calls?.map(toolCallText).join('\n')) && {
      expected_tool_calls:
        someOrNone(parseToolCalls(tidy(toolCalls ?? ''))) ?? (category === SCENARIO ? [] : undefined),
    }),
  }
}

function tidyList(texts: readonly string[]): string[] {
  return unique(texts.map(tidy).filter(Boolean))
}

function someOrNone<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined
}

function defined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T
}
