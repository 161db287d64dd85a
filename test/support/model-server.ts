import http from 'node:http'
import {setTimeout as sleep} from 'node:timers/promises'

/**
 * An OpenAI-compatible server on loopback. `handler(body, request)` returns the reply's text, or an object with:
 *
 * - `content`, `finishReason`, `usage` (null leaves it out) and `message` (more keys), for a completion;
 * - `status`, `headers` and `body` (text, bytes or JSON), for any other reply;
 * - `delay` in milliseconds; `hang: true` for no reply, or `hang: 'body'` for one that never ends; `drop: true`.
 *
 * `url` is the base URL, with `/v1`. `requests` holds `{method, path, headers, body}`. `running` counts those in flight,
 * and `peak` is the most at once.
 */
export async function startModelServer(handler) {
  const requests = []
  const server = http.createServer(async (incoming, response) => {
    mock.peak = Math.max(mock.peak, ++mock.running)
    response.on('close', () => mock.running--)
    const chunks = await incoming.toArray().catch(() => undefined)
    if (!chunks) return
    const text = Buffer.concat(chunks).toString()
    const body = incoming.headers['content-type']?.includes('json') ? JSON.parse(text) : text
    const request = {method: incoming.method, path: incoming.url, headers: incoming.headers, body}
    requests.push(request)
    const answer = await handler(body, request)
    await respond(response, typeof answer === 'string' ? {content: answer} : answer, body)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const origin = `http://127.0.0.1:${server.address().port}`
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  const mock = {url: `${origin}/v1`, origin, requests, running: 0, peak: 0, close}
  return mock
}

async function respond(response, answer, asked) {
  if (answer.delay) await sleep(answer.delay)
  if (answer.hang === true) return
  if (answer.drop) return response.destroy()
  response.writeHead(answer.status ?? 200, {'content-type': 'application/json', ...answer.headers})
  if (answer.hang === 'body') {
    const drip = setInterval(() => response.write(' '), 20)
    return response.on('close', () => clearInterval(drip))
  }
  const body = answer.body ?? (answer.status ? '' : completion(answer, asked))
  response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body))
}

function completion({content = null, finishReason = 'stop', usage, message}, asked) {
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    model: asked.model,
    choices: [{index: 0, message: {role: 'assistant', content, ...message}, finish_reason: finishReason}],
    usage: usage === null ? undefined : (usage ?? {prompt_tokens: 100, completion_tokens: 20, total_tokens: 120}),
  }
}
