import {setImmediate as nextTurn} from 'node:timers/promises'
import {CasemillError, Incomplete, Interrupted} from '../../base/errors.js'
import {inParallel} from '../../base/parallel.js'
import {plural} from '../../base/wording.js'
import type {Case} from '../../case/schema.js'
import {finishRun, RunRecorder} from '../../dataset/runs/recorder.js'
import {loadResults, NOT_REACHED, type CaseResult} from '../../dataset/runs/results.js'
import {openContext} from '../context.js'
import type {Answer} from '../reply.js'
import type {Score, Scorer} from '../scorer.js'
import type {Job} from './job.js'
import {scoreAnswer} from './scoring.js'
import {summarise, type RunSummary} from './summary.js'

const CODE_SCORERS_AT_ONCE = 4
/** A judge that fails this often before it has given one verdict won't give any. */
const JUDGE_PATIENCE = 12

export type Phase = 'answers' | 'scores' | 'verdicts'

export interface Watch {
  signal?: AbortSignal
  onProgress?(phase: Phase, progress: {done: number; total: number}): void
}

interface ScoringTask {
  testCase: Case
  repeat: number
  answer: Answer
  scorer: Scorer
}

/**
 * Does what the run still lacks. A failure carries the summary so far. All answers come before any score, because
 * what one reply's silence means depends on the others, and so that judging doesn't slow the agent being timed.
 */
export async function carryOut(job: Job, watch: Watch = {}): Promise<RunSummary> {
  const recorder = new RunRecorder(job.run)
  const runner = new Runner(job, recorder, watch)
  try {
    await runner.askAndScore().finally(() => recorder.close())
  } catch (error) {
    throw error instanceof CasemillError ? stopped(error, summarise(job.run)) : error
  }

  const results = loadResults(job.run)
  const attempts = results.flatMap((result) => result.attempts)
  if (attempts.some(({scores}) => [...scores.values()].some(isOwed))) {
    const summary = summarise(job.run, results)
    const [fault] = summary.judge_errors
    const cause = fault ? `Some answers could not be scored: ${fault.reason}` : 'Some cases have no answer yet.'
    throw stopped(new Incomplete(fault ? 'judge_failed' : 'unanswered', cause), summary)
  }
  const summary = summarise(finishRun(job.run), results)
  if (attempts.some(({answer}) => answer?.reply)) return summary
  throw new Incomplete('agent_failed', `The agent answered no case: ${summary.agent_errors[0]?.reason}`, summary)
}

function isOwed(score: Score | undefined): boolean {
  return score === NOT_REACHED || score?.status === 'error'
}

function stopped(error: CasemillError, summary: RunSummary): CasemillError {
  const {run, dataset, answered, attempts} = summary
  const command = `casemill run --resume${dataset === 'main' ? '' : ` --dataset ${dataset}`}`
  const saved = `Run ${run} is saved, with ${answered} of ${plural(attempts, 'answer')}.`
  return error.with(`${error.message}\n${saved} To continue it, run: ${command}`, summary)
}

class Runner {
  private judgeFailures = 0
  private hasVerdict = false

  constructor(
    private readonly job: Job,
    private readonly recorder: RunRecorder,
    private readonly watch: Watch,
  ) {}

  async askAndScore(): Promise<void> {
    await this.ask()
    const {workspace, run, judge, scorers} = this.job
    const tasks = owedScores(loadResults(run), scorers)
    const isJudged = ({scorer, answer}: ScoringTask): boolean => Boolean(judge && scorer.needsJudge && answer.reply)
    const context = openContext(workspace, {judge, date: run.manifest.date, signal: this.watch.signal})
    const score = async (task: ScoringTask): Promise<void> => {
      const result = await scoreAnswer(task.scorer, task.testCase, task.answer, context)
      this.recorder.score(task.testCase.id, task.repeat, task.scorer.name, result)
      if (isJudged(task)) this.mindJudge(result)
    }
    try {
      // What is free comes first, so that a cap or a failing judge costs only the verdicts.
      const free = tasks.filter((task) => !isJudged(task))
      await this.work('scores', free, CODE_SCORERS_AT_ONCE, score)
      await this.work('verdicts', tasks.filter(isJudged), judge?.concurrency ?? 1, score)
    } finally {
      await context.close()
    }
  }

  private async ask(): Promise<void> {
    const {subject, run} = this.job
    if (!subject) return
    const unasked = loadResults(run)
      .flatMap(({case: testCase, attempts}) =>
        attempts.flatMap(({answer, repeat}) => (answer ? [] : {testCase, repeat})),
      )
      .sort((a, b) => a.repeat - b.repeat)
    await this.work('answers', unasked, subject.concurrency, async ({testCase, repeat}) => {
      this.recorder.answer(testCase.id, repeat, await subject.answer(testCase, repeat, this.watch.signal))
    })
  }

  private async work<T>(phase: Phase, tasks: T[], workers: number, work: (task: T) => Promise<void>): Promise<void> {
    let done = 0
    if (tasks.length > 0) this.watch.onProgress?.(phase, {done, total: tasks.length})
    await inParallel(tasks, workers, async (task) => {
      // Work that never waits would keep Ctrl-C from being heard.
      await nextTurn()
      if (this.watch.signal?.aborted) throw new Interrupted()
      await work(task)
      this.watch.onProgress?.(phase, {done: ++done, total: tasks.length})
    })
  }

  private mindJudge(score: Score): void {
    this.hasVerdict ||= score.status === 'scored'
    if (score.status !== 'error' || this.hasVerdict || ++this.judgeFailures < JUDGE_PATIENCE) return
    throw new Incomplete('judge_failed', `The judge has failed on every answer so far: ${score.reason}`)
  }
}

function owedScores(results: readonly CaseResult[], scorers: readonly Scorer[]): ScoringTask[] {
  return results.flatMap(({case: testCase, attempts}) =>
    attempts.flatMap(({repeat, answer, scores}) =>
      scorers.flatMap((scorer) =>
        answer && isOwed(scores.get(scorer.name)) ? {testCase, repeat, answer, scorer} : [],
      ),
    ),
  )
}
