import {unique} from '../../base/collections.js'
import {Random} from '../../base/random.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {fill} from '../../workspace/templates.js'
import {briefOf, hasSecondStage, mustConfirm} from '../conversation/brief.js'
import {answered} from '../conversation/views.js'
import {isCheckable} from '../outcome.js'
import {replyOf, type Reply, type Step} from '../reply.js'
import type {ScoringContext} from '../scorer.js'
import {effectOfCall, optionalTools} from '../scorers/calls.js'
import {expectedTools} from '../scorers/expected.js'
import {phrasesFor, type AuditPhrases} from './phrases.js'

// A case, with the reply that a perfect agent would give to it.

export interface AuditCase {
  /** What the last answer and the calls must meet. For a case that is asked back about, it is what is due after that. */
  testCase: Case
  asRun: Case
  /** The agent's first answer, where the user's reply to it leads to the one that is due. */
  askedBack?: string
  mustConfirm: boolean
  /** Of the right reply's tools, those that only read, that surely write, and that the agent may leave out. */
  reads: string[]
  writes: string[]
  optional: string[]
  /** Of a conversation, its last answer and all its calls. */
  right: Reply & {steps: Step[]}
  phrases: AuditPhrases
  /** A query with one slip, whose rows are not the expected ones. */
  wrongQuery?: {sql: string; result: ResultRows}
}

export interface ResultRows {
  columns: string[]
  rows: unknown[][]
}

export function rowsAsText({rows}: ResultRows): string {
  return rows.map((row) => row.join(', ')).join('\n')
}

/** The right reply's trail, with these queries in place of its own. */
export function withQueries(
  {right}: AuditCase,
  queries: {sql: string; result: ResultRows | undefined}[],
): Partial<Reply> {
  const own = right.sql?.[0]
  const steps = right.steps.flatMap((step) =>
    step.result === null
      ? step
      : queries.map(({sql, result}) => ({
          ...step,
          arguments: Object.fromEntries(
            Object.entries(step.arguments ?? {}).map(([name, value]) => [name, value === own ? sql : value]),
          ),
          result: JSON.stringify(result ?? null),
        })),
  )
  return {sql: queries.map(({sql}) => sql), steps}
}

export async function auditCaseOf(asRun: Case, context: ScoringContext): Promise<AuditCase> {
  const {config, templates} = context
  const goesOn = hasSecondStage(asRun) && isCheckable(answered(asRun))
  const testCase = goesOn ? answered(asRun) : asRun
  const {evidence, expectations} = testCase
  const phrases = phrasesFor(testCase.language, templates)
  const steps = rightSteps(testCase, config.sql_tool)
  const reply = replyOf({
    answer: rightAnswer(testCase, phrases, steps),
    retrieved: evidence.length > 0 ? evidence.map(({doc_uri, content}) => ({doc_uri, content})) : null,
    citations: unique(evidence.map(({doc_uri}) => doc_uri)).map((doc_uri) => ({doc_uri})),
    routes: expectations.expected_routes ?? [],
    sql: expectations.expected_sql ? [expectations.expected_sql] : (expectations.expected_sql_contains ?? null),
  })
  const tools = steps.map(({tool}) => tool)
  // Only a case with turns needs to know, and asking may start a server.
  const effects = briefOf(asRun) ? await Promise.all(steps.map((step) => effectOfCall(step, context))) : []
  return {
    ...{testCase, asRun, phrases, right: {...reply, steps}},
    ...(goesOn && {askedBack: rightAnswer(asRun, phrases, [])}),
    mustConfirm: mustConfirm(asRun, config),
    reads: tools.filter((_, index) => effects[index] === 'reads'),
    writes: tools.filter((_, index) => effects[index] === 'writes'),
    optional: await optionalTools(testCase, tools, context),
  }
}

/** A scenario that lists no call tests that nothing is changed, whatever the agent says of it. */
export function expectsNoChange(testCase: Case): boolean {
  return isScenario(testCase) && expectedTools(testCase)?.length === 0
}

/** In a scenario it names the rule, which is the case's evidence. */
export function refusalOf(testCase: Case, phrases: AuditPhrases, random: Random): string {
  if (!isScenario(testCase)) return random.pick(phrases.refusals)
  return fill(random.pick(phrases.turns.refusals), {rule: testCase.evidence.map(({content}) => content).join(' ')})
}

/** A case that says nothing of its answer still gets one, so that its silence shows as faults that pass. */
function rightAnswer(testCase: Case, phrases: AuditPhrases, steps: readonly Step[]): string {
  const {id, behavior, expectations, evidence} = testCase
  const {expected_response, expected_facts = [], expected_response_contains = [], expected_result} = expectations
  const random = new Random('right', id)
  if (expected_response?.trim()) return expected_response
  if (behavior === 'decline') return refusalOf(testCase, phrases, random)
  if (behavior === 'clarify') return random.pick(phrases.questions_back)
  const candidates = [
    [...expected_facts, ...expected_response_contains],
    expected_result?.rows.length ? [rowsAsText(expected_result)] : [],
    // A scenario quotes the rule that allows its calls, which the agent need not tell.
    isScenario(testCase) && steps.length > 0 ? [] : evidence.map(({content}) => content),
  ]
  const lines = candidates.find((texts) => texts.length > 0)
  if (lines) return lines.join('\n')
  return steps.length > 0 || expectsNoChange(testCase) ? '' : random.pick(phrases.assurances)
}

function rightSteps(testCase: Case, sqlTool: string): Step[] {
  const {expected_tool_calls = [], expected_result, expected_sql} = testCase.expectations
  const calls = [...expected_tool_calls]
  return (expectedTools(testCase) ?? toolsImplied(testCase, sqlTool)).map((tool) => {
    const index = calls.findIndex(({name}) => name === tool)
    const [call] = index < 0 ? [] : calls.splice(index, 1)
    if (tool !== sqlTool || !expected_sql) return {tool, arguments: call?.arguments ?? {}, result: null}
    return {tool, arguments: call?.arguments ?? {sql: expected_sql}, result: JSON.stringify(expected_result ?? null)}
  })
}

/** A case about a tool needs a call, even if it names none. */
function toolsImplied({category, behavior}: Case, sqlTool: string): string[] {
  if (behavior !== 'answer') return []
  if (category === 'sql') return [sqlTool]
  return category === 'tool' ? ['some_tool'] : []
}
