import {unique} from '../../base/collections.js'
import {canonicalJson} from '../../base/hash.js'
import {leavesOf} from '../../sources/tools/arguments.js'
import {mentions, unstatedValues} from '../../sources/tools/stated-values.js'
import type {Tool} from '../../sources/tools/tool.js'
import {argumentProblem} from '../../sources/tools/validate.js'
import {namesRealRows} from '../plan/tools/tool-record.js'
import {callsOf, toolsOf} from '../plan/tools/tool-draft.js'
import {rejectIf, type DraftCheck} from './check.js'
import {asksBack, declines} from './wording.js'

const callsWhatWasPlanned = rejectIf('wrong_calls', (draft, context) => {
  const calls = callsOf(draft)
  // Where there is no value to give for the missing argument, the case ends with the question back.
  if (draft.behavior === 'decline' || (draft.behavior === 'clarify' && calls.length === 0)) return calls.length > 0
  const planned = toolsOf(draft, context).flatMap(({name}) =>
    draft.variant === 'same_tool_twice' ? [name, name] : name,
  )
  const names = calls.map(({name}) => name)
  return names.sort().join() !== planned.sort().join() || unique(calls.map(canonicalJson)).length < calls.length
})

export function givesValue(question: string, argument: unknown): boolean {
  return leavesOf(argument).every(({value}) => mentions(question, String(value)))
}

const hasSoundArguments: DraftCheck = (draft, context) => {
  for (const tool of toolsOf(draft, context)) {
    for (const call of callsOf(draft).filter(({name}) => name === tool.name)) {
      if (argumentProblem(tool, call.arguments)) return 'bad_arguments'
      const {[draft.tags?.missing ?? '']: later, ...given} = call.arguments
      if (unstatedValues(given, tool.parameters, draft.question).length > 0) return 'unstated_argument'
      if (later !== undefined && givesValue(draft.question, later)) return 'nothing_missing'
      if (!namesRealRows(tool, call.arguments, draft.records ?? [])) return 'not_in_rows'
    }
  }
  return undefined
}

/** Users don't know a tool as `get_user` or `getUser`, and naming it would give the choice away. */
export function namesATool(text: string, tools: readonly Tool[]): boolean {
  return tools.some(({name}) => /[_.]|[a-z][A-Z]/.test(name) && text.includes(name))
}

const namesNoTool = rejectIf('names_the_tool', ({question}, {corpus}) => namesATool(question, corpus.tools))

const repliesWithoutCalling: DraftCheck = (draft, context) => {
  if (draft.behavior === 'clarify') return asksBack(draft, context)
  return draft.behavior === 'decline' ? declines(draft, context) : undefined
}

export const TOOL_CHECKS: DraftCheck[] = [callsWhatWasPlanned, hasSoundArguments, namesNoTool, repliesWithoutCalling]
