import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'

/** What was done, where the dataset stands, and what to run next. */
export function farewell(session: ReviewSession, labels: Labels): string[] {
  const {counts, set} = session
  const done = Object.entries(session.summary()).map(([action, count]) => labels.text(`summary.${action}`, {count}))
  const conflicts = set.conflicts().length
  const next = counts.pending + conflicts > 0 ? 'review' : counts.kept > 0 ? 'export' : 'generate'
  return [
    done.length > 0 ? labels.text('summary.saved', {done: done.join(', ')}) : labels.text('done.nothing'),
    labels.text('summary.counts', {dataset: set.name, ...counts}),
    ...(conflicts > 0 ? [labels.text('summary.conflicts', {count: conflicts})] : []),
    `${labels.text(`summary.next_${next}`)} casemill ${next}${set.name === 'main' ? '' : ` --dataset ${set.name}`}`,
  ]
}
