import assert from 'node:assert/strict'
import {createHash} from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import {differsFromLatest, freeze} from '../../src/dataset/versions/freeze.js'
import {listVersions, loadCases, tablePath} from '../../src/dataset/versions/store.js'
import {aCase, openSet, setWith} from '../support/cases.js'
import {writeFiles} from '../support/folders.js'
import {fullCase} from './samples.js'
import {asking, change, kept} from './support.js'

describe('freezing a version', () => {
  it('holds the kept cases in id order, and counts the pending ones that stayed out', async () => {
    const set = setWith([kept('c2'), aCase(), kept('c1'), aCase({status: 'dropped'})])
    const {version, created, pendingLeftOut} = await freeze(set)
    assert.deepEqual([version.name, created, pendingLeftOut], ['v1', true, 1])
    assert.deepEqual(loadCases(version), [kept('c1'), kept('c2')])
  })

  it('marks included pending cases as unreviewed', async () => {
    const {version, pendingLeftOut} = await freeze(setWith([kept('c1'), aCase()]), {includePending: true})
    const {rows, reviewed, unreviewed} = version.manifest.counts
    assert.deepEqual([rows, reviewed, unreviewed, pendingLeftOut], [2, 1, 1, 0])
  })

  it('has the digest that the manual defines', async () => {
    const evidence = [{doc_uri: 'a.md', content: '20일', start: 4}]
    const set = setWith([kept('c1', {question: '며칠?', expectations: {guidelines: ['own']}, evidence})])
    set.commit('guideline', {addGuidelines: [{text: 'shared', scope: 'dataset'}]})
    const canonical =
      '[{"behavior":"answer","category":"factual","evidence":[{"content":"20일","doc_uri":"a.md"}],' +
      '"expectations":{"guidelines":["own","shared"]},"id":"c1","language":"en",' +
      '"messages":[{"content":"며칠?","role":"user"}],"reviewed":true,"tags":{}}]'
    assert.equal((await freeze(set)).version.manifest.digest, createHash('sha256').update(canonical).digest('hex'))
  })

  it('records what the version was made from', async () => {
    const set = setWith([fullCase()])
    const first = await freeze(set)
    set.commit('add', {cases: [kept('c9', {evidence: [{doc_uri: '규정/휴가.md', content: 'x', text_hash: 'cc'}]})]})
    const {manifest} = (await freeze(set, {message: '둘째 판'})).version
    assert.deepEqual(manifest.parent, {version: 'v1', digest: first.version.manifest.digest})
    assert.deepEqual([manifest.message, manifest.author], ['둘째 판', 'tester'])
    assert.deepEqual([manifest.models, manifest.templates], [['rules'], ['9f2c41']])
    assert.deepEqual(manifest.sources, [
      {kind: 'document', uri: '규정/휴가.md', hashes: ['aa', 'cc']},
      {kind: 'table', uri: 'sales.csv', hashes: ['bb']},
    ])
  })

  it('makes no version for a quote that only moved, and one for a new shared guideline', async () => {
    const set = setWith([fullCase()])
    assert.equal(differsFromLatest(set), true)
    await freeze(set)
    change(set, 'cfull', {evidence: [{...fullCase().evidence[0], start: 90, end: 131, text_hash: 'dd'}]})
    assert.deepEqual([differsFromLatest(set), (await freeze(set)).created], [false, false])
    set.commit('guideline', {addGuidelines: [{text: 'Cites the source', scope: 'dataset'}]})
    assert.deepEqual([differsFromLatest(set), (await freeze(set)).version.name], [true, 'v2'])
  })

  it('leaves an older version as it was, and numbers past v9', async () => {
    const set = setWith([kept('c1')])
    const {version} = await freeze(set)
    const bytes = fs.readFileSync(tablePath(version))
    for (let round = 2; round <= 11; round++) {
      change(set, 'c1', asking(`Wording ${round}?`))
      await freeze(set)
    }
    assert.deepEqual(
      listVersions(set)
        .slice(-3)
        .map(({name}) => name),
      ['v9', 'v10', 'v11'],
    )
    assert.deepEqual(fs.readFileSync(tablePath(version)), bytes)
  })

  it('says what to do when nothing is kept', async () => {
    const set = setWith([aCase()])
    await assert.rejects(freeze(set), {code: 'nothing_to_export', message: /casemill review.*--include-pending/})
    assert.deepEqual(listVersions(set), [])
  })

  it('refuses a conflict, unless its case is dropped', async () => {
    const set = setWith([kept('c1'), kept('c2')])
    const other = openSet(set.workspace.root)
    change(set, 'c1', asking('Mine?'))
    change(other, 'c1', asking('Theirs?'))
    set.refresh()
    await assert.rejects(freeze(set), {code: 'conflicts', message: /c1/})
    change(set, 'c1', {status: 'dropped'})
    assert.equal((await freeze(set)).version.manifest.counts.rows, 1)
  })

  it('does not call a damaged version unchanged', async () => {
    const set = setWith([kept('c1')])
    fs.truncateSync(tablePath((await freeze(set)).version), 10)
    await assert.rejects(freeze(set), {code: 'version_damaged'})
  })

  it('passes over a folder that a branch switch left behind', async () => {
    const set = setWith([kept('c1')])
    writeFiles(path.join(set.folder, 'versions'), {'v1/.DS_Store': '', 'v1 copy/manifest.json': '{}'})
    await freeze(set)
    assert.deepEqual(
      listVersions(set).map(({name}) => name),
      ['v2'],
    )
  })
})
