import {caseId, questionOf} from '../../case/case.js'
import type {Case, Evidence, Expectations, Message, Origin} from '../../case/schema.js'
import {defaultBehavior} from '../../case/vocabulary.js'
import {badRow} from '../../formats/records/rows.js'
import {detectLanguage} from '../../text/language.js'
import type {Reading} from './reading.js'
import {textOf, textsOf} from './values.js'

/** The case that a reading describes, with defaults for what it leaves out. The same row always gets the same id. */
export function toCase(reading: Reading, origin: Origin): Case {
  const conversation = [...reading.history, ...reading.messages]
  const messages = conversation.slice(0, conversation.findLastIndex(({role}) => role === 'user') + 1)
  const question = questionOf(reading)
  if (!question) throw badRow('it has no question')
  const expectations = {...closingAnswer(conversation), ...reading.expectations}
  const category = reading.category ?? categoryOf(messages, expectations)
  const {evidence, document, tags} = reading
  const unquoted = document && evidence.length === 0 ? [[textOf(document.column), textOf(document.names)] as const] : []
  return {
    id: caseId(['import', messages, expectations]),
    category,
    status: reading.status ?? 'pending',
    language: reading.language ?? detectLanguage(question),
    messages,
    behavior: reading.behavior ?? defaultBehavior(category),
    expectations,
    evidence: withDocuments(evidence, document?.names),
    tags: Object.fromEntries([...tags, ...unquoted]),
    origin,
  }
}

/** A conversation that ends with the assistant's turn gives its own answer. */
function closingAnswer(conversation: readonly Message[]): Expectations {
  const last = conversation.at(-1)
  return last?.role === 'assistant' && last.content ? {expected_response: last.content} : {}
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
