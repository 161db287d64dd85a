import assert from 'node:assert/strict'
import path from 'node:path'
import {toRow} from '../../src/dataset/versions/rows.js'
import {listVersions, loadFrozenCases} from '../../src/dataset/versions/store.js'
import {runJson} from '../support/cli.js'
import {asking, change} from '../versions/support.js'
import {pythonEnvironment} from './python.js'
import {exportedSample} from './sample.js'

describe('a published Delta table in delta-rs', () => {
  it('gives each version by time travel, even after a VACUUM', async () => {
    const {set} = await exportedSample(20)
    const {root} = set.workspace
    change(set, 'cempty', asking('바뀐 질문인가요?'))
    await runJson(root, ['export', '-m', '둘째'])
    await runJson(root, ['publish', 'delta', 'table'])

    const {tables, history} = pythonEnvironment('tables').run('read_delta.py', {folder: path.join(root, 'table')})
    const versions = listVersions(set)
    const rowsOf = (version) =>
      loadFrozenCases(version)
        .map(toRow)
        .map((row) => ({...row, tags: [...row.tags]}))
    assert.equal(versions.length, 2)
    assert.deepEqual(tables, versions.map(rowsOf))
    assert.deepEqual(
      history.map((labels) => [labels['casemill.digest'], labels['casemill.message']]),
      versions.map(({manifest}) => [manifest.digest, manifest.message]),
    )
  })
})
