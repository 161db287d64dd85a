import {sum} from '../../base/collections.js'
import type {Case} from '../../case/schema.js'
import {oneLine} from '../../text/printable.js'
import type {Step} from '../reply.js'
import {scored, unscored} from '../scorer.js'
import {STEPS_HIDDEN} from './calls.js'
import {codeScorer} from './code-scorer.js'
import {say} from './rationale.js'

interface ExpectedCall {
  name: string
  arguments: Record<string, unknown>
}

export interface WrongArgument {
  tool: string
  argument: string
  expected: unknown
  /** Null where the agent left it out. */
  actual: unknown
}

export const toolArguments = codeScorer({
  name: 'tool_arguments',
  appliesTo: (testCase) => callsWithArguments(testCase).length > 0,
  score(testCase, {steps}, context) {
    if (!steps) return STEPS_HIDDEN
    const calls = callsWithArguments(testCase)
    if (steps.some((step) => !step.arguments && calls.some(({name}) => name === step.tool))) {
      return unscored("the agent doesn't show its tools' arguments")
    }
    const pairs = pairUp(calls, steps)
    const wrong = [...pairs].flatMap(([call, step]) => wrongArguments(call, step))
    const missing = calls.filter((call) => !pairs.has(call)).map(({name}) => name)
    const value = sum([...pairs].map(([call, step]) => shareRight(call, step))) / calls.length
    const faults = wrong.map(
      (it) => `${it.tool}.${it.argument} = ${JSON.stringify(it.actual)} ≠ ${JSON.stringify(it.expected)}`,
    )
    const rationale = say(testCase, context, value === 1 ? 'arguments_right' : 'tool_arguments', {faults, missing})
    return scored(value, rationale, {wrong, missing})
  },
})

function callsWithArguments({expectations}: Case): ExpectedCall[] {
  return (expectations.expected_tool_calls ?? [])
    .map((call) => ({name: call.name, arguments: call.arguments ?? {}}))
    .filter((call) => Object.keys(call.arguments).length > 0)
}

/** The closest pairs first, so that two calls of one tool may come in either order. */
function pairUp(calls: readonly ExpectedCall[], steps: readonly Step[]): Map<ExpectedCall, Step> {
  const candidates = calls.flatMap((call) =>
    steps.flatMap((step, index) => (step.tool === call.name ? {call, step, index, share: shareRight(call, step)} : [])),
  )
  const pairs = new Map<ExpectedCall, Step>()
  const used = new Set<number>()
  const size = ({call}: {call: ExpectedCall}): number => Object.keys(call.arguments).length
  for (const {call, step, index} of candidates.sort((a, b) => b.share - a.share || size(b) - size(a))) {
    if (pairs.has(call) || used.has(index)) continue
    pairs.set(call, step)
    used.add(index)
  }
  return pairs
}

function shareRight(call: ExpectedCall, step: Step): number {
  return 1 - wrongArguments(call, step).length / Object.keys(call.arguments).length
}

function wrongArguments(call: ExpectedCall, step: Step): WrongArgument[] {
  const given = new Map(Object.entries(step.arguments ?? {}))
  return Object.entries(call.arguments)
    .map(([argument, expected]) => ({tool: call.name, argument, expected, actual: given.get(argument) ?? null}))
    .filter(({expected, actual}) => !fits(expected, actual))
}

/** Keys that the case doesn't name are free, at any depth. Lists keep their order. */
function fits(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) && actual.length === expected.length && expected.every((it, at) => fits(it, actual[at]))
    )
  }
  if (expected === null || actual === null) return expected === actual
  if (typeof expected === 'object') {
    const given = new Map(Object.entries(actual as object))
    return typeof actual === 'object' && Object.entries(expected).every(([key, it]) => fits(it, given.get(key) ?? null))
  }
  if (typeof actual === 'object') return false
  const [wanted, got] = [spelling(expected), spelling(actual)]
  const eitherIsNumber = typeof expected === 'number' || typeof actual === 'number'
  return wanted === got || (eitherIsNumber && wanted !== '' && got !== '' && Number(wanted) === Number(got))
}

function spelling(value: unknown): string {
  return oneLine(String(value)).normalize('NFC').toLowerCase()
}
