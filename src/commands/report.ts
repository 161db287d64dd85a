import {pathToFileURL} from 'node:url'
import {Args, Flags} from '@oclif/core'
import {writeWhole} from '../base/files.js'
import {resolveRun} from '../dataset/runs/store.js'
import {datasetAt} from '../dataset/versions/store.js'
import {gatherFindings} from '../evaluate/report/gather.js'
import {BaseCommand} from '../ui/base-command.js'
import {explainingFlags} from '../ui/report/flags.js'
import {reportHtml} from '../ui/report/page.js'
import {reportPath} from '../ui/report/path.js'
import {Templates} from '../workspace/templates.js'

export default class Report extends BaseCommand {
  static override summary = "Write a run's scores, trend, causes and cases as one HTML file."
  static override description =
    'The file needs no network and runs no script. It holds the answers and what the agent retrieved.'
  static override examples = ['casemill report', 'casemill report previous --out report.html --language ko']
  static override args = {run: Args.string({description: 'A run. By default the latest, finished or not.'})}
  static override flags = {
    out: Flags.string({
      char: 'o',
      summary: 'An HTML file or a folder. By default, .casemill/reports.',
      helpValue: 'PATH',
    }),
    ...explainingFlags,
  }

  async run(): Promise<object> {
    const {args, flags} = await this.parse(Report)
    const workspace = this.workspace()
    const dataset = datasetAt(workspace, flags.dataset)
    const run = resolveRun(dataset, args.run)
    const path = reportPath(workspace, run, flags.out)
    const findings = await gatherFindings(workspace, dataset, run, flags)
    writeWhole(path, reportHtml(findings, new Templates(workspace.root)))
    const {language, warnings} = findings.diagnosis
    for (const warning of warnings) this.note(warning)
    this.say(`Wrote the report of run ${run.id}. Open it in a browser:`, pathToFileURL(path).href)
    return {run: run.id, path, language, verdict: findings.decision.verdict}
  }
}
