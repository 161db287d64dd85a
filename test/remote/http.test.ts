import assert from 'node:assert/strict'
import {send} from '../../src/remote/http.js'
import {requestedWait, sendWithRetries} from '../../src/remote/retry.js'
import {sandbox} from '../models/support.js'

describe('HTTP', () => {
  const serve = sandbox()
  const urlOf = async (...replies) => new URL((await serve(...replies)).url)

  it('gives up on silence, on a body that never ends, and on one that is too large', async () => {
    for (const hang of [true, 'body'])
      await assert.rejects(send({url: await urlOf({hang}), timeoutMs: 150}), {fault: 'timeout'})
    await assert.rejects(send({url: await urlOf('x'.repeat(5000)), maxBytes: 1000}), {fault: 'too_large'})
  })

  it('follows a GET to another host without its key, and never redirects a body', async () => {
    const other = await serve('there')
    const url = await urlOf({status: 307, headers: {location: other.url}})
    assert.equal((await send({url, json: {}})).status, 307)
    assert.equal((await send({url, headers: {authorization: 'Bearer key'}})).status, 200)
    assert.deepEqual(
      other.requests.map(({headers}) => headers.authorization),
      [undefined],
    )
  })

  it('refuses a key that was pasted with a line break, without showing it', async () => {
    const headers = {authorization: 'Bearer top\nsecret'}
    await assert.rejects(send({url: await urlOf('x'), headers}), {exit: 2, message: /^(?!.*secret).*line break/})
  })

  it('repeats a POST that was turned away, but not one that may have been acted on', async () => {
    const headers = {'retry-after': '0'}
    assert.equal((await sendWithRetries({url: await urlOf({status: 429, headers}, 'ok'), json: {}})).status, 200)
    assert.equal((await sendWithRetries({url: await urlOf({status: 500, headers}, 'ok'), json: {}})).status, 500)
    assert.equal((await sendWithRetries({url: await urlOf({status: 500, headers}, 'ok')})).status, 200)
  })

  it('reads a wait in seconds, as a date, or from the body', () => {
    const wait = (header, body = '') => requestedWait({headers: {'retry-after': header}, body: Buffer.from(body)})
    assert.equal(wait('1.5'), 1500)
    assert.equal(wait('Wed, 21 Oct 2015 07:28:00 GMT'), 0)
    assert.equal(wait(undefined, '{"error":{"retry_after":7}}'), 7000)
    assert.equal(wait('soon'), undefined)
  })
})
