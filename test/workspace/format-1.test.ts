// A workspace as the first release wrote it. Never change the fixture: users hold files like it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {judgeStandings} from '../../src/dataset/calibrations.js'
import {readGateRecord} from '../../src/dataset/runs/gate-record.js'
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

  it('has its baseline, the verdict on a run, and a run of a part', async () => {
    fs.cpSync(`${fixture}-baseline`, root, {recursive: true})
    assert.equal(readGateRecord(resolveRun(openSet(root), 'wgzm')).verdict, 'pass')
    const {outcome, baseline} = await runJson(root, ['gate', 'wgzm'])
    assert.deepEqual([outcome.passed, outcome.failed, baseline.cases, baseline.broke], [6, 5, 11, []])
    const {reasons} = await runJson(root, ['gate'], {exit: 3})
    assert.match(reasons[0], /only a part of v2 \(--category factual\)/)
  })

  it('takes further work', async () => {
    await runJson(root, ['case', 'keep', '--status', 'pending'])
    const {version, rows} = await runJson(root, ['export'])
    assert.deepEqual([version, rows], ['v3', 12])
  })
})
