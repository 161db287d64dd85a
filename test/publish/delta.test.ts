import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {listFolder} from '../../src/base/files.js'
import {tablePath} from '../../src/dataset/versions/store.js'
import {DeltaTable} from '../../src/publish/delta/destination.js'
import {readLog} from '../../src/publish/delta/log.js'
import {publish} from '../../src/publish/publish.js'
import {run, runJson} from '../support/cli.js'
import {folderWith, writeFiles} from '../support/folders.js'
import {statuses, withVersions} from './support.js'

const killer = new URL('../versions/kill-at.mjs', import.meta.url).href
const commit = (number) => `_delta_log/${String(number).padStart(20, '0')}.json`

describe('publish delta', () => {
  let root, v1, v2, v3, folder
  const put = (...versions) => publish(new DeltaTable(folder), versions)
  const published = () => readLog(folder).stamps.map((stamp) => stamp?.version)
  const current = () => [...readLog(folder).files].map((file) => fs.readFileSync(path.join(folder, file)))

  before(
    async () =>
      void ({
        root,
        versions: [v1, v2, v3],
      } = await withVersions(3)),
  )
  beforeEach(() => (folder = path.join(folderWith(), '표 1')))

  it('makes one commit for each version, once, and nothing in a dry run', async () => {
    const planned = await runJson(root, ['publish', 'delta', folder, '--dry-run'])
    assert.deepEqual(
      planned.versions.map(({location}) => location),
      [0, 1, 2].map((n) => `Delta version ${n}`),
    )
    assert.ok(!planned.created && !fs.existsSync(folder))
    await put(v1)
    const {versions, created} = await runJson(root, ['publish', 'delta', folder])
    assert.deepEqual([created, ...statuses(versions)], [true, 'v1 unchanged', 'v2 published', 'v3 published'])
    assert.deepEqual(statuses(await put(v1, v3)), ['v1 unchanged', 'v3 unchanged'])
    assert.deepEqual(published(), ['v1', 'v2', 'v3'])
    assert.deepEqual(current(), [fs.readFileSync(tablePath(v3))])
  })

  it('never goes back to an older version, or changes a published one', async () => {
    await put(v2)
    await assert.rejects(put(v1), {code: 'out_of_order'})
    assert.deepEqual(new DeltaTable(folder).versionsDue([v1, v2, v3]), [v2, v3])
    await assert.rejects(put((await withVersions(2, 'other')).versions[1]), {code: 'version_taken'})
    await assert.rejects(put({...v3, manifest: {...v3.manifest, dataset: 'smoke'}}), {message: /holds dataset "main"/})
    assert.deepEqual(published(), ['v2'])
  })

  it("leaves alone a folder, a table or rows that aren't its own, but goes on after a VACUUM", async () => {
    const add = JSON.stringify({add: {path: 'theirs.parquet', dataChange: true}})
    for (const files of [{'notes.txt': ''}, {[commit(0)]: add}]) {
      await assert.rejects(publish(new DeltaTable(folderWith(files)), [v1]), {exit: 2, code: 'not_ours'})
    }
    assert.throws(() => new DeltaTable('s3://bucket/table'), {code: 'bad_path'})
    await put(v1)
    writeFiles(folder, {[commit(1)]: '{"commitInfo":{"operation":"VACUUM END"}}\r\n'})
    assert.equal((await put(v2))[0].location, 'Delta version 2')
    writeFiles(folder, {[commit(3)]: add})
    await assert.rejects(put(v3), {message: /Another program changed .* in commit 3/})
    fs.rmSync(path.join(folder, commit(1)))
    await assert.rejects(put(v3), {message: /01\.json is missing or damaged/})
  })

  it('lets one of two racing publishers commit', async () => {
    const results = await Promise.allSettled([put(v1), put(v2)])
    assert.deepEqual(results.map(({reason}) => reason?.exit).sort(), [3, undefined])
    assert.deepEqual(listFolder(path.join(folder, '_delta_log')), [path.basename(commit(0))])
  })

  it('leaves the old version or the new wherever it is killed, and then finishes', async function () {
    this.timeout(600_000)
    const seen = new Set()
    for (let step = 1, code; code !== 0; step++) {
      folder = folderWith()
      await put(v2)
      const env = {NODE_OPTIONS: `--import=${killer}`, KILL_AT_STEP: String(step)}
      ;({code} = await run(root, ['publish', 'delta', folder], env))
      assert.ok(step < 20, 'it never finished')
      const last = published().at(-1)
      if (code !== 0) seen.add(last)
      assert.deepEqual(current(), [fs.readFileSync(tablePath(last === 'v2' ? v2 : v3))])
      await put(v3)
      assert.deepEqual(published(), ['v2', 'v3'])
    }
    assert.deepEqual(seen, new Set(['v2', 'v3']))
  })
})
