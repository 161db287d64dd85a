import type {z} from 'zod'
import {InputError} from '../base/errors.js'
import {oneLine} from '../text/printable.js'
import type {HttpReply} from './http.js'

const MAX_COMPLAINT = 300
const MESSAGE_KEYS = ['error_description', 'message', 'detail', 'error']

/** The body as JSON, or undefined if it is something else. */
export function jsonOf(reply: HttpReply): unknown {
  try {
    return JSON.parse(reply.body.toString())
  } catch {
    return undefined
  }
}

/** The JSON that `url` sent, if it has the shape that its API promises. */
export function shaped<Shape>(schema: z.ZodType<Shape>, value: unknown, url: URL): Shape {
  const {data, error} = schema.safeParse(value)
  if (!error) return data
  const where = error.issues[0]?.path.join('.') || 'its top'
  throw new InputError(
    'bad_reply',
    `The reply from ${url.host} to ${url.pathname} is not what that API sends (at ${where}). Check the address.`,
  )
}

/** What a failed reply says, as one short line that is safe to show: `HTTP 401: Bad key ***`. */
export function complaintOf(reply: HttpReply, sentHeaders: Record<string, string> = {}): string {
  const body = reply.body.toString()
  const said = messageIn(jsonOf(reply)) ?? (body.trimStart().startsWith('<') ? 'a web page' : body)
  const line = oneLine(withoutSecrets(said, sentHeaders)).replace(/\.$/, '')
  const short = line.length > MAX_COMPLAINT ? `${line.slice(0, MAX_COMPLAINT)}…` : line
  return `HTTP ${reply.status}${short && `: ${short}`}`
}

/** Servers echo keys, whole or with the middle starred out. */
export function withoutSecrets(text: string, sentHeaders: Record<string, string>): string {
  const secrets = Object.entries(sentHeaders)
    .filter(([name]) => /auth|key|token|secret|cookie/i.test(name))
    .map(([, value]) => value.replace(/^(?:Bearer|Basic) /, ''))
    .filter(Boolean)
  const isEcho = (word: string): boolean =>
    secrets.some((secret) => word === secret || (secret.length > 8 && word.includes(secret.slice(0, 6))))
  return secrets
    .filter((secret) => secret.length > 4)
    .reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
    .replace(/[\w*.-]+/g, (word) => (isEcho(word) ? '***' : word))
}

function messageIn(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return value
  if (typeof value !== 'object' || value === null || depth > 2) return undefined
  return MESSAGE_KEYS.map((key) => messageIn((value as Record<string, unknown>)[key], depth + 1)).find(Boolean)
}
