// Which of the calls that a model wrote for a scenario may be expected of an agent, and with which arguments.
import {unique} from '../../base/collections.js'
import {canonicalJson, sameValue} from '../../base/hash.js'
import {isObject} from '../../base/json.js'
import {isAnyWording, isTold} from '../../examination/solvable.js'
import {isAgentWorded, leavesOf, type ArgumentLeaf} from '../../sources/tools/arguments.js'
import {nameWords} from '../../sources/tools/names.js'
import {mentions} from '../../sources/tools/stated-values.js'
import type {Tool} from '../../sources/tools/tool.js'
import {partialArgumentProblem} from '../../sources/tools/validate.js'
import {findQuantities} from '../../text/numbers.js'
import {namesAnIdentifier, namesTheUser} from '../../text/policy-wording.js'
import type {Rejection} from '../draft.js'
import {neededParameters} from '../plan/tools/plan.js'
import {cellsOf, namesRealRows, type ToolRecord} from '../plan/tools/tool-record.js'
import {fieldsOf} from '../plan/tools/table-fit.js'
import {changes, type ScenarioVariant} from '../plan/tools/scenario-plan.js'
import type {Call} from '../plan/tools/tool-draft.js'

/** A title or a search term of a few words is passed on as it was said. */
const MOST_WORDS_PASSED_ON = 3
const MOST_FIGURES = 30

export interface WrittenCall extends Call {
  /** The names of the arguments that the agent gets from a look-up. */
  lookedUp: string[]
  /** Those that it works out by a rule. */
  workedOut: string[]
}

export interface ScenarioSetting {
  variant: ScenarioVariant
  /** The tools that the requests are for, and all that the agent has. */
  planned: Tool[]
  tools: readonly Tool[]
  /** All that the user says or knows, and the part of it before the first request is settled. */
  words: string
  firstWords: string
  /** Whether the user speaks again once the first request is settled. */
  goesOn: boolean
  records: ToolRecord[]
  /** The cited rules. */
  quoted: string
}

/** An argument is expected, left to the agent, left to it as long as it invents nothing, or a fault of the draft. */
type Fate = 'expected' | 'free' | 'looked_up' | 'unknown_argument' | 'not_in_rows'

/** The calls to expect, without the arguments whose values only the agent can know or word. */
export function expectableCalls(written: readonly WrittenCall[], setting: ScenarioSetting): Call[] | Rejection {
  const {variant, planned, tools, records} = setting
  const calls = written.flatMap((call) => {
    const tool = [...planned, ...tools].find(({name}) => name === call.name)
    return tool ? {...call, tool} : []
  })
  if (calls.length < written.length || !areAsPlanned(calls, setting)) return 'wrong_calls'
  if (variant === 'forbidden') return []

  const expected: Call[] = []
  const cells = cellsOf(records)
  /** The look-ups since the last request. They are the agent's own business, unless a request needs their results. */
  let waiting: (Call | Rejection)[] = []
  let [hasLookedUp, hasReachedRows, isFed, isFirst] = [false, false, false, true]
  for (const call of calls) {
    const {tool} = call
    const words = isFirst && setting.goesOn ? setting.firstWords : setting.words
    const leaves = leavesOf(call.arguments, tool.parameters)
    const outcome = expectableCall(call, {...setting, words}, hasReachedRows ? cells : [])
    if (!planned.includes(tool)) waiting.push(outcome)
    else {
      if (typeof outcome === 'string') return outcome
      const needsLookUp = call.lookedUp.some((name) => !isGiven(name, leaves, words))
      const fault = waiting.find((it) => typeof it === 'string')
      if (fault && (variant === 'chained' || (needsLookUp && !hasLookedUp))) return fault
      if (needsLookUp) {
        for (const lookUp of waiting)
          if (typeof lookUp !== 'string' && !expected.some((it) => sameValue(it, lookUp))) expected.push(lookUp)
        waiting = []
      }
      if (records.length === 0 && changes(tool) && leavesAChoice(outcome)) return 'unchecked_choice'
      expected.push(outcome)
      isFed ||= hasLookedUp && needsLookUp && (records.length > 0 || outcome.looked_up !== undefined)
      isFirst = false
    }
    if (typeof outcome === 'string' || changes(tool)) continue
    hasLookedUp = true
    hasReachedRows ||=
      leaves.length === 0 || leaves.some(({value}) => cells.some((cell) => mentions(cell, String(value))))
  }
  if (variant === 'chained' && !isFed) return 'nothing_looked_up'
  return unique(expected.map(canonicalJson)).length < expected.length ? 'wrong_calls' : expected
}

