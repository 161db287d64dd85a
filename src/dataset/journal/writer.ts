import fs from 'node:fs'
import path from 'node:path'
import {Incomplete, messageOf} from '../../base/errors.js'
import {syncFolder} from '../../base/files.js'
import {randomId} from '../../base/hash.js'
import type {Change, JournalEvent} from './event.js'

export const MAX_FILE_BYTES = 20_000_000
const MAX_PART_BYTES = 2_000_000

export function newJournalName(): string {
  return `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${randomId(8)}.jsonl`
}

/** Appends to files that no other writer touches, so that neither processes nor git branches collide. */
export class JournalWriter {
  private current: {file: string; size: number} | undefined
  private readonly written = new Map<string, number>()

  constructor(private readonly folder: string) {}

  /** Whether git or a purge took away something that was written. */
  get outdated(): boolean {
    return [...this.written].some(([file, size]) => (sizeOf(file) ?? 0) < size)
  }

  /** Returns once the event is on disk. */
  append(event: JournalEvent): void {
    const parts = cutIntoParts(event.changes)
    try {
      parts.forEach((changes, index) => {
        const numbered = parts.length > 1 ? {part: index + 1, parts: parts.length} : {}
        this.appendLine(Buffer.from(`${JSON.stringify({...event, ...numbered, changes})}\n`))
      })
    } catch (error) {
      throw new Incomplete(
        'write_failed',
        `The change could not be saved in ${this.folder} (${messageOf(error)}). All earlier ones are safe. Free some space or check the folder's permissions, then try again.`,
      )
    }
  }

  private appendLine(line: Buffer): void {
    // Git may have swapped the file for another branch's copy; carrying on in it would make the branches collide.
    const last = this.current
    const usable = last && sizeOf(last.file) === last.size && last.size + line.length <= MAX_FILE_BYTES
    const target = usable ? last : {file: path.join(this.folder, newJournalName()), size: 0}
    this.current = undefined

    fs.mkdirSync(this.folder, {recursive: true})
    const descriptor = fs.openSync(target.file, 'a')
    try {
      fs.writeFileSync(descriptor, line)
      fs.fsyncSync(descriptor)
    } finally {
      fs.closeSync(descriptor)
    }
    if (!usable) for (const folder of [this.folder, path.dirname(this.folder)]) syncFolder(folder)

    // A purge took the file away meanwhile, perhaps without this line. Replay ignores a repeat.
    if (sizeOf(target.file) === undefined) return this.appendLine(line)
    this.current = {file: target.file, size: target.size + line.length}
    this.written.set(target.file, this.current.size)
  }
}

function sizeOf(file: string): number | undefined {
  return fs.statSync(file, {throwIfNoEntry: false})?.size
}

function cutIntoParts(changes: Change[]): Change[][] {
  const parts: Change[][] = [[]]
  let size = 0
  for (const change of changes) {
    const bytes = Buffer.byteLength(JSON.stringify(change))
    if (size > 0 && size + bytes > MAX_PART_BYTES) {
      parts.push([])
      size = 0
    }
    parts.at(-1)?.push(change)
    size += bytes
  }
  return parts
}
