import {groupBy} from '../../base/collections.js'
import {evidenceNow} from '../../dataset/stale/examine.js'
import {newSections, type NewSection} from '../../dataset/stale/sections.js'
import {withSurvey} from '../../dataset/stale/survey.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import {selfContradictions, twinFindings} from './contradictions.js'
import type {Finding} from './finding.js'
import {personalFindings} from './personal-data.js'

export interface Checked {
  checked: number
  findings: Finding[]
  /** What is worth a look, and fails no check. */
  warnings: Finding[]
  /** The cases whose evidence is elsewhere now, and says the same. */
  moved: string[]
  new_sections: NewSection[]
  missing_sources: string[]
}

/** Finds what is wrong with the kept and pending cases, without a model. */
export function check(set: WorkingSet): Promise<Checked> {
  const cases = set.cases().filter(({status}) => status !== 'dropped')
  return withSurvey(set.workspace, cases, ({examined, corpus, missing}) => {
    const stale = examined.flatMap(({testCase, drifts}) =>
      drifts.map((drift): Finding => ({case: testCase.id, code: 'stale', ...drift})),
    )
    const personal = personalFindings(set.cases())
    const moved = examined.filter(({drifts, fates}) => !drifts[0] && fates.some(({state}) => state === 'moved'))
    return {
      checked: cases.length,
      findings: [
        ...stale,
        ...conflictFindings(set),
        ...twinFindings(cases),
        ...cases.flatMap(selfContradictions),
        ...personal.findings,
      ],
      warnings: personal.warnings,
      moved: moved.map(({testCase}) => testCase.id),
      new_sections: newSections(set, corpus.documents, examined.flatMap(evidenceNow)),
      missing_sources: missing,
    }
  })
}

function conflictFindings(set: WorkingSet): Finding[] {
  const open = set.conflicts().filter((conflict) => set.get(conflict.case)?.status !== 'dropped')
  return [...groupBy(open, (conflict) => conflict.case)].map(([id, conflicts]) => ({
    case: id,
    code: 'conflict',
    message: `Two people set ${conflicts.map(({field}) => field).join(' and ')} differently.`,
  }))
}
