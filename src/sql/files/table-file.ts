import {createHash} from 'node:crypto'
import fs from 'node:fs'
import type {Extracted} from '../../formats/blocks.js'
import type {ColumnSettings} from '../describe.js'
import type {Table} from '../table.js'

export interface TableFile {
  uri: string
  file: string
  /** The file's name without its extension. */
  stem: string
  extension: string
  settings: ColumnSettings
}

export interface TableFileContent {
  tables: Table[]
  /** The sheets that hold prose, as one document. */
  prose?: Extracted
  warnings?: string[]
}

/** Hashes files of any size, together with the shape of the table that is read from them. */
export async function hashFiles(files: readonly string[], shape: unknown): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(shape))
  for (const file of files)
    for await (const chunk of fs.createReadStream(file, {highWaterMark: 2 ** 20})) hash.update(chunk as Buffer)
  return hash.digest('hex')
}

export function readStart(file: string, length: number): Buffer {
  const descriptor = fs.openSync(file, 'r')
  try {
    const bytes = Buffer.alloc(length)
    return bytes.subarray(0, fs.readSync(descriptor, bytes))
  } finally {
    fs.closeSync(descriptor)
  }
}

/** DuckDB takes a path for a pattern, so `sales [old].csv` needs its brackets bracketed. */
export function literalPath(file: string): string {
  return file.replace(/[[*?]/g, '[$&]')
}
