// Whether an agent can get at every value that a conversation expects it to pass.
import {scenarioOf} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import {isAgentWorded, isFreeText, leavesOf, type ArgumentLeaf} from '../sources/tools/arguments.js'
import {nameWords} from '../sources/tools/names.js'
import {mentions, unstatedValues} from '../sources/tools/stated-values.js'
import type {Tool} from '../sources/tools/tool.js'
import {partialArgumentProblem} from '../sources/tools/validate.js'
import {contentWords} from '../text/terms.js'

export interface UnsolvableArgument {
  tool: string
  /** For `unknown`, the path to the value, such as `stops.0.city`. */
  argument: string
  /** `unknown`: the user doesn't know it, and nothing can look it up. `schema`: the tool wouldn't take it. */
  why: 'unknown' | 'schema'
}

type Briefed = Pick<Case, 'messages' | 'expectations'>
type CallLeaf = ArgumentLeaf & {tool: Tool}

/**
 * The expected arguments that no agent could pass. What a tool returns is unknown here, so a value counts as one to
 * look up once the user knows enough to call a tool that only reads. Calls of tools that aren't given are passed over.
 */
export function unsolvableArguments(testCase: Briefed, tools: readonly Tool[]): UnsolvableArgument[] {
  const calls = (testCase.expectations.expected_tool_calls ?? []).flatMap(({name, arguments: values = {}}) => {
    const named = tools.filter((it) => it.name === name)
    const tool = named.find((it) => !partialArgumentProblem(it, values)) ?? named[0]
    return tool ? {tool, values} : []
  })
  const misfits = calls.flatMap(({tool, values}) =>
    Object.entries(values)
      .filter(([name, value]) => partialArgumentProblem(tool, {[name]: value}))
      .map(([argument]): UnsolvableArgument => ({tool: tool.name, argument, why: 'schema'})),
  )
  const brief = scenarioOf(testCase)
  // With no brief, the user knows the expected values.
  if (!brief) return misfits

  const words = [wordsOfUser(testCase), brief.goal, brief.persona].join('\n')
  const leaves = calls.flatMap(({tool, values}) => leavesOf(values, tool.parameters).map((leaf) => ({...leaf, tool})))
  const known = [brief, ...(brief.later ?? [])].flatMap(({knows = {}}) => leavesOf(knows))
  const told = leaves.filter((leaf) => isTold(leaf, words))
  const isAtHand = (parameter: string): boolean =>
    [...known, ...told].some(({name}) => isSameName(name, parameter)) || mentions(words, nameWords(parameter).join(' '))
  const lookUps = tools.filter((tool) => (!tool.writes || tool.unsure) && keysOf(tool).every(isAtHand))

  const unknown = leaves
    .filter((leaf) => !told.includes(leaf) && !isAnyWording(leaf))
    .filter(({tool, path}) => !misfits.some((it) => it.tool === tool.name && it.argument === path[0]))
    .filter((leaf) => isContradicted(leaf, known, told) || !lookUps.some((tool) => mayFind(tool, leaf)))
    .map(({tool, path}): UnsolvableArgument => ({tool: tool.name, argument: path.join('.'), why: 'unknown'}))
  return [...misfits, ...unknown]
}

/** All that a script can say for the user: their messages, what they know, and their later lines. */
export function wordsOfUser(testCase: Briefed): string {
  const {knows = {}, later = []} = scenarioOf(testCase) ?? {}
  const listed = (values: object): string[] => leavesOf(values).map(({name, value}) => `${name}: ${String(value)}`)
  return [
    ...testCase.messages.flatMap(({role, content}) => (role === 'user' ? content : [])),
    ...listed(knows),
    ...later.flatMap((line) => [line.say, ...listed(line.knows ?? {})]),
  ].join('\n')
}

export function isTold({value, schema}: ArgumentLeaf, words: string): boolean {
  return unstatedValues(value, schema, words).length === 0
}

export function isAnyWording({name, value, schema}: ArgumentLeaf): boolean {
  return typeof value === 'string' && !schema.enum && (isAgentWorded(name, schema) || isFreeText(name, value, schema))
}

/** The parameters that an agent must be given before it can call the tool. */
function keysOf({parameters: {required = [], properties = {}}}: Tool): string[] {
  return required.filter((name) => properties[name]?.default === undefined)
}

/** `order_id` is `Order ID`, and `id` may be either. */
function isSameName(a: string, b: string): boolean {
  const [one, other] = [` ${nameWords(a).join(' ')}`, ` ${nameWords(b).join(' ')}`]
  return one.endsWith(other) || other.endsWith(one)
}

/** The user would give another value for it, which no call expects. An edit of only one of the two does that. */
function isContradicted({path, name}: CallLeaf, known: ArgumentLeaf[], told: CallLeaf[]): boolean {
  const isNamesake = (other: ArgumentLeaf): boolean => nameWords(other.name).join() === nameWords(name).join()
  const isIdentifier = ({value}: ArgumentLeaf): boolean => /^\S*\d\S*$/.test(String(value))
  return path.length === 1 && known.some((it) => isNamesake(it) && isIdentifier(it)) && !told.some(isNamesake)
}

/** A tool that takes no key, such as a clock or a list, finds only what it is about. */
function mayFind(lookUp: Tool, {name, tool}: CallLeaf): boolean {
  if (lookUp === tool) return false
  if (keysOf(lookUp).length > 0) return true
  const about = contentWords(`${nameWords(lookUp.name).join(' ')} ${lookUp.description}`)
  return contentWords(nameWords(`${name} ${tool.name}`).join(' ')).some((word) => about.includes(word))
}
