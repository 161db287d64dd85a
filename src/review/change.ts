// From what a person typed to the case that is saved. A preview and the save itself both come from here.
import {sameValue} from '../base/hash.js'
import {caseId, questionOf} from '../case/case.js'
import {briefKey} from '../case/duplicates.js'
import type {Case, Flag} from '../case/schema.js'
import {blankCase, typedIn} from '../dataset/changes.js'
import {isDoubt, lackOf, pastOf} from '../dataset/doubts.js'
import {fromFields} from '../dataset/journal/fields.js'
import {reconciled, sideEffects, type SideEffect} from '../dataset/reconcile.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {bare} from '../text/terms.js'
import type {Labels} from '../workspace/labels.js'
import {fromForm} from './case-form.js'
import {StaleAction, WordedError} from './errors.js'
import {isChoiceOf, Library} from './library.js'
import type {CaseChange, QuoteChoice, ShownCase} from './protocol.js'
import {needsVerifying, verified} from './verify.js'

export interface Changed {
  testCase: Case
  /** What it changes besides what was typed. */
  besides: SideEffect[]
  /** The doubts that the case didn't have before. */
  doubts: Flag[]
  /** The events that the typist had seen. Absent for a new case. */
  heads?: string[]
}

export interface ChangeOptions {
  /** All that the case should quote. Without a `uri`, a quote is looked for in every document. */
  quotes?: readonly QuoteChoice[]
  keepsBehavior?: boolean
}

/** What an action has to name. The revision is the case's latest events, so it means the same after a restart. */
export function revisionOf(set: WorkingSet, id: string): ShownCase {
  return {id, seen: (set.stateOf('case', id)?.heads ?? []).toSorted().join('.')}
}

/** The whole case that follows from `typed`, whose SQL, calls and quotes need no trying. */
export function changeOf(set: WorkingSet, before: Case, typed: Case, keepsBehavior?: boolean): Changed {
  const testCase = reconciled(before, typed, {past: pastOf(set, before.id), keepsBehavior})
  const isNew = (flag: Flag): boolean => isDoubt(flag) && !before.flags?.some((it) => sameValue(it, flag))
  return {testCase, besides: sideEffects(typed, testCase), doubts: testCase.flags?.filter(isNew) ?? []}
}

/** The whole case that follows from `typed`. It is a promise only if the sources have to be read. */
export function changedCase(
  set: WorkingSet,
  before: Case,
  typed: Case,
  {quotes, keepsBehavior}: ChangeOptions = {},
): Changed | Promise<Changed> {
  const finish = (asked: Case, tried: Case): Changed => {
    const changed = changeOf(set, before, tried, keepsBehavior)
    return {...changed, besides: sideEffects(asked, changed.testCase)}
  }
  const tryOut = (asked: Case): Changed | Promise<Changed> =>
    needsVerifying(before, asked)
      ? verified(set.workspace, before, asked).then((tried) => finish(asked, tried))
      : finish(asked, asked)
  if (!quotes) return tryOut(typed)
  if (quotes.some((choice) => !typed.evidence.some((quote) => isChoiceOf(quote, choice))))
    return Library.of(set).then((library) => tryOut({...typed, evidence: library.evidence(quotes, typed.evidence)}))
  return tryOut({...typed, evidence: typed.evidence.filter((quote) => quotes.some((it) => isChoiceOf(quote, it)))})
}

/** What a screen's edit, form or new case comes to. An edit starts from the revision that it was typed on. */
export function changeFor(
  set: WorkingSet,
  labels: Labels,
  action: CaseChange,
  shown: ShownCase | undefined,
): Changed | Promise<Changed> {
  if (action.type !== 'form' && action.wording.question?.trim() === '')
    throw new WordedError('bad_case', labels, 'done.no_question')
  if (action.type === 'add') {
    const blank = {
      ...blankCase({...action.wording, brief: undefined}),
      id: caseId(['review', set.author, action.nonce]),
    }
    const typed = typedIn(blank, {...action.wording, category: action.category})
    return andThen(changedCase(set, blank, typed, {quotes: action.wording.evidence}), (changed) => {
      const [fault] = faultsOfNewCase(set, changed.testCase)
      if (fault) throw new WordedError(fault.code, labels, undefined, {id: fault.message})
      // All else follows from the category that was just chosen, and is no news.
      return {...changed, besides: changed.testCase.expectations.expected_sql ? changed.besides : []}
    })
  }

  const heads = shown?.seen.split('.') ?? []
  const state = shown && set.get(shown.id) && set.stateOf('case', shown.id, heads)
  if (!state) throw new StaleAction(labels, 'case')
  const before = fromFields(state.fields) as Case
  const changed =
    action.type === 'edit'
      ? changedCase(set, before, typedIn(before, action.wording), {quotes: action.wording.evidence})
      : changedCase(set, before, action.text.trim() ? fromForm(action.text, before) : before)
  return andThen(changed, (it) => ({...it, heads}))
}

/** Why a new case is no use as it is. A duplicate's message is the id of the other case. */
export function faultsOfNewCase(
  set: WorkingSet,
  testCase: Case,
): {code: 'duplicate_case' | 'no_sql' | 'tests_nothing'; message: string}[] {
  const twin = twinOf(set, testCase)
  const lack = lackOf(testCase)
  return [
    ...(twin ? [{code: 'duplicate_case', message: twin.id} as const] : []),
    ...(lack ? [{code: lack, message: ''}] : []),
  ]
}

/** The case that isn't dropped and has the same turns, and of a scenario the same brief, whatever the spacing and punctuation. */
export function twinOf(
  set: WorkingSet,
  testCase: Pick<Case, 'id' | 'messages' | 'category' | 'expectations'>,
): Case | undefined {
  const {id, messages} = testCase
  const essence = (text: string): string => bare(text.replace(/(?<=\d)\.(?=\d)/g, 'p')) || text.trim()
  const turnsOf = (all: Case['messages']): string[] => all.map(({content}) => essence(content))
  const [question, turns] = [essence(questionOf({messages})), turnsOf(messages)]
  const asksIt = (it: Case): boolean => essence(questionOf(it)) === question && sameValue(turnsOf(it.messages), turns)
  return set
    .cases()
    .find((it) => it.id !== id && it.status !== 'dropped' && asksIt(it) && briefKey(it) === briefKey(testCase))
}

/** Stays synchronous where it can, so that keys typed in a burst each see the last one's result. */
export function andThen<A, B>(value: A | Promise<A>, next: (value: A) => B): B | Promise<B> {
  return value instanceof Promise ? value.then(next) : next(value)
}
