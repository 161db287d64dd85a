// A workspace as the first release wrote it. Never change the fixture: users hold files like it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {judgeStandings} from '../../src/dataset/calibrations.js'
import {loadGrades} from '../../src/dataset/runs/grades.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {openSet} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {folderWith, projectRoot} from '../support/folders.js'

const fixture = path.join(projectRoot, 'test/fixtures/format-1')

describe('a workspace in format 1', () => {
  let root
  beforeEach(() => fs.cpSync(path.join(fixture, 'workspace'), (root = folderWith()), {recursive: true}))

  it('holds the same cases, none of them stale', async () => {
    const {cases} = await runJson(root, ['case', 'list'])
    assert.deepEqual(cases, JSON.parse(fs.readFileSync(path.join(fixture, 'cases.json'), 'utf8')))
    assert.deepEqual((await runJson(root, ['check'])).findings, [])
  })

  it('has whole versions, and the same cases still give the same digest', async () => {
    await runJson(root, ['version', 'verify'])
    const {version, created} = await runJson(root, ['export'])
    assert.deepEqual([version, created], ['v2', false])
    const {added, removed} = await runJson(root, ['version', 'diff', 'prod', 'v2'])
    assert.deepEqual([added.length, removed.length], [1, 1])
  })

  it('has its run, grade, calibration and harvest bookmark', async () => {
    const {verdict, metrics} = await runJson(root, ['gate'])
    assert.deepEqual([verdict, metrics.fact_match.mean.toFixed(2), metrics.fact_match.scored], ['pass', '0.67', 6])
    const set = openSet(root)
    assert.equal(loadGrades(resolveRun(set))[0].comment, 'Gives no figure')
    const judged = {judge: 'openai:mock', scorers: [{name: 'correctness', version: '000000', needs_judge: true}]}
    assert.equal(judgeStandings(set, judged)[0].calibration.kappa, 0.8)
    assert.equal((await runJson(root, ['harvest', 'log.jsonl'])).requests, 0)
  })

  it('takes further work', async () => {
    await runJson(root, ['case', 'keep', '--status', 'pending'])
    const {version, rows} = await runJson(root, ['export'])
    assert.deepEqual([version, rows], ['v3', 12])
  })
})
