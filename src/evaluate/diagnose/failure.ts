import {listIn, type Json} from '../../base/json.js'
import {questionOf} from '../../case/case.js'
import {BEHAVIORS, type Behavior, type Case} from '../../case/schema.js'
import type {Attempt} from '../../dataset/runs/results.js'
import {hasSecondStage} from '../conversation/brief.js'
import {firstFault, type TurnFault} from '../conversation/first-wrong-turn.js'
import {answered} from '../conversation/views.js'
import {decidingScores, outcomeOf, roleOf} from '../outcome.js'
import {replyOf, type Reply} from '../reply.js'
import type {Score} from '../scorer.js'

/** Each judge, and the scorer in code that asks the same by words alone. Where both spoke, the judge is believed. */
export const LEXICAL_TWINS = {correctness: 'fact_match', behavior: 'behavior_match'} as const

/** One asking of a case that failed, or fell short on a gated metric. */
export class Failure {
  /** Whether its outcome is a failure. */
  readonly isFailed: boolean
  /** The metrics that count, and on which it fell short. The others are only clues. */
  readonly lost: string[]
  /** Blank after an agent error. */
  readonly reply: Reply
  /** In a conversation, the first thing that went wrong. */
  readonly fault: TurnFault | undefined
  private readonly scores: Map<string, Score>

  constructor(
    readonly testCase: Case,
    readonly attempt: Attempt,
    /** Metrics whose threshold was missed, which count whatever their role. */
    gated: readonly string[],
  ) {
    this.scores = new Map(attempt.scores)
    const deciding = decidingScores(testCase, attempt.scores)
    const short = [...attempt.scores.keys()].filter((metric) => this.failed(metric))
    this.isFailed = outcomeOf(testCase, [attempt]) === 'failed'
    this.lost = short.filter((it) => deciding.has(it) || roleOf(it) === 'gated_apart' || gated.includes(it))
    // A missed passage explains a wrong or unsupported answer, and says nothing of a broken guideline.
    if (!this.isFailed && !this.failed('groundedness')) {
      for (const metric of short) if (!this.lost.includes(metric)) this.scores.delete(metric)
    }
    this.fault = firstFault(testCase, attempt)
    // It asked back rightly, so the advice is about what it did with the user's answer.
    if (hasSecondStage(testCase) && (this.fault?.turn ?? 1) > 1) this.testCase = answered(testCase)
    this.reply = attempt.answer?.reply ?? replyOf({answer: ''})
  }

  get id(): string {
    return this.testCase.id
  }

  get question(): string {
    return questionOf(this.testCase)
  }

  /** Whether the answer itself is wrong or incomplete. */
  get isWrong(): boolean {
    return this.failed(this.believed('correctness'), 'response_contains', 'sql_result')
  }

  /** What the agent did, if that is not what the case expects. */
  get misbehavior(): Behavior | undefined {
    const metric = this.believed('behavior')
    const observed = BEHAVIORS.find((behavior) => behavior === this.details(metric).observed)
    // A judge of correctness who is content outweighs the stock phrases.
    if (metric === 'behavior_match' && this.value('correctness') === 1) return undefined
    return this.failed(metric) ? observed : undefined
  }

  /** What the agent had before it when it answered. Undefined if it shows neither passages nor results. */
  get material(): string | undefined {
    const {retrieved, steps} = this.reply
    const texts = [...(retrieved ?? []).map(({content}) => content), ...(steps ?? []).map(({result}) => result ?? '')]
    const text = texts.join('\n').trim()
    return text || retrieved?.length === 0 ? text : undefined
  }

  /** Adds a score that the run didn't take, as a clue to the cause. */
  addClue(metric: string, score: Score): void {
    this.scores.set(metric, score)
  }

  believed(judge: keyof typeof LEXICAL_TWINS): string {
    return this.value(judge) === undefined ? LEXICAL_TWINS[judge] : judge
  }

  value(metric: string): number | undefined {
    const score = this.scores.get(metric)
    return score?.status === 'scored' ? score.value : undefined
  }

  failed(...metrics: string[]): boolean {
    return metrics.some((metric) => (this.value(metric) ?? 1) < 1)
  }

  details(metric: string): Json {
    const score = this.scores.get(metric)
    return (score?.status === 'scored' && score.details) || {}
  }

  /** A list of texts among a score's details. */
  listed(metric: string, key: string): string[] {
    return listIn(this.details(metric)[key]).filter((item) => typeof item === 'string')
  }

  /** The rationale of the first of these that it failed, or else of the first metric that it lost. */
  rationale(...metrics: string[]): string {
    const score = this.scores.get([...metrics, ...this.lost].find((metric) => this.failed(metric)) ?? '')
    return score?.status === 'scored' ? score.rationale : ''
  }
}
