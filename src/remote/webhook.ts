// A Slack-compatible incoming webhook. Its address is its password, so messages name only its host.
import {Incomplete} from '../base/errors.js'
import {printable} from '../text/printable.js'
import {parseAddress, variable} from './address.js'
import {sendWithRetries} from './retry.js'

/** Slack cuts or splits a longer message. */
const LONGEST_MESSAGE = 4000
const TIMEOUT_MS = 15_000

/** The address in this environment variable, which the config's `webhook_env` names. Nothing if it is unset. */
export function webhookFrom(variableName: string): URL | undefined {
  const address = variable(variableName)
  return address === undefined ? undefined : parseAddress(address, variableName)
}

/** Posts plain text. Throws Incomplete if the webhook can't be reached, or refuses. */
export async function postToWebhook(url: URL, text: string, signal?: AbortSignal): Promise<void> {
  const json = {text: inert(text), mrkdwn: false, unfurl_links: false, unfurl_media: false}
  const {ok, status} = await sendWithRetries({url, json, signal, timeoutMs: TIMEOUT_MS, triesWhenUnavailable: 3})
  if (ok) return
  throw new Incomplete('webhook_failed', `The webhook at ${url.host} answered HTTP ${status}. Check its address.`)
}

/** Slack reads `<…>` as a link or a mention. Mattermost and Discord read a bare `@name`, and `[text](link)`. */
function inert(text: string): string {
  const escaped = printable(text)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/@|\](?=\()/g, '$&\u200b')
  if (escaped.length <= LONGEST_MESSAGE) return escaped
  return `${escaped.slice(0, LONGEST_MESSAGE - 1).replace(/(?:&\w*|\p{Cs})$/u, '')}…`
}
