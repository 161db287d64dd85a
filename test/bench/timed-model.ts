// The one mock that casemill and Ragas are both measured against: 500 ms a call, and 2 ms for each output token.
import {getEncoding} from 'js-tiktoken'
import {sum} from '../../src/base/collections.js'
import {startModelServer} from '../support/model-server.js'

const CALL_MS = 500
const TOKEN_MS = 2
const DIMENSIONS = 256
const encoding = getEncoding('o200k_base')

/** Texts that share words come out near each other. */
function embedding(input) {
  const vector = Array(DIMENSIONS).fill(0)
  for (const word of input.toLowerCase().match(/\p{L}+/gu) ?? []) {
    vector[[...word].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % DIMENSIONS, 7)] += 1
  }
  return vector
}

/** `write(body)` gives a chat reply's text. Embeddings are answered at once and counted apart, which favours Ragas. */
export async function startTimedModel(write) {
  const totals = {calls: 0, embedding_calls: 0, prompt_characters: 0, output_tokens: 0}
  const server = await startModelServer((body, {path}) => {
    const arrived = performance.now()
    const headers = {connection: 'close'}
    if (path.endsWith('/embeddings')) {
      totals.embedding_calls += 1
      const data = [body.input].flat().map((text, index) => ({index, embedding: embedding(text)}))
      return {headers, body: {object: 'list', model: body.model, data, usage: {prompt_tokens: 0, total_tokens: 0}}}
    }
    const content = write(body)
    const tokens = encoding.encode(content).length
    const schema = body.response_format ? JSON.stringify(body.response_format) : ''
    totals.calls += 1
    totals.prompt_characters += sum(body.messages.map((message) => message.content.length)) + schema.length
    totals.output_tokens += tokens
    return {content, headers, delay: CALL_MS + TOKEN_MS * tokens - (performance.now() - arrived)}
  })
  return Object.assign(server, {totals})
}
