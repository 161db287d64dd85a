import {pathToFileURL} from 'node:url'
import {Args, Flags} from '@oclif/core'
import {resolveRun} from '../dataset/runs/store.js'
import {datasetAt} from '../dataset/versions/store.js'
import type {GateVerdict} from '../evaluate/gate/checks.js'
import {BaseCommand} from '../ui/cli/base-command.js'
import {explainingFlags, mlflowFlags} from '../ui/report/flags.js'
import {loggedLines, logReport, trackerFor, type LoggedReport} from '../ui/report/mlflow.js'
import {writeReport} from '../ui/report/write.js'

export default class Report extends BaseCommand {
  static override summary = "Write a run's scores, trend, causes and cases as one HTML file."
  static override description =
    'The file needs no network and runs no script. It holds the answers and what the agent retrieved.'
  static override examples = [
    'casemill report',
    'casemill report previous --out report.html --language ko',
    'casemill report --mlflow',
  ]
  static override args = {run: Args.string({description: 'A run. By default the latest, finished or not.'})}
  static override flags = {
    out: Flags.string({
      char: 'o',
      summary: 'An HTML file or a folder. By default, .casemill/reports.',
      helpValue: 'PATH',
    }),
    ...explainingFlags,
    ...mlflowFlags,
  }

  async run(): Promise<{run: string; path: string; language: string; verdict: GateVerdict; mlflow?: LoggedReport}> {
    const {args, flags} = await this.parse(Report)
    const workspace = this.workspace()
    const dataset = datasetAt(workspace, flags.dataset)
    const tracker = trackerFor(flags)
    const written = await writeReport(workspace, dataset, resolveRun(dataset, args.run), flags)
    const {run, language, warnings} = written.findings.diagnosis
    for (const warning of warnings) this.note(warning)
    this.say(`Wrote the report of run ${run}. Open it in a browser:`, pathToFileURL(written.path).href)

    const result = {run, path: written.path, language, verdict: written.findings.decision.verdict}
    const mlflow = tracker && (await logReport(tracker, workspace, written, result))
    if (mlflow) this.say(...loggedLines(mlflow))
    return {...result, ...(mlflow && {mlflow})}
  }
}
