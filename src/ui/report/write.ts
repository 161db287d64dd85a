import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import {writeWhole} from '../../base/files.js'
import {requireOutputPath, startsLike} from '../../dataset/output-path.js'
import type {Run} from '../../dataset/runs/store.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import {gatherFindings, type RunFindings} from '../../evaluate/report/gather.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {reportHtml} from './page.js'

/** The content policy at the top of every report. */
const REPORT = /"default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"/

export interface WrittenReport {
  findings: RunFindings
  html: string
  path: string
}

export async function writeReport(
  workspace: Workspace,
  dataset: DatasetPlace,
  run: Run,
  options: {out?: string; language?: string; remote?: boolean} = {},
): Promise<WrittenReport> {
  const name = `${run.id}.html`
  const named = options.out === undefined ? undefined : reportPath(options.out, name)
  if (named) await requireOutputPath(workspace, named, startsLike(REPORT))
  const findings = await gatherFindings(workspace, dataset, run, options)
  const html = reportHtml(findings, new Templates(workspace.root))
  if (named) writeWhole(named, html)
  // It can be made again at any time, so by default it stays out of git.
  return {findings, html, path: named ?? workspace.cache.write(['reports', name], html)}
}

function reportPath(out: string, name: string): string {
  if (/[/\\]$/.test(out) || fs.statSync(out, {throwIfNoEntry: false})?.isDirectory()) return path.resolve(out, name)
  if (/\.html?$/i.test(out)) return path.resolve(out)
  throw new InputError(
    'bad_out',
    `--out ${out} is neither a folder nor an HTML file. Name one, as in: --out report.html`,
  )
}
