// `--mlflow`, for `run` and `report`.
import {CasemillError} from '../../base/errors.js'
import {resolveRun} from '../../dataset/runs/store.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import {logRun, maskedFindings, type LoggedRun, type MlflowTarget} from '../../evaluate/report/mlflow.js'
import {MlflowClient} from '../../remote/mlflow/client.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {interruptible} from '../cli/interrupt.js'
import type {WrittenReport} from './write.js'

export interface LoggedReport extends LoggedRun {
  /** Of the report on this machine. */
  path: string
}

/** Sends nothing. Call it before the work, so that a server that isn't set is found out at no cost. */
export function trackerFor({mlflow, experiment}: {mlflow?: boolean; experiment?: string}): MlflowTarget | undefined {
  return mlflow ? {client: new MlflowClient(), experiment} : undefined
}

/** A failure carries `result`, and says how to try again. */
export async function logReport(
  tracker: MlflowTarget,
  workspace: Workspace,
  written: WrittenReport,
  result: object,
): Promise<LoggedReport> {
  const {findings, path} = written
  try {
    const {reportHtml} = await import('./page.js')
    const html = reportHtml(await maskedFindings(workspace, findings), new Templates(workspace.root))
    return {...(await interruptible((signal) => logRun(tracker, findings, html, signal))), path}
  } catch (error) {
    if (!(error instanceof CasemillError)) throw error
    const {id, manifest} = findings.run
    const experiment = tracker.experiment === undefined ? '' : ` --experiment ${JSON.stringify(tracker.experiment)}`
    const dataset = manifest.dataset === 'main' ? '' : ` --dataset ${manifest.dataset}`
    const again = `casemill report ${id} --mlflow${experiment}${dataset}`
    throw error.with(
      `${error.message}\nRun ${id} is saved here, and is not whole in MLflow. To log it, run: ${again}`,
      result,
    )
  }
}

export async function logStoredRun(
  tracker: MlflowTarget,
  workspace: Workspace,
  dataset: DatasetPlace,
  summary: {run: string},
): Promise<LoggedReport> {
  // Only a run that is logged pays for loading the report and the readers of sources.
  const {writeReport} = await import('./write.js')
  return logReport(tracker, workspace, await writeReport(workspace, dataset, resolveRun(dataset, summary.run)), summary)
}

export function loggedLines({experiment, url, report, path}: LoggedReport): string[] {
  const left = `This MLflow keeps artifacts where casemill can't upload them, so the report stays in ${path}`
  return [`Logged to the MLflow experiment "${experiment}": ${url}`, ...(report ? [] : [left])]
}
