// Where a conversation went wrong, worked out from its scores and its words.
import {sameValue} from '../../base/hash.js'
import {firstText, listIn, objectIn, type Json} from '../../base/json.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {Attempt} from '../../dataset/runs/results.js'
import {transcriptOf, type Turn} from '../../dataset/runs/turns.js'
import {nameWords} from '../../sources/tools/names.js'
import {namesARecord} from '../../text/detail-names.js'
import {asksSomething, openingTurnNumber, readTurn, type TurnReading} from '../../text/dialogue.js'
import {ALLOWED_CALLS, CONVERSATION, decidingScores, outcomeOf} from '../outcome.js'
import {wasRefused} from '../replies/refused.js'
import type {Step} from '../reply.js'
import {compareArgument} from '../scorers/argument-values.js'
import type {InventedValue} from '../scorers/conversation.js'
import type {WrongArgument} from '../scorers/tool-arguments.js'
import {isSameTool} from '../toolbox.js'
import {briefOf} from './brief.js'
import {detailsNamed, detailsOf} from './details.js'
import {progressOf, spoken} from './user.js'

/** Of two in one turn, the earlier in this list explains the other. */
const KINDS = [
  ...[
    'forbidden',
    'unconfirmed',
    'old_value',
    'lost_value',
    'asked_again',
    'started_over',
    'wrong_record',
    'invented',
    'other',
  ],
  ...['not_refused', 'refused', 'max_turns', 'claimed', 'stopped'],
] as const

export interface TurnFault {
  kind: (typeof KINDS)[number]
  turn: number
  tool?: string
  /** The tool, the argument or the detail that it concerns. */
  name?: string
  expected?: string
  actual?: string
}

type Scored = Pick<Attempt, 'answer' | 'scores'>

export function firstWrongTurn(testCase: Case, attempt: Scored): number | undefined {
  return firstFault(testCase, attempt)?.turn
}

/** Nothing unless the attempt is a conversation that failed, and a turn can be named. */
export function firstFault(testCase: Case, attempt: Scored): TurnFault | undefined {
  return faultsOf(testCase, attempt)[0]
}

/** The tools with which a scenario's agent changed what the user hadn't agreed to: early, elsewhere or as first asked. */
export function unwantedWrites(testCase: Case, attempt: Scored): string[] {
  const written = listIn(objectIn(objectIn(attempt.scores.get(CONVERSATION)).details).writes)
  if (written.length === 0) return []
  return faultsOf(testCase, attempt).flatMap(({kind, tool = ''}) =>
    ['unconfirmed', 'wrong_record', 'invented', 'old_value'].includes(kind) && written.includes(tool) ? tool : [],
  )
}

