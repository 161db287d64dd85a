import fs from 'node:fs'
import path from 'node:path'
import {listFolder, writeWhole} from '../base/files.js'
import {journalFiles, parseLine} from './journal/reader.js'
import {newJournalName} from './journal/writer.js'
import type {WorkingSet} from './working-set.js'

/**
 * Erases cases and their whole history from the journals and caches, for personal data. Frozen versions and git's
 * history are not touched. Running it again finishes a purge that was cut short.
 */
export function purgeCases(set: WorkingSet, ids: readonly string[]): void {
  // The marker keeps a case purged when a branch that still has it is merged.
  set.write(
    {action: 'purge', by: set.author},
    ids.map((id) => ({case: id, follows: [], purged: true})),
  )
  const {folder} = set.journal
  for (const name of listFolder(folder)) {
    const isLeftOver = /\.jsonl\.\d+$/.test(name)
    if (isLeftOver) fs.rmSync(path.join(folder, name), {force: true})
  }
  const purged = new Set(ids)
  for (const file of journalFiles(folder)) {
    if (withoutCases(file, purged) === undefined) continue
    // A writer that finds its file gone starts another, so nothing can be appended while we rewrite.
    const taken = path.join(folder, newJournalName())
    fs.renameSync(file, taken)
    writeWhole(taken, withoutCases(taken, purged) ?? fs.readFileSync(taken))
  }
  fs.rmSync(set.workspace.cachePath('jobs', set.name), {recursive: true, force: true})
  set.refresh()
}

/** The file's text without those cases; nothing if it holds none of them. */
function withoutCases(file: string, ids: Set<string>): string | undefined {
  const lines = fs.readFileSync(file, 'utf8').split('\n')
  let changed = false
  const rewritten = lines.map((line, index) => {
    const event = parseLine(Buffer.from(line), `${file}, line ${index + 1}`, index === lines.length - 1)
    if (!event) {
      changed ||= [...ids].some((id) => line.includes(id))
      return ''
    }
    const changes = event.changes.filter((change) => change.purged ?? !ids.has(change.case ?? ''))
    changed ||= changes.length < event.changes.length
    return `${JSON.stringify({...event, changes})}\n`
  })
  return changed ? rewritten.join('') : undefined
}
