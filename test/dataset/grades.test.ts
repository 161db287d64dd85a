import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {agreedVerdict, GradeWriter, loadGrades} from '../../src/dataset/runs/grades.js'
import {createRun} from '../../src/dataset/runs/recorder.js'
import {folderWith} from '../support/folders.js'

const plan = {version: 'v1', digest: 'd', agent: {kind: 'builtin', name: 'builtin'}, judge: null, scorers: []}
const newRun = (folder = folderWith(), more = {}) =>
  createRun({folder, name: 'main'}, {...plan, repeat: 1, date: '2026-03-01', skipped: [], ...more}, [])
const grade = (by, verdict, more = {}) => ({case: 'c1', repeat: 1, by, verdict, ...more})
const verdicts = (run) => Object.fromEntries(loadGrades(run).map(({by, verdict}) => [by, verdict]))
const filesOf = (run) =>
  fs.readdirSync(path.join(run.folder, 'grades')).map((it) => path.join(run.folder, 'grades', it))

describe('the grade store', () => {
  it("keeps each expert's last grade, whatever the clocks say", () => {
    const run = newRun()
    new GradeWriter(run).save(grade('민지', 'right'), grade('Ann', 'right'))
    const [first] = filesOf(run)
    fs.writeFileSync(first, fs.readFileSync(first, 'utf8').replace(/"at":"\d{4}/, '"at":"2999'))
    new GradeWriter(run).save(grade('민지', 'wrong', {comment: '20일입니다', corrected_answer: '20일'}))
    assert.deepEqual(verdicts(run), {민지: 'wrong', Ann: 'right'})
    assert.equal(loadGrades(run)[0].comment, '20일입니다')
    assert.equal(agreedVerdict(loadGrades(run)), undefined)
    new GradeWriter(run).save(grade('Ann', null))
    assert.equal(agreedVerdict(loadGrades(run)), 'wrong')
    assert.equal(filesOf(run).length, 3)
  })

  it('ignores a torn last line, and never writes after one', () => {
    const run = newRun()
    const writer = new GradeWriter(run)
    writer.save(grade('Ann', 'right'))
    fs.appendFileSync(filesOf(run)[0], '{"format":1,"id"')
    writer.save(grade('Bo', 'wrong'))
    assert.deepEqual(verdicts(run), {Ann: 'right', Bo: 'wrong'})
  })

  it('carries grades over to a run that was judged again', () => {
    const folder = folderWith()
    const run = newRun(folder)
    new GradeWriter(run).save(grade('Ann', 'right'), grade('Bo', 'right'))
    const again = newRun(folder, {rescored_from: run.id})
    new GradeWriter(again).save(grade('Bo', 'wrong'))
    assert.deepEqual(verdicts(again), {Ann: 'right', Bo: 'wrong'})
  })

  it('refuses a bad grade, a newer format and a run that is gone', () => {
    const run = newRun()
    const writer = new GradeWriter(run)
    assert.throws(() => writer.save(grade('Ann', 'right'), grade(' ', 'right')), {code: 'bad_grade'})
    assert.deepEqual(loadGrades(run), [])
    writer.save(grade('Ann', 'right'))
    fs.writeFileSync(filesOf(run)[0], '{"format":2}\n')
    assert.throws(() => loadGrades(run), {code: 'format_too_new'})
    fs.rmSync(run.folder, {recursive: true})
    assert.throws(() => writer.save(grade('Ann', 'right')), {code: 'write_failed'})
  })
})
