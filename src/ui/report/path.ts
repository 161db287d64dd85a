import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import type {Run} from '../../dataset/runs/store.js'
import type {Workspace} from '../../workspace/workspace.js'

/** Where a report goes. It can be made again at any time, so by default it stays out of git. */
export function reportPath(workspace: Workspace, run: Run, out: string | undefined): string {
  const name = `${run.id}.html`
  if (out === undefined) return workspace.makeCachePath('reports', name)
  if (/[/\\]$/.test(out) || fs.statSync(out, {throwIfNoEntry: false})?.isDirectory()) return path.resolve(out, name)
  if (/\.html?$/i.test(out)) return path.resolve(out)
  throw new InputError(
    'bad_out',
    `--out ${out} is neither a folder nor an HTML file. Name one, as in: --out report.html`,
  )
}
