import fs from 'node:fs'
import path from 'node:path'
import {globSync} from 'tinyglobby'
import {realData} from '../support/folders.js'

/** The 30 longest English policy files, by their path in a workspace. Ragas crashes on a folder with short ones. */
export function policyFiles() {
  const folders = ['docs-en-after', 'docs-en'].flatMap((name) => realData(name) ?? [])
  if (folders.length === 0) throw new Error('Set REAL_DATA to a folder whose docs-en/ holds Markdown documents.')
  const files = folders.flatMap((cwd) => globSync('**/*.md', {cwd, absolute: true}).sort())
  return Object.fromEntries(
    files
      .map((file, index) => [`docs/${index}-${path.basename(file)}`, fs.readFileSync(file)])
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, 30),
  )
}
