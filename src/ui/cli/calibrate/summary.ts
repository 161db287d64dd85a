import {plural} from '../../../base/wording.js'
import type {Agreement} from '../../../evaluate/agreement.js'
import type {Calibrated, JudgeResult} from '../../../evaluate/calibrate/calibrate.js'
import type {Disagreement} from '../../../evaluate/calibrate/measure.js'
import {columns, truncate} from '../columns.js'

/** Below this, a few more grades move the figures a lot. */
const FEW_GRADES = 30
const SHOWN = 5
const WIDTH = 100

export function calibrationLines(result: Calibrated): string[] {
  const {judges, together, judge, graded, run, source} = result
  const kinds = graded.right + graded.wrong > 0 ? ` (${graded.right} right, ${graded.wrong} wrong)` : ''
  const who = judge ?? 'No judge, so the code scorers'
  const rows = [
    ...judges.map((each) => row(each.metric, each)),
    ...(together?.pairs ? [row('all together', together)] : []),
  ]
  return [
    `${who}, against ${plural(graded.total, 'graded answer')}${kinds} of ${run ? `run ${run}` : source}:`,
    '',
    ...columns([['scorer', 'answers', 'agreement', 'kappa', 'false passes', 'false fails'], ...rows]),
    ...paragraph(caveats(result)),
    ...judges.flatMap((each) => paragraph(gainLines(each))),
    ...paragraph(disagreementLines(judges)),
  ]
}

export function figure(value: number | null): string {
  return value === null ? '-' : value.toFixed(2)
}

function row(name: string, {pairs, agreement, kappa, false_passes, false_fails}: Agreement): (string | number)[] {
  return [name, pairs, figure(agreement), figure(kappa), false_passes, false_fails]
}

function caveats({judges, together, disputed, failed_for_actions, skipped}: Calibrated): string[] {
  const most = Math.max(...judges.map(({pairs}) => pairs))
  const lines = [
    Boolean(together?.pairs) &&
      "A grade is of the whole answer, so one scorer's false passes include faults that aren't its job.",
    most < FEW_GRADES && `With ${plural(most, 'answer')} these figures are rough. Grade ${FEW_GRADES} or more.`,
    most > 0 &&
      judges.every(({failed_by_people}) => failed_by_people === 0) &&
      'None of these answers was graded wrong, so false passes could not show.',
    disputed.length > 0 && `Left out, as the experts disagree: ${firstOf(disputed)}.`,
    failed_for_actions.length > 0 &&
      `Left out, as these conversations failed for what the agent did, which code checks: ${firstOf(failed_for_actions)}.`,
    ...judges.map(({metric, unscored}) => unscored > 0 && `${metric} could not score ${plural(unscored, 'answer')}.`),
    skipped.length > 0 &&
      `Skipped ${plural(skipped.length, 'row')}: ${firstOf(skipped.map((it) => `line ${it.line} (${it.reason})`))}.`,
  ]
  return lines.flatMap((line) => line || [])
}

function gainLines({metric, added, errors}: JudgeResult): string[] {
  if (!added || errors.length > 0) return []
  const {examples, before, after, fixed, broken, file} = added
  return [
    `${metric} with ${plural(examples, 'more example')}, on ${plural(after.pairs, 'answer')} that were kept apart:`,
    `  agreement ${figure(before.agreement)} → ${figure(after.agreement)}, kappa ${figure(before.kappa)} → ${figure(after.kappa)}, false passes ${before.false_passes} → ${after.false_passes} (${fixed} fixed, ${broken} broken)`,
    file
      ? `  Saved in ${file}. To compare older runs with new ones, score them again: casemill run --rescore RUN`
      : '  The judge did worse with them, so they were not saved.',
  ]
}

/** The first scorer's in full, since more would bury them. */
function disagreementLines([first, ...others]: JudgeResult[]): string[] {
  const all = first?.disagreements ?? []
  const more = all.length > SHOWN || others.some(({disagreements}) => disagreements.length > 0)
  return [
    ...(all.length > 0
      ? [`Where ${first?.metric} and people disagree (${Math.min(all.length, SHOWN)} of ${all.length}):`]
      : []),
    ...all.slice(0, SHOWN).flatMap(disagreement),
    ...(more ? ["For all of them, add --json. For another scorer's, name it with --scorers."] : []),
  ]
}

function disagreement({id, kind, question, answer, rationale, comment, corrected_answer}: Disagreement): string[] {
  const parts = {answer, scorer: rationale, person: comment, correct: corrected_answer}
  return [
    `  ${kind.replace('_', ' ')}, ${id}: ${truncate(question, WIDTH - 20)}`,
    ...Object.entries(parts).flatMap(([name, text]) => (text ? `    ${name.padEnd(8)} ${truncate(text, WIDTH)}` : [])),
  ]
}

function firstOf(items: readonly string[]): string {
  return items.slice(0, SHOWN).join(', ') + (items.length > SHOWN ? `, and ${items.length - SHOWN} more` : '')
}

function paragraph(lines: string[]): string[] {
  return lines.length > 0 ? ['', ...lines] : []
}
