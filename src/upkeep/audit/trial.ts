// One case against its right reply and each wrong one.
import {Random} from '../../base/random.js'
import type {Case} from '../../case/schema.js'
import type {Reply} from '../../evaluate/reply.js'
import type {Score, Scorer} from '../../evaluate/scorer.js'
import {expectsAnAnswer} from '../../evaluate/scorers/expected.js'
import type {Model} from '../../models/model.js'
import {ACTION_FAULTS} from './action-faults.js'
import {ANSWER_FAULTS} from './answer-faults.js'
import type {Examiner} from './examiner.js'
import type {Fault, Stock} from './fault.js'
import type {Specimen} from './specimen.js'

export const FAULTS: readonly Fault[] = [...ANSWER_FAULTS, ...ACTION_FAULTS]

export interface Planted {
  fault: Fault
  change: Partial<Reply>
  /** The first scorer that gave it less than the right reply. */
  caughtBy: string | undefined
}

export interface Trial {
  specimen: Specimen
  /** The scorers that gave the right reply less than 1. */
  objections: {scorer: string; rationale: string}[]
  planted: Planted[]
  /** Undefined where it wasn't tried. */
  needsNoSources: boolean | undefined
  /** Why scorers failed. */
  errors: string[]
}

export interface Bench {
  examiner: Examiner
  scorers: readonly Scorer[]
  stock: Stock
  model: Model | undefined
  seed: number
}

export async function tryCase(specimen: Specimen, bench: Bench): Promise<Trial> {
  const trial: Trial = {specimen, objections: [], planted: [], needsNoSources: undefined, errors: []}
  const valueOf = (score: Score): number | undefined => {
    if (score.status === 'error') trial.errors.push(score.reason)
    return score.status === 'scored' ? score.value : undefined
  }

  // Code comes first, so that a judge is paid only for the faults that code lets through.
  const marks = new Map<Scorer, number>()
  for (const scorer of bench.scorers.toSorted((a, b) => Number(a.needsJudge) - Number(b.needsJudge))) {
    const score = await bench.examiner.score(scorer, specimen, specimen.right)
    marks.set(scorer, valueOf(score) ?? 1)
    if (score.status === 'scored' && score.value < 1)
      trial.objections.push({scorer: scorer.name, rationale: score.rationale})
  }

  const catcherOf = async (fault: Fault, reply: Reply): Promise<string | undefined> => {
    for (const [scorer, mark] of marks) {
      // The user's own scorers may notice anything.
      if (!fault.seenBy.includes(scorer.name) && !scorer.isCustom) continue
      if ((valueOf(await bench.examiner.score(scorer, specimen, reply)) ?? mark) < mark) return scorer.name
    }
    return undefined
  }
  for (const fault of FAULTS) {
    const change = fault.plant(specimen, new Random(bench.seed, fault.name, specimen.testCase.id), bench.stock)
    if (change) trial.planted.push({fault, change, caughtBy: await catcherOf(fault, {...specimen.right, ...change})})
  }

  const reader = ['correctness', 'fact_match'].flatMap((name) => bench.scorers.find((it) => it.name === name) ?? [])[0]
  if (bench.model && reader && restsOnSources(specimen.testCase)) {
    const value = valueOf(await bench.examiner.closedBook(reader, specimen, bench.model))
    trial.needsNoSources = value === undefined ? undefined : value === 1
  }
  return trial
}

function restsOnSources(testCase: Case): boolean {
  return expectsAnAnswer(testCase) && (testCase.evidence.length > 0 || testCase.expectations.expected_sql !== undefined)
}
