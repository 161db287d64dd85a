import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../base/errors.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {GRADES_KIND, readGrades, saveGrades} from '../review/grading/read-sheet.js'
import {readBack} from '../review/sheet/read-back.js'
import {isStamp, stampOf, type WorkbookStamp} from '../review/sheet/workbook.js'
import {effectLines} from '../review/change-view.js'
import {Labels} from '../workspace/labels.js'
import {Templates} from '../workspace/templates.js'
import {Glossary, sameHeader} from './columns.js'
import {importSet} from './import-set.js'
import {readInput, type Input} from './input.js'
import {namesIn} from './mapping.js'
import type {Imported, ImportOptions} from './outcome.js'

/** Takes a file or table into the dataset, in one event. */
export async function importCases(set: WorkingSet, name: string, options: ImportOptions = {}): Promise<Imported> {
  const glossary = new Glossary(new Templates(set.workspace.root))
  const mapped = namesIn(options.map ?? [])
  const isHeader = (cell: string): boolean =>
    isStamp(cell) || glossary.isSureHeader(cell) || mapped.some((column) => sameHeader(column, cell))
  const input = await readInput(name, options, isHeader)
  const stamp = stampOf(input.rows, name)
  return stamp ? importWorkbook(set, input, stamp, options) : importSet(set, input, glossary, options)
}

async function importWorkbook(
  set: WorkingSet,
  input: Input,
  stamp: WorkbookStamp,
  options: ImportOptions,
): Promise<Imported> {
  if (stamp.kind !== 'review' && stamp.kind !== GRADES_KIND) {
    throw new InputError('wrong_sheet', `${input.name} is a ${stamp.kind} workbook, which holds no changes to cases.`)
  }
  if (options.map?.length) {
    throw new InputError(
      'bad_map',
      `${input.name} is a ${stamp.kind} workbook, whose columns are known. Leave out --map.`,
    )
  }
  const saver = await saverOf(input.name)
  const names = {given: options.by, fallback: () => saver ?? set.author}
  const common = {
    format: stamp.kind,
    columns: {},
    guidelines: 0,
    quotes: {total: 0, located: 0},
    warnings: input.warnings ?? [],
    dry_run: Boolean(options.dryRun),
  }
  if (stamp.kind === GRADES_KIND) {
    const returned = readGrades(set, stamp, input.rows, names)
    if (!options.dryRun) saveGrades(set, returned)
    const {by, skipped, run, grades} = returned
    const cases = returned.cases.map(({id}) => id)
    return {
      ...common,
      by,
      added: 0,
      updated: cases.length,
      skipped,
      cases,
      conflicts: [],
      run: run?.id,
      grades: grades.length,
    }
  }
  const {header, changes, changed, skipped, conflicts} = readBack(set, stamp, input.rows, names)
  const cases = changes.flatMap((change) => change.case ?? [])
  const effects = effectLines(changed, new Labels(new Templates(set.workspace.root), 'en'))
  const updated = cases.filter((id) => set.get(id)).length
  if (!options.dryRun) set.write(header, changes)
  return {...common, by: header.by, added: cases.length - updated, updated, skipped, cases, conflicts, effects}
}

async function saverOf(file: string): Promise<string | undefined> {
  if (path.extname(file).toLowerCase() !== '.xlsx') return undefined
  const {lastSavedBy} = await import('../formats/xlsx-author.js')
  return lastSavedBy(fs.readFileSync(file))
}
