import path from 'node:path'
import {z} from 'zod'
import {caseSchema, type Case} from '../../case/schema.js'
import {readLines} from './lines.js'
import {ANSWERS_FILE, CASES_FILE, SCORES_FILE} from './manifest.js'
import {answerSchema, TRAIL_PARTS, type Answer, type Reply} from './reply.js'
import {notApplicable, scoreSchema, unscored, type Score} from './score.js'
import {RunDamaged, type Run} from './store.js'

/** The score of whatever an unfinished run didn't get to. */
export const NOT_REACHED = unscored('the run stopped before this case')

/** A case as it was run, with resolved guidelines, and the names of the scorers that apply to it. */
export const plannedCaseSchema = z.object({case: caseSchema, metrics: z.array(z.string())})
export type PlannedCase = z.infer<typeof plannedCaseSchema>

const place = z.object({case: z.string(), repeat: z.int().min(1)})
const answerLine = place.extend({
  answer: answerSchema,
  /** The conversation goes on. */
  half_played: z
    .object({session: z.union([z.string(), z.number()]).optional(), in_flight: z.boolean().optional()})
    .optional(),
})
const scoreLine = place.extend({metric: z.string(), score: scoreSchema})

/** A conversation that a stopped run must go on with, since starting it over could repeat a write. */
export interface HalfPlayed {
  answer: Answer
  session?: string | number
  /** The next line had been sent, and may have made the agent write. */
  in_flight?: boolean
}

/** One asking of one case. */
export interface Attempt {
  /** From 1. */
  repeat: number
  /** Undefined if the run stopped before it. */
  answer: Answer | undefined
  halfPlayed?: HalfPlayed
  /** Has an entry for every scorer of the run. */
  scores: Map<string, Score>
}

export interface CaseResult {
  case: Case
  /** As many as the run's `repeat`. */
  attempts: Attempt[]
}

/** Every case of the run, in id order. Of two lines about one thing, the later holds. */
export function loadResults({folder, manifest}: Run): CaseResult[] {
  const results = new Map<string, CaseResult>()
  for (const {case: testCase, metrics} of readLines(path.join(folder, CASES_FILE), plannedCaseSchema)) {
    const blank = manifest.scorers.map(
      ({name}) => [name, metrics.includes(name) ? NOT_REACHED : notApplicable()] as const,
    )
    const attempts = Array.from({length: manifest.repeat}, (_, index) => ({
      repeat: index + 1,
      answer: undefined,
      scores: new Map(blank),
    }))
    results.set(testCase.id, {case: testCase, attempts})
  }

  const attemptAt = (line: z.infer<typeof place>): Attempt => {
    const attempt = results.get(line.case)?.attempts[line.repeat - 1]
    if (!attempt) throw new RunDamaged(folder, `it has a result for case ${line.case}, which ${CASES_FILE} lacks`)
    return attempt
  }
  for (const {answer, half_played, ...line} of readLines(path.join(folder, ANSWERS_FILE), answerLine)) {
    const attempt = attemptAt(line)
    delete attempt.halfPlayed
    if (half_played) attempt.halfPlayed = {answer, ...half_played}
    else attempt.answer = answer
  }
  for (const line of readLines(path.join(folder, SCORES_FILE), scoreLine)) {
    // A power cut can keep a score and lose the answer that it was given for.
    const {answer, scores} = attemptAt(line)
    if (answer) scores.set(line.metric, line.score)
  }
  const all = [...results.values()]
  settleSilence(all.flatMap(({attempts}) => attempts.flatMap(({answer}) => answer?.reply ?? [])))
  return all
}

/** A reply without tool calls may have made none, or hidden them. If another reply shows some, the agent hides none. */
function settleSilence(replies: readonly Reply[]): void {
  const shown = TRAIL_PARTS.filter((part) => replies.some((reply) => reply[part]?.length))
  for (const reply of replies) {
    for (const part of shown) if (reply.unmentioned?.includes(part)) reply[part] = []
  }
}
