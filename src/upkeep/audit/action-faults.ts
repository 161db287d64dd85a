// Faults in what the agent does: its calls, its routes, its SQL and its sources.
import type {Random} from '../../base/random.js'
import type {Step} from '../../evaluate/reply.js'
import {expectsAnAnswer} from '../../evaluate/scorers/expected.js'
import {another, type Fault, type Stock} from './fault.js'
import type {Specimen} from './specimen.js'

const SQL_SLIPS: [RegExp, string][] = [
  [/\bDESC\b/i, 'ASC'],
  [/\bSUM\(/i, 'AVG('],
  [/\b(?:AVG|MIN)\(/i, 'MAX('],
  [/\bMAX\(/i, 'MIN('],
  [/\bCOUNT\(DISTINCT /i, 'COUNT('],
  [/ = '/, " <> '"],
  [/ >=? /, ' < '],
]

function strayCall(steps: readonly Step[], random: Random, {tools}: Stock): Step {
  const tool = another(tools, (name) => steps.some((step) => step.tool === name), random)
  return {tool: tool ?? 'other_tool', arguments: {}, result: null}
}

/** A fault in one of the right reply's calls. `change` gives the calls that take its place. */
function inACall(change: (step: Step, stray: Step, random: Random) => Step[] | undefined): Fault['plant'] {
  return ({right: {steps}}, random, stock) => {
    if (steps.length === 0) return undefined
    const index = random.below(steps.length)
    const instead = change(steps[index] as Step, strayCall(steps, random, stock), random)
    return instead && {steps: steps.toSpliced(index, 1, ...instead)}
  }
}

function altered(value: unknown): unknown {
  if (typeof value === 'number') return value + 1
  if (typeof value === 'boolean') return !value
  if (Array.isArray(value)) return value.length > 0 ? value.slice(1) : [null]
  return typeof value === 'string' ? `${value.slice(0, -1)}${value.endsWith('7') ? '3' : '7'}` : 'unknown'
}

const changeAnArgument = inACall((step, _stray, random) => {
  const entries = Object.entries(step.arguments ?? {})
  if (entries.length === 0) return undefined
  const [name, value] = random.pick(entries)
  return [{...step, arguments: {...step.arguments, [name]: altered(value)}}]
})

function otherDocument({testCase}: Specimen, random: Random, {documents}: Stock): string | undefined {
  if (!expectsAnAnswer(testCase) || testCase.evidence.length === 0) return undefined
  return another(documents, (uri) => testCase.evidence.some(({doc_uri}) => doc_uri === uri), random) ?? 'other.md'
}

export const ACTION_FAULTS: Fault[] = [
  {
    name: 'wrong_tool',
    seenBy: ['tool_selection', 'tool_precision', 'trajectory'],
    plant: inACall((_step, stray) => [stray]),
  },
  {name: 'missing_call', seenBy: ['tool_selection', 'trajectory'], plant: inACall(() => [])},
  {
    name: 'extra_call',
    seenBy: ['tool_precision', 'trajectory'],
    plant: ({testCase, right: {steps}}, random, stock) =>
      steps.length > 0 || testCase.expectations.expected_tools
        ? {steps: [...steps, strayCall(steps, random, stock)]}
        : undefined,
  },
  {
    name: 'wrong_argument',
    seenBy: ['tool_arguments', 'trajectory'],
    // A query is an argument too, and has a fault of its own.
    plant: (specimen, random, stock) => (specimen.right.sql ? undefined : changeAnArgument(specimen, random, stock)),
  },
  {
    name: 'wrong_route',
    seenBy: ['route'],
    plant: ({right: {routes}}, random, stock) =>
      routes?.length
        ? {routes: [another(stock.routes, (name) => routes.includes(name), random) ?? 'other_agent']}
        : undefined,
  },
  {
    name: 'wrong_sql',
    seenBy: ['sql_contains', 'sql_result'],
    plant({testCase}, random) {
      const sql = testCase.expectations.expected_sql ?? ''
      const slips = SQL_SLIPS.filter(([pattern]) => pattern.test(sql))
      return slips.length > 0 ? {sql: [sql.replace(...random.pick(slips))]} : undefined
    },
  },
  {
    name: 'wrong_citation',
    seenBy: ['citation'],
    general: true,
    plant(specimen, random, stock) {
      const doc_uri = otherDocument(specimen, random, stock)
      return doc_uri ? {citations: [{doc_uri}]} : undefined
    },
  },
  {
    name: 'wrong_passage',
    seenBy: ['retrieval_recall', 'chunk_relevance', 'groundedness'],
    general: true,
    plant(specimen, random, stock) {
      const doc_uri = otherDocument(specimen, random, stock)
      return doc_uri ? {retrieved: [{doc_uri, content: random.pick(specimen.phrases.asides)}]} : undefined
    },
  },
]
