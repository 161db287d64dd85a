// Reading requests and writing replies.
import type {IncomingMessage, ServerResponse} from 'node:http'
import {InputError} from '../../base/errors.js'
import {parseJson} from '../../base/json.js'

export const MAX_BODY_BYTES = 1_000_000

const HEADERS = {
  'cache-control': 'no-store',
  // Trusted Types make the browser itself refuse to turn a text into markup.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
}

export interface Content {
  type: string
  body: string
}

/** A request that is turned away with a status of its own. */
export class Refusal extends InputError {
  constructor(
    readonly status: number,
    code: string,
    message: string,
  ) {
    super(code, message)
  }
}

export function asJson(value: unknown): Content {
  return {type: 'application/json', body: JSON.stringify(value)}
}

export function send(response: ServerResponse, status: number, {type, body}: Content): void {
  response.writeHead(status, {
    ...HEADERS,
    'content-type': `${type}; charset=utf-8`,
    'content-length': Buffer.byteLength(body),
    ...(status === 401 && {'www-authenticate': 'Bearer'}),
  })
  response.end(body)
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers['content-type'] ?? ''))
    throw new Refusal(415, 'not_json', 'Send the request as application/json.')
  const chunks: Buffer[] = []
  let size = 0
  try {
    // What is too much is read and let go: a sender that is cut off never sees the reason.
    for await (const chunk of request as AsyncIterable<Buffer>)
      if ((size += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk)
  } catch {
    throw new Refusal(400, 'cut_short', 'The request was cut short. Nothing was saved.')
  }
  if (size > MAX_BODY_BYTES) throw new Refusal(413, 'too_large', 'That is more than 1 MB. Nothing was saved.')
  const body = parseJson(Buffer.concat(chunks).toString())
  if (body === undefined) throw new Refusal(400, 'not_json', 'The request is not JSON.')
  return body
}
