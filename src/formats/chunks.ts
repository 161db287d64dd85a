import {createHash} from 'node:crypto'
import fs from 'node:fs'

/** A file's content in pieces, so that a large table is never whole in memory. */
export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>

export interface FileHash {
  sha256: string
  bytes: number
}

/** Writes a file that must not exist yet, and returns once it is on disk. */
export async function writeNewFile(file: string, chunks: Chunks): Promise<FileHash> {
  const hash = createHash('sha256')
  const descriptor = fs.openSync(file, 'wx')
  try {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk
      hash.update(bytes)
      fs.writeFileSync(descriptor, bytes)
    }
    fs.fsyncSync(descriptor)
    return {sha256: hash.digest('hex'), bytes: fs.fstatSync(descriptor).size}
  } finally {
    fs.closeSync(descriptor)
  }
}

export function* jsonLines<T>(items: Iterable<T>, toRecord: (item: T) => object): Generator<string> {
  for (const item of items) yield `${JSON.stringify(toRecord(item))}\n`
}
