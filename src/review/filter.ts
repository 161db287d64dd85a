import {resolvedGuidelines} from '../case/case.js'
import type {Case} from '../case/schema.js'
import {matches, type Selector} from '../dataset/select.js'
import type {WorkingSet} from '../dataset/working-set.js'

/** Which cases a review goes through. Each part that is given narrows it. */
export interface Filter extends Pick<Selector, 'status' | 'category' | 'tag'> {
  document?: string
  /** Words that must all occur, in any letter case. */
  search?: string
}

/** A test of cases against a filter. A case in conflict needs a decision, so it also passes as pending. */
export function filterTest(set: WorkingSet, filter: Filter): (testCase: Case) => boolean {
  const words = folded(filter.search ?? '').match(/\S+/g) ?? []
  const anyStatus = {...filter, status: []}
  return (testCase) => {
    const disputed = filter.status?.includes('pending') && set.conflicts(testCase.id).length > 0
    if (!matches(testCase, disputed ? anyStatus : filter)) return false
    if (filter.document && !testCase.evidence.some((it) => it.doc_uri === filter.document)) return false
    const text = words.length > 0 ? searchedText(testCase) : ''
    return words.every((word) => text.includes(word))
  }
}

function searchedText(testCase: Case): string {
  const {id, messages, expectations, evidence, tags} = testCase
  const parts = [
    id,
    ...messages.map(({content}) => content),
    expectations.expected_response,
    expectations.expected_sql,
    ...(expectations.expected_facts ?? []),
    ...(expectations.expected_tools ?? []),
    ...resolvedGuidelines(testCase, []),
    ...evidence.flatMap((it) => [it.doc_uri, it.content]),
    ...Object.values(tags),
  ]
  return folded(parts.join('\n'))
}

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase()
}
