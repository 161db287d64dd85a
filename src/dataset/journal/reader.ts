import {isUtf8} from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import {InputError, requireFormat, systemCode} from '../../base/errors.js'
import {listFolder} from '../../base/files.js'
import {eventSchema, JOURNAL_FORMAT, type JournalEvent, type PlacedEvent} from './event.js'

const NEWLINE = 0x0a

interface Progress {
  inode: number
  bytes: number
  lines: number
}

export function journalFiles(folder: string): string[] {
  return listFolder(folder)
    .filter((name) => name.endsWith('.jsonl') && !name.startsWith('.'))
    .map((name) => path.join(folder, name))
}

export function damaged(where: string, problem: string): InputError {
  return new InputError(
    'journal_damaged',
    `${where} is damaged: ${problem}. Nothing was changed. Restore the file from git, or mend that line.`,
  )
}

/** Reads a journal folder, and on later calls only what was appended since. */
export class JournalReader {
  private readonly progress = new Map<string, Progress>()
  private readonly partsByEvent = new Map<string, Map<number, JournalEvent>>()

  constructor(private readonly folder: string) {}

  /** Whether git or a purge took away something that was read, so that reading must start over. */
  get outdated(): boolean {
    return [...this.progress].some(([file, {inode, bytes}]) => {
      const stats = fs.statSync(file, {throwIfNoEntry: false})
      return !stats || stats.ino !== inode || stats.size < bytes
    })
  }

  /** The whole events that are new since the last call. One that stands in two files comes twice. */
  readNew(): PlacedEvent[] {
    const events: PlacedEvent[] = []
    const waiting = new Set(journalFiles(this.folder))
    for (const file of waiting) {
      try {
        for (const event of this.readFile(file)) events.push(event)
      } catch (error) {
        if (systemCode(error) !== 'ENOENT') throw error
        // A purge renamed it after we listed the folder.
        for (const other of journalFiles(this.folder)) waiting.add(other)
      }
    }
    return events
  }

  private *readFile(file: string): Generator<PlacedEvent> {
    const {progress, tail} = this.unread(file)
    for (let start = 0; start < tail.length;) {
      const newline = tail.indexOf(NEWLINE, start)
      const where = `${file}, line ${progress.lines + 1}`
      const line = parseLine(tail.subarray(start, newline < 0 ? undefined : newline), where, newline < 0)
      const event = line && this.whole(line)
      if (event) yield {...event, where}
      if (newline < 0) return
      progress.bytes += newline + 1 - start
      progress.lines += 1
      start = newline + 1
    }
  }

  private unread(file: string): {progress: Progress; tail: Buffer} {
    const descriptor = fs.openSync(file, 'r')
    try {
      const {ino: inode, size} = fs.fstatSync(descriptor)
      const progress = this.progress.get(file) ?? {inode, bytes: 0, lines: 0}
      this.progress.set(file, progress)
      // In a file that was replaced just now, our offset means nothing. The next read starts over.
      const tail = Buffer.allocUnsafe(inode === progress.inode ? Math.max(size - progress.bytes, 0) : 0)
      const length = tail.length > 0 ? fs.readSync(descriptor, tail, {position: progress.bytes}) : 0
      return {progress, tail: tail.subarray(0, length)}
    } finally {
      fs.closeSync(descriptor)
    }
  }

  private whole(line: JournalEvent): JournalEvent | undefined {
    const {part, parts: expected, ...event} = line
    if (!part || !expected) return line
    const parts = (this.partsByEvent.get(line.id) ?? new Map<number, JournalEvent>()).set(part, line)
    this.partsByEvent.set(line.id, parts)
    if (parts.size < expected) return undefined
    this.partsByEvent.delete(line.id)
    return {...event, changes: [...parts].sort(([a], [b]) => a - b).flatMap(([, {changes}]) => changes)}
  }
}

/** A last line without its end is a write that was cut short, and was never shown as saved. */
export function parseLine(bytes: Buffer, where: string, mayBeTorn: boolean): JournalEvent | undefined {
  const text = bytes.toString('utf8').trim()
  if (!text) return undefined
  let value: {format?: unknown} | null
  try {
    value = JSON.parse(text) as typeof value
  } catch {
    if (mayBeTorn) return undefined
    throw damaged(
      where,
      /^(?:<{7}|={7}|>{7})/.test(text)
        ? 'it holds a git conflict marker; keep the lines of both sides'
        : 'it is not JSON',
    )
  }
  if (!isUtf8(bytes)) throw damaged(where, 'it is not UTF-8')
  requireFormat(value?.format, JOURNAL_FORMAT, where)
  const issue = eventSchema.safeParse(value).error?.issues[0]
  if (issue) throw damaged(where, `${issue.path.join('.')}: ${issue.message}`)
  return value as JournalEvent
}
