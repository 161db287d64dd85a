import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {sha256} from '../../src/base/hash.js'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {overviewOf} from '../../src/dataset/versions/overview.js'
import {resolveVersion} from '../../src/dataset/versions/resolve.js'
import {loadCases} from '../../src/dataset/versions/store.js'
import {setTag} from '../../src/dataset/versions/tags.js'
import {verifyVersion} from '../../src/dataset/versions/verify.js'
import {openSet, setWith} from '../support/cases.js'
import {awkwardCases} from './samples.js'
import {asking, change, commitAll, git, kept} from './support.js'

describe('verifying a version', () => {
  let set, version
  const file = (name) => path.join(version.folder, name)
  const rewrite = (name, edit) => fs.writeFileSync(file(name), edit(fs.readFileSync(file(name), 'utf8')))
  const fault = async () => (await verifyVersion(set, 'v1')).fault?.message ?? 'none'
  const rehash = (name) =>
    rewrite('manifest.json', (text) =>
      text.replace(version.manifest.files[name].sha256, sha256(fs.readFileSync(file(name)))),
    )

  beforeEach(async () => {
    set = setWith(awkwardCases())
    version = (await freeze(set, {includePending: true})).version
  })

  it('passes an untouched one', async () => {
    assert.deepEqual(await verifyVersion(set, 'v1'), {version: 'v1', ok: true})
  })

  it('finds an edited file, which is not loaded either', async () => {
    rewrite('cases.jsonl', (text) => text.replaceAll('20일', '10일'))
    assert.match(await fault(), /cases\.jsonl doesn't have the hash/)
    assert.throws(() => loadCases(version), {code: 'version_damaged'})
  })

  it('names changed line ends, and a missing file', async () => {
    fs.rmSync(file('cases.parquet'))
    assert.match(await fault(), /cases\.parquet is missing/)
    rewrite('cases.jsonl', (text) => text.replaceAll('\n', '\r\n'))
    assert.match(await fault(), /line ends/)
  })

  it('finds an edit by its digest, even with the hash put right', async () => {
    rewrite('cases.jsonl', (text) => text.replaceAll('20일', '10일'))
    rehash('cases.jsonl')
    assert.match(await fault(), /"digest" in the manifest/)
  })

  it('finds a line whose expectations are not those of its case', async () => {
    rewrite('cases.jsonl', (text) => text.replace('20일', '10일'))
    rehash('cases.jsonl')
    assert.match(await fault(), /line 2 of cases\.jsonl disagrees/)
  })

  it('finds a table that disagrees with the lines', async () => {
    change(set, 'cfull', asking('Another?'))
    const other = (await freeze(set, {includePending: true})).version
    fs.copyFileSync(path.join(other.folder, 'cases.parquet'), file('cases.parquet'))
    assert.match(await fault(), /another branch/)
    rehash('cases.parquet')
    assert.match(await fault(), /differ in "inputs" of case cfull/)
  })

  it('asks for an upgrade rather than judge a newer format', async () => {
    rewrite('manifest.json', (text) => text.replace('"format": 1', '"format": 2'))
    await assert.rejects(verifyVersion(set, 'v1'), /upgrade casemill/)
  })
})

describe('two branches that each made a v2', () => {
  it('are told apart, and after keeping either, the next export has the work of both', async () => {
    const base = setWith([kept('c1'), kept('c2')])
    const {root} = base.workspace
    await freeze(base)
    git(root, 'init', '-b', 'base')
    commitAll(root)
    for (const [branch, id] of [
      ['theirs', 'c1'],
      ['ours', 'c2'],
    ]) {
      git(root, 'checkout', '-b', branch, 'base')
      const set = openSet(root)
      change(set, id, asking(`By ${branch}?`))
      setTag(set, branch, (await freeze(set)).version)
      commitAll(root)
    }
    assert.throws(() => git(root, 'merge', 'theirs'))
    const set = openSet(root)
    assert.equal((await verifyVersion(set, 'v2')).fault.code, 'version_mixed')
    await assert.rejects(freeze(set), /mixes two branches.*git checkout/)
    const {versions, problems} = overviewOf(set)
    assert.deepEqual([versions.map((it) => it.version), problems.length], [['v1'], 1])

    git(root, 'checkout', 'ours', '--', 'evals/main/versions/v2')
    const {version} = await freeze(set)
    assert.deepEqual(
      loadCases(version).map((it) => it.messages[0].content),
      ['By theirs?', 'By ours?'],
    )
    assert.equal(resolveVersion(set, 'ours').name, 'v2')
    assert.throws(() => resolveVersion(set, 'theirs'), {code: 'tag_outdated'})
  })
})
