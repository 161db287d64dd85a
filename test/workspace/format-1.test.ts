// A workspace as the first release wrote it. Never change the fixture: users hold files like it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {judgeStandings} from '../../src/dataset/calibrations.js'
import {readGateRecord} from '../../src/dataset/runs/gate-record.js'
import {loadGrades} from '../../src/dataset/runs/grades.js'
import {loadResults} from '../../src/dataset/runs/results.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {transcriptOf} from '../../src/dataset/runs/turns.js'
import {versionOf} from '../evaluate/run-support.js'
import {aCase, openSet} from '../support/cases.js'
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

describe('a workspace with conversations', () => {
  it('has its briefs, its transcripts and a conversation that was cut off', async () => {
    const root = folderWith()
    fs.cpSync(`${fixture}-conversations`, root, {recursive: true})
    await runJson(root, ['version', 'verify'])
    assert.equal((await runJson(root, ['export', '--include-pending'])).created, false)
    const {causes, passed} = await runJson(root, ['diagnose', '0pys'])
    assert.deepEqual([passed, causes[0].cause, causes[0].cases[0].turn], [1, 'acted_without_asking', 2])
    const attempts = loadResults(resolveRun(openSet(root), '2gnb')).flatMap((it) => it.attempts)
    const {answer, in_flight} = attempts.find((it) => it.halfPlayed).halfPlayed
    assert.deepEqual([transcriptOf(answer).at(-1).user, in_flight], ['Sorry, I mean 5121.', true])
  })

  it("opens a case whose expectation `scenario` is the user's own, and asks it as one question", async () => {
    const own = aCase({category: 'scenario', expectations: {scenario: 'rush hour', expected_facts: ['20 days']}})
    const files = {'a.jsonl': JSON.stringify({id: own.id, answer: 'You get 20 days.'})}
    const {outcome, scenarios} = await (await versionOf([own], {files})).run({target: 'file:a.jsonl'})
    assert.deepEqual([outcome.passed, scenarios], [1, null])
  })
})
