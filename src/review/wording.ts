import {questionOf} from '../case/case.js'
import type {Case} from '../case/schema.js'
import {toolCallText} from './tool-calls.js'

/** A form has a field for the SQL or the tool calls only if they are given, though they may be empty. */
export interface Wording {
  question: string
  answer: string
  sql?: string
  toolCalls?: string
  facts: string[]
}

export function wordingOf({
  category,
  messages,
  expectations,
}: Pick<Case, 'category' | 'messages' | 'expectations'>): Wording {
  const {expected_response: answer = '', expected_facts: facts = [], expected_sql, expected_tool_calls} = expectations
  const sql = expected_sql ?? (category === 'sql' ? '' : undefined)
  const toolCalls = expected_tool_calls?.map(toolCallText).join('\n') ?? (category === 'tool' ? '' : undefined)
  return {question: questionOf({messages}), answer, sql, toolCalls, facts}
}
