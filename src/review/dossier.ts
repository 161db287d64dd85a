import {inScope} from '../case/case.js'
import type {Case, SharedGuideline} from '../case/schema.js'
import {historyOf, originalOf, type HistoryItem} from '../dataset/history.js'
import type {Conflict, WorkingSet} from '../dataset/working-set.js'

/** All that is known about a case, besides the case itself. */
export interface Dossier {
  case: string
  original: Case | undefined
  shared_guidelines: SharedGuideline[]
  conflicts: Conflict[]
  history: HistoryItem[]
}

export function dossierOf(set: WorkingSet, testCase: Case): Dossier {
  const {id} = testCase
  return {
    case: id,
    original: originalOf(set, id),
    shared_guidelines: set.sharedGuidelines().filter(({scope}) => inScope(scope, testCase)),
    conflicts: set.conflicts(id),
    history: historyOf(set, id),
  }
}
