import {plural} from '../base/wording.js'
import type {DatasetStatus} from './status.js'

export interface NextStep {
  reason: string
  /** Null when nothing is left to do. */
  command: string | null
}

/** The one thing that is most worth doing now: mend, then review, then fill gaps, then export. */
export function nextStep(status: DatasetStatus): NextStep {
  const {dataset, counts, conflicts, resurfaced, readiness, latest_version: latest} = status
  const step = (reason: string, command: string): NextStep => ({
    reason,
    command: `casemill ${command}${dataset === 'main' ? '' : ` --dataset ${dataset}`}`,
  })
  const hasSources = [...status.documents, ...status.tables, ...status.tools].some((it) => it.in_sources)
  const generate = hasSources && status.missing_sources.length === 0 ? 'generate' : 'generate FOLDER'
  const lacking = readiness.cases.need - readiness.cases.have
  const unguided = readiness.with_guidelines.need - readiness.with_guidelines.have
  const [category] = readiness.missing_categories

  if (resurfaced.length > 0)
    return step('A merge brought back the text of purged cases.', `case purge ${resurfaced.join(' ')}`)
  if (status.version_problem) return step('The latest version needs mending.', 'version verify')
  if (counts.total === 0) return step('There are no cases yet.', generate)
  if (conflicts.length > 0)
    return step(`${plural(conflicts.length, 'case has', 'cases have')} changes that conflict.`, 'review')
  if (counts.pending > 0) return step(`${plural(counts.pending, 'case awaits', 'cases await')} review.`, 'review')
  if (category && lacking <= readiness.missing_categories.length) {
    return step(`No kept case is ${category}.`, `case add --category ${category} --question "…"`)
  }
  if (lacking > 0) return step(`The set needs ${plural(lacking, 'more kept case')}.`, `${generate} --count ${lacking}`)
  if (unguided > 0) {
    return step(`${plural(unguided, 'more case needs', 'more cases need')} a guideline.`, 'guideline suggest')
  }
  if (!latest) return step('The set is ready to freeze.', 'export')
  if (latest.differs) return step(`The set has changed since ${latest.version}.`, 'export')
  return {reason: `The set is ready, and ${latest.version} is up to date.`, command: null}
}
