import {unique} from '../base/collections.js'
import {DuplicateIndex} from '../case/duplicates.js'
import {factsFailedByOwnAnswer} from '../case/own-answer.js'
import {SCENARIO} from '../case/scenario.js'
import type {Case, Origin} from '../case/schema.js'
import type {WorkingSet} from '../dataset/working-set.js'
import type {SourceContradiction} from '../examination/cross-examine.js'
import {categoryNamed} from './categories/registry.js'
import type {Context} from './context.js'
import {toCase, type DraftCase, type Rejection} from './draft.js'
import {withGuidelines} from './guidelines/by-rule.js'
import type {Quota} from './plan/quota.js'

export interface Progress {
  done: number
  total: number
}

/** Every writer saves through this: it checks drafts, saves cases and keeps the count. */
export class Intake {
  rejected: Record<Rejection, number> = {}
  /** Where the documents were found to disagree. */
  contradictions: SourceContradiction[] = []
  private readonly twins = new DuplicateIndex<Case>()
  private readonly indexed = new Set<string>()

  constructor(
    readonly set: WorkingSet,
    readonly quota: Quota,
    private readonly context: Context,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.index(set.cases())
    // A wording that a reviewer replaced must not come back either.
    for (const original of context.lessons.originals.values()) this.twins.add(original)
  }

  /** Why code turns this draft down, if it does. */
  screen(draft: DraftCase): Rejection | undefined {
    const {checks = [], behavior} = categoryNamed(draft.category)
    for (const check of checks) {
      const rejection = check({...draft, behavior: draft.behavior ?? behavior}, this.context)
      if (rejection) return rejection
    }
    const testCase = toCase(draft, '', {kind: 'generated'})
    return factsFailedByOwnAnswer(testCase).length > 0 ? 'fails_own_answer' : this.twinOf(testCase)
  }

  caseOf(draft: DraftCase, id: string, origin: Origin): Case {
    const behavior = draft.behavior ?? categoryNamed(draft.category).behavior
    return withGuidelines(toCase({...draft, behavior}, id, origin), this.context.templates)
  }

  reject(rejection: Rejection): void {
    this.rejected[rejection] = (this.rejected[rejection] ?? 0) + 1
  }

  /** Saves cases in one event. Returns those that it didn't, because a twin came in since they were screened. */
  accept(cases: readonly Case[]): Case[] {
    if (this.set.refresh()) this.index(this.set.cases())
    const fresh = cases.filter((testCase) => {
      if (this.twinOf(testCase)) return false
      this.index([testCase])
      return true
    })
    this.set.commit('generate', {cases: fresh.map((testCase) => withRoutes(testCase, this.context.routes))})
    for (const {category} of fresh) this.quota.count(category)
    this.onProgress?.({done: this.quota.done, total: this.quota.total})
    return cases.filter((testCase) => !fresh.includes(testCase))
  }

  private twinOf(testCase: Case): Rejection | undefined {
    const twin = this.twins.findTwin(testCase)
    return twin && (twin.status === 'dropped' ? 'dropped_before' : 'duplicate')
  }

  private index(cases: readonly Case[]): void {
    for (const testCase of cases) {
      if (!this.indexed.has(testCase.id)) this.twins.add(testCase)
      this.indexed.add(testCase.id)
    }
  }
}

/** A case is routed only if all that it rests on is, and only if it is to be answered: a question back needs no route. */
function withRoutes(testCase: Case, routes: ReadonlyMap<string, string>): Case {
  const {category, evidence, depends_on: needs = []} = testCase
  // The rows and rules behind a request for a tool are no work for their own sub-agents.
  const uris = ['tool', SCENARIO].includes(category)
    ? needs.flatMap(({kind, uri}) => (kind === 'tool' ? uri : []))
    : [...evidence.map(({doc_uri: uri}) => uri), ...needs.map(({uri}) => uri)]
  const isAnswered = testCase.behavior === 'answer' || testCase.behavior === 'correct'
  if (!isAnswered || uris.length === 0 || !uris.every((uri) => routes.has(uri))) return testCase
  return {
    ...testCase,
    expectations: {...testCase.expectations, expected_routes: unique(uris.flatMap((uri) => routes.get(uri) ?? []))},
  }
}
