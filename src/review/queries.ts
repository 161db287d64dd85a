// What a screen can ask without saving anything, or moving in the review.
import {compareText} from '../base/collections.js'
import {questionOf} from '../case/case.js'
import {SCENARIO, scenarioOf} from '../case/scenario.js'
import {HARD_CATEGORIES} from '../case/vocabulary.js'
import {coverageOf, standing} from '../dataset/coverage.js'
import {flagsNow} from '../dataset/doubts.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {normalized} from '../text/printable.js'
import type {Labels} from '../workspace/labels.js'
import {changeFor, revisionOf, twinOf} from './change.js'
import {draftFor} from './draft.js'
import {documentView, Library, passageView} from './library.js'
import type {CaseList, QueryReplies, ReviewQuery, SetGaps, SourceSearch} from './query-protocol.js'
import {filterTest} from './queue.js'
import type {ReviewSession} from './session.js'
import {previewOf} from './change-view.js'

const PAGE_ROWS = 50
const PASSAGES_FOUND = 20

export function answerQuery<Query extends ReviewQuery>(
  session: ReviewSession,
  labels: Labels,
  query: Query,
): Promise<QueryReplies[Query['type']]> {
  return answer(session, labels, query) as Promise<QueryReplies[Query['type']]>
}

async function answer(
  session: ReviewSession,
  labels: Labels,
  query: ReviewQuery,
): Promise<QueryReplies[keyof QueryReplies]> {
  const {set} = session
  switch (query.type) {
    case 'preview':
      return previewOf(await changeFor(set, labels, query.action, query.shown), labels)
    case 'draft': {
      const question = normalized(query.question)
      const asked = {id: '', messages: [{role: 'user', content: question}], category: '', expectations: {}}
      // Only its brief can make a scenario the same as another.
      const twin = query.category === SCENARIO ? undefined : twinOf(set, asked)
      return {...draftFor(await Library.of(set), question, query.category, query.document), twin: twin?.id}
    }
    case 'sources':
      return searchSources(await Library.of(set), query.search)
    case 'document':
      return documentView(await Library.of(set), query.uri)
    case 'list':
      session.refresh()
      return caseList(set, labels, query)
    case 'gaps':
      return gapsOf(set, labels)
  }
}

function searchSources(library: Library, search: string): SourceSearch {
  if (!search.trim()) return {passages: [], documents: library.documents.map(({uri}) => ({value: uri, label: uri}))}
  return {passages: library.search(search, PASSAGES_FOUND).map((it) => passageView(it)), documents: []}
}

function caseList(set: WorkingSet, labels: Labels, query: Extract<ReviewQuery, {type: 'list'}>): CaseList {
  const {filter, offset = 0, limit = PAGE_ROWS} = query
  const cases = set.cases().filter(filterTest(set, filter))
  const rows = cases.slice(offset, offset + limit).map((testCase) => ({
    ...revisionOf(set, testCase.id),
    status: testCase.status,
    category: labels.name('category', testCase.category),
    question: questionOf(testCase),
    answer: testCase.expectations.expected_response ?? scenarioOf(testCase)?.goal ?? '',
    flagged: flagsNow(set, testCase).length > 0,
    conflict: set.conflicts(testCase.id).length > 0,
  }))
  return {total: cases.length, offset, rows}
}

async function gapsOf(set: WorkingSet, labels: Labels): Promise<SetGaps> {
  const {categories, documents} = await coverageOf(set.workspace, set.cases())
  return {
    categories: HARD_CATEGORIES.flatMap((value) => {
      const {kept = 0, pending = 0} = categories.find(({category}) => category === value) ?? {}
      return kept > 0 ? [] : {value, label: labels.name('category', value), count: pending}
    }),
    documents: documents
      .filter((it) => it.in_sources && standing(it) === 0)
      .map(({uri}) => ({value: uri, label: uri}))
      .sort((a, b) => compareText(a.value, b.value)),
  }
}
