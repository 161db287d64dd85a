// What broke since the baseline or the last run, and what a case's answer was then.
import {questionOf} from '../../case/case.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import {partsOf} from '../../dataset/baseline.js'
import {OUTCOME, outcomeOf} from '../../evaluate/outcome.js'
import {clipped, LONGEST_ANSWER, rich, type ReportPage} from './format.js'
import {transcriptText} from './transcript.js'

const MOST_SHOWN = 4
const LONGEST_QUESTION = 160

export function changesView({reference, words, selections, anchors, run}: ReportPage): object {
  const heading = words.text(`change.since_${reference?.kind ?? 'previous'}`)
  const only = (key: string): object => ({heading, notes: [rich(words.text(`change.${key}`, {run: reference?.run}))]})
  if (!reference) return only('first')
  if (reference.run === run.id) return only('is_baseline')
  if (!reference.comparison) return only('not_comparable')
  const {broke, fixed, regression, metrics, left_out} = reference.comparison
  if (Object.values(metrics).every(({pairs}) => pairs === 0)) return only('no_pairs')

  const link = (key: string, ids: string[]): object[] => {
    const to = selections.of(words.text(`change.${key}`), ids)
    return to ? [{to, text: words.text(`change.${key}_count`, {count: ids.length})}] : []
  }
  const [brokeIds, fixedIds] = [broke.map((it) => it.case), fixed.map((it) => it.case)]
  const lost = metrics[OUTCOME]?.lost ?? 0
  const notes = [
    ...(broke[0] ? [words.text(regression ? 'change.regression' : 'change.noise')] : []),
    ...(lost > 0 ? [words.text('change.lost', {count: lost})] : []),
    words.text(reference.answers ? 'change.against' : 'change.against_unstored', {run: reference.run}),
  ]
  return {
    heading,
    tone: regression ? 'fail' : broke[0] ? 'incomplete' : 'pass',
    lead: words.text(broke[0] ? 'change.broke_count' : 'change.none_broke', {count: broke.length}),
    to: selections.of(words.text('change.broke'), brokeIds),
    links: broke
      .slice(0, MOST_SHOWN)
      .map((it) => ({question: clipped(it.question, LONGEST_QUESTION), anchor: anchors.get(it.case) ?? ''})),
    others: Math.max(0, broke.length - MOST_SHOWN),
    besides: [...link('fixed', fixedIds), ...link('new', [...left_out.added, ...left_out.changed])],
    notes: notes.map(rich),
  }
}

/** The earlier answer, or why there is none to show. */
export function beforeView(result: CaseResult, page: ReportPage): object | false {
  const {reference, words, run} = page
  if (!reference || reference.run === run.id) return false
  const heading = words.text(`before.${reference.kind}`)
  const without = (key: string): object => ({heading, note: words.text(`before.${key}`), was: false})
  if (!reference.answers) return without('unstored')
  const earlier = reference.answers.get(result.case.id)
  if (!earlier) return without('added')
  const outcome = outcomeOf(earlier.case, earlier.attempts)
  // Of several repeats, one that gave the case its outcome.
  const {answer} = earlier.attempts.find((it) => outcomeOf(earlier.case, [it]) === outcome) ?? {}
  if (!answer) return without('unanswered')
  const [then, now] = [partsOf(earlier.case), partsOf(result.case)]
  const question = clipped(questionOf(earlier.case), LONGEST_QUESTION)
  const note =
    then.question === now.question
      ? then.expected !== now.expected && words.text('before.changed')
      : words.text('before.reworded', {question})
  const {reply, error} = answer
  const said = [transcriptText(answer, page) || reply?.answer, error?.message]
  const queries = reply?.sql?.slice(-1) ?? []
  const calls = queries[0] ? [] : (reply?.steps ?? []).map((it) => `${it.tool} ${JSON.stringify(it.arguments ?? {})}`)
  return {
    ...{heading, note},
    was: {
      outcome,
      badge: words.text(`outcome.${outcome}`),
      text: clipped(said.filter(Boolean).join('\n'), LONGEST_ANSWER) || words.text('case.empty'),
      work: clipped([...queries, ...calls].join('\n'), LONGEST_QUESTION * MOST_SHOWN),
    },
  }
}
