import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {fileURLToPath} from 'node:url'

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url))
export const scratchRoot = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'casemill-test-')))

/** A new folder holding these files. It is removed when the tests end. */
export function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratchRoot, 'w-'))
  writeFiles(folder, files)
  return folder
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true})
    fs.writeFileSync(path.join(folder, name), content)
  }
}

/** Real documents and labelled sets, which the repository doesn't hold. Tests that need them skip without them. */
export function realData(name) {
  const file = path.join(process.env.REAL_DATA ?? path.join(projectRoot, '../shared/data'), name)
  return fs.existsSync(file) ? file : undefined
}
