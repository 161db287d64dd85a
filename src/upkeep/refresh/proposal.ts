import type {Case, Flag} from '../../case/schema.js'
import {evidenceNow, SOURCE_CHANGED, SOURCE_GONE, type Drift, type Examined} from '../../dataset/stale/examine.js'
import {Labels} from '../../review/labels.js'
import type {Templates} from '../../workspace/templates.js'
import {patchedExpectations, patchOf} from './by-rule.js'
import type {Patch} from './patch.js'

/** A stale case, and what it should become: the same id and question, pending, with a flag that says why. */
export interface Proposal {
  before: Case
  after: Case
  drifts: Drift[]
  /** Where a document changed. */
  patch?: Patch
}

export class Proposer {
  private readonly labels = new Map<string, Labels>()

  constructor(private readonly templates: Templates) {}

  propose(examined: Examined): Proposal {
    const {testCase: before, drifts, fates} = examined
    const evidence = evidenceNow(examined)
    const patch = fates.some(({state}) => state === 'changed') ? patchOf(before.evidence, evidence) : undefined
    const expectations = patch ? patchedExpectations(before, patch) : {...before.expectations}
    const earlier = before.flags?.filter(({code}) => code !== SOURCE_CHANGED && code !== SOURCE_GONE) ?? []
    const flags = [...drifts.map((drift) => this.flagFor(drift, before.language)), ...earlier]
    const after: Case = {...before, status: 'pending', evidence, expectations, flags}
    return {before, after, drifts, patch}
  }

  private flagFor({kind, old, new: now, message: detail}: Drift, language: string): Flag {
    const labels = this.labels.get(language) ?? new Labels(this.templates, language)
    this.labels.set(language, labels)
    return now === null
      ? {code: SOURCE_GONE, message: labels.text(`refresh.${kind}_gone`, {old, detail}), old}
      : {code: SOURCE_CHANGED, message: labels.text(`refresh.${kind}_changed`, {old, detail})}
  }
}
