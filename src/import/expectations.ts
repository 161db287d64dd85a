// The fields that become expectations, and how each is read.
import {unique} from '../base/collections.js'
import type {Expectations} from '../case/schema.js'
import {structured} from '../formats/records/cells.js'
import {badRow, isRecord} from '../formats/records/rows.js'
import {lookedUpOf} from '../sources/tools/calls.js'
import {parseCell} from '../sql/files/reading.js'
import {unwrapped} from './answers.js'
import type {Field} from './columns.js'
import {BY_LINE, BY_NAME, BY_PHRASE, firstOf, itemsOf, recordOf, textOf, textsOf} from './values.js'

type Call = NonNullable<Expectations['expected_tool_calls']>[number]

export const EXPECTATION_READERS: Partial<Record<Field, (cell: unknown) => Expectations>> = {
  answer: answersOf,
  facts: (cell) => ({expected_facts: textsOf(cell, BY_PHRASE)}),
  guidelines: guidelinesOf,
  expected_response_contains: (cell) => ({expected_response_contains: textsOf(cell, BY_PHRASE)}),
  expected_tools: toolsOf,
  expected_tool_calls: (cell) => ({expected_tool_calls: callsOf(cell)}),
  forbidden_tools: (cell) => ({forbidden_tools: textsOf(cell, BY_NAME)}),
  expected_routes: (cell) => ({expected_routes: textsOf(cell, BY_NAME)}),
  max_steps: (cell) => ({max_steps: countOf(cell)}),
  expected_sql: (cell) => ({expected_sql: textOf(cell)}),
  expected_sql_contains: (cell) => ({expected_sql_contains: textsOf(cell, BY_PHRASE)}),
  expected_result: resultOf,
  as_of: (cell) => ({as_of: dayOf(cell)}),
}

/** Of several right answers, the first is the expected one. Text that only looks like a list is one answer. */
function answersOf(cell: unknown): Expectations {
  const value = unwrapped(cell)
  const [first, ...others] = Array.isArray(value) ? unique(textsOf(value)) : [textOf(value)]
  return {
    ...(first && {expected_response: first}),
    ...(others.length > 0 && {other_responses: others}),
    ...callsIn([structured(cell)].flat()),
  }
}

/** The calls that the assistant makes in these messages, after the user's last turn. */
export function callsIn(messages: readonly unknown[]): Expectations {
  const turns = messages.filter(isRecord)
  const start = turns.findLastIndex(({role, type}) => role === 'user' || type === 'human') + 1
  const calls = turns.slice(start).flatMap(({tool_calls: made}) => callsOf(made))
  return calls.length > 0 ? {expected_tool_calls: calls} : {}
}

/** A list, or names that each have a text or a list. */
function guidelinesOf(cell: unknown): Expectations {
  const value = structured(cell)
  const guidelines = unique(textsOf(isRecord(value) ? Object.values(value) : value, BY_LINE))
  return guidelines.length > 0 ? {guidelines} : {}
}

function toolsOf(cell: unknown): Expectations {
  const calls = callsOf(cell)
  const hasArguments = calls.some((call) => call.arguments ?? call.looked_up)
  return {expected_tools: calls.map(({name}) => name), ...(hasArguments && {expected_tool_calls: calls})}
}

function callsOf(cell: unknown): Call[] {
  if (typeof cell === 'string' && /^(?:none|없음)$/i.test(textOf(cell))) return []
  // People type a list of names without quotes: [search, query_sql].
  const bare = typeof cell === 'string' ? /^\s*\[([^'"{[\]]*)\]\s*$/.exec(cell)?.[1] : undefined
  return itemsOf(bare ?? cell, BY_NAME).map((item) => {
    if (!isRecord(item)) return {name: textOf(item)}
    const call = isRecord(item.function) ? item.function : item
    const name = textOf(firstOf(call, 'name', 'tool_name', 'tool'))
    if (!name) throw badRow('a tool call has no name')
    const given = recordOf(
      firstOf(call, 'arguments', 'args', 'kwargs', 'parameters', 'input_parameters', 'inputParameters', 'tool_input'),
    )
    const lookedUp = lookedUpOf(item)
    return {name, ...(given && {arguments: given}), ...(lookedUp.length > 0 && {looked_up: lookedUp})}
  })
}

function countOf(cell: unknown): number {
  const text = textOf(cell).normalize('NFKC')
  const count = Number(text.replace(/,0{1,2}$/, ''))
  if (!Number.isInteger(count) || count < 0) throw badRow(`"${text}" is not a whole number`)
  return count
}

/** A date in any spelling that has one reading. */
function dayOf(cell: unknown): string {
  const text = textOf(cell)
  const spellings = ['dmy', 'mdy', 'ymd', 'yyyymmdd', 'serial'] as const
  const [day, other] = unique(spellings.flatMap((it) => parseCell({text}, it)?.value.slice(0, 10) ?? []))
  if (day && !other) return day
  throw badRow(`"${text}" ${day ? `may be ${day} or ${other}` : 'is not a date'}; write it as YYYY-MM-DD`)
}

/** In a hand-kept sheet, "Expected result" is the answer in words. */
function resultOf(cell: unknown): Expectations {
  const table = recordOf(cell)
  return table?.columns ? {expected_result: table as Expectations['expected_result']} : answersOf(cell)
}
