import {unique} from '../base/collections.js'
import {randomId, stableId} from '../base/hash.js'
import type {Case, Message, SharedGuideline} from './schema.js'

/** A fresh id, or the one that `basis` always gives, so that repeated work can't add a case twice. */
export function caseId(basis?: unknown): string {
  return `c${basis === undefined ? randomId(9) : stableId(basis, 9)}`
}

/** The last thing that the user says. */
export function questionOf({messages}: {messages: readonly Message[]}): string {
  return messages.findLast((message) => message.role === 'user')?.content ?? ''
}

/** The messages that lead up to the question. */
export function earlierMessages({messages}: {messages: readonly Message[]}): Message[] {
  const last = messages.findLastIndex((message) => message.role === 'user')
  return messages.slice(0, Math.max(last, 0))
}

export function withQuestion(messages: readonly Message[], content: string): Message[] {
  const last = messages.findLastIndex((message) => message.role === 'user')
  return messages.map((message, index) => (index === last ? {...message, content} : message))
}

export function inScope(scope: string, {category}: Pick<Case, 'category'>): boolean {
  return scope === 'dataset' || scope === `category:${category}`
}

/** A case's own guidelines, then the shared ones that reach it. */
export function resolvedGuidelines(testCase: Case, shared: readonly SharedGuideline[]): string[] {
  const inherited = shared.filter(({scope}) => inScope(scope, testCase)).map(({text}) => text)
  return unique([...(testCase.expectations.guidelines ?? []), ...inherited])
}
