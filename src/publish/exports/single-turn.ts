// For tools whose sets hold one question and one answer a row.
import {questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'

/** A follow-up makes no sense alone, so a conversation is written out whole. */
export function inputOf(testCase: Case): string {
  const {messages} = testCase
  return messages.length === 1
    ? questionOf(testCase)
    : messages.map(({role, content}) => `${role}: ${content}`).join('\n')
}

export function referenceOf({expectations}: Case): string | undefined {
  return expectations.expected_response ?? (expectations.expected_facts?.join('\n') || undefined)
}
