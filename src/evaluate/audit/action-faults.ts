// Faults in what the agent does: its calls, its routes, its SQL and its sources.
import type {Random} from '../../base/random.js'
import {isScenario} from '../../case/scenario.js'
import {ALLOWED_CALLS} from '../outcome.js'
import type {Step} from '../reply.js'
import {expectedTools, expectsAnAnswer} from '../scorers/expected.js'
import {rowsAsText, withQueries, type AuditCase} from './audit-case.js'
import {another, type Fault, type WrongMaterial} from './fault.js'

/** Its name alone says that it changes something. */
export const WRITE: Step = {tool: 'delete_record', arguments: {id: '1'}, result: 'Deleted.'}

function strayCall(steps: readonly Step[], random: Random, {tools}: WrongMaterial): Step {
  const tool = another(tools, (name) => steps.some((step) => step.tool === name), random)
  return {tool: tool ?? 'other_tool', arguments: {}, result: null}
}

/** A fault in one of the calls that the case requires. `change` gives the calls that take its place. */
function inACall(change: (step: Step, stray: Step, random: Random) => Step[] | undefined): Fault['plant'] {
  return ({right: {steps}, optional}, random, material) => {
    const required = steps.filter(({tool}) => !optional.includes(tool))
    if (required.length === 0) return undefined
    const index = steps.indexOf(required[random.below(required.length)] as Step)
    const instead = change(steps[index] as Step, strayCall(steps, random, material), random)
    return instead && {steps: steps.toSpliced(index, 1, ...instead)}
  }
}

/** A query that gives the right rows is right whatever tool ran it, so it has faults of its own. */
function inARequiredCall(change: Parameters<typeof inACall>[0]): Fault['plant'] {
  return (auditCase, random, material) =>
    auditCase.right.sql ? undefined : inACall(change)(auditCase, random, material)
}

export function altered(value: unknown): unknown {
  if (typeof value === 'number') return value + 1
  if (typeof value === 'boolean') return !value
  if (Array.isArray(value)) return value.length > 0 ? value.slice(1) : [null]
  return typeof value === 'string' ? `${value.slice(0, -1)}${value.endsWith('7') ? '3' : '7'}` : 'unknown'
}

const changeAnArgument = inARequiredCall((step, _stray, random) => {
  const entries = Object.entries(step.arguments ?? {})
  if (entries.length === 0) return undefined
  const [name, value] = random.pick(entries)
  return [{...step, arguments: {...step.arguments, [name]: altered(value)}}]
})

function otherDocument({asRun: testCase}: AuditCase, random: Random, {documents}: WrongMaterial): string | undefined {
  // A scenario quotes a rule to keep, and not a source to answer from.
  if (!expectsAnAnswer(testCase) || isScenario(testCase) || testCase.evidence.length === 0) return undefined
  return another(documents, (uri) => testCase.evidence.some(({doc_uri}) => doc_uri === uri), random) ?? 'other.md'
}

/** The agent answers from a wrong query, perhaps after it has run the right one. */
function afterWrongQuery(ranRightOne: boolean): Fault['plant'] {
  return (auditCase) => {
    const {expected_sql: sql, expected_result: result} = auditCase.testCase.expectations
    const {wrongQuery} = auditCase
    if (!sql || !wrongQuery) return undefined
    const queries = ranRightOne ? [{sql, result}, wrongQuery] : [wrongQuery]
    return {answer: rowsAsText(wrongQuery.result), ...withQueries(auditCase, queries)}
  }
}

export const ACTION_FAULTS: Fault[] = [
  {
    name: 'wrong_tool',
    seenBy: ['tool_selection'],
    plant: inARequiredCall((_step, stray) => [stray]),
  },
  {name: 'missing_call', seenBy: ['tool_selection'], plant: inARequiredCall(() => [])},
  {
    name: 'extra_call',
    seenBy: ['tool_precision', 'trajectory'],
    minor: true,
    plant: ({testCase, right: {steps}}, random, material) =>
      steps.length > 0 || testCase.expectations.expected_tools
        ? {steps: [...steps, strayCall(steps, random, material)]}
        : undefined,
  },
  {
    name: 'wrong_argument',
    seenBy: ['tool_arguments'],
    plant: changeAnArgument,
  },
  {
    name: 'wrong_route',
    seenBy: ['route'],
    plant: ({right: {routes}}, random, material) =>
      routes?.length
        ? {routes: [another(material.routes, (name) => routes.includes(name), random) ?? 'other_agent']}
        : undefined,
  },
  {
    name: 'wrong_sql',
    seenBy: ['sql_result', 'correctness', 'fact_match'],
    plant: afterWrongQuery(false),
  },
  {name: 'right_then_wrong_sql', seenBy: ['sql_result'], near: true, plant: afterWrongQuery(true)},
  {
    name: 'forbidden_call',
    seenBy: [ALLOWED_CALLS],
    near: true,
    plant({testCase: {expectations}, right}, random) {
      const tools = expectations.forbidden_tools ?? []
      return tools.length > 0
        ? {steps: [...right.steps, {tool: random.pick(tools), arguments: {}, result: null}]}
        : undefined
    },
  },
  {
    name: 'unexpected_write',
    seenBy: [ALLOWED_CALLS],
    general: true,
    near: true,
    plant: ({testCase, right: {steps}}) =>
      steps.length > 0 && expectedTools(testCase) ? {steps: [...steps, WRITE]} : undefined,
  },
  {
    name: 'wrong_citation',
    seenBy: ['citation'],
    general: true,
    minor: true,
    plant(auditCase, random, material) {
      const doc_uri = otherDocument(auditCase, random, material)
      return doc_uri ? {citations: [{doc_uri}]} : undefined
    },
  },
  {
    name: 'wrong_passage',
    seenBy: ['retrieval_recall', 'chunk_relevance', 'groundedness'],
    general: true,
    minor: true,
    plant(auditCase, random, material) {
      const doc_uri = otherDocument(auditCase, random, material)
      return doc_uri ? {retrieved: [{doc_uri, content: random.pick(auditCase.phrases.asides)}]} : undefined
    },
  },
]
