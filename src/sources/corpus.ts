import fs from 'node:fs'
import path from 'node:path'
import {InputError, messageOf, systemCode} from '../base/errors.js'
import {portablePath} from '../base/files.js'
import {plural} from '../base/wording.js'
import {requireEncoding} from '../formats/decode.js'
import {DOCUMENT_FORMATS, documentFormatOf} from '../formats/documents.js'
import type {Source} from '../workspace/config-schema.js'
import type {Workspace} from '../workspace/workspace.js'
import {Discovery, onDisk, whyNeverRead, type Found, type Skipped} from './discover.js'
import type {Document} from './document.js'
import {buildDocument} from './passages.js'
import {expandSource} from './source-paths.js'

const MAX_FILE_MEGABYTES = 50

/** All that a list of sources holds. */
export interface Corpus {
  documents: Document[]
  skipped: Skipped[]
}

/** Reads every file that the sources name. One that can't be read is listed with the reason, and the rest go on. */
export async function loadCorpus(workspace: Workspace, sources: readonly Source[]): Promise<Corpus> {
  for (const {encoding} of sources) if (encoding) requireEncoding(encoding)
  const discovery = new Discovery(workspace)
  const {skipped} = discovery
  const files = sources.flatMap((source) => discovery.find(source.path).map((found) => ({found, source})))
  const byText = new Map<string, Document>()
  for (const {found, source} of files) {
    try {
      const document = await readDocument(found, source)
      const twin = byText.get(document.textHash)
      if (twin) skipped.push({uri: found.uri, reason: `it has the same text as ${twin.uri}`})
      else byText.set(document.textHash, document)
    } catch (error) {
      if (!(error instanceof InputError) && !systemCode(error)) throw error
      skipped.push({uri: found.uri, reason: messageOf(error)})
    }
  }
  return {documents: [...byText.values()], skipped}
}

/** Like `loadCorpus`, for work that can't go on without something to read. */
export async function requireCorpus(workspace: Workspace, sources: readonly Source[]): Promise<Corpus> {
  if (sources.length === 0) {
    throw new InputError(
      'no_sources',
      'No sources are named. Name a file or folder after the command, or list it under "sources" in casemill.yaml. For a sample, run: casemill init --example en',
    )
  }
  const corpus = await loadCorpus(workspace, sources)
  if (corpus.documents.length > 0) return corpus
  const {skipped} = corpus
  const why = skipped[0]
    ? `${plural(skipped.length, 'file')} skipped, such as ${skipped[0].uri}: ${skipped[0].reason}`
    : 'it holds no files'
  const extensions = DOCUMENT_FORMATS.flatMap((format) => format.extensions).join(' ')
  throw new InputError(
    'no_documents',
    `Nothing could be read in ${sources.map((source) => source.path).join(', ')} (${why}). Name a folder that holds documents: ${extensions}`,
    {sources: [], skipped},
  )
}

/** The one document with this `doc_uri`, read with the options of the configured source that holds it. */
export async function loadDocument(workspace: Workspace, uri: string, encoding?: string): Promise<Document> {
  const file = onDisk(path.resolve(workspace.root, uri))
  if (!file || !fs.statSync(file).isFile()) {
    throw new InputError(
      'source_missing',
      `There is no document "${uri}" in ${workspace.root}. To list them, run: casemill sources`,
    )
  }
  const barred = whyNeverRead(workspace, file)
  if (barred) throw new InputError('not_a_source', `${uri} is not read: ${barred}.`)
  const configured = workspace.config.sources.find((source) => source.encoding && holds(workspace, source, uri))
  try {
    return await readDocument({uri, file}, {path: uri, encoding: encoding ?? configured?.encoding})
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${uri} can't be read: ${error.message}.`) : error
  }
}

function holds(workspace: Workspace, source: Source, uri: string): boolean {
  const isWithin = (match: string): boolean => !portablePath(match, path.resolve(workspace.root, uri)).startsWith('../')
  try {
    return expandSource(workspace.root, source.path).matches.some((match) => isWithin(match.normalize('NFC')))
  } catch (error) {
    // A source that is gone is no reason to refuse another's document.
    if (error instanceof InputError) return false
    throw error
  }
}

async function readDocument({uri, file}: Found, source: Source): Promise<Document> {
  const format = documentFormatOf(file)
  if (!format)
    throw new InputError('unsupported_format', `casemill doesn't read ${path.extname(file) || 'extensionless'} files`)
  const {size} = fs.statSync(file)
  if (size > MAX_FILE_MEGABYTES * 2 ** 20)
    throw new InputError('too_large', `it is larger than ${MAX_FILE_MEGABYTES} MB; split it`)
  const read = await format.load()
  const document = size > 0 && buildDocument(uri, format.name, await read(fs.readFileSync(file), source))
  if (!document || !document.text) throw new InputError('empty_document', 'it holds no text')
  return document
}
