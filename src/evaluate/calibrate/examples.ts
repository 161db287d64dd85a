// Choosing graded answers to show a judge, and keeping them apart from those that it is measured on.
import {compareText, groupBy, interleave} from '../../base/collections.js'
import {stableId} from '../../base/hash.js'
import {questionOf} from '../../case/case.js'
import {folded} from '../../text/printable.js'
import type {GradedExample} from '../../workspace/judge-examples.js'
import {withMarks} from '../judges/withheld.js'
import type {SamplePair} from './measure.js'
import type {GradedSample} from './sample.js'

/** Every call of the judge pays for its examples. A cut one would teach something else, so a longer one is passed over. */
const LONGEST_EXAMPLE = 4000

/** Another answer to an example's question is given away by it too. */
export function withoutExamples(samples: readonly GradedSample[], examples: readonly GradedExample[]): GradedSample[] {
  const shown = new Set(examples.map(({question}) => folded(question)))
  return samples.filter((sample) => !shown.has(questionKey(sample)))
}

/** Halves the questions by a hash. Neither half depends on what the judge got wrong, so the second is a fair test. */
export function split(pairs: readonly SamplePair[]): {pool: SamplePair[]; heldOut: SamplePair[]} {
  const groups = [...groupBy(pairs, ({sample}) => stableId(questionKey(sample), 12))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => group)
  const half = Math.floor(groups.length / 2)
  return {pool: groups.slice(0, half).flat(), heldOut: groups.slice(half).flat()}
}

/** The judge's mistakes first, and those with a comment before others. Fails and passes alternate, lest it lean. */
export function chooseExamples(metric: string, pool: readonly SamplePair[], count: number): GradedExample[] {
  const worth = ({human, judge, sample}: SamplePair): number =>
    2 * Number(human !== judge) + Number(Boolean(sample.comment))
  // An example is one question and its answer, which would leave out most of a conversation.
  const ranked = pool
    .filter(({sample}) => (sample.reply.conversation?.turns.length ?? 1) === 1)
    .toSorted((a, b) => worth(b) - worth(a))
    .map((pair) => exampleOf(metric, pair))
    .filter((example) => JSON.stringify(example).length <= LONGEST_EXAMPLE)
  return [...interleave([false, true].map((passed) => ranked.filter((it) => it.passed === passed)))].slice(0, count)
}

function questionKey({testCase}: GradedSample): string {
  return folded(questionOf(testCase))
}

function exampleOf(metric: string, {sample: {testCase, reply, comment, corrected}, human}: SamplePair): GradedExample {
  const {expected_response, expected_facts, guidelines} = testCase.expectations
  const references: Record<string, string | undefined> = {
    groundedness: reply.retrieved?.map(({content}) => content).join('\n'),
    guidelines: guidelines?.join('\n'),
  }
  const reference = references[metric] ?? corrected ?? expected_response ?? expected_facts?.join('; ')
  // Examples are committed, and runs are not. The question stays, since a purge finds the example by it.
  const graded = {answer: reply.answer, ...(reference && {reference}), passed: human, ...(comment && {comment})}
  return {question: questionOf(testCase), ...withMarks(graded)}
}
