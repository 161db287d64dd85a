import {expectsNothing, isDoubt} from '../../dataset/doubts.js'
import {groupBy, unique} from '../../base/collections.js'
import {sameValue} from '../../base/hash.js'
import {plural} from '../../base/wording.js'
import type {Case} from '../../case/schema.js'
import {evidenceNow, hasMoved} from '../../dataset/stale/examine.js'
import {newSections, type NewSection} from '../../dataset/stale/sections.js'
import {withSourceCheck} from '../../dataset/stale/source-check.js'
import {differsFromLatest} from '../../dataset/versions/freeze.js'
import {latestVersion, loadFrozenCases, type Version} from '../../dataset/versions/store.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import type {ModelCheck, ModelCheckOptions} from './by-model.js'
import {selfContradictions, twinFindings} from './contradictions.js'
import {conversationFindings} from './conversations.js'
import type {Finding} from './finding.js'
import {personalFindings} from './personal-data.js'

export interface DatasetCheck {
  checked: number
  findings: Finding[]
  /** What is worth a look, and fails no check. */
  warnings: Finding[]
  /** The cases whose evidence is elsewhere now, and says the same. */
  moved: string[]
  new_sections: NewSection[]
  missing_sources: string[]
  /** The version that was checked. Null for the working set. */
  version: string | null
  /** The version that a run takes by default. Null before the first export, or when another version was checked. */
  latest: LatestVersion | null
  /** Only with a model. */
  examination?: ModelCheck
}

export interface LatestVersion {
  version: string
  /** Its cases that no longer fit the sources. */
  stale: string[]
  /** Whether an export would differ from it. */
  behind: boolean
}

/** Finds what is wrong with the kept and pending cases, or with a version's. With a model, it also cross-examines them. */
export function check(set: WorkingSet, version?: Version, byModel?: ModelCheckOptions): Promise<DatasetCheck> {
  const cases = version ? casesOf(version) : set.cases().filter(({status}) => status !== 'dropped')
  const newest = latestVersion(set)
  const latest = !version || version.name === newest?.name ? newest : undefined
  // A frozen case that is still the same in the working set is examined once.
  const byId = new Map(cases.map((it) => [it.id, it]))
  const frozen = version
    ? cases
    : (latest ? casesOf(latest) : []).map((it) => (sameValue(it, byId.get(it.id)) ? (byId.get(it.id) ?? it) : it))
  return withSourceCheck(set.workspace, unique([...cases, ...frozen]), async ({examined: all, corpus, missing}) => {
    const examined = all.slice(0, cases.length)
    const stale = examined.flatMap(({testCase, drifts}) =>
      drifts.map((drift): Finding => ({case: testCase.id, code: 'stale', ...drift})),
    )
    const drifted = new Set(all.flatMap(({testCase, drifts}) => (drifts[0] ? testCase : [])))
    const personal = personalFindings(version ? cases : set.cases())
    const moved = examined.filter((it) => !it.drifts[0] && hasMoved(it))
    const twins = twinFindings(cases)
    // A stale case would only be found stale again, at a price.
    const current = cases.filter((it) => !drifted.has(it))
    const heard =
      byModel && (await (await import('./by-model.js')).checkByModel(set, current, corpus.documents, byModel))
    const isNew = (doubt: Finding): boolean => !doubt.other || !twins.some((twin) => twin.case === doubt.case)
    return {
      checked: cases.length,
      findings: [
        ...stale,
        ...(version ? [] : conflictFindings(set)),
        ...twins,
        ...cases.flatMap(selfContradictions),
        ...current.flatMap((it) => conversationFindings(it, corpus.tools, set.workspace.config.agent.confirms ?? true)),
        ...personal.findings,
        ...(heard?.findings.filter(isNew) ?? []),
      ],
      warnings: personal.warnings,
      moved: moved.map(({testCase}) => testCase.id),
      new_sections: newSections(set, corpus.documents, examined.flatMap(evidenceNow)),
      missing_sources: missing,
      version: version?.name ?? null,
      latest: latest
        ? {
            version: latest.name,
            stale: frozen.filter((it) => drifted.has(it)).map(({id}) => id),
            behind: differsFromLatest(set),
          }
        : null,
      ...(heard && {examination: heard.examination}),
    }
  })
}

export function casesOf(version: Version): Case[] {
  return loadFrozenCases(version).map((frozen) => frozen.case)
}

function conflictFindings(set: WorkingSet): Finding[] {
  const open = set.conflicts().filter((conflict) => set.get(conflict.case)?.status !== 'dropped')
  return [...groupBy(open, (conflict) => conflict.case)].map(([id, conflicts]) => ({
    case: id,
    code: 'conflict',
    message: `Two people set ${conflicts.map(({field}) => field).join(' and ')} differently.`,
  }))
}

/** What should be known of exported cases before the version is committed or published. */
export function exportWarnings(cases: readonly Case[]): string[] {
  const personal = personalFindings(cases).findings.map((finding) => finding.case)
  const empty = cases.filter((it) => it.behavior === 'answer' && expectsNothing(it.expectations)).map(({id}) => id)
  const warning = (ids: string[], fault: string, next: string): string[] =>
    ids[0] ? [`Warning: the version has ${plural(ids.length, 'case')} with ${fault}, such as ${ids[0]}. ${next}`] : []
  return [
    ...warning(personal, 'personal data', 'Before you commit or publish it, run: casemill check'),
    ...warning(
      cases.filter(({flags}) => flags?.some(isDoubt)).map(({id}) => id),
      'parts that disagree since an edit',
      'A right answer may fail there. To see why, run: casemill case show ID',
    ),
    ...warning(empty, 'nothing expected', 'No answer can be scored as right or wrong there.'),
  ]
}
