import fs from 'node:fs'
import path from 'node:path'
import {systemCode} from '../../base/errors.js'
import {listFolder, syncFolder} from '../../base/files.js'
import {randomId} from '../../base/hash.js'
import {versionFolder, type DatasetPlace} from './store.js'

const PREFIX = '.export-'
const ABANDONED_AFTER_MS = 3_600_000

/**
 * Has `write` fill a hidden folder, then renames it, so that a version is whole or absent. Says false, and leaves
 * nothing, if another export took the name first.
 */
export async function placeVersion(
  dataset: DatasetPlace,
  name: string,
  write: (folder: string) => Promise<void>,
): Promise<boolean> {
  removeAbandoned(dataset)
  const staging = stagingFolder(dataset)
  const draft = path.join(staging, 'version')
  try {
    fs.mkdirSync(draft, {recursive: true})
    fs.writeFileSync(path.join(staging, '.gitignore'), '*\n')
    await write(draft)
    syncFolder(draft)
    fs.mkdirSync(versionFolder(dataset), {recursive: true})
    if (!renameUnlessTaken(draft, versionFolder(dataset, name))) return false
    for (const folder of [versionFolder(dataset), dataset.folder]) syncFolder(folder)
    return true
  } finally {
    remove(staging)
  }
}

/** No system renames over a folder that holds files, but each has its own error for it. */
function renameUnlessTaken(from: string, to: string): boolean {
  try {
    fs.renameSync(from, to)
    return true
  } catch (error) {
    if (fs.existsSync(to)) return false
    throw error
  }
}

function removeAbandoned(dataset: DatasetPlace): void {
  for (const name of listFolder(dataset.folder).filter((it) => it.startsWith(PREFIX))) {
    const folder = path.join(dataset.folder, name)
    try {
      if (Date.now() - fs.statSync(folder).mtimeMs < ABANDONED_AFTER_MS) continue
      // Its owner may only be asleep. Once renamed, it can't become a version while it is half removed.
      const claimed = stagingFolder(dataset)
      fs.renameSync(folder, claimed)
      remove(claimed)
    } catch (error) {
      if (systemCode(error) !== 'ENOENT') throw error
    }
  }
}

function stagingFolder(dataset: DatasetPlace): string {
  return path.join(dataset.folder, PREFIX + randomId(8))
}

/** The tables go before the `.gitignore` that hides them. */
function remove(staging: string): void {
  for (const folder of [path.join(staging, 'version'), staging]) fs.rmSync(folder, {recursive: true, force: true})
}
