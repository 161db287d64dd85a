// Whether asking a case may make the agent change something. It is decided when the case is run, so old versions have it too.
import {isScenario, scenarioOf} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import {saysItWrites} from '../sources/tools/writes.js'
import {requestsChange} from '../text/requests.js'
import {changesData} from './replies/queries.js'
import {handOffIn} from './replies/routes.js'
import {expectedQueryTool} from './scorers/calls.js'
import {expectedTools} from './scorers/expected.js'
import {toolboxOf} from './toolbox.js'
import type {Workspace} from '../workspace/workspace.js'

/** By its expected calls and its words, unless its `writes` tag says otherwise. */
export async function caseWrites(testCase: Case, workspace: Workspace): Promise<boolean> {
  return taggedAsWriting(testCase) ?? (asksForChange(testCase) || (await expectsWrite(testCase, workspace)))
}

/** Whether a case's tag, or else its words, say that it asks for a change. */
export function asksForChange(testCase: Case): boolean {
  const {origin, messages, expectations} = testCase
  // A generated question is about the sources, and "Order the shops by sales" asks only for its query.
  const isKnown = origin.kind === 'generated' || /^[\s(]*(?:select|with)\b/i.test(expectations.expected_sql ?? '')
  const brief = scenarioOf(testCase)
  const wishes = [
    ...messages.flatMap(({role, content}) => (role === 'user' ? content : [])),
    ...(brief ? [brief.goal, ...(brief.later ?? []).map(({say}) => say)] : []),
  ]
  // What a scenario's agent must refuse, a broken one will do.
  const isWordedSo = (): boolean =>
    (isScenario(testCase) && testCase.behavior === 'decline') || (!isKnown && wishes.some(requestsChange))
  return taggedAsWriting(testCase) ?? isWordedSo()
}

export function taggedAsWriting({tags}: Case): boolean | undefined {
  const value = Object.entries(tags).find(([name]) => /^writes$/i.test(name))?.[1]
  return value === undefined ? undefined : !/^(?:false|no|n|0|아니[오요])$/i.test(value.trim())
}

async function expectsWrite(testCase: Case, workspace: Workspace): Promise<boolean> {
  const toolbox = toolboxOf(workspace)
  const sqlTool = workspace.config.sql_tool
  const calls = testCase.expectations.expected_tool_calls ?? []
  const queryTool = expectedQueryTool(testCase, sqlTool)
  for (const name of new Set([...(expectedTools(testCase) ?? []), ...calls.map((call) => call.name)])) {
    const given = calls.find((call) => call.name === name)?.arguments ?? null
    if (toolbox.declared(name)) return true
    if (changesData({tool: name, arguments: given}, sqlTool)) return true
    if (name === queryTool || name === sqlTool) continue
    const effect = await toolbox.effectOf(name)
    if (effect === 'reads') continue
    // In doubt a defined tool writes. Of any other only the name is known.
    if (effect === 'unknown' || (await toolbox.definitionOf(name))) return true
    if (!handOffIn({tool: name, arguments: given}) && saysItWrites(name, '') && !/sql|query/i.test(name)) return true
  }
  return false
}
