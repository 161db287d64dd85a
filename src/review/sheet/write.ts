import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import {writeWhole} from '../../base/files.js'
import {scenarioOf} from '../../case/scenario.js'
import {requireOutputPath} from '../../dataset/output-path.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import {readRecordFile, type Row} from '../../formats/records.js'
import type {Labels} from '../../workspace/labels.js'
import type {ReviewFilter} from '../protocol.js'
import {Queue} from '../queue.js'
import {caseCells, caseColumns} from './case-cells.js'
import {readBack} from './read-back.js'
import {isStamp, outgoingBytes, stampOf, type WorkbookStamp} from './workbook.js'

const SPARE_ROWS = 50

/** Writes the cases as a workbook for an expert. `casemill import` reads it back. */
export async function writeReviewSheet(
  set: WorkingSet,
  filter: ReviewFilter,
  labels: Labels,
  file: string,
): Promise<{path: string; rows: number}> {
  requireWorkbookName(file)
  const cases = new Queue(set, filter).selection()
  if (cases.length === 0) {
    throw new InputError('no_match', 'No case matches, so no workbook was written. For every case, add --all.')
  }
  await requireReplaceable(set, file, 'review', (stamp, records) => {
    const {changes, skipped} = readBack(set, stamp, records, {fallback: () => set.author})
    return changes.length + skipped.length > 0
  })
  const shared = set.sharedGuidelines()
  const rows = cases.map((testCase) => ({
    cells: caseCells(testCase, shared, labels),
    state: [testCase.id, ...(set.stateOf('case', testCase.id)?.heads ?? [])].join(' '),
  }))
  const how = ['sheet.how', ...(cases.some(scenarioOf) ? ['sheet.how_brief'] : [])]
  const workbook = {
    kind: 'review',
    dataset: set.name,
    name: labels.text('sheet.name'),
    guide: {name: labels.text('sheet.guide'), text: how.map((key) => labels.text(key)).join('\n')},
    columns: caseColumns(labels, cases),
    rows,
    spareRows: SPARE_ROWS,
  }
  writeWhole(file, await outgoingBytes(workbook, labels))
  return {path: path.resolve(file), rows: rows.length}
}

export function requireWorkbookName(file: string): void {
  if (path.extname(file).toLowerCase() !== '.xlsx') {
    throw new InputError('bad_path', `"${file}" is not a workbook's name. Give --sheet one such as review.xlsx.`)
  }
}

/** Only a workbook of the same kind, whose work is all imported, may be written over. */
export async function requireReplaceable(
  set: WorkingSet,
  file: string,
  kind: string,
  holdsWork: (stamp: WorkbookStamp, rows: Row[]) => boolean,
): Promise<void> {
  // What follows is the stricter test of an earlier workbook.
  await requireOutputPath(set.workspace, file, () => true)
  if (!fs.statSync(file, {throwIfNoEntry: false})?.size) return
  const {rows} = await readRecordFile(file, {isHeader: isStamp})
  const stamp = stampOf(rows, file)
  if (stamp?.kind !== kind || stamp.dataset !== set.name) {
    throw new InputError(
      'file_exists',
      `${file} exists, and is no ${kind} workbook of this dataset. Choose another name.`,
    )
  }
  if (!holdsWork(stamp, rows)) return
  throw new InputError(
    'file_exists',
    `${file} holds work that is not imported yet. Choose another name, or first run: casemill import ${file}`,
  )
}
