import {unique} from '../../../base/collections.js'
import type {Behavior, Flag} from '../../../case/schema.js'
import {toolDependency, type Tool} from '../../../sources/tools/tool.js'
import type {Context} from '../../context.js'
import type {DraftCase} from '../../draft.js'
import type {ToolPlan, Variant} from './plan.js'
import {tablesOf, type ToolRecord} from './tool-record.js'

export type Call = {name: string; arguments: Record<string, unknown>; looked_up?: string[]}

/** What a rule or a model wrote for a plan. */
export interface WrittenRequest {
  language: string
  question: string
  calls: Call[]
  /** Only where the agent must ask back or decline. */
  answer?: string
  guidelines: string[]
  /** The parameter that the request leaves out. The call has its value, which the user gives when asked. */
  missing?: string
  /** The real rows that its values are from. */
  records?: ToolRecord[]
  flags?: Flag[]
}

const BEHAVIORS: Partial<Record<Variant, Behavior>> = {missing_argument: 'clarify', no_fitting_tool: 'decline'}
// One look-up on the way is not a fault.
const SPARE_STEPS = 1

export function toolDraft({variant, tools, rivals}: ToolPlan, written: WrittenRequest): DraftCase {
  const {language, question, calls, answer = '', guidelines, missing, records = [], flags} = written
  const names = calls.map(({name}) => name)
  const involved = [...tools, ...rivals]
  return {
    category: 'tool',
    variant,
    language,
    question,
    answer: missing ? answer : names.join(', ') || answer,
    facts: [],
    guidelines,
    citations: [],
    behavior: BEHAVIORS[variant] ?? 'answer',
    expectations: {
      expected_tools: names,
      ...(calls.length > 0 && {expected_tool_calls: calls}),
      // No tool is ever called here, so its result, and with it the right response, is unknown.
      ...(calls.length > 0 && !missing && {expected_response: undefined}),
      ...(missing && calls[0] && {scenario: {goal: question, knows: {[missing]: calls[0].arguments[missing]}}}),
      ...(rivals.length > 0 && {forbidden_tools: unique(rivals.map(({name}) => name))}),
      max_steps: calls.length > 0 ? calls.length + SPARE_STEPS : 0,
    },
    dependsOn: tools.length > 0 ? [...tools.map(toolDependency), ...tablesOf(records)] : undefined,
    records,
    flags,
    // An agent that guesses the missing value, or takes the wrong tool, changes something too.
    tags: {...(involved.some(({writes}) => writes) && {writes: 'true'}), ...(missing && {missing})},
  }
}

export function callsOf({expectations}: Pick<DraftCase, 'expectations'>): Call[] {
  return (expectations?.expected_tool_calls ?? []).map((call) => ({name: call.name, arguments: call.arguments ?? {}}))
}

export function toolsOf({dependsOn = []}: DraftCase, {corpus}: Context): Tool[] {
  return corpus.tools.filter(({uri}) => dependsOn.some((it) => it.uri === uri))
}
