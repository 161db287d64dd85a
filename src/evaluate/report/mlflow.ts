import type {MlflowClient} from '../../remote/mlflow/client.js'
import {ensureExperiment} from '../../remote/mlflow/experiments.js'
import {keyPart, TrackedRun} from '../../remote/mlflow/runs.js'
import {maskValue} from '../../text/personal-data.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {RunFindings} from './gather.js'

const REPORT_FILE = 'report.html'
/** MLflow's own digests are short. The whole one is a parameter. */
const DIGEST_LENGTH = 32

export interface MlflowTarget {
  client: MlflowClient
  experiment?: string
}

export interface LoggedRun {
  run_id: string
  experiment: string
  url: string
  /** Whether the report is among the run's artifacts. */
  report: boolean
}

/**
 * The findings as others may see them. All of them are walked, whatever their fields, and before a page is made of
 * them, since a page cuts long texts and half a secret can't be recognised.
 */
export async function maskedFindings(workspace: Workspace, {run, ...findings}: RunFindings): Promise<RunFindings> {
  const masked = maskValue(findings)
  const hasSql = findings.results.some(
    ({case: {expectations}, attempts}) =>
      expectations.expected_sql ??
      expectations.expected_result ??
      attempts.some(({answer}) => answer?.reply?.sql?.length),
  )
  if (!hasSql) return {run, ...masked}
  const [{openContext}, {withoutWithheld}] = await Promise.all([
    import('../context.js'),
    import('../judges/withheld.js'),
  ])
  const context = openContext(workspace)
  return {run, ...(await withoutWithheld(masked, context).finally(() => context.close()))}
}

/** Logs a run, or completes what an earlier try logged of it. */
export async function logRun(
  tracker: MlflowTarget,
  findings: RunFindings,
  html: string,
  signal?: AbortSignal,
): Promise<LoggedRun> {
  const {run, decision, diagnosis} = findings
  const {dataset, version, digest, agent, judge, repeat, scorers, state, created_at, finished_at} = run.manifest
  const ended = finished_at ? Date.parse(finished_at) : Date.now()
  const experiment = await ensureExperiment(tracker.client, tracker.experiment)
  const tag = {key: 'casemill.run', value: keyPart(run.id)}
  const identity = {
    experiment: experiment.id,
    name: `${dataset} ${version} ${run.id}`,
    tag,
    started: Date.parse(created_at),
  }
  const tracked = await TrackedRun.open(tracker.client, identity, signal)

  await tracked.log('metrics', figuresOf(findings), ended)
  await tracked.log('params', {
    ...{dataset, version, digest, agent: agent.name, judge: judge ?? 'none', repeat: String(repeat)},
    ...(run.manifest.judge_effort && {judge_effort: run.manifest.judge_effort}),
    ...Object.fromEntries(scorers.map((scorer) => [`scorer/${keyPart(scorer.name)}`, scorer.version])),
  })
  await tracked.log('tags', {
    'casemill.verdict': decision.verdict,
    'casemill.causes': diagnosis.causes.map(({cause, count}) => `${cause} ${count}`).join(', ') || 'none',
  })
  await tracked.logDataset({
    name: `${dataset} ${version}`,
    digest: digest.slice(0, DIGEST_LENGTH),
    source_type: 'local',
    source: JSON.stringify({uri: `evals/${dataset}/versions/${version}/cases.parquet`}),
  })
  const report = await tracked.upload(REPORT_FILE, html)
  await tracked.end(state === 'finished' ? 'FINISHED' : 'KILLED', ended)
  return {run_id: tracked.id, experiment: experiment.name, url: tracked.url, report}
}

/** `NAME/mean` is also what `mlflow.genai.evaluate` calls a scorer's mean. What wasn't scored has none. */
function figuresOf({decision, categories, summary}: RunFindings): Record<string, number> {
  const tested = Object.entries(decision.metrics).filter(([, {scored, unscored}]) => scored + unscored > 0)
  const figures: (readonly [string, number | null | undefined])[] = [
    ['cases', decision.cases],
    ['agent_errors', decision.agent_errors.length],
    ['latency_ms/median', summary.latency_ms?.median],
    ['latency_ms/p95', summary.latency_ms?.p95],
    ['tokens/input', summary.tokens?.input],
    ['tokens/output', summary.tokens?.output],
    ...tested.flatMap(([name, metric]) => [
      ...(['mean', 'low', 'high', 'scored', 'unscored'] as const).map(
        (part) => [`${keyPart(name)}/${part}`, metric[part]] as const,
      ),
      ...categories.map(
        ({category, metrics}) => [`${keyPart(name)}/category/${keyPart(category)}`, metrics[name]?.mean] as const,
      ),
    ]),
  ]
  return Object.fromEntries(figures.flatMap(([key, value]) => (typeof value === 'number' ? [[key, value]] : [])))
}
