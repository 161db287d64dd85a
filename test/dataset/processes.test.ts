import assert from 'node:assert/strict'
import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {fileURLToPath} from 'node:url'
import {purgeCases} from '../../src/dataset/purge.js'
import {aCase, setWith} from '../support/cases.js'
import {journalText, reopen} from './support.js'

const script = fileURLToPath(new URL('writer-process.js', import.meta.url))

function startWriter(set, name, count) {
  const child = spawn(process.execPath, [script, set.workspace.root, name, String(count)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  let output = ''
  child.stdout.on('data', (text) => (output += text))
  const done = once(child, 'close').then(([code]) => ({code, saved: output.split('\n').slice(0, -1)}))
  return {child, done, saving: () => Promise.race([once(child.stdout, 'data'), done])}
}

function assertAllKept(set, ids) {
  const fresh = reopen(set)
  assert.ok(ids.length > 0)
  assert.deepEqual(
    ids.filter((id) => fresh.get(id)?.status !== 'kept'),
    [],
  )
  assert.deepEqual(fresh.journal.orphans(), [])
}

describe('writer processes', () => {
  it('lose nothing when eight write at once', async () => {
    const set = setWith([aCase({id: 'model'})])
    const results = await Promise.all([...'abcdefgh'].map((name) => startWriter(set, name, 10).done))
    assert.deepEqual(
      results.map(({code}) => code),
      Array(8).fill(0),
    )
    assertAllKept(
      set,
      results.flatMap(({saved}) => saved),
    )
    assert.equal(reopen(set).cases().length, 81)
  })

  it('lose nothing that was shown as saved when killed', async () => {
    const set = setWith([aCase({id: 'model'})])
    for (const rounds of [1, 7, 30]) {
      const writer = startWriter(set, `w${rounds}`, Infinity)
      for (let round = 0; round < rounds; round++) await writer.saving()
      writer.child.kill('SIGKILL')
      assertAllKept(set, (await writer.done).saved)
    }
  })

  it('lose nothing while purges rewrite the file that they append to', async () => {
    const set = setWith([aCase({id: 'model'})])
    const writer = startWriter(set, 'w', Infinity)
    const purged = []
    try {
      for (let round = 0; round < 15; round++) {
        await writer.saving()
        set.refresh()
        const {id} = set.cases().findLast(({status}) => status === 'kept') ?? {}
        if (id) purgeCases(set, [id])
        if (id) purged.push(id)
      }
    } finally {
      writer.child.kill('SIGKILL')
    }
    const {code, saved} = await writer.done
    assert.notEqual(code, 1)
    assert.ok(purged.length > 0)
    assertAllKept(
      set,
      saved.filter((id) => !purged.includes(id)),
    )
    for (const id of purged) assert.ok(!journalText(set).includes(`"id":"${id}"`), id)
  })
})
