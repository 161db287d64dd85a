import {InputError} from '../../base/errors.js'
import type {Case} from '../../case/schema.js'
import {answerKey} from '../../dataset/runs/grades.js'
import type {Reply} from '../../dataset/runs/reply.js'
import {loadResults} from '../../dataset/runs/results.js'
import {resolveRun, type Run} from '../../dataset/runs/store.js'
import {matches, type Selector} from '../../dataset/select.js'
import type {WorkingSet} from '../../dataset/working-set.js'

/** One answer of a run, with its case as it was run. */
export interface Gradable {
  key: string
  case: Case
  repeat: number
  reply: Reply
  /** What the scorers gave it, the judges first. An expert sees these only after grading. */
  marks: Mark[]
}

export interface Mark {
  metric: string
  by_judge: boolean
  value: number
  rationale: string
}

/** What experts are asked to grade. */
export interface Assignment {
  run: Run
  answers: Gradable[]
  /** Whether an answer that someone else has graded is offered too. */
  secondOpinions: boolean
}

/** An agent's failure is no answer, nor is a conversation that the simulated user spoilt. A purged case is shown to nobody. */
export function assignmentOf(set: WorkingSet, typed: string, {all, category, tag}: Selector = {}): Assignment {
  const run = resolveRun(set, typed)
  const scorers = run.manifest.scorers.toSorted((a, b) => Number(b.needs_judge) - Number(a.needs_judge))
  const answers = loadResults(run)
    .filter((result) => matches(result.case, {category, tag}) && !set.journal.isPurged('case', result.case.id))
    .flatMap(({case: testCase, attempts}) =>
      attempts.flatMap(({repeat, answer, scores}): Gradable[] => {
        if (!answer?.reply || answer.reply.conversation?.ending === 'strayed') return []
        const marks = scorers.flatMap(({name: metric, needs_judge: by_judge}): Mark[] => {
          const score = scores.get(metric)
          return score?.status === 'scored' ? [{metric, by_judge, value: score.value, rationale: score.rationale}] : []
        })
        return [{key: answerKey({case: testCase.id, repeat}), case: testCase, repeat, reply: answer.reply, marks}]
      }),
    )
    // Every case once before any twice.
    .sort((a, b) => a.repeat - b.repeat)
  if (answers.length > 0) return {run, answers, secondOpinions: Boolean(all)}
  const hint =
    category?.length || tag?.length ? 'Leave out --category and --tag.' : 'To make a new one, run: casemill run'
  throw new InputError('no_answers', `Run ${run.id} has no answer to grade. ${hint}`)
}
