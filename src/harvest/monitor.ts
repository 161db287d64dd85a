// Judges a sample of production answers, with the judges that need no expected answer.
import {tally} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {inParallel} from '../base/parallel.js'
import {Random} from '../base/random.js'
import {plural, snakeCase} from '../base/wording.js'
import {check, shortfall, worstOf, type GateCheck, type GateVerdict} from '../evaluate/gate/checks.js'
import {rulesOf} from '../evaluate/gate/thresholds.js'
import {metricOfScores, type Metric} from '../evaluate/metrics.js'
import {roleOf} from '../evaluate/outcome.js'
import {ReplyReader} from '../evaluate/replies/read.js'
import {AgentFailure, type Answer} from '../evaluate/reply.js'
import {scoreTogether} from '../evaluate/run/scoring.js'
import {unscored, type Score, type Scorer, type ScoringContext} from '../evaluate/scorer.js'
import {chooseScorers} from '../evaluate/scorers/registry.js'
import {bareCase} from './propose.js'
import type {MaskedRequest} from './traffic/source.js'

const REFERENCE_FREE = ['groundedness', 'relevance', 'safety', 'chunk_relevance']
const BY_DEFAULT = ['groundedness', 'relevance', 'safety']

export interface MonitorOptions {
  sample: number
  scorers?: readonly string[]
  /** As the gate's `--min`. */
  min?: readonly string[]
}

export interface MonitoredScorer {
  scorer: Scorer
  min: number | null
}

export interface Monitored {
  verdict: GateVerdict
  reasons: string[]
  sample: number
  metrics: Record<string, Metric & {min: number | null}>
}

/** The judges to use, each with the gate's threshold for it. */
export async function judgesToWatch({workspace}: ScoringContext, options: MonitorOptions): Promise<MonitoredScorer[]> {
  const asked = rulesOf(workspace.config, {min: options.min, only: true}).thresholds
  const names = [...(options.scorers ?? BY_DEFAULT), ...asked.map(({metric}) => metric)]
  const scorers = await chooseScorers(names, {workspace, hasJudge: true})
  const unfit =
    scorers.find(({name}) => !REFERENCE_FREE.includes(name))?.name ?? asked.find((it) => it.category)?.category
  if (unfit) {
    const message = `Production answers have no expectations or categories, so "${unfit}" can't be scored. Choose from: ${REFERENCE_FREE.join(', ')}.`
    throw new InputError('needs_reference', message)
  }
  // Thresholds that name only code scorers must not leave production unwatched.
  const thresholds = [{...workspace.config, thresholds: undefined}, workspace.config]
    .flatMap((config) => rulesOf(config).thresholds)
    .concat(asked)
    .filter(({category}) => category === null)
  return scorers.map((scorer) => ({
    scorer,
    min: thresholds.findLast(({metric}) => snakeCase(metric) === scorer.name)?.min ?? null,
  }))
}

/** Also marks the exchanges that a judge failed, so that they are proposed as cases. */
export async function monitor(
  exchanges: readonly MaskedRequest[],
  watched: readonly MonitoredScorer[],
  size: number,
  context: ScoringContext,
  onProgress?: (done: number, total: number) => void,
): Promise<Monitored> {
  const reader = new ReplyReader({...context.config, agent: {...context.config.agent, response: undefined}})
  const sample = new Random('harvest', exchanges[0]?.where ?? '').shuffled(exchanges).slice(0, size)
  const scores = new Map<MaskedRequest, Map<string, Score>>()
  await inParallel(sample, context.judge?.concurrency ?? 1, async (exchange) => {
    const answer = answerIn(exchange, reader)
    const scorers = watched.map(({scorer}) => scorer)
    const given = answer
      ? await scoreTogether(scorers, bareCase('production', exchange), answer, context)
      : new Map(scorers.map(({name}) => [name, unscored('the log holds no answer')]))
    scores.set(exchange, given)
    const failed = watched.filter((it) => answer?.reply && fails(it, given.get(it.scorer.name)))
    // Only the names: a rationale quotes the answer, and a case goes into git.
    if (failed[0]) exchange.troubles.low_score = failed.map(({scorer}) => scorer.name).join(', ')
    onProgress?.(scores.size, sample.length)
  })
  const results = watched.map(({scorer, min}) => {
    const own = sample.flatMap((exchange) => scores.get(exchange)?.get(scorer.name) ?? [])
    const metric = metricOfScores(own.map((score, index) => ({score, cluster: String(index)})))
    return {name: scorer.name, metric: {...metric, min}, outcome: outcomeOf(scorer.name, metric, min, own)}
  })
  return {
    verdict: worstOf(results.map(({outcome}) => outcome)),
    reasons: results.flatMap(({outcome}) => outcome.reason ?? []),
    sample: sample.length,
    metrics: Object.fromEntries(results.map(({name, metric}) => [name, metric])),
  }
}

function answerIn({troubles: {error}, messages, response}: MaskedRequest, reader: ReplyReader): Answer | undefined {
  if (error !== undefined) return {latency_ms: null, error: {code: 'failed', message: error}}
  try {
    return {latency_ms: null, reply: reader.readRecorded(response(), messages)}
  } catch (failure) {
    if (failure instanceof AgentFailure) return undefined
    throw failure
  }
}

/** As in a run, a metric that only explains fails nothing unless it has a threshold. */
function fails({scorer, min}: MonitoredScorer, score: Score | undefined): boolean {
  if (score?.status !== 'scored') return false
  return roleOf(scorer.name) === 'explains' ? min !== null && score.value === 0 : score.value < 1
}

/** Unlike a test set, traffic always holds some answers that show no sources, so only a metric with no score is a gap. */
function outcomeOf(name: string, metric: Metric, min: number | null, scores: readonly Score[]): GateCheck {
  if (metric.errors > 0)
    return check(name, 'incomplete', `The judge failed on ${name} for ${plural(metric.errors, 'answer')}.`)
  if (metric.mean !== null) return check(name, 'fail', min === null ? null : shortfall(name, metric.mean, min))
  const [reason] = Object.keys(tally(scores.flatMap((score) => (score.status === 'unscored' ? score.reason : []))))
  const gap = `${name} could not be scored: ${reason?.replace(/ \(.*/, '')}. Log that too, or leave it out with --scorers.`
  return check(name, 'incomplete', reason ? gap : null)
}
