// One case against each right reply and each wrong one.
import {Random} from '../../base/random.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {Model} from '../../models/model.js'
import {decidingScores, NOTHING_TO_CHECK, roleOf, type CaseOutcome} from '../outcome.js'
import {replyOf, type Reply} from '../reply.js'
import type {Score, Scorer} from '../scorer.js'
import {expectsAnAnswer} from '../scorers/expected.js'
import {ACTION_FAULTS} from './action-faults.js'
import {ANSWER_FAULTS} from './answer-faults.js'
import type {AuditCase} from './audit-case.js'
import {CONVERSATION_FAULTS} from './conversation-faults.js'
import {changedReply} from './conversation.js'
import {fallsShort, type AuditScorer} from './examiner.js'
import type {Fault, WrongMaterial} from './fault.js'
import {RIGHT_FORMS} from './right-replies.js'

export const FAULTS: readonly Fault[] = [...ANSWER_FAULTS, ...ACTION_FAULTS, ...CONVERSATION_FAULTS]

/** A reply that differs from the expected one by `change`, and what became of it. */
export interface TrialResult {
  change: Partial<Reply>
  /** For a minor fault, `failed` means that a metric fell. */
  outcome: CaseOutcome
  /** The first scorer that failed it. */
  failedBy?: string
  /** Why it failed, or is unscored. */
  reason: string
}

export interface PlantedResult extends TrialResult {
  fault: Fault
}

export interface Trial {
  auditCase: AuditCase
  /** The scorers that the gate heeds, and that gave the expected reply less than 1. */
  objections: {scorer: string; rationale: string}[]
  planted: PlantedResult[]
  right: (TrialResult & {form: string})[]
  /** Undefined where it wasn't tried. */
  needsNoSources: boolean | undefined
  /** Why scorers failed. */
  errors: string[]
}

export interface AuditSetup {
  examiner: AuditScorer
  scorers: readonly Scorer[]
  material: WrongMaterial
  model: Model | undefined
  seed: number
}

export async function tryCase(auditCase: AuditCase, setup: AuditSetup): Promise<Trial> {
  const {examiner, scorers, model, seed} = setup
  const {asRun: testCase} = auditCase
  const errors: string[] = []
  const noted = (scores: Map<string, Score>): Map<string, Score> => {
    for (const score of scores.values()) if (score.status === 'error') errors.push(score.reason)
    return scores
  }
  const marks = noted(await examiner.scores(scorers, auditCase, changedReply(auditCase, {})))
  const deciding = decidingScores(testCase, marks)
  const objections = [...marks].flatMap(([scorer, score]) =>
    fallsShort(score) && (deciding.has(scorer) || roleOf(scorer) === 'gated_apart')
      ? {scorer, rationale: score.rationale}
      : [],
  )

  const byOutcome = async (change: Partial<Reply>): Promise<TrialResult> => {
    const score = await examiner.outcome(scorers, auditCase, changedReply(auditCase, change))
    if (score.status === 'error') errors.push(score.reason)
    if (score.status !== 'scored') return {change, outcome: 'unscored', reason: score.reason ?? ''}
    const [failedBy] = (score.details?.metrics ?? []) as string[]
    return {change, outcome: score.value < 1 ? 'failed' : 'passed', failedBy, reason: score.rationale}
  }
  const byMetric = async (fault: Fault, change: Partial<Reply>): Promise<TrialResult> => {
    // The user's own scorers may notice anything. Code comes first, so that a judge is paid only for what it lets by.
    const able = scorers.filter(({name, isCustom}) => isCustom || fault.seenBy.includes(name))
    for (const scorer of able.toSorted((a, b) => Number(a.needsJudge) - Number(b.needsJudge))) {
      const score = noted(await examiner.scores([scorer], auditCase, changedReply(auditCase, change))).get(scorer.name)
      const mark = marks.get(scorer.name)
      if (fallsShort(score) && !(fallsShort(mark) && mark.value <= score.value)) {
        return {change, outcome: 'failed', failedBy: scorer.name, reason: score.rationale}
      }
    }
    return {change, outcome: 'passed', reason: ''}
  }

  const trial: Trial = {auditCase, objections, planted: [], right: [], needsNoSources: undefined, errors}
  for (const fault of FAULTS) {
    const change = fault.plant(auditCase, new Random(seed, fault.name, testCase.id), setup.material)
    if (change) trial.planted.push({fault, ...(await (fault.minor ? byMetric(fault, change) : byOutcome(change)))})
  }
  for (const form of RIGHT_FORMS) {
    const change = form.change(auditCase, new Random(seed, form.name, testCase.id))
    if (change) trial.right.push({form: form.name, ...(await byOutcome(change))})
  }
  if (!model) return trial

  const paraphrase = await examiner.paraphrase(auditCase, model)
  if (paraphrase) trial.right.push({form: 'model_written_paraphrase', ...(await byOutcome({answer: paraphrase}))})
  const [reader] = ['correctness', 'fact_match'].flatMap((name) => scorers.find((it) => it.name === name) ?? [])
  const answer = reader && restsOnSources(testCase) ? await examiner.closedBook(auditCase, model) : undefined
  if (reader && answer) {
    const score = noted(await examiner.scores([reader], auditCase, replyOf({answer}))).get(reader.name)
    trial.needsNoSources = score?.status === 'error' ? undefined : score?.status === 'scored' && score.value === 1
  }
  return trial
}

/** Whether the case is to blame that a wrong reply didn't fail, and not a scorer that couldn't tell. */
export function slipsThrough({outcome, reason}: TrialResult): boolean {
  return outcome === 'passed' || reason === NOTHING_TO_CHECK
}

function restsOnSources(testCase: Case): boolean {
  if (isScenario(testCase)) return false
  return expectsAnAnswer(testCase) && (testCase.evidence.length > 0 || testCase.expectations.expected_sql !== undefined)
}
