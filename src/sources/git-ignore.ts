import fs from 'node:fs'
import path from 'node:path'
import ignore, {type Ignore} from 'ignore'
import {portablePath} from '../base/files.js'

interface Rules {
  folder: string
  patterns: Ignore
}

/** The `.gitignore` files that bear on what lies under `base`. What the user named is read even if git ignores it. */
export class GitIgnore {
  private readonly rulesByFolder = new Map<string, Rules[]>()

  constructor(readonly base: string) {}

  ignores(file: string, isFolder: boolean): boolean {
    if (file === this.base) return false
    for (const {folder, patterns} of this.rulesFor(path.dirname(file))) {
      const {ignored, unignored} = patterns.test(portablePath(folder, file) + (isFolder ? '/' : ''))
      if (ignored || unignored) return ignored
    }
    return false
  }

  /** The nearest first, up to the top of the repository. */
  private rulesFor(folder: string): Rules[] {
    let rules = this.rulesByFolder.get(folder)
    if (!rules) {
      const isTop = path.dirname(folder) === folder || fs.existsSync(path.join(folder, '.git'))
      rules = [...this.read(folder), ...(isTop ? [] : this.rulesFor(path.dirname(folder)))]
      this.rulesByFolder.set(folder, rules)
    }
    return rules
  }

  private read(folder: string): Rules[] {
    const file = path.join(folder, '.gitignore')
    if (!fs.existsSync(file)) return []
    const patterns = ignore().add(fs.readFileSync(file, 'utf8').normalize('NFC'))
    const base = `${portablePath(folder, this.base)}/`
    return ignore.isPathValid(base) && patterns.ignores(base) ? [] : [{folder, patterns}]
  }
}
