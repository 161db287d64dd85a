import {useLayoutEffect, useState} from 'preact/hooks'
import type {ApiReply} from '../../../review/protocol.js'
import type {QueryReplies, ReviewQuery} from '../../../review/query-protocol.js'
import {language, say} from './words.js'

/** Long enough for edited SQL to run on a warehouse that was asleep. */
const PATIENCE_MS = 120_000

/** Takes the token out of the address bar, where a shared screen would show it. It lasts as long as this tab. */
export function takeToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get('token')
  if (token === null) return false
  sessionStorage.setItem('token', token.replace(/[^\w-]/g, ''))
  history.replaceState(null, '', location.pathname)
  return true
}

/** Never throws: a server that can't be reached is an `error` too. */
export async function call<T extends object>(path: string, body?: object): Promise<Partial<T> & ApiReply<unknown>> {
  let outcome: ApiReply<unknown>
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${sessionStorage.getItem('token') ?? ''}`,
        'accept-language': language(),
        'content-type': 'application/json',
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    outcome = (await response.json()) as ApiReply<unknown>
    if (response.status === 401) outcome = {error: {code: 'unauthorized', message: say('web.locked')}}
    // A proxy's own failure may be JSON too.
    else if (!response.ok && !outcome.error?.code) throw new Error(response.statusText)
  } catch {
    outcome = {error: {code: 'offline', message: say('web.offline')}}
  }
  return outcome as Partial<T> & ApiReply<unknown>
}

export function newNonce(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

export function ask<Query extends ReviewQuery>(
  query: Query,
): Promise<{result?: QueryReplies[Query['type']]} & ApiReply<unknown>> {
  return call<{result: QueryReplies[Query['type']]}>('query', query)
}

/** The latest answer to a query, which is asked again when it or `version` changes. */
export function useAnswer<Query extends ReviewQuery>(
  query: Query | undefined,
  version?: unknown,
): Awaited<ReturnType<typeof ask<Query>>> {
  const [reply, setReply] = useState({})
  useLayoutEffect(() => {
    let isWanted = true
    if (query) void ask(query).then((it) => isWanted && setReply(it))
    return () => void (isWanted = false)
  }, [JSON.stringify(query), version])
  return query ? reply : {}
}

/** The text, once typing has paused. */
export function usePaused(text: string, milliseconds = 200): string {
  const [paused, setPaused] = useState(text)
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPaused(text), milliseconds)
    return () => clearTimeout(timer)
  }, [text])
  return paused
}
