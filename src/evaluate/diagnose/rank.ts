import {groupBy, unique} from '../../base/collections.js'
import type {Advice, Cause, Failures} from './cause.js'
import {turnQuotes} from './causes/conversation.js'
import {causeOf, CAUSES} from './causes/registry.js'
import type {DiagnosisContext} from './context.js'
import type {Failure} from './failure.js'

export interface DiagnosedCase {
  case: string
  category: string
  question: string
  /** Those that count, and on which it fell short. */
  metrics: string[]
  /** Whether it counts against a check of the gate that failed. */
  blocking: boolean
  why: string
  /** In a conversation, the first turn that went wrong. */
  turn?: number
}

export interface RankedCause {
  cause: string
  title: string
  count: number
  /** How many of its cases are `blocking`. */
  blocking: number
  fix: string
  advice: Advice[]
  cases: DiagnosedCase[]
}

interface Explained {
  cause: Cause
  /** The repeat that stands for the case. */
  failure: Failure
  row: DiagnosedCase
}

/** `byCase` holds each case's failed repeats. What fails the gate comes first, then what costs the most cases. */
export function rankCauses(
  byCase: readonly Failure[][],
  blocking: ReadonlySet<string>,
  context: DiagnosisContext,
): RankedCause[] {
  const byCause = groupBy(
    byCase.map((repeats) => explain(repeats, blocking, context)),
    ({cause}) => cause,
  )
  return CAUSES.flatMap((cause): RankedCause[] => {
    const members = byCause.get(cause)?.sort((a, b) => Number(b.row.blocking) - Number(a.row.blocking))
    if (!members) return []
    const failures = members.map(({failure}) => failure) as Failures
    const ranked = {
      cause: cause.name,
      title: context.say(`${cause.name}.title`),
      count: members.length,
      blocking: members.filter(({row}) => row.blocking).length,
      fix: context.say(`${cause.name}.fix`),
      advice: cause.advise(failures, context).map((advice) => withTurns(advice, failures, context)),
      cases: members.map(({row}) => row),
    }
    return [ranked]
  }).sort((a, b) => b.blocking - a.blocking || b.count - a.count)
}

/** The turns of the first case's conversation take the place of its question and answer. */
function withTurns(advice: Advice, failures: Failures, context: DiagnosisContext): Advice {
  const first = failures.find(({id}) => id === advice.cases[0])
  if (!first?.fault) return advice
  const others = (advice.quotes ?? []).filter(({text}) => text !== first.question && text !== first.reply.answer)
  return {...advice, quotes: [...others, ...turnQuotes(first, context)]}
}

/** Where repeats fail in different ways, the commonest way is the case's. */
function explain(repeats: readonly Failure[], blocking: ReadonlySet<string>, context: DiagnosisContext): Explained {
  const ways = [...groupBy(repeats, (failure) => causeOf(failure, context))]
  const [cause, [failure]] = ways.sort(([, a], [, b]) => b.length - a.length)[0] as [Cause, Failures]
  const {id, question, testCase, attempt, fault} = failure
  const metrics = unique(repeats.flatMap(({lost}) => lost))
  const why = attempt.answer?.error?.message ?? failure.rationale(...cause.shownBy)
  return {
    cause,
    failure,
    row: {
      case: id,
      category: testCase.category,
      question,
      metrics,
      blocking: blocking.has(id),
      why,
      ...(fault && {turn: fault.turn}),
    },
  }
}
