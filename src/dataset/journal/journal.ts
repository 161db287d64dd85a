import {addTo} from '../../base/collections.js'
import {randomId} from '../../base/hash.js'
import {JOURNAL_FORMAT, type Change, type Entry, type JournalEvent, type PlacedEvent} from './event.js'
import {JournalReader} from './reader.js'
import {JournalWriter} from './writer.js'

export type RecordKind = 'case' | 'guideline'

export type Header = Pick<JournalEvent, 'by' | 'action' | 'undoes'>

/** All the events of a dataset, by id and by the record that they change. */
export class Journal {
  readonly events = new Map<string, PlacedEvent>()
  readonly entries = {case: new Map<string, Entry[]>(), guideline: new Map<string, Entry[]>()}
  private reader: JournalReader
  private readonly writer: JournalWriter
  private lastWritten = 0

  constructor(readonly folder: string) {
    this.reader = new JournalReader(folder)
    this.writer = new JournalWriter(folder)
  }

  /** Takes in what others wrote. Returns those events, or `all` if files were replaced and all was read anew. */
  read(): PlacedEvent[] | 'all' {
    if (!this.reader.outdated) return this.reader.readNew().filter((event) => this.add(event))
    const reader = new JournalReader(this.folder)
    const events = reader.readNew()
    this.reader = reader
    for (const index of [this.events, this.entries.case, this.entries.guideline]) index.clear()
    for (const event of events) this.add(event)
    return 'all'
  }

  write(header: Header, changes: Change[]): PlacedEvent {
    // One writer's events never share a time, so that lists show them in the order they were made.
    this.lastWritten = Math.max(Date.now(), this.lastWritten + 1)
    const at = new Date(this.lastWritten).toISOString()
    const event: JournalEvent = {format: JOURNAL_FORMAT, id: randomId(16), at, ...header, changes}
    this.writer.append(event)
    const placed = {...event, where: this.folder}
    this.add(placed)
    return placed
  }

  /** The events that follow one which no file holds, as when a journal file was not committed. */
  orphans(): PlacedEvent[] {
    return [...this.events.values()].filter(({changes}) =>
      changes.some(({follows}) => follows.some((id) => !this.events.has(id))),
    )
  }

  private add(event: PlacedEvent): boolean {
    if (this.events.has(event.id)) return false
    this.events.set(event.id, event)
    for (const change of event.changes) {
      const {kind, id} = recordOf(change)
      addTo(this.entries[kind], id, {event, change})
    }
    return true
  }
}

export function recordOf(change: Change): {kind: RecordKind; id: string} {
  return change.case === undefined ? {kind: 'guideline', id: change.guideline ?? ''} : {kind: 'case', id: change.case}
}
