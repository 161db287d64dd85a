// Tries a judge with more examples, on grades that are not among them.
import {InputError} from '../../base/errors.js'
import type {GradedExample} from '../../workspace/judge-examples.js'
import {agreementOf, type Agreement} from '../agreement.js'
import type {Scorer} from '../scorer.js'
import {chooseExamples, split} from './examples.js'
import {pairsOf} from './measure.js'
import type {JudgedSamples, SampleScorer} from './sample-scorer.js'

const FEWEST_HELD_OUT = 4

export interface Gain {
  examples: number
  /** Both on the same answers, none of which shares a question with an example. */
  before: Agreement
  after: Agreement
  /** In agreement. */
  gain: number
  /** Verdicts that became right, and that became wrong. */
  fixed: number
  broken: number
  /** False if the judge did worse with them, or could not be measured. */
  kept: boolean
}

export interface Tuned {
  scorer: Scorer
  added: GradedExample[]
  judged: JudgedSamples[]
  gain: Gain
}

export async function tune(
  scoring: SampleScorer,
  {name: metric}: Scorer,
  judged: readonly JudgedSamples[],
  count: number,
  withExamples: (added: GradedExample[]) => Scorer,
): Promise<Tuned> {
  const {pool, heldOut} = split(pairsOf(metric, judged))
  const added = chooseExamples(metric, pool, count)
  if (added.length === 0 || heldOut.length < FEWEST_HELD_OUT) {
    throw new InputError(
      'too_few_grades',
      `${metric} has too few graded answers to take examples from and still measure the gain: ${pool.length + heldOut.length}. Nothing was saved. Grade at least ${2 * FEWEST_HELD_OUT} different questions with short answers, and better 60. Conversations are not taken as examples.`,
    )
  }
  const scorer = withExamples(added)
  const again = await scoring.score(
    scorer,
    heldOut.map(({sample}) => sample),
  )
  const after = pairsOf(metric, again)
  const now = new Map(after.map(({sample, judge}) => [sample, judge]))
  const before = heldOut.filter(({sample}) => now.has(sample))
  const changed = before.filter(({sample, judge}) => now.get(sample) !== judge)
  const fixed = changed.filter(({human, judge}) => human !== judge).length
  const broken = changed.length - fixed
  const kept = after.length > 0 && fixed >= broken && again.every(({score}) => score.status !== 'error')
  const gain = (fixed - broken) / Math.max(after.length, 1)
  const measured = {before: agreementOf(before), after: agreementOf(after), gain, fixed, broken}
  return {scorer, added, judged: again, gain: {examples: added.length, ...measured, kept}}
}
