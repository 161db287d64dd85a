import assert from 'node:assert/strict'
import {unguardFormula} from '../../src/formats/formula-guard.js'
import {unescapeXlsxText} from '../../src/formats/xlsx-text.js'
import {AWKWARD_TEXTS, fullCase} from '../versions/samples.js'
import {pythonEnvironment} from './python.js'
import {exportedSample} from './sample.js'

describe('CSV and XLSX copies in Python', () => {
  const questions = (rows) => rows.filter((row) => row.request_id.startsWith('ctext')).map((row) => row.request)
  let read

  before(async () => {
    const {copy} = await exportedSample()
    read = pythonEnvironment('tables').run('read_sheets.py', {csv: await copy('csv'), xlsx: await copy('xlsx')})
  })

  it('the CSV gives every text back, and no cell starts a formula', () => {
    assert.deepEqual(questions(read.csv).map(unguardFormula), AWKWARD_TEXTS)
    for (const cell of read.csv.flatMap(Object.values)) assert.doesNotMatch(cell, /^\s*[=+\-@]/)
  })

  it('the workbook gives every text back, and holds no formula', () => {
    // openpyxl undoes the escape of "_" itself, and no other, so a literal _x0041_ would be undone twice.
    const comparable = (texts) => texts.map((text) => unescapeXlsxText(text))
    assert.deepEqual(comparable(questions(read.xlsx)), comparable(AWKWARD_TEXTS))
    assert.deepEqual(read.cell_types, ['b', 'n', 's'])
    assert.deepEqual(read.question_cell, {wrapped: true, format: '@'})
  })

  it('both hold the whole case', () => {
    for (const rows of [read.csv, read.xlsx]) {
      const {shared_guidelines, ...stored} = JSON.parse(rows.find((row) => row.request_id === 'cfull').case)
      assert.deepEqual(stored, fullCase())
    }
  })
})
