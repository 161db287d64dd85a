// A run's answers as a workbook for an expert. It holds no judge's verdict, and no other expert's.
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import {writeWhole} from '../../base/files.js'
import {answerKey, loadGrades, VERDICTS} from '../../dataset/runs/grades.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import type {Labels} from '../../workspace/labels.js'
import {briefSections} from '../brief-view.js'
import type {CaseSection} from '../protocol.js'
import {caseCells, sectionText, shortened} from '../sheet/case-cells.js'
import {outgoingBytes, type WorkbookColumn} from '../sheet/workbook.js'
import {requireReplaceable, requireWorkbookName} from '../sheet/write.js'
import {answerSections, rowParts} from '../view.js'
import type {Assignment, Gradable} from './answers.js'
import {GRADE_KEYS, GRADES_KIND, readGrades, type GradeKey} from './read-sheet.js'
import {transcriptCell} from './transcript.js'

export async function writeGradeSheet(
  set: WorkingSet,
  {run, answers, secondOpinions}: Assignment,
  labels: Labels,
  file: string,
): Promise<{path: string; rows: number; run: string}> {
  requireWorkbookName(file)
  const graded = new Set(secondOpinions ? [] : loadGrades(run).map(answerKey))
  const rows = answers
    .filter(({key}) => !graded.has(key))
    .map((answer) => ({cells: cellsOf(answer, labels), state: [answer.case.id, answer.repeat, run.id].join(' ')}))
  if (rows.length === 0) {
    throw new InputError(
      'no_match',
      'Every answer is graded, so no workbook was written. For a second opinion, add --all.',
    )
  }
  await requireReplaceable(set, file, GRADES_KIND, (stamp, records) => {
    const {grades, skipped} = readGrades(set, stamp, records, {})
    return grades.length + skipped.length > 0
  })
  const workbook = {
    kind: GRADES_KIND,
    dataset: set.name,
    name: labels.text('grade_sheet.name'),
    guide: {name: labels.text('grade_sheet.guide'), text: labels.text('grade_sheet.how')},
    columns: columnsOf(labels),
    rows,
    spareRows: 0,
  }
  writeWhole(file, await outgoingBytes(workbook, labels))
  return {path: path.resolve(file), rows: rows.length, run: run.id}
}

function columnsOf(labels: Labels): WorkbookColumn<GradeKey>[] {
  const looks: Record<GradeKey, Omit<WorkbookColumn<GradeKey>, 'key'>> = {
    id: {width: 12, shaded: true},
    question: {width: 36, shaded: true},
    reply: {width: 48, shaded: true},
    expected: {width: 36, shaded: true},
    verdict: {width: 10, choices: VERDICTS.map((name) => labels.name('verdict', name)), strict: true},
    comment: {width: 32},
    to_guideline: {width: 14, choices: [labels.text('grade_sheet.yes')], strict: true},
    corrected_answer: {width: 36},
    evidence: {width: 60, shaded: true},
    details: {width: 40, shaded: true},
    reviewer: {width: 14},
  }
  return GRADE_KEYS.map((key) => ({key, wrap: true, ...looks[key]}))
}

function cellsOf({case: testCase, reply}: Gradable, labels: Labels): Record<GradeKey, string> {
  const {id, question, answer, facts, guidelines, evidence, details} = caseCells({...testCase, flags: []}, [], labels)
  const line = (title: string, text: string): string => text && `${labels.text(title)}: ${text}`
  const joined = (...texts: string[]): string => shortened(texts.filter(Boolean).join('\n'))
  const briefText = (part: CaseSection): string =>
    `${part.title}: ${part.rows.map((row) => rowParts(part, row).join('')).join('\n')}`
  const sections = answerSections(testCase, reply, labels)
  return {
    id,
    question: joined(question, ...briefSections(testCase, labels).map(briefText)),
    reply: reply.conversation ? transcriptCell(sections.reply) : shortened(reply.answer),
    expected: joined(answer, line('column.facts', facts), line('column.guidelines', guidelines)),
    ...{verdict: '', comment: '', to_guideline: '', corrected_answer: '', reviewer: ''},
    evidence,
    details: joined(details, ...sections.trail.map(sectionText)),
  }
}