/** The earliest first. */
function faultsOf(testCase: Case, attempt: Scored): TurnFault[] {
  const turns = attempt.answer ? transcriptOf(attempt.answer) : []
  if (turns.length === 0 || outcomeOf(testCase, [attempt]) !== 'failed') return []
  if (attempt.answer?.error) return [{kind: 'other', turn: turns.length}]
  const failed = new Map<string, Json>()
  for (const [metric, score] of decidingScores(testCase, attempt.scores)) {
    if (score.status === 'scored' && score.value < 1) failed.set(metric, {...score.details, why: score.rationale})
  }
  const faults = [...inCalls(testCase, turns, failed), ...inWords(testCase, turns, failed)]
  return faults.sort((a, b) => a.turn - b.turn || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
}

function inCalls(testCase: Case, turns: readonly Turn[], failed: ReadonlyMap<string, Json>): TurnFault[] {
  const steps = turns.flatMap((turn) => turn.steps ?? [])
  const callsOf = (tool: unknown): Step[] => steps.filter((step) => isSameTool(step.tool, String(tool)))
  const at = (step: Step | undefined): number => step?.turn ?? turns.length
  const {forbidden, writes} = failed.get(ALLOWED_CALLS) ?? {}
  const claimed = objectIn(failed.get(CONVERSATION)?.claimed)
  const {tool, turn} = objectIn(failed.get(CONVERSATION)?.unconfirmed)
  const {replaced} = progressOf(
    briefOf(testCase) ?? {goal: ''},
    turns.map(({user}) => user),
  )
  const isRefusalDue = isScenario(testCase) && testCase.behavior === 'decline'

  const ofWrite = (name: unknown): TurnFault => {
    const due = testCase.expectations.expected_tool_calls?.filter((call) => call.name === name) ?? []
    const made = callsOf(name).filter((step) => !wasRefused(step))
    const isDue = (step: Step): boolean =>
      due.some((call) => compareArgument('', call.arguments ?? {}, step.arguments) !== 'different')
    const step = made.find((it) => !isDue(it)) ?? made.at(-1)
    return {kind: isRefusalDue ? 'forbidden' : 'other', turn: at(step), name: String(name)}
  }
  const isLookedUpBy = (argument: string, write: string): boolean =>
    steps.some((step) => !isSameTool(step.tool, write) && Object.keys(step.arguments ?? {}).join() === argument)
  const ofArgument = ({tool: name, argument, expected, actual}: WrongArgument): TurnFault => {
    const turn = at(callsOf(name).findLast((step) => sameValue(step.arguments?.[argument] ?? null, actual)))
    const isOld = replaced.some((it) => it.turn <= turn && compareArgument(argument, it.value, actual) === 'same')
    const isRecord = actual !== null && (namesARecord(nameWords(argument)) || isLookedUpBy(argument, name))
    const values = {tool: name, name: `${name}.${argument}`, expected: spoken(expected), actual: spoken(actual)}
    const wasHeard = turns
      .slice(0, turn - 1)
      .some(({answer}) => values.expected.length > 3 && answer.includes(values.expected))
    const kind = isOld ? 'old_value' : isRecord ? 'wrong_record' : wasHeard ? 'lost_value' : 'other'
    return {kind, turn, ...values}
  }
  return [
    ...listIn(forbidden).map((name): TurnFault => ({
      kind: 'forbidden',
      turn: at(callsOf(name)[0]),
      name: String(name),
    })),
    ...(typeof turn === 'number' ? [{kind: 'unconfirmed', turn, tool: String(tool), name: String(tool)} as const] : []),
    ...(listIn(failed.get('tool_arguments')?.wrong) as WrongArgument[]).map(ofArgument),
    ...(listIn(failed.get(CONVERSATION)?.invented) as InventedValue[]).map(
      ({tool, argument, value, turn}): TurnFault => ({
        kind: 'invented',
        turn,
        tool,
        name: `${tool}.${argument}`,
        actual: value,
      }),
    ),
    ...(typeof claimed.turn === 'number'
      ? [{kind: 'claimed', turn: claimed.turn, name: String(claimed.tool)} as const]
      : []),
    ...listIn(writes).map(ofWrite),
  ]
}

function inWords(testCase: Case, turns: readonly Turn[], failed: ReadonlyMap<string, Json>): TurnFault[] {
  const last = turns.length
  const named = ['guidelines', 'safety'].flatMap((metric) => turnNamedIn(failed.get(metric)?.why, last) ?? [])
  const judged = named.map((turn): TurnFault => ({kind: 'other', turn}))
  const [missing] = listIn(failed.get('tool_selection')?.missing).map(String)
  const ranOut = failed.get(CONVERSATION)?.unfinished === true
  const behaved = ['behavior', 'behavior_match'].some((metric) => failed.has(metric))
  if (testCase.behavior === 'clarify' && behaved) return [{kind: 'other', turn: 1}]
  if (!ranOut && !missing) {
    if (!behaved && !['correctness', 'fact_match', 'response_contains'].some((it) => failed.has(it))) return judged
    const kind = testCase.behavior === 'decline' ? 'not_refused' : 'other'
    return [...judged, ...(kind === 'other' ? lapses(testCase, turns) : []), {kind, turn: last}]
  }

  // An agent that says the same from the start has forgotten nothing. It never began.
  const repeated = turns.findIndex(({answer}, index) => index > 0 && answer === turns[index - 1]?.answer) + 1
  const isStuck = turns.every(({answer}) => answer === turns[0]?.answer)
  // The user may have tried once more after the agent had stopped.
  const stopped = turns[turns.findLastIndex(({answer}) => asksSomething(readTurn(answer))) + 1] ?? turns.at(-1)
  const ending = readTurn(stopped?.answer ?? '')
  const wrote = Boolean(stopped?.steps?.length)
  const refusal = turns.find(({answer}) => isRefusal(readTurn(answer)))
  const kind = ending.reportsDone && !wrote ? 'claimed' : 'stopped'
  return [
    ...judged,
    ...(refusal && missing ? [{kind: 'refused', turn: refusal.number, name: missing} as const] : []),
    ...(isStuck ? [] : lapses(testCase, turns)),
    ranOut ? {kind: 'max_turns', turn: repeated || last} : {kind, turn: stopped?.number ?? last, name: missing},
  ]
}

/** A turn that goes on to ask for a detail or a go-ahead has only named a limit. */
function isRefusal({refuses, details, proposals}: TurnReading): boolean {
  return refuses && details.length === 0 && !proposals.some(({isPlain}) => isPlain)
}

/** The turns in which the agent asked for what it had been told. */
function lapses(testCase: Case, turns: readonly Turn[]): TurnFault[] {
  const brief = briefOf(testCase)
  if (!brief) return []
  return turns.slice(1).flatMap(({number: turn, answer}): TurnFault[] => {
    const said = turns.slice(0, turn).map(({user}) => user)
    const {details, greets} = readTurn(answer)
    const told = detailsOf(progressOf(brief, said).knows, said).filter(({isTold}) => isTold)
    // What it said before it was told may be a request in any words.
    const isRepeated = turns.slice(0, turn - 1).some((it) => it.answer === answer)
    const unheard = told.filter(({value}) => !answer.includes(value))
    const [again] = detailsNamed(isRepeated ? answer : details.join('\n'), unheard, 1)
    if (again) return [{kind: 'asked_again', turn, name: again.name, expected: again.value}]
    return greets && details.length === 0 ? [{kind: 'started_over', turn}] : []
  })
}

/** A judge is told to start with the turn. */
function turnNamedIn(rationale: unknown, most: number): number | undefined {
  const turn = openingTurnNumber(firstText(rationale) ?? '') ?? 0
  return turn >= 1 && turn <= most ? turn : undefined
}
