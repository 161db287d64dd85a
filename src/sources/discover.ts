import fs from 'node:fs'
import path from 'node:path'
import {globSync, isDynamicPattern} from 'tinyglobby'
import {InputError, messageOf} from '../base/errors.js'
import {listFolder, portablePath} from '../base/files.js'
import {didYouMean} from '../base/wording.js'
import type {Workspace} from '../workspace/workspace.js'
import {GitIgnore} from './git-ignore.js'

export interface Skipped {
  uri: string
  reason: string
}

export interface Found {
  uri: string
  file: string
}

/** Lists the files that sources name, each once however many paths lead to it. */
export class Discovery {
  readonly skipped: Skipped[] = []
  private readonly seen = new Set<string>()

  constructor(private readonly workspace: Workspace) {}

  /** `source` is a file, folder or glob, relative to the workspace. */
  find(source: string): Found[] {
    const {root} = this.workspace
    const named = onDisk(path.resolve(root, source))
    if (named) return this.visit(named, new GitIgnore(named))
    if (!isDynamicPattern(source)) throw missing(root, source)

    const fixed = source.split('/').findIndex((part) => isDynamicPattern(part))
    const base = onDisk(path.resolve(root, source.split('/').slice(0, Math.max(fixed, 0)).join('/')))
    const pattern = source.split('/').slice(Math.max(fixed, 0)).join('/')
    const matches = base
      ? globSync([pattern, pattern.normalize('NFD')], {
          cwd: base,
          absolute: true,
          onlyFiles: false,
          expandDirectories: false,
          caseSensitiveMatch: false,
          followSymbolicLinks: false,
          ignore: ['**/node_modules'],
        })
      : []
    if (!base || matches.length === 0) {
      throw new InputError('source_missing', `Nothing matches "${source}" in ${root}. Check the pattern.`)
    }
    const ignore = new GitIgnore(base)
    return matches.sort().flatMap((match) => this.visit(path.resolve(match), ignore))
  }

  private visit(file: string, ignore: GitIgnore): Found[] {
    const uri = portablePath(this.workspace.root, file)
    const skip = (reason: string): Found[] => {
      this.skipped.push({uri, reason})
      return []
    }
    try {
      const stats = fs.statSync(file)
      const real = fs.realpathSync(file)
      if (this.seen.has(real)) return []
      if (this.workspace.owns(real)) return file === ignore.base ? skip("it is casemill's own, not a source") : []
      if (path.basename(file).startsWith('.') && uri !== '.') return file === ignore.base ? skip('it is hidden') : []
      if (ignore.ignores(file, stats.isDirectory())) return skip('.gitignore excludes it')
      this.seen.add(real)
      if (stats.isFile()) return [{uri, file}]
      if (!stats.isDirectory()) return skip('it is not a regular file')
      if (path.basename(file) === 'node_modules' && file !== ignore.base) return skip('it holds installed packages')
      return listFolder(file).flatMap((name) => this.visit(path.join(file, name), ignore))
    } catch (error) {
      return skip(`it can't be opened (${messageOf(error)})`)
    }
  }
}

/** The path as the disk spells it: macOS writes Hangul names decomposed, and they travel in archives. */
export function onDisk(file: string): string | undefined {
  if (fs.existsSync(file)) return file
  const parent = path.dirname(file) === file ? undefined : onDisk(path.dirname(file))
  if (!parent || !fs.statSync(parent).isDirectory()) return undefined
  const wanted = path.basename(file).normalize('NFC')
  const name = listFolder(parent).find((entry) => entry.normalize('NFC') === wanted)
  return name && path.join(parent, name)
}

function missing(root: string, source: string): InputError {
  const file = path.resolve(root, source)
  const parent = path.dirname(file)
  const siblings = fs.statSync(parent, {throwIfNoEntry: false})?.isDirectory() ? listFolder(parent) : []
  return new InputError(
    'source_missing',
    `The source "${source}" doesn't exist (looked for ${file}).${didYouMean(path.basename(file), siblings)} Check the path, here or under "sources" in casemill.yaml.`,
  )
}