function expectableCall(
  call: WrittenCall & {tool: Tool},
  setting: ScenarioSetting,
  found: readonly string[],
): Call | Rejection {
  const {tool} = call
  if (isMalformed(call, tool)) return 'bad_arguments'
  const leaves = leavesOf(call.arguments, tool.parameters)
  const fates = leaves.map((leaf) => fateOf(leaf, call, setting, found))
  const fault = fates.find((fate) => fate === 'unknown_argument' || fate === 'not_in_rows')
  if (fault) return fault
  const values = without(
    call.arguments,
    leaves.filter((_, at) => fates[at] !== 'expected'),
  )
  if (!namesRealRows(tool, values, setting.records)) return 'not_in_rows'

  // A writer may name an argument as looked up and give it no value.
  const absent = call.lookedUp
    .filter((name) => !call.workedOut.includes(name) && !leaves.some((leaf) => isAmong(leaf, [name])))
    .flatMap((name) => fieldsOf(tool.parameters).filter((field) => keysIn(name).includes(field.name)))
  const named = [...leaves.filter((_, at) => fates[at] === 'looked_up'), ...absent]
  // A figure may be a sum that stands in no result.
  const names = unique(
    named.flatMap(({name, schema: {type = 'string'}}) => (type === 'string' || namesAnIdentifier(name) ? name : [])),
  )
  return {name: tool.name, arguments: values, ...(names.length > 0 && {looked_up: names})}
}

/**
 * Whether an agent could change the wrong thing and pass, since any identifier that a look-up returns would do. Who the
 * user is has one answer, so that may be looked up.
 */
function leavesAChoice({arguments: values, looked_up: names = []}: Call): boolean {
  const open = names.filter((name) => !namesTheUser(name))
  return open.some(namesAnIdentifier) || (open.length > 0 && leavesOf(values).length === 0)
}

/** Each request has its call, and nothing else is changed. */
function areAsPlanned(calls: readonly {tool: Tool}[], {variant, planned, goesOn}: ScenarioSetting): boolean {
  const times = variant === 'forbidden' ? 0 : variant === 'change_of_mind' && goesOn ? 2 : 1
  const timesOf = (tool: Tool): number => calls.filter((call) => call.tool === tool).length
  return (
    calls.every(({tool}) => planned.includes(tool) || !changes(tool)) &&
    planned.every((tool) => (changes(tool) ? timesOf(tool) === times : timesOf(tool) >= times))
  )
}

/** A needed argument may be absent only if the agent is to find or word it. */
function isMalformed({arguments: values, lookedUp, workedOut}: WrittenCall, tool: Tool): boolean {
  const declared = [...lookedUp, ...workedOut].flatMap(keysIn)
  const isLacking = (name: string): boolean =>
    !Object.hasOwn(values, name) &&
    !declared.includes(name) &&
    !isAgentWorded(name, tool.parameters.properties?.[name] ?? {})
  return partialArgumentProblem(tool, values) !== undefined || neededParameters(tool).some(isLacking)
}

