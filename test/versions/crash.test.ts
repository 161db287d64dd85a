import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {versionNames} from '../../src/dataset/versions/store.js'
import {verifyVersion} from '../../src/dataset/versions/verify.js'
import {aCase, openSet, setWith} from '../support/cases.js'
import {run} from '../support/cli.js'
import {writeFiles} from '../support/folders.js'
import {commitAll, git, kept} from './support.js'

const killer = new URL('kill-at.mjs', import.meta.url).href

describe('an export that is killed or raced', function () {
  this.timeout(600_000)

  it('leaves a whole version or none, and nothing for git, wherever it is killed', async () => {
    const set = setWith([kept('c1'), kept('c2')])
    const {root} = set.workspace
    git(root, 'init')
    commitAll(root)
    const outcomes = new Set()
    for (let step = 1; ; step++) {
      const {code} = await run(root, ['export'], {NODE_OPTIONS: `--import=${killer}`, KILL_AT_STEP: String(step)})
      if (code === 0) break
      assert.ok(step < 30, 'the export never finished')
      const names = versionNames(set)
      outcomes.add(names.length)
      const forGit = git(root, 'status', '--porcelain', '--untracked-files=all').split('\n').filter(Boolean)
      assert.equal(forGit.length, names.length * 3, forGit.join('\n'))
      assert.equal((await freeze(set)).created, names.length === 0)
      assert.deepEqual(await verifyVersion(set, 'v1'), {version: 'v1', ok: true})
      fs.rmSync(path.join(set.folder, 'versions'), {recursive: true})
    }
    assert.deepEqual(outcomes, new Set([0, 1]))
  })

  it('clears away an old leftover, but not the folder of an export that may be running', async () => {
    const set = setWith([kept('c1')])
    writeFiles(set.folder, {'.export-old/version/cases.jsonl': '{', '.export-new/version/cases.jsonl': '{'})
    fs.utimesSync(path.join(set.folder, '.export-old'), 0, 0)
    await freeze(set)
    assert.deepEqual(fs.readdirSync(set.folder).sort(), ['.export-new', 'journal', 'versions'])
  })

  it('makes one version of two equal exports at once', async () => {
    const set = setWith([kept('c1')])
    const results = await Promise.all([freeze(set), freeze(openSet(set.workspace.root))])
    assert.deepEqual(results.map(({created}) => created).sort(), [false, true])
    assert.deepEqual(versionNames(set), ['v1'])
  })

  it('makes two versions, one the parent of the other, of two different exports at once', async () => {
    const set = setWith([kept('c1'), aCase()])
    const results = await Promise.all([freeze(set), freeze(openSet(set.workspace.root), {includePending: true})])
    const [first, second] = results
      .map(({version}) => version.manifest)
      .sort((a, b) => a.version.localeCompare(b.version))
    assert.deepEqual([second.version, second.parent], ['v2', {version: 'v1', digest: first.digest}])
    for (const name of ['v1', 'v2']) assert.equal((await verifyVersion(set, name)).ok, true)
  })
})
