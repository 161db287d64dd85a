import {caseId} from '../../src/case/case.js'
import {WorkingSet} from '../../src/dataset/working-set.js'
import {readMarkdown} from '../../src/formats/markdown.js'
import {buildDocument} from '../../src/sources/passages.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {folderWith} from './folders.js'

export function aCase({question = 'How many days of leave do I get?', ...overrides} = {}) {
  return {
    id: caseId(),
    category: 'factual',
    status: 'pending',
    language: 'en',
    messages: [{role: 'user', content: question}],
    behavior: 'answer',
    expectations: {expected_response: 'You get 20 days.', expected_facts: ['20 days']},
    evidence: [],
    tags: {},
    origin: {kind: 'manual'},
    ...overrides,
  }
}

export function openSet(folder = folderWith(), name = 'main') {
  return new WorkingSet(Workspace.at(folder), name)
}

export function setWith(cases, folder = folderWith()) {
  const set = openSet(folder)
  set.commit('add', {cases})
  return set
}

export function documentOf(markdown, uri = 'docs/policy.md') {
  return buildDocument(uri, 'markdown', readMarkdown(Buffer.from(markdown), {encoding: 'utf8'}))
}
