import {inScope} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import {toFields} from '../journal/fields.js'
import type {Edit, WorkingSet} from '../working-set.js'
import {casesToFreeze, type FrozenCase} from './frozen-case.js'
import {loadFrozenCases, type Version} from './store.js'

export interface Restored {
  /** The journal event, which can be undone. Null if nothing had to change. */
  event: string | null
  /** The ids of the cases that were put back as the version has them. */
  restored: string[]
  /** Those that the version lacks. They stay in the working set, as dropped. */
  dropped: string[]
  /** Those of the version that were purged since, and stay so. */
  purged: string[]
  /** How many shared guidelines were added or removed. */
  guidelines: number
}

/** Makes the working set export as `version` did, in one event. */
export function restoreVersion(set: WorkingSet, version: Version): Restored {
  const frozen = loadFrozenCases(version)
  const isPurged = (id: string): boolean => Boolean(set.journal.entries.case.get(id)?.some(({change}) => change.purged))
  const held = new Set(frozen.map((it) => it.case.id))
  const wanted = frozen.filter((it) => !isPurged(it.case.id))
  const surplus = casesToFreeze(set, version.manifest.counts.unreviewed > 0)
    .filter((it) => !held.has(it.case.id))
    .map((it): Case => ({...it.case, status: 'dropped', drop_reason: `not in ${version.name}`}))

  const event = set.commit('restore', {
    cases: [...wanted.map((it) => it.case), ...surplus],
    choices: wanted.flatMap((it) => choicesFor(set, it.case)),
    ...guidelineEdit(set, wanted),
  })
  const changes = event?.changes ?? []
  return {
    event: event?.id ?? null,
    restored: changes.flatMap((change) => (change.case !== undefined && held.has(change.case) ? [change.case] : [])),
    dropped: surplus.map(({id}) => id),
    purged: [...held].filter(isPurged),
    guidelines: changes.filter((change) => change.guideline !== undefined).length,
  }
}

/** A conflict may already show the version's side, and would then outlast the restore. */
function choicesFor(set: WorkingSet, testCase: Case): NonNullable<Edit['choices']> {
  return set.conflicts(testCase.id).map(({field}) => ({case: testCase.id, field, value: toFields(testCase).get(field)}))
}

/** A later shared guideline that reaches none of the version's cases can stay. */
function guidelineEdit(set: WorkingSet, cases: FrozenCase[]): Edit {
  const held = new Map(cases.flatMap(({shared}) => shared.map((guideline) => [guideline.id, guideline])))
  const later = set.sharedGuidelines().filter(({id}) => !held.has(id))
  return {
    addGuidelines: [...held.values()],
    removeGuidelines: later.filter(({scope}) => cases.some((it) => inScope(scope, it.case))).map(({id}) => id),
  }
}
