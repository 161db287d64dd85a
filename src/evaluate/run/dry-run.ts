// What a run would ask and cost. No agent or model is called, no command is started, and no run is stored.
import {sum, tally} from '../../base/collections.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {loadResults} from '../../dataset/runs/results.js'
import {listRuns, resolveRun} from '../../dataset/runs/store.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import type {Model} from '../../models/model.js'
import {isAddress} from '../../workspace/config-schema.js'
import {Workspace} from '../../workspace/workspace.js'
import {briefOf} from '../conversation/brief.js'
import {SCRIPT} from '../conversation/script-user.js'
import {estimateJudging, type EstimateOptions, type JudgingEstimate} from '../judges/estimate.js'
import {openRunScorers, openUser, type RunScorers, type RunOptions} from './job.js'
import {casesToRun} from './start.js'

/** The keys are those of `run --dry-run --json`. */
export interface RunForecast {
  dry_run: true
  version: string
  cases: number
  categories: Record<string, number>
  /** The cases that are held back because they write. */
  skipped: string[]
  agent_calls: number
  /** Null where no case has a user who may go on. `most_turns` come on top of `agent_calls`. */
  user: {name: string; cases: number; most_turns: number; most_calls: number} | null
  judge: string | null
  scorers: string[]
  estimate: JudgingEstimate
  /** The run whose replies the estimate rests on. Without one, it rests on the expected answers. */
  based_on: string | null
}

export interface PlannedRun {
  forecast: RunForecast
  judge: Model | undefined
}

export async function forecastRun(
  workspace: Workspace,
  dataset: DatasetPlace,
  options: RunOptions,
): Promise<PlannedRun> {
  const offline = withoutServers(workspace)
  const {version, cases, heldBack} = await casesToRun(offline, dataset, options)
  const panel = await openRunScorers(offline, options)
  const {repeat = 1} = options
  const earlier = panel.judge && listRuns(dataset).findLast(({manifest}) => manifest.state === 'finished')
  return forecastOf(
    workspace,
    cases,
    panel,
    {repeat, like: earlier && loadResults(earlier)},
    {
      version: version.name,
      skipped: heldBack.map(({id}) => id),
      agent_calls: cases.length * repeat,
      user: userForecast(cases, await openUser(cases, options, panel), repeat),
      based_on: earlier?.id ?? null,
    },
  )
}

export async function forecastRescore(
  workspace: Workspace,
  dataset: DatasetPlace,
  typed: string,
  options: RunOptions,
): Promise<PlannedRun> {
  const source = resolveRun(dataset, typed)
  const answers = loadResults(source)
  const {version, date, skipped} = source.manifest
  const panel = await openRunScorers(withoutServers(workspace), options, source)
  const run = {version, skipped: skipped.map((it) => it.case), agent_calls: 0, user: null, based_on: source.id}
  return forecastOf(
    workspace,
    answers.map((result) => result.case),
    panel,
    {answers, date},
    run,
  )
}

function forecastOf(
  workspace: Workspace,
  cases: readonly Case[],
  {judge, scorers}: RunScorers,
  replies: EstimateOptions,
  run: Pick<RunForecast, 'version' | 'skipped' | 'agent_calls' | 'user' | 'based_on'>,
): PlannedRun {
  const forecast: RunForecast = {
    dry_run: true,
    ...run,
    cases: cases.length,
    categories: tally(cases.map(({category}) => category)),
    judge: judge?.id ?? null,
    scorers: scorers.map(({name}) => name),
    estimate: estimateJudging(cases, scorers, workspace, judge, replies),
  }
  return {forecast, judge}
}

/** A model is asked after each of the agent's turns, and once more about a whole scenario. Retries are not counted. */
function userForecast(cases: readonly Case[], model: Model | undefined, repeat: number): RunForecast['user'] {
  const turns = cases.flatMap((testCase) => briefOf(testCase)?.max_turns ?? [])
  if (turns.length === 0) return null
  return {
    name: model?.id ?? SCRIPT,
    cases: turns.length,
    most_turns: (sum(turns) - turns.length) * repeat,
    most_calls: model ? (sum(turns) + cases.filter(isScenario).length) * repeat : 0,
  }
}

/** To learn whether a tool writes, a run may start or ask the server that defines it. Here its name has to do. */
function withoutServers(workspace: Workspace): Workspace {
  const config = {...workspace.config, sources: workspace.config.sources.filter(({path}) => !isAddress(path))}
  const offline = Workspace.at(workspace.root)
  offline.config = config
  return offline
}
