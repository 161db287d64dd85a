import fs from 'node:fs'
import path from 'node:path'
import writeFileAtomic from 'write-file-atomic'

/** Writes a file, and its folders, so that a crash leaves the old content or the new. */
export function writeWhole(file: string, data: string | Buffer): void {
  fs.mkdirSync(path.dirname(file), {recursive: true})
  writeFileAtomic.sync(file, data)
  syncFolder(path.dirname(file))
}

/** Makes a new or renamed entry survive a power cut. Windows can't open a folder, and needs no such step. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return
  const descriptor = fs.openSync(folder, 'r')
  try {
    fs.fsyncSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** The names in a folder, sorted; none if it doesn't exist. */
export function listFolder(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : []
}

/** A relative path as it is stored and shown on every system: with `/`, in NFC. */
export function portablePath(from: string, to: string): string {
  return path.relative(from, to).split(path.sep).join('/').normalize('NFC') || '.'
}
