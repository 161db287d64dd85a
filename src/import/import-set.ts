// Imports a set of cases: another tool's, a hand-kept sheet, or our own export.
import path from 'node:path'
import {groupBy, unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {plural} from '../base/wording.js'
import type {Case} from '../case/schema.js'
import type {WorkingSet} from '../dataset/working-set.js'
import type {Row} from '../formats/records.js'
import {isBlank} from '../formats/records/cells.js'
import {lostItsStamp} from '../review/sheet/read-back.js'
import {Vocabulary} from '../workspace/labels.js'
import {Templates} from '../workspace/templates.js'
import {requireAnswersTaken} from './answers.js'
import {columnsOf, readTable, type SkippedRow, type ImportTable} from './candidates.js'
import {sameHeader, type Glossary} from './columns.js'
import type {Input} from './input.js'
import {linkTools, locateQuotes} from './locate.js'
import {mappedValue, parseMapping} from './mapping.js'
import type {Imported, ImportOptions} from './outcome.js'
import {Plan} from './plan.js'

const MAX_COLUMNS_LISTED = 30
const MAX_CASES_LISTED = 3

export async function importSet(
  set: WorkingSet,
  input: Input,
  glossary: Glossary,
  options: ImportOptions,
): Promise<Imported> {
  const {tables, skipped} = await readTables(set, input, glossary, options.map ?? [])
  const candidates = tables.flatMap((table) => table.candidates)
  if (candidates.length === 0) throw nothingToImport(input, skipped)
  const quotes = await locateQuotes(set.workspace, candidates)
  await linkTools(set.workspace, candidates)

  set.refresh()
  const plan = new Plan(set, candidates)
  const cases = [...plan.added, ...plan.updated]
  const {guidelines} = plan
  const by = options.by?.trim() || set.author
  if (!options.dryRun) set.commit('import', {cases, addGuidelines: guidelines, by})
  return {
    format: unique(tables.map(({dialect}) => dialect)).join(', '),
    encoding: input.encoding,
    by,
    added: plan.added.length,
    updated: plan.updated.length,
    skipped: [...skipped, ...plan.skipped].sort((a, b) => a.line - b.line),
    cases: cases.map(({id}) => id),
    columns: Object.fromEntries(tables.flatMap(({uses}) => [...uses])),
    guidelines: guidelines.length,
    quotes,
    conflicts: [],
    warnings: [...(input.warnings ?? []), ...unansweredWarnings(plan.added)],
    dry_run: Boolean(options.dryRun),
  }
}

/** Among rows that have answers, one without is likely an oversight, and no wrong answer would fail its case. */
function unansweredWarnings(cases: readonly Case[]): string[] {
  if (!cases.some(({expectations}) => expectations.expected_response)) return []
  const ids = cases
    .filter(({behavior, evidence}) => behavior === 'answer' && evidence.length === 0)
    .filter(({expectations}) => Object.values(expectations).flat().every(isBlank))
    .map(({id}) => id)
  if (ids.length === 0) return []
  const named = ids.slice(0, MAX_CASES_LISTED).join(', ') + (ids.length > MAX_CASES_LISTED ? ', …' : '')
  return [`No expected answer was found for ${plural(ids.length, 'case')} (${named}). Add one in: casemill review`]
}

/** Each sheet of a workbook is a table of its own. Those that hold no questions are skipped whole. */
async function readTables(
  set: WorkingSet,
  input: Input,
  glossary: Glossary,
  map: readonly string[],
): Promise<{tables: ImportTable[]; skipped: SkippedRow[]}> {
  const {name, rows, file, outer = {}} = input
  if (rows.length === 0) throw nothingToImport(input, input.unreadable)
  const vocabulary = new Vocabulary(set.workspace)
  const columns = columnsOf(rows)
  if (lostItsStamp(columns, vocabulary)) {
    throw new InputError(
      'bad_sheet',
      `${name} is a review workbook without its hidden last column, which tells what each case was when it was written. Copy the work into a new one from: casemill review --sheet`,
    )
  }
  const mapped = parseMapping(map, glossary, (column) => hasColumn(rows, columns, column))
  const templates = new Templates(set.workspace.root)
  const context = {
    glossary,
    vocabulary,
    templates,
    mapped,
    file,
    outer,
    origin: {kind: 'imported', file: path.basename(name)},
  }

  const all: ImportTable[] = []
  for (const sheet of groupBy(rows, (row) => row.sheet).values()) all.push(await readTable(sheet, context))
  const tables = all.filter(({hasQuestions}) => hasQuestions)
  if (tables.length === 0) {
    // A dialect's own columns, made from assertions and the like, are none that the user could look up.
    const uses = all.flatMap((table) => [...table.uses])
    const found = uses.filter(([column, use]) => use === 'tag' || columns.includes(column)).map(([column]) => column)
    throw found.length > 0 ? needsMap(name, unique(found)) : nothingToImport(input, all[0]?.skipped ?? [])
  }
  for (const {uses, isSettled} of tables) requireAnswersTaken(name, uses, isSettled)
  return {tables, skipped: [...input.unreadable, ...all.flatMap(skippedOf)]}
}

function skippedOf({hasQuestions, skipped}: ImportTable): SkippedRow[] {
  return hasQuestions ? skipped : skipped.slice(0, 1).map((row) => ({...row, reason: 'the sheet has no questions'}))
}

function hasColumn(rows: readonly Row[], columns: readonly string[], typed: string): boolean {
  const holds = ({record}: Row): boolean => mappedValue(record, typed) !== undefined
  return columns.some((column) => sameHeader(column, typed)) || rows.some(holds)
}

function needsMap(name: string, columns: string[]): InputError {
  const listed = columns.slice(0, MAX_COLUMNS_LISTED).map((column) => `"${column}"`)
  return new InputError(
    'no_question_column',
    `${name} has no column that is known to hold questions. Its columns are: ${listed.join(', ')}. Nothing was imported. If one of them does, name it with --map question=COLUMN, and the answers with --map answer=COLUMN. If the header row is missing, add one.`,
    {columns},
  )
}

function nothingToImport({name}: Input, skipped: readonly SkippedRow[]): InputError {
  const [first] = skipped
  const why = first
    ? `No row of ${name} can be imported. Line ${first.line}: ${first.reason}.`
    : `${name} holds no rows.`
  return new InputError('nothing_to_import', `${why} Nothing was changed.`, {added: 0, updated: 0, skipped})
}
