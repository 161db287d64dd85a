// Judges answers while the agent is still giving others.
import {setImmediate as nextTurn} from 'node:timers/promises'
import {sameValue} from '../../base/hash.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {isPurged} from '../../dataset/runs/purge.js'
import {replySchema, TRAIL_PARTS} from '../../dataset/runs/reply.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import {weightsOf} from '../../models/local/weights.js'
import {isJudgeScorer} from '../judges/judge.js'
import {shownToJudge} from '../judges/withheld.js'
import type {Answer, Reply} from '../reply.js'
import type {Score, Scorer, ScoringContext} from '../scorer.js'
import type {RunJob} from './job.js'

type TrailPart = (typeof TRAIL_PARTS)[number]

export interface ScoringTask {
  testCase: Case
  repeat: number
  answer: Answer
  scorers: Scorer[]
  /** The scores from before the run was resumed. */
  earlier: ReadonlyMap<string, Score>
}

/**
 * Not where the judge would take from the agent, and so slow it or leave it unasked: this machine's processor, one
 * server, or the caps, which the builtin agent and a scenario's user share. Recorded answers take no time.
 */
export function judgesEarly({judge, subject, user}: RunJob, results: readonly CaseResult[] = []): boolean {
  if (user && results.some((it) => isScenario(it.case))) return false
  if (!judge || !subject || ['builtin', 'file'].includes(subject.identity.kind)) return false
  const sharesServer = judge.address !== undefined && judge.address === subject.identity.address
  return !sharesServer && !weightsOf(judge.id) && !/^ollama:/i.test(judge.id)
}

export class EarlyJudging {
  /** What stopped the judge. It doesn't stop the agent. */
  failure: Error | undefined
  private isStopped = false
  private readonly waiting: ScoringTask[] = []
  private next = 0
  private readonly underWay = new Set<Promise<void>>()
  /** The parts that some reply has shown, so that another's silence about them means "none". */
  private readonly shown = new Set<TrailPart>()
  private readonly asked = new Map<string, Scorer[]>()

  constructor(
    stored: readonly CaseResult[],
    private readonly context: ScoringContext,
    private readonly judge: (task: ScoringTask) => Promise<void>,
  ) {
    for (const {answer} of stored.flatMap(({attempts}) => attempts)) this.note(answer?.reply)
  }

  offer(task: ScoringTask): void {
    this.note(task.answer.reply)
    if (!isPurged(task.testCase)) this.waiting.push(task)
    this.startMore()
  }

  /** Starts nothing more, and waits for what may have been paid for. */
  async stop(): Promise<void> {
    this.isStopped = true
    await Promise.all(this.underWay)
  }

  /** The task without the judges that have been asked, even if they failed. */
  restOf(task: ScoringTask): ScoringTask {
    const asked = this.asked.get(placeOf(task)) ?? []
    return {...task, scorers: task.scorers.filter((scorer) => !asked.includes(scorer))}
  }

  private note(reply: Reply | undefined): void {
    for (const part of TRAIL_PARTS) if (reply?.[part]?.length) this.shown.add(part)
  }

  private startMore(): void {
    const places = this.context.judge?.concurrency ?? 1
    while (!this.isStopped && !this.failure && this.underWay.size < places && this.next < this.waiting.length) {
      const work: Promise<void> = this.judgeWhatIsSettled(this.waiting[this.next++] as ScoringTask)
        .catch((error: Error) => void (this.failure ??= error))
        .finally(() => {
          this.underWay.delete(work)
          this.startMore()
        })
      this.underWay.add(work)
    }
  }

  /** A judge is asked only if it would be asked the same whatever the remaining replies show. */
  private async judgeWhatIsSettled(task: ScoringTask): Promise<void> {
    // The agent's next question goes out first.
    await nextTurn()
    const {testCase, answer} = task
    if (!answer.reply) return
    // As it will be read back, so that the prompt is the one that a resumed run would send.
    const reply = withNone(replySchema.parse(JSON.parse(JSON.stringify(answer.reply))), [...this.shown])
    let judges = task.scorers.filter(isJudgeScorer)
    if (reply.unmentioned?.some((part) => !this.shown.has(part))) {
      const [shownCase, shownReply] = await shownToJudge(testCase, reply, this.context)
      const readings = [shownReply, withNone(shownReply, TRAIL_PARTS)]
      judges = judges.filter((scorer) => {
        const [ifHidden, ifNone] = readings
          .map((reading) => scorer.prepare(shownCase, reading, this.context))
          .map((it) => ('status' in it ? it : [it.submission.material, it.submission.items]))
        return sameValue(ifHidden, ifNone)
      })
    }
    this.asked.set(placeOf(task), judges)
    await this.judge({...task, answer: {latency_ms: answer.latency_ms, reply}, scorers: judges})
  }
}

/** The reply, with its silence about these parts read as "none". */
function withNone(reply: Reply, parts: readonly TrailPart[]): Reply {
  const silent = parts.filter((part) => reply.unmentioned?.includes(part))
  return {...reply, ...Object.fromEntries(silent.map((part) => [part, []]))}
}

function placeOf({testCase, repeat}: ScoringTask): string {
  return `${repeat} ${testCase.id}`
}
