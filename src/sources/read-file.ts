import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../base/errors.js'
import {sha256} from '../base/hash.js'
import type {Extracted} from '../formats/blocks.js'
import {DOCUMENT_FORMATS, documentFormatOf, type DocumentFormat} from '../formats/documents.js'
import {readSheetText, readTableFile, TABLE_EXTENSIONS} from '../sql/read-tables.js'
import type {Source} from '../workspace/config-schema.js'
import type {Found} from './discover.js'
import type {Document} from './document.js'
import {warningsOf, type Holdings} from './holdings.js'
import {mayHoldParsedDocuments, PARSED_EXTENSIONS, readParsedDocuments} from './parsed-documents.js'
import {buildDocument} from './passages.js'
import type {SourceCache} from './source-cache.js'
import {readToolFile, TOOL_EXTENSIONS} from './tools/read.js'

const MAX_FILE_MEGABYTES = 50
const SHEET: DocumentFormat = {
  name: 'sheet',
  extensions: ['.csv', '.tsv', '.xlsx'],
  load: () => Promise.resolve(readSheetText),
}

export const EXTENSIONS = [
  ...new Set([
    ...DOCUMENT_FORMATS.flatMap(({extensions}) => extensions),
    ...TABLE_EXTENSIONS,
    ...PARSED_EXTENSIONS,
    ...TOOL_EXTENSIONS,
  ]),
]

/** What one file holds. Throws an InputError whose message completes "skipped because …". */
export async function readFile(found: Found, source: Source, cache: SourceCache): Promise<Holdings> {
  const {uri, file} = found
  const extension = path.extname(file).toLowerCase()
  const format = documentFormatOf(file)
  if (format) return readDocument(found, format, source, cache)

  const parsed = mayHoldParsedDocuments(file) && (await readParsedDocuments(found, source))
  if (parsed) return parsed
  if (TOOL_EXTENSIONS.includes(extension)) return {tools: await readToolFile(found, source)}
  if (!TABLE_EXTENSIONS.includes(extension)) {
    throw new InputError('unsupported_format', `casemill doesn't read ${extension || 'extensionless'} files`)
  }
  const {tables, prose, warnings} = await readTableFile(found, source, cache.workspace)
  return {
    tables,
    documents: prose ? [buildDocument(uri, extension.slice(1), prose)] : [],
    warnings: warningsOf(uri, warnings),
  }
}

/** The text of a spreadsheet that is a table, for a person to look at. Nothing for other files. */
export async function readAsText(found: Found, source: Source, cache: SourceCache): Promise<Document | undefined> {
  const isSheet = SHEET.extensions.includes(path.extname(found.file).toLowerCase())
  return isSheet ? (await readDocument(found, SHEET, source, cache)).documents?.[0] : undefined
}

async function readDocument(
  {uri, file}: Found,
  format: DocumentFormat,
  {encoding}: Source,
  cache: SourceCache,
): Promise<Holdings> {
  const {size} = fs.statSync(file)
  if (size > MAX_FILE_MEGABYTES * 2 ** 20)
    throw new InputError('too_large', `it is larger than ${MAX_FILE_MEGABYTES} MB; split it`)
  const bytes = fs.readFileSync(file)
  const hash = sha256(bytes)
  const extract = async (): Promise<Extracted> => (await format.load())(bytes, {encoding})
  const extracted: Extracted =
    size > 0 ? await cache.through(['text', hash, format.name], encoding, extract) : {blocks: []}
  const document = buildDocument(uri, format.name, extracted)
  if (!document.text) throw new InputError('empty_document', 'it holds no text')
  document.fileHash = hash.slice(0, 16)
  return {documents: [document], warnings: warningsOf(uri, extracted.warnings)}
}
