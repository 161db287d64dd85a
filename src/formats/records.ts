// Any file that holds a list of records, as plain JSON values.
import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../base/errors.js'
import {requireEncoding} from './decode.js'
import type {ReadOptions, RecordFile, RecordReader, Row} from './records/rows.js'

export type {RecordFile, Row} from './records/rows.js'

interface RecordFormat {
  extensions: string[]
  maxMegabytes: number
  /** A reader's libraries load only when a file needs them. */
  load(): Promise<{read: RecordReader}>
}

const RECORD_FORMATS: RecordFormat[] = [
  {extensions: ['.csv', '.tsv', '.xlsx'], maxMegabytes: 200, load: () => import('./records/sheets.js')},
  {extensions: ['.json', '.jsonl', '.ndjson'], maxMegabytes: 400, load: () => import('./records/json.js')},
  {extensions: ['.yaml', '.yml'], maxMegabytes: 10, load: () => import('./records/yaml.js')},
  {extensions: ['.txt'], maxMegabytes: 10, load: () => import('./records/lines.js')},
  {extensions: ['.parquet'], maxMegabytes: 400, load: () => import('./records/parquet.js')},
  {extensions: ['.arrow', '.feather'], maxMegabytes: 400, load: () => import('./records/arrow.js')},
]

export const RECORD_EXTENSIONS = RECORD_FORMATS.flatMap(({extensions}) => extensions)

/** The records of a file, all or none: one that can't be read is an error. */
export async function readRecords(file: string, options: ReadOptions = {}): Promise<Row[]> {
  const {rows, unreadable} = await readRecordFile(file, options)
  const [first] = unreadable
  if (first) throw new InputError('bad_records', `${file}, line ${first.line}: ${first.reason}.`)
  return rows
}

/** The records of a file, and apart from them the lines that hold none. */
export async function readRecordFile(file: string, options: ReadOptions = {}): Promise<RecordFile> {
  if (options.encoding) requireEncoding(options.encoding)
  const stats = fs.statSync(file, {throwIfNoEntry: false})
  if (!stats) throw new InputError('file_missing', `There is no file ${file}. Check the path.`)
  if (!stats.isFile()) throw new InputError('not_a_file', `${file} is not a file. Name one file.`)
  const format = RECORD_FORMATS.find(({extensions}) => extensions.includes(path.extname(file).toLowerCase()))
  if (!format) {
    const known = RECORD_EXTENSIONS.join(' ')
    throw new InputError('unsupported_format', `${file} can't be read as records. Save it as one of: ${known}`)
  }
  if (stats.size > format.maxMegabytes * 2 ** 20) {
    throw new InputError('too_large', `${file} is larger than ${format.maxMegabytes} MB. Split it.`)
  }
  if (stats.size === 0) return {rows: [], unreadable: []}
  const {read} = await format.load()
  return read(fs.readFileSync(file), file, options)
}
