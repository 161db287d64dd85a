// A conversation with a simulated user: the brief, the turns, and the calls in them.
import {sum} from '../../base/collections.js'
import {scenarioOf} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {knowledgeLines} from '../../dataset/brief-text.js'
import type {Answer, Step} from '../../dataset/runs/reply.js'
import {transcriptOf} from '../../dataset/runs/turns.js'
import {clipped, LONGEST_ANSWER, LONGEST_PART, MARKUP_OF_PART, MOST_PARTS, type ReportPage} from './format.js'

export interface TranscriptMarks {
  wrongTurn: number | undefined
  wrongStep: Step | undefined
  /** Without it, only the turn that went wrong is shown, or else the last. */
  hasRoom: boolean
}

/** False for an answer to a single question. */
export function transcriptView(answer: Answer, marks: TranscriptMarks, {words}: ReportPage): object | false {
  const turns = transcriptOf(answer)
  const {conversation} = answer.reply ?? answer.error.before ?? {}
  if (!conversation || turns.length === 0) return false
  const {wrongTurn, wrongStep, hasRoom} = marks
  const shown = hasRoom ? turns : turns.filter(({number}) => number === (wrongTurn ?? turns.length))
  return {
    turns: shown.map(({number, user, steps, answer: said}) => {
      const isUnanswered = answer.error !== undefined && number === turns.length
      const calls = steps ?? []
      return {
        title: words.text('case.turn', {number}),
        isWrongTurn: number === wrongTurn,
        user: clipped(user, LONGEST_ANSWER),
        items: calls.slice(0, MOST_PARTS).map((step) => stepView(step, step === wrongStep)),
        more: Math.max(0, calls.length - MOST_PARTS),
        said: isUnanswered ? '' : clipped(said, LONGEST_ANSWER) || words.text('case.empty'),
      }
    }),
    leftOut: shown.length < turns.length ? words.text('case.turns_left_out', {count: turns.length}) : '',
    ending: words.text(`ending.${conversation.ending}`, {count: turns.length}),
  }
}

export function stepView(step: Step, isWrong: boolean): object {
  return {
    tool: step.tool,
    arguments: step.arguments ? clipped(JSON.stringify(step.arguments), LONGEST_PART) : '',
    reasoning: clipped(step.reasoning ?? '', LONGEST_PART),
    result: clipped(step.result ?? '', LONGEST_PART),
    isWrong,
    awaitsApproval: step.approval_request === true,
  }
}

/** About how many characters the turns add to the page, with their calls. */
export function transcriptLength(answer: Answer): number {
  const lengthOf = (text: string, longest: number): number => Math.min(text.length, longest) + MARKUP_OF_PART
  return sum(
    transcriptOf(answer).flatMap(({user, steps, answer: said}) => [
      ...[user, said].map((text) => lengthOf(text, LONGEST_ANSWER)),
      ...(steps ?? []).slice(0, MOST_PARTS).map((step) => lengthOf(JSON.stringify(step), LONGEST_PART)),
    ]),
  )
}

/** What was said, without the calls. Empty for an answer to a single question. */
export function transcriptText(answer: Answer, {labels}: ReportPage): string {
  const line = (role: string, text: string): string[] => (text ? [`${labels.name('role', role)}: ${text}`] : [])
  return transcriptOf(answer)
    .flatMap((turn) => [...line('user', turn.user), ...line('assistant', turn.answer)])
    .join('\n')
}

/** What the simulated user was told, under the keys of the labels in `brief`. */
export function briefParts(testCase: Case, {words}: ReportPage): [key: string, texts: string[]][] {
  const brief = scenarioOf(testCase)
  if (!brief) return []
  const {goal, persona, knows, later = [], confirm} = brief
  const lines = later.map(({when, say, knows: learnt}) =>
    [words.text(`brief.${when}`, {say}), ...knowledgeLines(learnt)].join('\n'),
  )
  const parts = {
    goal: [goal],
    persona: persona ? [persona] : [],
    knows: knowledgeLines(knows),
    later: lines,
    confirm: confirm === false ? [words.text('brief.unconfirmed')] : [],
  }
  return Object.entries(parts).filter(([, texts]) => texts.length > 0)
}