/** `found` holds the cells that a look-up before this call has reached. */
function fateOf(leaf: ArgumentLeaf, call: WrittenCall, setting: ScenarioSetting, found: readonly string[]): Fate {
  const {name, value, schema} = leaf
  const {words, records, tools, quoted} = setting
  const isSaid = typeof value === 'string' && mentions(words, value)
  if (isAnyWording(leaf)) {
    const isPassedOn = isSaid && !isAgentWorded(name, schema) && value.split(' ').length <= MOST_WORDS_PASSED_ON
    return isPassedOn ? 'expected' : 'free'
  }
  if (isAmong(leaf, call.lookedUp)) {
    if (isSaid || isStated(leaf, words) || found.includes(String(value))) return 'expected'
    if (records.some((record) => record.tool === call.name && Object.hasOwn(record.keys, name))) return 'not_in_rows'
    if (!tools.some((tool) => !changes(tool) && tool.name !== call.name)) return 'unknown_argument'
    return isAmong(leaf, call.workedOut) ? 'free' : 'looked_up'
  }
  if (isAmong(leaf, call.workedOut)) {
    const follows =
      typeof value === 'number'
        ? followsFrom(value, quoted, [words, ...found].join('\n'))
        : isSaid || (quoted !== '' && (schema.enum !== undefined || mentions(quoted, String(value))))
    return follows ? 'expected' : 'free'
  }
  return isTold(leaf, words) ? 'expected' : 'unknown_argument'
}

/** A date or a figure that the user gives in another spelling. A figure may stand anywhere by chance, so it needs its name. */
function isStated(leaf: ArgumentLeaf, words: string): boolean {
  if (leaf.schema.enum || typeof leaf.value === 'boolean') return false
  const isNamed = (line: string): boolean => nameWords(leaf.name).every((word) => mentions(line, word))
  return words.split('\n').some((line) => (typeof leaf.value === 'string' || isNamed(line)) && isTold(leaf, line))
}

/** The keys in a name such as `stops[0].city`. */
function keysIn(name: string): string[] {
  return name.split(/[.[\]]+/).filter((key) => !/^[\d*]*$/.test(key))
}

function isAmong({path}: ArgumentLeaf, names: readonly string[]): boolean {
  return names.map(keysIn).some((keys) => keys.length > 0 && keys.every((key) => path.includes(key)))
}

/** Whether the user gives the value away that the agent was to look up. */
function isGiven(name: string, leaves: readonly ArgumentLeaf[], words: string): boolean {
  const own = leaves.filter((leaf) => isAmong(leaf, [name]))
  return own.length > 0 && own.every((leaf) => mentions(words, String(leaf.value)) || isStated(leaf, words))
}

/**
 * A rule's figure as it stands, or one step of arithmetic from it: $50 a night for 3 nights, 4 bags of which 1 is free.
 * Or a price that the user knows, times a count that they give.
 */
function followsFrom(value: number, rules: string, known: string): boolean {
  const figuresIn = (text: string): number[] =>
    unique(findQuantities(text).map((it) => it.value)).slice(0, MOST_FIGURES)
  const results = figuresIn(rules).flatMap((rule) => [
    rule,
    ...figuresIn(known).flatMap((it) => [
      it * rule,
      (it * rule) / 100,
      it + rule,
      Math.max(it - rule, 0),
      it - (it * rule) / 100,
    ]),
  ])
  const charges = figuresIn(known).flatMap((price, _, all) => [1, ...all].map((count) => price * count))
  return [...results, ...charges].some((result) => Math.abs(result - value) < 0.005)
}

/** The arguments without these leaves. An item of a list keeps its place, but a list of bare values goes as a whole. */
function without(values: Call['arguments'], free: readonly ArgumentLeaf[]): Call['arguments'] {
  const isBelow = (path: ArgumentLeaf['path']) => (leaf: ArgumentLeaf) => path.every((key, at) => leaf.path[at] === key)
  const kept = (value: unknown, path: ArgumentLeaf['path']): unknown => {
    const lost = free.filter(isBelow(path))
    if (lost.length === 0) return value
    if (Array.isArray(value)) {
      const items = value.map((item, at) => kept(item, [...path, at]))
      return items.includes(undefined) ? undefined : items
    }
    const fields = Object.entries(isObject(value) ? value : {}).map(([key, it]) => [key, kept(it, [...path, key])])
    const left = fields.filter(([, it]) => it !== undefined)
    const isItem = isObject(value) && typeof path.at(-1) === 'number'
    return left.length > 0 || isItem ? Object.fromEntries(left) : undefined
  }
  return (kept(values, []) ?? {}) as Call['arguments']
}
