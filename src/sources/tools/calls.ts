import {InputError, messageOf} from '../../base/errors.js'
import {sameValue} from '../../base/hash.js'
import {didYouMean} from '../../base/wording.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Expectations} from '../../case/schema.js'
import {toolDependency, type Tool} from './tool.js'
import {argumentProblem, partialArgumentProblem} from './validate.js'

// Expected tool calls as a person types them: `book_room {"nights": 2}`, one to a line.

export type ToolCall = NonNullable<Expectations['expected_tool_calls']>[number]

/** For example: `(looked up: price, seat)` at the end of a call. */
const LOOKED_UP = /\( ?looked[ _]up:([^(){}]*)\)$/i

/** The names whose values the agent must take from a tool's result or from the user, and may not invent. */
export function lookedUpOf({looked_up: names}: {looked_up?: unknown}): string[] {
  return [names].flat().filter((name): name is string => typeof name === 'string' && name !== '')
}

export function toolCallText(call: ToolCall): string {
  const names = lookedUpOf(call)
  const note = names.length > 0 && `(looked up: ${names.join(', ')})`
  return [call.name, call.arguments && JSON.stringify(call.arguments), note].filter(Boolean).join(' ')
}

/** A line that starts with anything but a name goes on with the call before it. */
export function parseToolCalls(text: string): ToolCall[] {
  const calls = text.split(/\n(?=\p{L})/u).map((call) => call.trim())
  return calls.filter(Boolean).map((line) => {
    const call = line.replace(LOOKED_UP, '')
    const names =
      LOOKED_UP.exec(line)?.[1]
        ?.split(',')
        .flatMap((it) => it.trim() || []) ?? []
    const noted = names.length > 0 && {looked_up: names}
    const name = /^[^\s{]*/.exec(call)?.[0] ?? ''
    const values = call.slice(name.length).trim()
    if (!name || (values && !values.startsWith('{')))
      throw badCall(`Write a tool call as NAME {"parameter": "value"}, not as: ${call}`)
    try {
      return {name, ...(values && {arguments: JSON.parse(values) as ToolCall['arguments']}), ...noted}
    } catch (error) {
      throw badCall(`The arguments of ${name} are not JSON: ${messageOf(error)}.`)
    }
  })
}

/** Checks the calls that changed against their tools, and brings what follows from the calls into line. */
export function withCheckedCalls(before: Expectations, edited: Case, tools: readonly Tool[]): Case {
  const {expected_tool_calls: calls, expected_tools: names, max_steps: steps} = edited.expectations
  if (!calls) return edited
  const old = before.expected_tool_calls ?? []
  // A scenario may leave out the arguments that only the agent can know.
  const problemOf = isScenario(edited) ? partialArgumentProblem : argumentProblem
  // Where the sources describe no tools, there is nothing to check against.
  if (tools.length > 0)
    for (const call of calls) if (!old.some((it) => sameValue(it, call))) check(call, tools, problemOf)

  const called = tools.filter((tool) => calls.some(({name}) => name === tool.name))
  const others = (edited.depends_on ?? []).filter(({kind}) => kind !== 'tool')
  const expectations = {
    ...edited.expectations,
    expected_tools: sameValue(names, before.expected_tools) ? calls.map(({name}) => name) : names,
    ...(steps !== undefined &&
      steps === before.max_steps && {max_steps: Math.max(steps + calls.length - old.length, calls.length)}),
  }
  return {...edited, expectations, ...(called.length > 0 && {depends_on: [...others, ...called.map(toolDependency)]})}
}

function check({name, arguments: values}: ToolCall, tools: readonly Tool[], problemOf: typeof argumentProblem): void {
  const named = tools.filter((tool) => tool.name === name)
  if (named.length === 0)
    throw badCall(
      `No tool in the sources is named "${name}".${didYouMean(
        name,
        tools.map((tool) => tool.name),
      )}`,
    )
  const problems = values ? named.map((tool) => problemOf(tool, values)) : [undefined]
  if (problems.every(Boolean))
    throw badCall(`The call of ${name} doesn't fit the tool: ${problems[0]}.`.replace('?.', '?'))
}

function badCall(message: string): InputError {
  return new InputError('bad_tool_call', message)
}
