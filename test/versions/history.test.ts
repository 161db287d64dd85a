import assert from 'node:assert/strict'
import fc from 'fast-check'
import {undo} from '../../src/dataset/history.js'
import {diffCases} from '../../src/dataset/diff.js'
import {purgeCases} from '../../src/dataset/purge.js'
import {compareVersions} from '../../src/dataset/versions/compare.js'
import {differsFromLatest, freeze} from '../../src/dataset/versions/freeze.js'
import {digestOf} from '../../src/dataset/versions/frozen-case.js'
import {resolveVersion} from '../../src/dataset/versions/resolve.js'
import {restoreVersion} from '../../src/dataset/versions/restore.js'
import {deleteTag, setTag} from '../../src/dataset/versions/tags.js'
import {aCase, openSet, setWith} from '../support/cases.js'
import {anyCase, fullCase} from './samples.js'
import {asking, change, kept} from './support.js'

async function twoVersions() {
  const set = setWith([kept('c1'), kept('c2'), kept('c3')])
  set.commit('guideline', {addGuidelines: [{text: 'Old rule', scope: 'dataset'}]})
  const v1 = (await freeze(set)).version
  change(set, 'c1', {tags: {split: 'examples'}, expectations: {expected_response: '10 days.'}})
  change(set, 'c2', {status: 'dropped', drop_reason: 'unclear'})
  set.commit('add', {cases: [kept('c4'), aCase({id: 'c5'})]})
  return {set, v1, v2: (await freeze(set)).version}
}

describe('naming a version', () => {
  it('takes vN, a number, latest and a tag, in any letter case', async () => {
    const {set, v1} = await twoVersions()
    setTag(set, 'Prod', v1)
    setTag(set, '운영'.normalize('NFD'), v1)
    for (const name of ['v1', 'V1', '1', 'v01', 'prod', 'PROD', '운영'])
      assert.equal(resolveVersion(set, name).name, 'v1')
    assert.equal(resolveVersion(set).name, 'v2')
    assert.throws(() => resolveVersion(set, 'v3'), /its latest is v2/)
    assert.throws(() => resolveVersion(set, 'prd'), /Did you mean "prod"/)
    assert.throws(() => resolveVersion(openSet()), {code: 'no_versions'})
  })

  it('moves and deletes a tag, and refuses names that mean something else', async () => {
    const {set, v1, v2} = await twoVersions()
    for (const version of [v1, v2]) setTag(set, 'prod', version)
    assert.equal(resolveVersion(set, 'prod').name, 'v2')
    deleteTag(set, 'prod')
    assert.throws(() => resolveVersion(set, 'prod'), {code: 'unknown_version'})
    assert.throws(() => deleteTag(set, '../versions/v1/manifest'), {code: 'unknown_tag'})
    for (const name of ['v7', '7', 'Latest', 'working', 'nul', '../x', 'a b', '']) {
      assert.throws(() => setTag(set, name, v1), {code: 'bad_version_tag'})
    }
  })
})

describe('comparing versions', () => {
  const ids = (cases) => cases.map(({id}) => id)

  it('names each case and field that changed', async () => {
    const {set} = await twoVersions()
    const {added, removed, changed, unchanged} = compareVersions(set, {from: 'v1', to: 'v2'}, () => set)
    assert.deepEqual([ids(added), ids(removed), ids(changed), unchanged], [['c4'], ['c2'], ['c1'], 1])
    assert.deepEqual(changed[0].changes, [
      {field: 'expectations.expected_response', from: 'You get 20 days.', to: '10 days.'},
      {field: 'expectations.expected_facts', from: ['20 days'], to: null},
      {field: 'tags.split', from: null, to: 'examples'},
    ])
  })

  it('counts pending cases of the working set only when asked, or when the version did', async () => {
    const {set} = await twoVersions()
    const added = (options) => ids(compareVersions(set, {from: 'latest', to: 'working', ...options}, () => set).added)
    assert.deepEqual([added(), added({includePending: true})], [[], ['c5']])
    await freeze(set, {includePending: true})
    set.commit('add', {cases: [aCase({id: 'c6'})]})
    assert.deepEqual(added(), ['c6'])
  })

  it('finds a change exactly when the digest differs', () => {
    const field = fc.constantFrom('status', 'messages', 'expectations', 'evidence', 'tags', 'origin', 'language')
    fc.assert(
      fc.property(anyCase, anyCase, field, (one, other, name) => {
        const [before, after] = [one, {...one, [name]: other[name]}].map((it) => [{case: it, shared: []}])
        assert.equal(diffCases(before, after).changed.length > 0, digestOf(before) !== digestOf(after))
      }),
    )
  })
})

describe('restoring a version', () => {
  it('brings its digest back in one event, deletes nothing, and can be undone', async () => {
    const {set, v1} = await twoVersions()
    const removeGuidelines = set.sharedGuidelines().map(({id}) => id)
    const addGuidelines = [
      {text: 'New rule', scope: 'dataset'},
      {text: 'For SQL', scope: 'category:sql'},
    ]
    set.commit('guideline', {removeGuidelines, addGuidelines})
    const before = structuredClone([set.cases(), set.sharedGuidelines()])
    const events = set.journal.events.size

    const {event, restored, dropped} = restoreVersion(set, v1)
    assert.deepEqual([restored, dropped, set.journal.events.size], [['c1', 'c2'], ['c4'], events + 1])
    assert.deepEqual([set.get('c4').status, set.get('c5').status], ['dropped', 'pending'])
    assert.deepEqual(
      set
        .sharedGuidelines()
        .map(({text}) => text)
        .sort(),
      ['For SQL', 'Old rule'],
    )
    assert.equal((await freeze(openSet(set.workspace.root))).version.manifest.digest, v1.manifest.digest)
    assert.equal(restoreVersion(set, v1).event, null)

    undo(set, event)
    assert.deepEqual([set.cases(), set.sharedGuidelines()], before)
  })

  it('brings back the order of guidelines that were removed and added again', async () => {
    const set = setWith([kept('c1', {expectations: {guidelines: ['b', 'a']}})])
    const {version} = await freeze(set)
    for (const guidelines of [['a'], ['c', 'a']]) change(set, 'c1', {expectations: {guidelines}})
    restoreVersion(set, version)
    assert.equal(differsFromLatest(set), false)
  })

  it('fills a working set whose journal is gone', async () => {
    const {version} = await freeze(setWith([fullCase()]))
    const empty = openSet()
    restoreVersion(empty, version)
    assert.deepEqual(empty.cases(), [fullCase()])
  })

  it('settles conflicts, and leaves purged cases out', async () => {
    const set = setWith([kept('c1'), kept('c2')])
    const other = openSet(set.workspace.root)
    change(set, 'c1', asking('Mine?'))
    const {version} = await freeze(set)
    change(other, 'c1', asking('Theirs?'))
    purgeCases(set, ['c2'])
    assert.equal(set.conflicts().length, 1)
    assert.deepEqual(restoreVersion(set, version).purged, ['c2'])
    assert.deepEqual([set.conflicts(), set.cases()], [[], [kept('c1', asking('Mine?'))]])
  })
})
