// The table as CSV and XLSX show it: what people read comes first, and a list or map is JSON.
import {inAscii} from '../../base/json.js'
import {scenarioOf} from '../../case/scenario.js'
import type {FrozenCase} from '../../dataset/versions/frozen-case.js'
import {toRow, type TableRow} from '../../dataset/versions/rows.js'
import type {Chunks} from '../../formats/chunks.js'
import {csvChunks, type CsvCell} from '../../formats/csv-writer.js'
import type {SheetColumn} from '../../formats/xlsx-writer.js'
import {normalized} from '../../text/printable.js'

const SHEET_COLUMNS: (SheetColumn & {title: keyof TableRow})[] = [
  {title: 'request_id', width: 13},
  {title: 'request', width: 50, wrap: true},
  {title: 'expected_response', width: 50, wrap: true},
  {title: 'expected_facts', width: 30, wrap: true},
  {title: 'guidelines', width: 40, wrap: true},
  {title: 'category', width: 14},
  {title: 'language', width: 10},
  {title: 'behavior', width: 10},
  {title: 'reviewed', width: 10},
  {title: 'expected_retrieved_context', width: 40},
  {title: 'expected_tools', width: 20},
  {title: 'expected_sql_contains', width: 24},
  {title: 'expected_response_contains', width: 28},
  {title: 'max_steps', width: 11},
  {title: 'tags', width: 30},
  {title: 'case', width: 30},
]

/** The brief has a last column of its own, where a case has one. */
function columnsFor(cases: readonly FrozenCase[]): SheetColumn[] {
  const hasBrief = cases.some((frozen) => scenarioOf(frozen.case))
  return hasBrief ? [...SHEET_COLUMNS, {title: 'scenario', width: 50, wrap: true}] : SHEET_COLUMNS
}

export function csvSheet(cases: readonly FrozenCase[]): Chunks {
  const titles = columnsFor(cases).map(({title}) => title)
  return csvChunks(titles, sheetRows(cases))
}

export async function* xlsxSheet(cases: readonly FrozenCase[]): AsyncGenerator<Uint8Array> {
  const {xlsxBytes} = await import('../../formats/xlsx-writer.js')
  yield await xlsxBytes('cases', columnsFor(cases), sheetRows(cases))
}

function* sheetRows(cases: readonly FrozenCase[]): Generator<CsvCell[]> {
  const hasBriefs = columnsFor(cases) !== SHEET_COLUMNS
  for (const frozen of cases) {
    const [row, brief] = [toRow(frozen), scenarioOf(frozen.case)]
    const exact = {...row, case: inNormalForm(row.case)}
    const cells = SHEET_COLUMNS.map(({title}) => cellOf(exact[title]))
    yield hasBriefs ? [...cells, brief ? inNormalForm(JSON.stringify(brief)) : null] : cells
  }
}

/** Sheets are read as NFC, which must not change the case that is imported back. */
function inNormalForm(json: string): string {
  return normalized(json) === json ? json : inAscii(json)
}

function cellOf(value: TableRow[keyof TableRow]): CsvCell {
  if (value instanceof Map) return JSON.stringify(Object.fromEntries(value))
  return Array.isArray(value) ? JSON.stringify(value) : value
}
