// Scores made-up replies as a run would, and has a model write the ones that no rule can. Nothing is paid for twice.
import {z} from 'zod'
import {Incomplete} from '../../base/errors.js'
import {questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import type {Model} from '../../models/model.js'
import {askStructured} from '../../models/structured.js'
import {scorerApplies} from '../conversation/views.js'
import {shownToJudge} from '../judges/withheld.js'
import {makesOutcome, outcomeOfScores, roleOf} from '../outcome.js'
import type {Reply} from '../reply.js'
import {scoreTogether} from '../run/scoring.js'
import type {Score, Scorer, ScoringContext} from '../scorer.js'
import type {AuditCase} from './audit-case.js'

const ANSWER_TOKENS = 600
const answerSchema = z.object({answer: z.string().trim().min(1)})

export class AuditScorer {
  constructor(private readonly context: ScoringContext) {}

  /** The scores of those scorers that apply. */
  scores(scorers: readonly Scorer[], {asRun: testCase}: AuditCase, reply: Reply): Promise<Map<string, Score>> {
    // The right reply was right on the day that the case was written.
    const context = {...this.context, date: testCase.expectations.as_of ?? this.context.date}
    const applying = scorers.filter((scorer) => scorerApplies(scorer, testCase))
    return scoreTogether(applying, testCase, {latency_ms: null, reply}, context)
  }

  /** The reply's outcome, as a score. A judge is paid only while its verdict can change that. */
  async outcome(scorers: readonly Scorer[], auditCase: AuditCase, reply: Reply): Promise<Score> {
    const {asRun} = auditCase
    const deciding = scorers.filter(({name}) => makesOutcome(name) || (name === 'guidelines' && isScenario(asRun)))
    const judges = deciding.filter(({needsJudge}) => needsJudge)
    const stages = [
      deciding.filter(({needsJudge}) => !needsJudge),
      judges.filter(({name}) => name === 'correctness'),
      judges.filter(({name}) => name !== 'correctness'),
    ]
    const scores = new Map<string, Score>()
    for (const stage of stages) {
      for (const [name, score] of await this.scores(stage, auditCase, reply)) scores.set(name, score)
      if ([...scores].some(([name, score]) => roleOf(name) === 'decides' && fallsShort(score))) break
    }
    return outcomeOfScores(asRun, scores)
  }

  /** What the model answers when it is given no sources. */
  closedBook({testCase, phrases}: AuditCase, model: Model): Promise<string | undefined> {
    const shown = {earlier_turns: testCase.messages.slice(0, -1), question: questionOf(testCase)}
    return this.write(model, 'closed_book', phrases.closed_book, shown)
  }

  /** The right answer in the model's own words. */
  async paraphrase({testCase, right, phrases}: AuditCase, model: Model): Promise<string | undefined> {
    if (!phrases.paraphrase || !right.answer) return undefined
    // An answer that holds a withheld value is not for a model to see.
    if ((await shownToJudge(testCase, right, this.context))[1].answer !== right.answer) return undefined
    const keep = testCase.expectations.expected_response_contains
    const shown = {question: questionOf(testCase), answer: right.answer, keep_exactly: keep}
    return this.write(model, 'paraphrase', phrases.paraphrase, shown)
  }

  private async write(model: Model, task: string, system: string, shown: object): Promise<string | undefined> {
    const {workspace, signal} = this.context
    const request = {task, system, user: JSON.stringify(shown), schema: answerSchema}
    try {
      const limits = {maxOutputTokens: ANSWER_TOKENS, temperature: 0}
      return (await askStructured(model, {...request, ...limits}, {cache: workspace.cache, signal}))?.answer
    } catch (error) {
      if (error instanceof Incomplete && error.code === 'request_refused') return undefined
      throw error
    }
  }
}

export function fallsShort(score: Score | undefined): score is Extract<Score, {status: 'scored'}> {
  return score?.status === 'scored' && score.value < 1
}
