// The small values that every reply format spells in its own way.
import {decoded, firstText, isObject, listIn, objectIn, type Json} from '../../base/json.js'
import type {Citation, Reply} from '../reply.js'

const TEXT_BLOCKS = new Set<unknown>([undefined, 'text', 'output_text', 'input_text', 'summary_text', 'refusal'])

/** A message's words, from plain text or a list of blocks. */
export function wordsOf(content: unknown): string {
  if (typeof content === 'string') return content
  if (typeof content === 'number' || typeof content === 'boolean') return String(content)
  if (Array.isArray(content)) return content.map(wordsOf).join('')
  const {type, text, refusal} = objectIn(content)
  const words = text ?? refusal
  return TEXT_BLOCKS.has(type) && typeof words === 'string' ? words : ''
}

/** Any value as text, such as what a tool returned. */
export function asText(value: unknown): string | null {
  if (value === undefined || value === null) return null
  if (typeof value === 'string') return value
  const isBlocks = Array.isArray(value) && value.every((it) => isObject(it) && it.type && TEXT_BLOCKS.has(it.type))
  return isBlocks && value.length > 0 ? value.map(wordsOf).join('\n') : JSON.stringify(value)
}

/** Arguments that are no object, such as broken JSON, are kept under `input`: they are wrong, not hidden. */
export function argumentsOf(value: unknown): Json | null {
  if (value === undefined || value === null) return null
  const parsed = value === '' ? {} : decoded(value)
  return isObject(parsed) ? parsed : {input: parsed}
}

export function addressOf(source: Json): string | undefined {
  const {doc_uri, uri, url, source: named, path, file_path, filename, file_name, document, doc_id} = source
  return firstText(doc_uri, uri, url, named, path, file_path, filename, file_name, document, doc_id)
}

export function citationsIn(list: unknown): Citation[] {
  return listIn(list).flatMap((item) => {
    const source = objectIn(objectIn(item).url_citation ?? item)
    const title = firstText(source.title)
    const doc_uri = firstText(item) ?? addressOf(source) ?? addressOf(objectIn(source.metadata)) ?? title
    return doc_uri ? [{doc_uri, ...(title && {title})}] : []
  })
}

export function tokensIn(usage: unknown): Reply['tokens'] {
  const counts = objectIn(decoded(usage))
  const input = counts.input_tokens ?? counts.prompt_tokens ?? counts.input
  const output = counts.output_tokens ?? counts.completion_tokens ?? counts.output
  return Number.isFinite(input) && Number.isFinite(output) ? {input: Number(input), output: Number(output)} : null
}
