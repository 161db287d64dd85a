import assert from 'node:assert/strict'
import fs from 'node:fs'
import {aCase, setWith} from '../support/cases.js'
import {run, runJson} from '../support/cli.js'
import {asking, change, kept} from './support.js'

describe('the export and version commands', () => {
  it('take a dataset through export, tag, diff, copy, restore and verify', async () => {
    const set = setWith([kept('c1'), aCase()])
    const {root} = set.workspace
    assert.match(
      (await run(root, ['export', '-m', '첫 판'])).stdout,
      /Exported v1: 1 case\.[^]*1 pending case stayed out/,
    )
    const again = await runJson(root, ['export'])
    assert.deepEqual([again.version, again.created, again.rows], ['v1', false, 1])
    await runJson(root, ['version', 'tag', 'v1', 'prod'])
    assert.match((await run(root, ['version', 'list'])).stdout, /v1 \(prod\) +1 +0 .*tester +첫 판/)
    assert.equal((await runJson(root, ['version', 'show', 'prod'])).digest, again.digest)

    change(set, 'c1', asking('휴가는 며칠인가요?'))
    assert.match((await run(root, ['version', 'diff'])).stdout, /~ c1[^]*- user: How many[^]*\+ user: 휴가는/)
    const copy = await run(root, ['export', '--format', 'csv', '--out', 'cases.csv'])
    assert.match(copy.stdout + copy.stderr, /Copied 1 case of v1[^]*has changed since v1/)
    assert.deepEqual((await runJson(root, ['version', 'restore', 'prod'])).restored, ['c1'])

    assert.deepEqual(await runJson(root, ['version', 'verify']), {ok: true, versions: [{version: 'v1', ok: true}]})
    fs.appendFileSync(again.path, 'x')
    const failed = await runJson(root, ['version', 'verify'], {exit: 1})
    assert.deepEqual([failed.error.code, failed.versions[0].fault.code], ['verify_failed', 'version_damaged'])
  })

  it('never make a version when a copy or a filter was asked for', async () => {
    const set = setWith([kept('c1')])
    const codeOf = async (...args) => (await runJson(set.workspace.root, ['export', ...args], {exit: 2})).error.code
    assert.equal(await codeOf('--format', 'csv', '--out', 'cases.csv'), 'no_versions')
    assert.equal(await codeOf('--category', 'factual'), 'usage')
    assert.deepEqual(fs.readdirSync(set.folder), ['journal'])
  })
})
