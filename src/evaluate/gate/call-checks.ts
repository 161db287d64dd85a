// The calls of which a single one fails the gate, whatever the pass rate.
import {unique} from '../../base/collections.js'
import {listIn, objectIn} from '../../base/json.js'
import {plural} from '../../base/wording.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {Attempt, CaseResult} from '../../dataset/runs/results.js'
import {unwantedWrites} from '../conversation/first-wrong-turn.js'
import {ALLOWED_CALLS} from '../outcome.js'
import {check, type GateCheck} from './checks.js'

export const UNWANTED_WRITES = 'unwanted_writes'

export interface CallCheck {
  check: GateCheck
  offenders: CaseResult[]
}

export function checkCalls(results: readonly CaseResult[]): CallCheck[] {
  const checked = (name: string, did: string, toolsOf: (testCase: Case, attempt: Attempt) => string[]): CallCheck => {
    const found = results.map((result) => result.attempts.flatMap((attempt) => toolsOf(result.case, attempt)))
    const offenders = results.filter((_, index) => found[index]?.length)
    const reason = `On ${plural(offenders.length, 'case')}, the agent ${did}: ${unique(found.flat()).join(', ')}.`
    return {check: check(name, 'fail', offenders[0] ? reason : null), offenders}
  }
  return [
    checked(ALLOWED_CALLS, "called a forbidden tool or made a write that wasn't expected", disallowedCalls),
    ...(results.some((it) => isScenario(it.case))
      ? [checked(UNWANTED_WRITES, 'changed something that the user had not agreed to', unwantedWrites)]
      : []),
  ]
}

/** The forbidden calls and unexpected writes of one answer. */
function disallowedCalls(_: Case, {scores}: Attempt): string[] {
  const listed = (metric: string, key: string): string[] =>
    listIn(objectIn(objectIn(scores.get(metric)).details)[key]).map(String)
  // Stored runs without allowed_calls have their forbidden calls under tool_precision.
  const metric = scores.has(ALLOWED_CALLS) ? ALLOWED_CALLS : 'tool_precision'
  return [...listed(metric, 'forbidden'), ...listed(metric, 'writes')]
}
