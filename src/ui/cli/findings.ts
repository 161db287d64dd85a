import {groupBy, unique} from '../../base/collections.js'
import {CasemillError} from '../../base/errors.js'
import {plural} from '../../base/wording.js'
import {questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import type {ModelCheck} from '../../maintain/check/by-model.js'
import type {DatasetCheck, LatestVersion} from '../../maintain/check/check.js'
import type {Finding} from '../../maintain/check/finding.js'
import {textChanges, type TextField} from '../../maintain/refresh/changes.js'
import type {Proposal} from '../../maintain/refresh/proposal.js'
import type {Refreshed} from '../../maintain/refresh/refresh.js'
import {truncate} from './columns.js'
import {contradictionLines, quoteLine} from './contradictions.js'

const MOST_SHOWN = 50
const SECTIONS_SHOWN = 20

const REMEDIES: Record<Finding['code'], [name: string, remedy: string]> = {
  stale: ['stale', 'To mend them, run: casemill refresh'],
  conflict: ['in conflict', 'To choose, run: casemill review'],
  duplicate: ['duplicate', 'To drop one, run: casemill case drop ID --reason duplicate'],
  contradiction: ['contradictory', 'To correct one, run: casemill case edit ID'],
  bad_brief: ['with no usable brief', 'To give one a goal, run: casemill case edit ID --goal TEXT'],
  unsolvable: [
    'that no agent could pass',
    'To correct one, run: casemill case edit ID, with --knows, --tool-call or --max-turns',
  ],
  sources_contradict: ['on which the documents disagree', 'Correct the documents, then run: casemill refresh'],
  answers_differ: [
    'that the documents answer differently',
    'To send them to review, mended where possible, add --save.',
  ],
  demands_too_much: ['demanding more than was asked', 'To trim them and send them to review, add --save.'],
  personal_data: [
    'with personal data',
    'To erase one, run: casemill case purge ID. If it is made up, tag it personal_data=ok.',
  ],
}

const FIELD_NAMES: Record<TextField, string> = {
  expected_response: 'Answer',
  expected_facts: 'Fact',
  expected_response_contains: 'Required phrase',
  guidelines: 'Guideline',
  earlier_turns: 'Earlier turn',
  messages: 'Question',
}

export function* checkLines(cases: readonly Case[], checked: DatasetCheck): Generator<string> {
  const questions = new Map(cases.map((it) => [it.id, questionOf(it)]))
  const {findings, warnings, moved, new_sections: sections} = checked
  const byCase = [...groupBy(findings, (finding) => finding.case)]
  for (const [id, own] of byCase.slice(0, MOST_SHOWN)) {
    const isPrivate = own.some(({code}) => code === 'personal_data')
    yield `${id}  ${isPrivate ? '' : truncate(questions.get(id) ?? '', 100)}`
    for (const finding of own)
      yield* [
        `    ${finding.code}: ${finding.message}`,
        ...changeLines(finding.old, finding.new),
        ...(finding.quotes ?? []).map(quoteLine),
      ]
    yield ''
  }
  if (byCase.length > MOST_SHOWN) yield `… and ${byCase.length - MOST_SHOWN} more cases; --json lists all.\n`
  if (checked.examination) yield* examinationLines(checked.examination)
  if (sections.length > 0) {
    yield `${plural(sections.length, 'new section')} that no case covers. To ask about them, run: casemill generate`
    for (const {doc_uri: uri, locator} of sections.slice(0, SECTIONS_SHOWN)) yield `    ${uri}: ${locator}`
    yield sections.length > SECTIONS_SHOWN ? `    … and ${sections.length - SECTIONS_SHOWN} more\n` : ''
  }
  for (const source of checked.missing_sources)
    yield `The source ${source} is missing. If it has moved, correct casemill.yaml.`
  if (warnings.length > 0)
    yield `${plural(warnings.length, 'case quotes', 'cases quote')} contact details from a source; --json lists them.`
  if (moved.length > 0)
    yield `The evidence of ${plural(moved.length, 'case')} only moved; casemill refresh updates the offsets.`
}

function* examinationLines({examined, unexamined, contradictions, alternatives, saved}: ModelCheck): Generator<string> {
  yield* contradictionLines(contradictions)
  yield `A model answered ${plural(examined, 'case')} from the documents, without seeing what they expect.`
  if (unexamined[0]) yield `It gave no usable reply for ${plural(unexamined.length, 'case')}, such as ${unexamined[0]}.`
  if (alternatives.length > 0)
    yield `Other passages hold the answer of ${plural(alternatives.length, 'case')}.${saved[0] ? '' : ' To let them earn marks, add --save.'}`
  if (saved[0]) yield `Changed ${plural(saved.length, 'case')}. Those that need a look come first in: casemill review`
}

export function verdictText({checked, findings, version, latest}: DatasetCheck): string {
  const lines = [...groupBy(findings, ({code}) => code)].map(([code, own]) => {
    const [name, remedy] = REMEDIES[code]
    return `  ${unique(own.map((finding) => finding.case)).length} ${name}. ${remedy}`
  })
  const subject = `${plural(checked, 'case')} ${version ? `of ${version}` : 'in the working set'}`
  const frozen = version && lines[0] ? ['A version never changes. Once the cases are mended, run: casemill export'] : []
  return [
    `Checked ${subject}${lines.length > 0 ? ':' : ', and found no fault.'}`,
    ...lines,
    ...frozen,
    ...(latest && frozen.length === 0 ? latestLines(latest) : []),
  ].join('\n')
}

function latestLines({version, stale, behind}: LatestVersion): string[] {
  const subject = `The latest version, ${version}, which casemill run uses,`
  if (stale[0]) {
    return [
      `${subject} is stale: ${plural(stale.length, 'case no longer fits', 'cases no longer fit')} the sources, such as ${stale[0]}.`,
      'Once they are refreshed and reviewed, run: casemill export',
    ]
  }
  return behind ? [`${subject} is behind the working set. To freeze the changes, run: casemill export`] : []
}

export function* refreshLines(
  {moved, proposals, inConflict}: Refreshed,
  dryRun: boolean,
): Generator<string, void, void> {
  for (const proposal of proposals.slice(0, MOST_SHOWN)) yield* [...proposalLines(proposal), '']
  if (proposals.length > MOST_SHOWN) yield `… and ${proposals.length - MOST_SHOWN} more cases; --json lists all.\n`
  if (inConflict[0])
    yield `${plural(inConflict.length, 'stale case is', 'stale cases are')} in conflict, such as ${inConflict[0]}. Settle that in review, then refresh again.`
  if (moved.length + proposals.length === 0) return yield 'Nothing to refresh.'
  const [anchored, returned] = [plural(moved.length, 'case'), plural(proposals.length, 'case')]
  if (dryRun) return yield `Would re-anchor ${anchored} and return ${returned} to review. Nothing was saved.`
  yield `Re-anchored ${anchored} and returned ${returned} to review.${proposals[0] ? ' Next, run: casemill review' : ''}`
}

function* proposalLines({before, after, drifts, unsettled}: Proposal): Generator<string> {
  const changes = textChanges(before, after)
  yield `${after.id}  ${truncate(questionOf(after), 100)}`
  for (const {message} of drifts) yield `    ${message}`
  if (isScenario(after)) yield '    Its brief and its calls are left as they were, for you to check.'
  else if (!changes.some(({field}) => field === 'expected_response')) yield '    The answer is left as it was.'
  for (const {field, old, new: now} of changes) {
    const isReplaced = unsettled.some((it) => it.replaced && it.field === field && it.text === old)
    yield `    ${FIELD_NAMES[field]}${isReplaced ? ', replaced by the new evidence for you to reword' : ''}:`
    yield* changeLines(old ?? undefined, now)
  }
  for (const {field, text} of unsettled.filter(({replaced}) => !replaced))
    yield `    ${FIELD_NAMES[field]} that may be out of date, for you to check: ${truncate(text, 200)}`
}

/** Only the lines that differ. */
function changeLines(old: string | undefined, now: string | null | undefined): string[] {
  const [before = [], after = []] = [old, now].map((text) => text?.split('\n').filter(Boolean))
  const marked = (sign: string, lines: string[], others: string[]): string[] =>
    lines.filter((line) => !others.includes(line)).map((line) => `      ${sign} ${truncate(line, 1000)}`)
  return [...marked('-', before, after), ...marked('+', after, before)]
}

/** For a command whose own work is done, so that a source that can't be read must not fail it. */
export async function staleWarning(set: WorkingSet, cases: Case[]): Promise<{stale: string[]; warning?: string}> {
  const {staleOffline} = await import('../../dataset/stale/source-check.js')
  try {
    const stale = await staleOffline(set.workspace, cases)
    if (stale.length === 0) return {stale}
    const count = plural(stale.length, 'case is', 'cases are')
    return {stale, warning: `Warning: ${count} stale, since the sources have changed. To see how, run: casemill check`}
  } catch (error) {
    if (!(error instanceof CasemillError)) throw error
    return {stale: [], warning: `Warning: the cases could not be checked against the sources. ${error.message}`}
  }
}
