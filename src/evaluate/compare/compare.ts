import {groupBy} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {canonicalJson} from '../../base/hash.js'
import {questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import {quotesOf} from '../../dataset/versions/frozen-case.js'
import {isExample} from '../gate/verdict.js'
import {compareMetrics, type MetricChange, type Pair} from './metrics.js'

export interface Side {
  run: string
  version: string
  agent: string
  state: Run['manifest']['state']
}

export interface MovedCase {
  case: string
  question: string
  /** The first document that it rests on. */
  document: string | null
  metrics: string[]
}

export interface Comparison {
  before: Side
  after: Side
  /** Whether some metric dropped by more than noise. */
  regression: boolean
  /** The cases that are the same in both runs. */
  cases: number
  left_out: Record<'changed' | 'added' | 'removed' | 'examples', string[]>
  /** Metrics that only one of the runs has. */
  not_compared: string[]
  metrics: Record<string, MetricChange>
  broke: MovedCase[]
  fixed: MovedCase[]
}

/** Pairs two runs by case, on all the metrics that they share, or on those of them that are `wanted`. */
export function compareRuns(before: Run, after: Run, wanted: (metric: string) => boolean = () => true): Comparison {
  const namesIn = ({manifest}: Run): string[] => manifest.scorers.map(({name}) => name).filter(wanted)
  const shared = namesIn(after).filter((name) => namesIn(before).includes(name))
  requireComparable(before, after, shared)
  const {pairs, left_out} = pairUp(loadResults(before), loadResults(after))
  const metrics = compareMetrics(pairs, shared)
  const moved = (way: 'broke' | 'fixed'): MovedCase[] => {
    const moves = Object.entries(metrics).flatMap(([name, change]) => change[way].map((id) => ({id, name})))
    const byCase = groupBy(moves, ({id}) => id)
    return pairs.flatMap(([, {case: testCase}]) => {
      const names = byCase.get(testCase.id)?.map(({name}) => name)
      const document = testCase.evidence[0]?.doc_uri ?? null
      return names ? {case: testCase.id, question: questionOf(testCase), document, metrics: names} : []
    })
  }
  return {
    before: sideOf(before),
    after: sideOf(after),
    regression: Object.values(metrics).some(({outcome}) => outcome === 'worse'),
    cases: pairs.length,
    left_out,
    not_compared: [...namesIn(before), ...namesIn(after)].filter((name) => !shared.includes(name)),
    metrics,
    broke: moved('broke'),
    fixed: moved('fixed'),
  }
}

function sideOf({id, manifest: {version, agent, state}}: Run): Side {
  return {run: id, version, agent: agent.name, state}
}

function requireComparable(before: Run, after: Run, shared: readonly string[]): void {
  if (before.folder === after.folder) {
    throw new InputError('same_run', `Run ${after.id} can't be compared with itself. Name an earlier one: previous`)
  }
  const [earlier, later] = [before.manifest, after.manifest]
  const refuse = (difference: string): never => {
    throw new InputError(
      'not_comparable',
      `Runs ${before.id} and ${after.id} ${difference}, so a change may not be the agent's. Score the earlier answers again, and compare with that run: casemill run --rescore ${before.id} --judge ${later.judge ?? 'none'}`,
    )
  }
  if (earlier.judge && later.judge && earlier.judge !== later.judge) {
    refuse(`had different judges (${earlier.judge} and ${later.judge})`)
  }
  const differing = later.scorers.filter(
    ({name, version}) =>
      shared.includes(name) && earlier.scorers.some((it) => it.name === name && it.version !== version),
  )
  if (differing[0]) refuse(`were scored by different prompts or code for ${differing.map(({name}) => name).join(', ')}`)
  if (shared.length === 0) refuse('have no metric in common')
}

function pairUp(before: CaseResult[], after: CaseResult[]): {pairs: Pair[]; left_out: Comparison['left_out']} {
  const unmatched = new Map(before.map((result) => [result.case.id, result]))
  const pairs: Pair[] = []
  const left_out: Comparison['left_out'] = {changed: [], added: [], removed: [], examples: []}
  for (const later of after) {
    const {id} = later.case
    const earlier = unmatched.get(id)
    unmatched.delete(id)
    if (isExample(later.case) || (earlier && isExample(earlier.case))) left_out.examples.push(id)
    else if (!earlier) left_out.added.push(id)
    else if (testOf(earlier.case) !== testOf(later.case)) left_out.changed.push(id)
    else pairs.push([earlier, later])
  }
  return {pairs, left_out: {...left_out, removed: [...unmatched.keys()]}}
}

/** What is asked and what is expected. Keeping, tagging or recategorising a case leaves it the same test. */
function testOf(testCase: Case): string {
  const {language, behavior, messages, expectations} = testCase
  return canonicalJson([language, behavior, messages, expectations, quotesOf(testCase)])
}
