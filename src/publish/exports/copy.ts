import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import {randomId} from '../../base/hash.js'
import {unique} from '../../base/collections.js'
import {followLinks, requireOutputPath, startsLike} from '../../dataset/output-path.js'
import {matches, type Selector} from '../../dataset/select.js'
import type {FrozenCase} from '../../dataset/versions/frozen-case.js'
import {loadFrozenCases, type Version} from '../../dataset/versions/store.js'
import {writeNewFile, type Chunks} from '../../formats/chunks.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {EXPORT_FORMATS, type ExportFormat} from './registry.js'

/** How the text formats start: CSV, JSONL or Ragas, DeepEval, promptfoo, and MLflow's simulator. */
const TEXT_COPY = new RegExp(
  [
    /^\ufeff?request_id,request,expected_response,expected_facts,guidelines,category,/,
    /^\{"request_id":"[^"]+","(?:inputs":\{"messages"|user_input)/,
    /^\[\n\{"name":"[^"]+","input":/,
    /^\[\n\{"description":"[^"]+","vars":\{"question":/,
    /^\[\n\{"expectations":\{"request_id":"[^"]+","opening_line":/,
  ]
    .map(({source}) => source)
    .join('|'),
)

export interface CopyOptions extends Pick<Selector, 'category' | 'tag'> {
  out: string
  /** By default, the one that the file's ending names. */
  format?: string
}

/** Writes a version's cases to one file, which is replaced whole or not at all. */
export async function copyVersion(
  workspace: Workspace,
  version: Version,
  options: CopyOptions,
): Promise<{format: string; rows: number; left_out?: number; why_left_out?: string; path: string}> {
  const file = path.resolve(options.out)
  await requireOutputPath(workspace, options.out, isCopy)
  const target = writableTarget(options.out)
  const format = formatFor(options)
  const all = loadFrozenCases(version)
  const chosen = all.filter((frozen) => matches(frozen.case, options))
  if (chosen.length === 0) throw nothingMatches(version, all)
  const cases = chosen.filter((frozen) => format.takes?.test(frozen) ?? true)
  const why = `The ${format.name} format doesn't take ${format.takes?.others}.`
  if (cases.length === 0) throw new InputError('nothing_to_export', `Nothing was written. ${why}`)
  const write = await format.load()
  await replaceFile(target, write(cases, new Templates(workspace.root)))
  return {
    format: format.name,
    rows: cases.length,
    ...(cases.length < chosen.length && {left_out: chosen.length - cases.length, why_left_out: why}),
    path: file,
  }
}

function formatFor({format, out}: CopyOptions): ExportFormat {
  const ending = path.extname(out).toLowerCase()
  const found = EXPORT_FORMATS.find(({name, extensions}) => (format ? name === format : extensions.includes(ending)))
  if (found) return found
  const names = EXPORT_FORMATS.map(({name}) => name).join(', ')
  throw new InputError('unknown_format', `Say which format ${out} is to have, with --format and one of: ${names}`)
}

function writableTarget(out: string): string {
  const target = followLinks(path.resolve(out))
  const stats = fs.statSync(target, {throwIfNoEntry: false})
  if (/[\\/]$/.test(out) || (stats && !stats.isFile())) {
    throw new InputError('bad_path', `"${out}" is not a file. Give --out a file name, such as cases.csv.`)
  }
  return target
}

/** Whether a file is a copy in one of the formats, going by its first record. */
async function isCopy(file: string): Promise<boolean> {
  if (await startsLike(TEXT_COPY)(file)) return true
  if (!/\.(?:xlsx|parquet|arrow|feather)$/i.test(file)) return false
  const {readRecordFile} = await import('../../formats/records.js')
  const read = await readRecordFile(file).catch(() => undefined)
  return ['request_id', 'expected_retrieved_context', 'case'].every((key) => key in (read?.rows[0]?.record ?? {}))
}

async function replaceFile(file: string, chunks: Chunks): Promise<void> {
  const draft = path.join(path.dirname(file), `.casemill-${randomId(8)}.tmp`)
  fs.mkdirSync(path.dirname(file), {recursive: true})
  try {
    await writeNewFile(draft, chunks)
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, {force: true})
  }
}

function nothingMatches({name, manifest}: Version, cases: FrozenCase[]): InputError {
  const tags = unique(cases.flatMap((frozen) => Object.keys(frozen.case.tags))).sort()
  return new InputError(
    'nothing_to_export',
    `Nothing was written: no case of ${name} matches. Its categories: ${Object.keys(manifest.counts.categories).join(', ')}. Its tags: ${tags.join(', ') || 'none'}.`,
  )
}
