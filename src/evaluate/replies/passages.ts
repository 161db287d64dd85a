import {decoded, firstText, objectIn} from '../../base/json.js'
import type {Retrieved} from '../reply.js'
import {addressOf} from './content.js'

const LIST_KEYS = ['results', 'documents', 'docs', 'chunks', 'passages', 'hits', 'matches', 'data']
const ADDRESS = /^(?:\w+:\/\/\S+|[^\n]{1,300}\.(?:md|txt|pdf|docx|pptx|xlsx|hwpx?|html?))$/i

/** The passages in a list that the agent gives as what it retrieved. Bare text is a passage, or a document's name. */
export function listedPassages(list: unknown): Retrieved[] {
  return itemsOf(list).flatMap((item) => {
    if (typeof item !== 'string') return passageOf(item) ?? (item ? {doc_uri: null, content: JSON.stringify(item)} : [])
    return ADDRESS.test(item) ? {doc_uri: item, content: ''} : {doc_uri: null, content: item}
  })
}

/** The passages in what some tool returned. Only text with its source counts, or any row would pass for one. */
export function passagesInResult(result: unknown): Retrieved[] {
  return itemsOf(result).flatMap((item) => {
    const passage = passageOf(item)
    return passage?.content && (passage.doc_uri || 'page_content' in objectIn(item)) ? [passage] : []
  })
}

function itemsOf(value: unknown): unknown[] {
  const parsed = decoded(value)
  const list = [parsed, ...LIST_KEYS.map((key) => objectIn(parsed)[key])].find(Array.isArray)
  return list ?? (parsed ? [parsed] : [])
}

function passageOf(item: unknown): Retrieved | undefined {
  const fields = objectIn(item)
  const {page_content, pageContent, content, text, chunk, chunk_text, passage, snippet} = fields
  const words = firstText(page_content, pageContent, content, text, chunk, chunk_text, passage, snippet)
  const doc_uri = addressOf(fields) ?? addressOf(objectIn(fields.metadata))
  return words || doc_uri ? {doc_uri: doc_uri ?? null, content: words ?? ''} : undefined
}
