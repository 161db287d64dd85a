// From the rows of one table to the cases that they describe.
import {unique} from '../base/collections.js'
import {questionOf} from '../case/case.js'
import type {Case, Origin} from '../case/schema.js'
import type {FrozenCase} from '../dataset/versions/frozen-case.js'
import {storable} from '../dataset/working-set.js'
import {isBlank} from '../formats/records/cells.js'
import {badRow, faultOf, type Row, type Values} from '../formats/records/rows.js'
import {languagesOf} from '../text/language.js'
import type {Vocabulary} from '../workspace/labels.js'
import type {Templates} from '../workspace/templates.js'
import {choiceColumns, firstNumberOf, withChoices, withChoicesJoined} from './choices.js'
import {Columns, sameHeader, type Glossary, type Use, type Uses} from './columns.js'
import {casemill} from './dialects/casemill.js'
import type {Sample} from './dialects/dialect.js'
import {dialectOf} from './dialects/registry.js'
import {mappedValue} from './mapping.js'
import {readOwnRow} from './own-rows.js'
import {CaseReader, type Reading} from './reading.js'
import {asMeant} from './sheet-rows.js'
import {toCase} from './to-case.js'
import {textOf} from './values.js'

const ARCHIVED = /^(?:\w+\.)?archived$/i

export type Place = Omit<Row, 'record' | 'looks'>

export interface SkippedRow extends Place {
  reason: string
  /** The case that the dataset already has for it. */
  case?: string
}

export interface Candidate {
  place: Place
  case: Case
  /** For a row of our own export, the case as it was exported. */
  exported?: FrozenCase
}

interface ReadRow {
  place: Place
  reading: Reading
}

export interface ImportTable {
  dialect: string
  /** What became of each column. */
  uses: Map<string, Use>
  /** Whether `--map` or the dialect decided what becomes of a column. */
  isSettled: (column: string) => boolean
  hasQuestions: boolean
  candidates: Candidate[]
  skipped: SkippedRow[]
}

export interface TableContext {
  glossary: Glossary
  vocabulary: Vocabulary
  templates: Templates
  mapped: Uses
  origin: Origin
  file?: string
  outer: Values
}

export function columnsOf(rows: readonly Row[]): string[] {
  return unique(rows.flatMap(({record}) => Object.keys(record)))
}

export async function readTable(rows: readonly Row[], context: TableContext): Promise<ImportTable> {
  const {glossary, vocabulary, mapped, file, outer} = context
  const sample = sampleOf(rows, glossary)
  const dialect = dialectOf(sample)
  const known = (typeof dialect.uses === 'function' ? dialect.uses(sample, glossary) : dialect.uses) ?? {}
  const columns = new Columns(glossary, known, mapped)
  const reader = new CaseReader(columns, vocabulary)
  const reshape = await dialect.reshaper?.({file, outer, columns})
  const isOwn = dialect === casemill
  const choices = choiceColumns(isOwn ? [] : sample.columns, columns)
  const unsure = dialect.unsure?.((column) => sample.columns.includes(column)) ?? []
  const table: ImportTable = {
    dialect: dialect.name,
    uses: new Map(),
    isSettled: (column) =>
      isOwn || columns.isMapped(column) || ((known[column] ?? 'tag') !== 'tag' && !unsure.includes(column)),
    hasQuestions: isOwn,
    candidates: [],
    skipped: [],
  }

  const read: ReadRow[] = []
  for (const {record: shown, looks, ...place} of rows) {
    if (Object.values(shown).every(isBlank)) continue
    const reason = faultOf(() => {
      const raw = looks ? asMeant(shown, looks, columns) : shown
      if (isOwn && !isBlank(raw.case)) {
        const own = readOwnRow(raw, reader)
        return void table.candidates.push({place, ...own, case: storable(own.case)})
      }
      const record = withMappedPaths(withChoicesJoined(reshape?.(raw) ?? raw, choices), raw, mapped)
      const uses = [...reader.usesIn(record)]
      for (const [column, use] of uses) {
        if (use === 'question') table.hasQuestions = true
        // A persona is a tag in the rows that have no brief.
        if (!isBlank(record[column]) && (use !== 'tag' || !table.uses.has(column))) table.uses.set(column, use)
      }
      if (uses.some(([column, use]) => use === 'status' && ARCHIVED.test(textOf(record[column])))) {
        throw badRow('it is archived')
      }
      read.push({place, reading: reader.read(record)})
    })
    if (reason) table.skipped.push({...place, reason})
  }
  // Rows that were all taken out still show that the sheet is one of questions.
  table.hasQuestions ||= read.length === 0 && sample.isAsked()
  addCases(table, read, context)
  return table
}

function sampleOf(rows: readonly Row[], glossary: Glossary): Sample {
  const columns = columnsOf(rows)
  const asked = columns.filter((column) => glossary.claimOf(column)?.use === 'question')
  return {
    columns,
    records: rows.map(({record}) => record),
    isAsked: (...besides) => asked.some((column) => !besides.includes(column)),
  }
}

/** A row's language, and how its answer numbers the choices, show only beside the other rows. */
function addCases(table: ImportTable, read: readonly ReadRow[], {origin, templates}: TableContext): void {
  const readings = read.map(({reading}) => reading)
  const firstNumber = firstNumberOf(readings)
  const languages = languagesOf(
    readings.map((it) => ({question: questionOf(it), answer: it.expectations.expected_response ?? ''})),
  )
  read.forEach(({place, reading}, index) => {
    const reason = faultOf(() => {
      const language = reading.language ?? languages[index] ?? 'en'
      const testCase = toCase(withChoices(reading, firstNumber), language, origin, templates)
      table.candidates.push({place, case: storable(testCase)})
    })
    if (reason) table.skipped.push({...place, reason})
  })
  table.candidates.sort((a, b) => a.place.line - b.place.line)
  table.skipped.sort((a, b) => a.line - b.line)
}

/** `--map` may name a value inside a column, or a column that the dialect took apart. */
function withMappedPaths(record: Values, raw: Values, mapped: Uses): Values {
  const missing = Object.keys(mapped).filter((path) => !Object.keys(record).some((name) => sameHeader(name, path)))
  return {...record, ...Object.fromEntries(missing.map((path) => [path, mappedValue(raw, path)]))}
}
