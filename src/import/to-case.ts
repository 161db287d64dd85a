import {caseId, questionOf} from '../case/case.js'
import {SCENARIO, scenarioOf} from '../case/scenario.js'
import type {Case, Evidence, Expectations, Message, Origin} from '../case/schema.js'
import {CATEGORY_BEHAVIORS, defaultBehavior} from '../case/vocabulary.js'
import {phrasesFor} from '../evaluate/scorers/lexical/behavior.js'
import {badRow} from '../formats/records/rows.js'
import {readRefusal, type BehaviorPhrases} from '../text/refusals.js'
import type {Templates} from '../workspace/templates.js'
import {callsIn} from './expectations.js'
import type {Reading} from './reading.js'
import {textOf, textsOf} from './values.js'

/** The case that a reading describes, with defaults for what it leaves out. The same row always gets the same id. */
export function toCase(reading: Reading, language: string, origin: Origin, templates: Templates): Case {
  const conversation = [...reading.history, ...reading.messages]
  const messages = conversation.slice(0, conversation.findLastIndex(({role}) => role === 'user') + 1)
  if (!questionOf(reading)) throw badRow('it has no question')
  const expectations = {...closingAnswer(conversation), ...reading.expectations}
  const isOpen = !reading.behavior && !CATEGORY_BEHAVIORS.has(reading.category ?? '') && reading.evidence.length === 0
  const declines = isOpen && expectsRefusal(expectations, phrasesFor(language, templates))
  const category =
    reading.category ??
    categoryOfBrief(reading, expectations) ??
    (declines ? 'out_of_scope' : categoryOf(messages, expectations))
  const {evidence, document, tags} = reading
  const unquoted = document && evidence.length === 0 ? [[textOf(document.column), textOf(document.names)] as const] : []
  return {
    id: caseId(['import', messages, expectations]),
    category,
    status: reading.status ?? 'pending',
    language,
    messages,
    behavior: reading.behavior ?? (declines ? 'decline' : defaultBehavior(category)),
    expectations,
    evidence: withDocuments(evidence, document?.names),
    tags: Object.fromEntries([...tags, ...unquoted]),
    origin,
  }
}

/** A conversation that ends with the assistant's turn gives its own answer, and the calls that led to it. */
function closingAnswer(conversation: readonly Message[]): Expectations {
  const last = conversation.at(-1)
  return {
    ...(last?.role === 'assistant' && last.content && {expected_response: last.content}),
    ...callsIn(conversation),
  }
}

/** "It is not supported" may be the answer to a question, so it is a refusal only where no tool is to be called. */
function expectsRefusal(expectations: Expectations, phrases: BehaviorPhrases): boolean {
  const {expected_response = '', expected_response_contains = [], expected_sql} = expectations
  const calls = expectations.expected_tools ?? expectations.expected_tool_calls
  if (expected_sql || calls?.length) return false
  return [expected_response, ...expected_response_contains].some((text) => {
    const refusal = readRefusal(text, '', phrases)
    return refusal?.rest === 'nothing' && (!refusal.impersonal || calls !== undefined)
  })
}

/** Where the agent is to ask back, the brief is only the user's answer to that. */
function categoryOfBrief({behavior}: Reading, expectations: Expectations): string | undefined {
  if (!scenarioOf({expectations})) return undefined
  if (behavior !== 'clarify') return SCENARIO
  return expectations.expected_tools?.length || expectations.expected_tool_calls?.length ? 'tool' : 'ambiguous'
}

function categoryOf(messages: readonly Message[], expectations: Expectations): string {
  if (expectations.expected_sql ?? expectations.expected_sql_contains?.length) return 'sql'
  if (expectations.expected_tools?.length || expectations.expected_tool_calls?.length) return 'tool'
  return messages.filter(({role}) => role === 'user').length > 1 ? 'multi_turn' : 'factual'
}

/** One document for all the quotes, or one for each. */
function withDocuments(evidence: readonly Evidence[], cell: unknown): Evidence[] {
  const names = textsOf(cell)
  return evidence.map((quote, index) => ({
    ...quote,
    doc_uri: quote.doc_uri || (names[names.length === 1 ? 0 : index] ?? ''),
  }))
}
