import {sum} from '../../base/collections.js'
import {listIn, objectIn} from '../../base/json.js'
import type {Case} from '../../case/schema.js'
import type {Reply, Step} from '../../dataset/runs/reply.js'
import type {Attempt} from '../../dataset/runs/results.js'
import type {Score} from '../../dataset/runs/score.js'
import {firstWrongTurn} from '../../evaluate/conversation/first-wrong-turn.js'
import {clipped, duration, NO_VALUE, rich, share, type ReportPage} from './format.js'
import {LONGEST_ANSWER, LONGEST_PART, MARKUP_OF_PART, MOST_PARTS} from './format.js'
import {gapText} from './gaps.js'
import {stepView, transcriptLength, transcriptView} from './transcript.js'

/** One asking of a case: what the agent said and did, and each score with its rationale. */
export function attemptView(testCase: Case, attempt: Attempt, page: ReportPage, hasTrace: boolean): object {
  const {repeat, answer, scores} = attempt
  const {words, run} = page
  const wrongStep = wrongStepOf(answer?.reply, scores)
  const marks = {wrongTurn: firstWrongTurn(testCase, attempt), wrongStep, hasRoom: hasTrace}
  const transcript = answer ? transcriptView(answer, marks, page) : false
  const [one, ofSeveral] = transcript ? ['conversation', 'conversation_repeat'] : ['answer', 'repeat']
  const latency = answer?.latency_ms ?? null
  return {
    heading: words.text(`case.${run.manifest.repeat > 1 ? ofSeveral : one}`, {repeat}),
    transcript,
    latency: latency === null ? '' : duration(latency, words),
    isError: answer?.error !== undefined,
    problem: answer ? (answer.error?.message ?? '') : words.text('case.not_asked'),
    reply: answer?.reply ? replyView(hasTrace ? answer.reply : withoutTrace(answer.reply), scores, page) : false,
    isTraceLeftOut:
      !hasTrace && !transcript && Boolean(answer?.reply?.steps?.length || answer?.reply?.retrieved?.length),
    scores: answer?.reply ? worstFirst(scores).flatMap(([name, score]) => scoreView(name, score, page)) : [],
  }
}

function worstFirst(scores: Attempt['scores']): [string, Score][] {
  const rank = (score: Score): number => (score.status === 'scored' ? (score.value < 1 ? 0 : 2) : 1)
  return [...scores].sort(([, a], [, b]) => rank(a) - rank(b))
}

function detailsOf(metric: string, scores: Attempt['scores']): Record<string, unknown> {
  return objectIn(objectIn(scores.get(metric)).details)
}

function wrongStepOf(reply: Reply | undefined, scores: Attempt['scores']): Step | undefined {
  return reply?.steps?.[Number(objectIn(detailsOf('trajectory', scores).first_wrong_step).step) - 1]
}

function withoutTrace(reply: Reply): Reply {
  return {...reply, steps: reply.steps && [], retrieved: null}
}

/** About how many characters the turns, steps and passages add to the page. */
export function traceLength({answer}: Attempt): number {
  const {steps, retrieved} = answer?.reply ?? {}
  const turns = answer ? transcriptLength(answer) : 0
  const parts = [turns > 0 ? [] : steps, retrieved].flatMap((some): object[] => (some ?? []).slice(0, MOST_PARTS))
  return turns + sum(parts.map((part) => Math.min(JSON.stringify(part).length, LONGEST_PART) + MARKUP_OF_PART))
}

function scoreView(name: string, score: Score, {words}: ReportPage): object[] {
  if (score.status === 'not_applicable') return []
  if (score.status !== 'scored') {
    const rationale = rich(words.text(`case.${score.status}`, {reason: gapText(score.reason, words)}))
    return [{name, status: 'incomplete', value: NO_VALUE, rationale, gap: rationale}]
  }
  const rationale = clipped(score.rationale, LONGEST_PART)
  return [{name, status: score.value < 1 ? 'fail' : 'pass', value: share(score.value), rationale}]
}

function replyView(reply: Reply, scores: Attempt['scores'], {words}: ReportPage): object {
  const {answer, steps, retrieved, routes, sql} = reply
  const wrongStep = wrongStepOf(reply, scores)
  const chunks = listIn(detailsOf('chunk_relevance', scores).chunks).map(objectIn)
  const fold = (key: string, items: object[] | undefined): object | false =>
    items?.[0]
      ? {
          title: words.text(`case.${key}`, {count: items.length}),
          items: items.slice(0, MOST_PARTS),
          more: Math.max(0, items.length - MOST_PARTS),
        }
      : false
  return {
    answer: clipped(answer, LONGEST_ANSWER) || words.text('case.empty'),
    routes: routes?.join(' → ') ?? '',
    sql: (sql ?? []).slice(-MOST_PARTS).map((query) => clipped(query, LONGEST_PART)),
    stepsHidden: steps === null,
    steps: fold(
      'steps',
      steps?.map((step) => stepView(step, step === wrongStep)),
    ),
    passages: fold(
      'passages',
      retrieved?.map(({doc_uri, content}, index) => ({
        uri: doc_uri ?? NO_VALUE,
        content: clipped(content, LONGEST_PART),
        isIrrelevant: chunks.some(({rank, label}) => rank === index + 1 && label === 'irrelevant'),
      })),
    ),
  }
}
