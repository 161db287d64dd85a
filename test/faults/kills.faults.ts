import assert from 'node:assert/strict'
import {setTimeout as sleep} from 'node:timers/promises'
import {Random} from '../../src/base/random.js'
import {sandbox} from '../models/support.js'
import {openSet} from '../support/cases.js'
import {start} from '../support/cli.js'
import {copyOf, JOBS, recovers} from './jobs.js'

const KILLS = Number(process.env.KILLS ?? 200)
const EACH = Math.ceil(KILLS / Object.keys(JOBS).length)
const env = {NODE_OPTIONS: `--import=${new URL('announce-write.mjs', import.meta.url).href}`}

describe('kill -9 at a random moment', () => {
  const serve = sandbox()

  for (const [name, job] of Object.entries(JOBS)) {
    it(`loses nothing of ${name}, ${EACH} times`, async () => {
      const random = new Random(process.env.SEED ?? 1, name)
      const server = await serve(job.reply ?? {})
      const prepared = await job.prepare()
      const begin = (root) => {
        const {child, done} = start(root, job.args(server.url, openSet(root)).split(' '), env)
        const writing = new Promise((resolve) => child.stderr.on('data', (text) => /WRITING/.test(text) && resolve()))
        return {child, done, writing: Promise.race([writing, done])}
      }

      const clean = begin(copyOf(prepared))
      await clean.writing
      const began = performance.now()
      assert.equal((await clean.done).code, 0)
      let span = performance.now() - began
      const cleanCalls = server.requests.length

      for (let kills = 0; kills < EACH;) {
        server.requests.length = 0
        const root = copyOf(prepared)
        const {child, done, writing} = begin(root)
        await writing
        await sleep((span * random.below(1000)) / 1000)
        child.kill('SIGKILL')
        const {signal, code} = await done
        // One that finished first doesn't count.
        if (signal) kills++
        else span *= 0.8
        await recovers(job, root, code === 0, () => begin(root).done)
        const wasted = server.requests.length - cleanCalls
        assert.ok(wasted <= (job.inFlight ?? 0), `${wasted} calls were paid again`)
      }
    })
  }
})
