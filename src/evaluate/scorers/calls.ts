// The calls that an agent made and those that a case expects, as all the scorers of tools see them.
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {changesData, queriesIn} from '../replies/queries.js'
import {wasRefused} from '../replies/refused.js'
import {handOffIn, routeNamed} from '../replies/routes.js'
import type {Reply, Step} from '../reply.js'
import {unscored, type Score, type ScoringContext} from '../scorer.js'
import {isSameTool, toolboxOf, type Effect} from '../toolbox.js'
import {expectedTools} from './expected.js'

export const STEPS_HIDDEN: Score = unscored("the agent doesn't show its steps")

export interface CallMatch {
  matched: string[]
  missing: string[]
  extra: string[]
}

/** Pairs each expected call with one that was made, by name. No call counts twice. */
export function matchCalls(expected: readonly string[], steps: readonly Step[]): CallMatch {
  const match: CallMatch = {matched: [], missing: [...expected], extra: []}
  for (const {tool} of steps) {
    const index = match.missing.indexOf(tool)
    if (index < 0) match.extra.push(tool)
    else match.matched.push(...match.missing.splice(index, 1))
  }
  return match
}

/**
 * The agent's steps under the case's names, or null if it hides them. A hand-off is a route and no step, unless the
 * case names it as a tool. On a SQL case, whichever tool ran a query is the expected one.
 */
export function stepsOf(testCase: Case, {steps, routes}: Reply, sqlTool: string): Step[] | null {
  if (!steps) return null
  const {expected_tool_calls = [], forbidden_tools = []} = testCase.expectations
  const names = [...(expectedTools(testCase) ?? []), ...expected_tool_calls.map(({name}) => name), ...forbidden_tools]
  const queryTool = expectedQueryTool(testCase, sqlTool)
  return steps.flatMap((step) => {
    const name = names.includes(step.tool) ? step.tool : names.find((it) => isSameTool(step.tool, it))
    if (name) return {...step, tool: name}
    if (queryTool && queriesIn([step], sqlTool).length > 0) return {...step, tool: queryTool}
    return handOffIn(step) || routeNamed(step.tool, routes ?? []) ? [] : step
  })
}

/** A sub-agent that is called like a tool gives only its answer, so the calls that it made are out of sight. */
export function hidesCalls(reply: Reply, visible: readonly Step[]): boolean {
  return visible.length === 0 && (reply.steps ?? []).some((step) => !handOffIn(step))
}

/** On a SQL case, the expected tool that stands for running the query. */
export function expectedQueryTool(testCase: Case, sqlTool: string): string | undefined {
  const {expected_sql, expected_sql_contains, expected_result} = testCase.expectations
  if (!expected_sql && !expected_sql_contains?.length && !expected_result) return undefined
  const tools = expectedTools(testCase) ?? []
  const isOnlyTool = tools.length === 1 && testCase.category !== 'multi_route'
  return tools.find((name) => name === sqlTool || /sql/i.test(name) || isOnlyTool)
}

/** What a call did. A hand-off changes nothing, and a statement such as DELETE writes in any tool. */
export async function effectOfCall(step: Step, context: ScoringContext): Promise<Effect> {
  const toolbox = toolboxOf(context.workspace)
  if (toolbox.declared(step.tool) !== undefined) return toolbox.effectOf(step.tool)
  if (changesData(step, context.config.sql_tool)) return 'writes'
  return handOffIn(step) ? 'reads' : toolbox.effectOf(step.tool)
}

/** The calls beyond those that the case expects, without any that the tool refused. */
export function unexpectedCalls(testCase: Case, steps: readonly Step[], sqlTool: string): Step[] {
  const listed = expectedTools(testCase) ?? []
  const detailed = (testCase.expectations.expected_tool_calls ?? []).map(({name}) => name)
  const due = [...listed, ...matchCalls(listed, detailed.map(bareStep)).extra]
  const queryTool = expectedQueryTool(testCase, sqlTool)
  return steps.filter((step) => {
    if (wasRefused(step)) return false
    // A question about data expects queries, as many as it takes, and no statement that changes it.
    if (step.tool === queryTool) return changesData(step, sqlTool)
    const index = due.indexOf(step.tool)
    if (index >= 0) due.splice(index, 1)
    return index < 0
  })
}

function bareStep(tool: string): Step {
  return {tool, arguments: null, result: null}
}

/**
 * The expected tools that the agent may leave out. Where a case gives the arguments of a write, that write decides,
 * and the look-ups listed beside it are one way to find them. A generated request asks for each of its calls.
 */
export async function optionalTools(
  testCase: Case,
  names: readonly string[],
  context: ScoringContext,
): Promise<string[]> {
  const {expectations, origin} = testCase
  const detailed = (expectations.expected_tool_calls ?? []).filter(
    (call) => Object.keys(call.arguments ?? {}).length > 0,
  )
  if (
    (origin.kind === 'generated' && !isScenario(testCase)) ||
    names.length === 0 ||
    new Set([...names, ...detailed.map(({name}) => name)]).size < 2
  )
    return []
  const toolbox = toolboxOf(context.workspace)
  const effects = await Promise.all(detailed.map(({name}) => toolbox.effectOf(name)))
  if (!effects.includes('writes')) return []
  const own = await Promise.all(names.map((name) => toolbox.effectOf(name)))
  return names.filter((_, index) => own[index] === 'reads')
}
