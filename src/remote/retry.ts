import {setTimeout as sleep} from 'node:timers/promises'
import {Interrupted} from '../base/errors.js'
import {methodOf, send, type HttpReply, type HttpRequest} from './http.js'
import {NetworkError} from './network-error.js'
import {jsonOf} from './reply.js'

const FIRST_WAIT_MS = 500
const LONGEST_BACKOFF_MS = 30_000
/** A server that asks for a longer wait is not waited for. */
export const LONGEST_WAIT_MS = 120_000
/** Enough for the waits to outlast a limit that is counted by the minute. */
export const TRIES_WHEN_BUSY = 9
export const TRIES_ON_FAULT = 3

export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, {signal}).catch(() => Promise.reject(new Interrupted()))
}

/** The wait after the nth failure in a row. It doubles, and varies so that parallel callers spread out. */
export function backoff(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 2)
}

/** How long a reply asks us to wait, in milliseconds. Databricks' models say so in the body. */
export function requestedWait(reply: HttpReply): number | undefined {
  const header = reply.headers['retry-after']
  const inBody = (jsonOf(reply) as {error?: {retry_after?: unknown}} | undefined)?.error?.retry_after
  const wait = [
    Number(reply.headers['retry-after-ms']),
    Number(header || NaN) * 1000,
    Date.parse(header ?? '') - Date.now(),
    Number(inBody ?? NaN) * 1000,
  ].find(Number.isFinite)
  return wait === undefined ? undefined : Math.max(0, wait)
}

export interface RetriedRequest extends HttpRequest {
  repeatable?: boolean
  /** For a server whose 503 is more likely a fault than a queue. */
  triesWhenUnavailable?: number
}

/**
 * `send`, repeated within bounds while the server is busy (429, 503) or can't be reached. A request that the server
 * may have acted on is repeated only if it is `repeatable`, as all but POST and PATCH are by default.
 */
export async function sendWithRetries(request: RetriedRequest): Promise<HttpReply> {
  const method = methodOf(request)
  const repeatable = request.repeatable ?? (method !== 'POST' && method !== 'PATCH')
  const triesFor = (status: number): number => {
    if (status === 429) return TRIES_WHEN_BUSY
    if (status === 503) return request.triesWhenUnavailable ?? TRIES_WHEN_BUSY
    return repeatable && status >= 500 ? TRIES_ON_FAULT : 1
  }
  for (let tries = 1; ; tries++) {
    let wait = backoff(tries)
    try {
      const reply = await send(request)
      if (tries >= triesFor(reply.status)) return reply
      wait = requestedWait(reply) ?? wait
      if (wait > LONGEST_WAIT_MS) return reply
    } catch (error) {
      const mayPass =
        error instanceof NetworkError && (error.fault === 'refused' || (error.fault === 'dropped' && repeatable))
      if (!mayPass || tries >= TRIES_ON_FAULT) throw error
    }
    await pause(wait, request.signal)
  }
}
