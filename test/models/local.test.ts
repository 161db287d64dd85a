import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {pullModel} from '../../src/models/local/pull.js'
import {runtimeFolder} from '../../src/models/local/runtime.js'
import {weightsOf} from '../../src/models/local/weights.js'
import {unaskedModel} from '../../src/models/offers.js'
import {folderWith} from '../support/folders.js'
import {open, request, sandbox} from './support.js'

const WEIGHTS = 'GGUF0123456789'

describe('the embedded model', () => {
  const serve = sandbox()
  const pull = (id) => pullModel(id, {onStep() {}})
  const hub = async (...replies) => {
    const server = await serve(...replies)
    process.env.HF_ENDPOINT = server.origin
    // An installed runtime, so that npm isn't run.
    fs.mkdirSync(path.join(runtimeFolder(), 'node_modules/node-llama-cpp'), {recursive: true})
    return server
  }
  beforeEach(() => {
    process.env.CASEMILL_CACHE_DIR = folderWith()
  })

  it('tells paths from the names of served models', () => {
    for (const id of ['m.gguf', 'local:m.gguf']) assert.equal(weightsOf(id).file, path.resolve('m.gguf'))
    assert.ok(weightsOf('C:\\models\\m.GGUF'))
    assert.equal(weightsOf('openai:m.gguf'), undefined)
  })

  it('says what to do when it is not set up, or the file is no model', async () => {
    const ask = async (id) => (await open(id)).model.ask(request)
    await assert.rejects(ask('local'), {exit: 2, message: /casemill model pull$/})
    await assert.rejects(ask('missing.gguf'), {exit: 2, message: /doesn't exist/})
    await assert.rejects(ask(path.join(folderWith({'a.gguf': 'text'}), 'a.gguf')), {message: /not a GGUF/})
  })

  it("is downloaded once, and then becomes a script's default", async () => {
    const server = await hub({body: WEIGHTS})
    assert.equal(unaskedModel(), 'rules')
    await pull('local')
    await pull('local')
    assert.deepEqual([server.requests.length, unaskedModel()], [1, 'local'])
  })

  for (const [kind, reply] of [
    ['goes on from a partial download', {status: 206, body: WEIGHTS.slice(6)}],
    ['starts again if the server ignores the range', {body: WEIGHTS}],
  ]) {
    it(kind, async () => {
      const server = await hub(reply)
      const {file} = weightsOf('hf:org/repo/m.gguf')
      fs.mkdirSync(path.dirname(file), {recursive: true})
      fs.writeFileSync(`${file}.part`, WEIGHTS.slice(0, 6))
      assert.equal(fs.readFileSync(await pull('hf:org/repo/m.gguf'), 'utf8'), WEIGHTS)
      const [{path: route, headers}] = server.requests
      assert.deepEqual([route, headers.range], ['/org/repo/resolve/main/m.gguf', 'bytes=6-'])
    })
  }

  it('keeps neither a refusal nor a login page as a model', async () => {
    await hub({status: 403}, {body: '<html>'})
    await assert.rejects(pull('local'), {exit: 2, message: /HTTP 403.*HF_ENDPOINT/})
    await assert.rejects(pull('local'), {exit: 2, message: /login page/})
    assert.equal(fs.existsSync(weightsOf('local').file), false)
  })
})
