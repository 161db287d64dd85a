import {setImmediate as nextTurn} from 'node:timers/promises'
import {CasemillError, Incomplete, Interrupted} from '../../base/errors.js'
import {sameValue} from '../../base/hash.js'
import {inParallel} from '../../base/parallel.js'
import {plural} from '../../base/wording.js'
import {isPurged, NOT_ASKED} from '../../dataset/runs/purge.js'
import {finishRun, RunRecorder} from '../../dataset/runs/recorder.js'
import {loadResults, NOT_REACHED, type CaseResult, type HalfPlayed} from '../../dataset/runs/results.js'
import {workingAlone} from '../../dataset/runs/under-way.js'
import {openContext} from '../context.js'
import {ModelUser} from '../conversation/model-user.js'
import {playCase} from '../conversation/play.js'
import {ScriptUser} from '../conversation/script-user.js'
import {NO_VERDICT} from '../judges/ask.js'
import {givenUp, isRefusal} from '../judges/refusals.js'
import type {Score, Scorer, ScoringContext} from '../scorer.js'
import {EarlyJudging, judgesEarly, type ScoringTask} from './early-judging.js'
import type {RunJob} from './job.js'
import {scoreTogether} from './scoring.js'
import {summarise, type RunSummary} from './summary.js'

const CODE_SCORERS_AT_ONCE = 4
/** A judge that fails on this many answers before it has given one verdict won't give any. */
const JUDGE_PATIENCE = 12

export type Phase = 'answers' | 'scores' | 'verdicts'

export interface RunObserver {
  signal?: AbortSignal
  onProgress?(phase: Phase, progress: {done: number; total: number}): void
}

/**
 * Does what the run still lacks. A failure carries the summary so far. Judges start while the agent still answers. The
 * scorers in code wait for the last answer, because what one reply's silence means depends on the others.
 */
export function carryOut(job: RunJob, watch: RunObserver = {}): Promise<RunSummary> {
  return workingAlone(job.run.folder, () => complete(job, watch))
}

async function complete(job: RunJob, watch: RunObserver): Promise<RunSummary> {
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
  /** Errors that lie in the case if the judge takes other cases. That is known only at the end. */
  private readonly doubtful: {task: ScoringTask; metric: string; reason: string}[] = []

  constructor(
    private readonly job: RunJob,
    private readonly recorder: RunRecorder,
    private readonly watch: RunObserver,
  ) {}

  async askAndScore(): Promise<void> {
    const {workspace, run, judge} = this.job
    const context = openContext(workspace, {judge, date: run.manifest.date, signal: this.watch.signal})
    await this.askAndScoreIn(context).finally(() => context.close())
    if (!this.hasVerdict) return
    for (const {task, metric, reason} of this.doubtful) {
      this.recorder.score(task.testCase.id, task.repeat, metric, givenUp(reason))
    }
  }

  private async askAndScoreIn(context: ScoringContext): Promise<void> {
    const {run, judge, scorers, subject} = this.job
    const judges = judge ? scorers.filter(({needsJudge}) => needsJudge) : []
    const others = scorers
      .filter((scorer) => !judges.includes(scorer))
      .sort((a, b) => Number(a.mayAskJudge ?? false) - Number(b.mayAskJudge ?? false))
    const before = loadResults(run)
    this.hasVerdict = before.some(({attempts}) =>
      attempts.some(
        ({answer, scores}) => answer?.reply && judges.some(({name}) => scores.get(name)?.status === 'scored'),
      ),
    )
    const score = (task: ScoringTask): Promise<Map<string, Score>> =>
      scoreTogether(task.scorers, task.testCase, task.answer, context, (metric, given) =>
        this.record(task, metric, given),
      )
    const giveVerdicts = async (task: ScoringTask): Promise<void> => this.mindJudge(await score(task))

    const early = judgesEarly(this.job, before) ? new EarlyJudging(before, context, giveVerdicts) : undefined
    if (early) await judge?.warmUp?.()
    for (const task of owedScores(before, judges)) early?.offer(task)
    await this.ask(before, judges, context, early).finally(() => early?.stop())

    // A cap or a failing judge costs only the verdicts, so what is free is scored before such a fault is thrown.
    const results = subject ? loadResults(run) : before
    const owed = owedScores(results, judges)
    const free = [...owed.filter(({answer}) => !answer.reply), ...owedScores(results, others)]
    await this.work('scores', free, CODE_SCORERS_AT_ONCE, (task) =>
      score(task).catch((error: Error) => (early?.failure ? undefined : Promise.reject(error))),
    )
    if (early?.failure) throw early.failure
    const left = owed
      .map((task) => early?.restOf(task) ?? task)
      .filter((task) => task.answer.reply && task.scorers.length > 0)
    await this.work('verdicts', left, judge?.concurrency ?? 1, giveVerdicts)
  }

  private record(task: ScoringTask, metric: string, score: Score): void {
    this.recorder.score(task.testCase.id, task.repeat, metric, score)
    if (score.status !== 'error') return
    // A judge may answer a case in prose however often it is asked. One resume is enough to find that out.
    const isRepeated = score.reason === NO_VERDICT && sameValue(task.earlier.get(metric), score)
    if (isRefusal(score) || isRepeated) this.doubtful.push({task, metric, reason: score.reason})
  }

  private async ask(
    results: readonly CaseResult[],
    judges: readonly Scorer[],
    context: ScoringContext,
    early?: EarlyJudging,
  ): Promise<void> {
    const {subject, user: model, workspace} = this.job
    if (!subject) return
    const {templates, signal} = context
    const user = model
      ? new ModelUser(model, {templates, signal, cache: workspace.cache, agent: workspace.config.agent.description})
      : new ScriptUser(templates)
    const unasked = results
      .flatMap(({case: testCase, attempts}) =>
        attempts.flatMap(({answer, repeat, scores, halfPlayed}) =>
          answer ? [] : {testCase, repeat, earlier: scores, resumed: halfPlayed},
        ),
      )
      .sort((a, b) => a.repeat - b.repeat)
    await this.work('answers', unasked, subject.concurrency, async ({testCase, repeat, earlier, resumed}) => {
      const onHalfPlayed = (state: HalfPlayed): void => this.recorder.halfPlayed(testCase.id, repeat, state)
      const stage = {subject, user, context, repeat, resumed, onHalfPlayed}
      const answer = isPurged(testCase) ? NOT_ASKED : await playCase(testCase, stage)
      this.recorder.answer(testCase.id, repeat, answer)
      early?.offer({testCase, repeat, answer, earlier, scorers: judges.filter(({name}) => isOwed(earlier.get(name)))})
    })
  }

  private async work<T>(phase: Phase, tasks: T[], workers: number, work: (task: T) => Promise<unknown>): Promise<void> {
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

  private mindJudge(scores: ReadonlyMap<string, Score>): void {
    this.hasVerdict ||= [...scores.values()].some(({status}) => status === 'scored')
    const failure = [...scores.values()].find((score) => score.status === 'error')
    if (!failure || this.hasVerdict || ++this.judgeFailures < JUDGE_PATIENCE) return
    throw new Incomplete('judge_failed', `The judge has failed on every answer so far: ${failure.reason}`)
  }
}

function owedScores(results: readonly CaseResult[], scorers: readonly Scorer[]): ScoringTask[] {
  return results.flatMap(({case: testCase, attempts}) =>
    attempts.flatMap(({repeat, answer, scores}) => {
      const owed = scorers.filter(({name}) => isOwed(scores.get(name)))
      return answer && owed.length > 0 ? {testCase, repeat, answer, scorers: owed, earlier: scores} : []
    }),
  )
}
