import {InputError} from '../../base/errors.js'
import type {Case} from '../../case/schema.js'
import type {RunManifest} from '../../dataset/runs/manifest.js'
import type {PlannedCase} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import type {Model} from '../../models/model.js'
import {takesBaseUrl, type StoredModel, type Servers} from '../../models/servers.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {AgentOptions, AgentUnderTest} from '../agents/open.js'
import {briefOf} from '../conversation/brief.js'
import {SCRIPT} from '../conversation/script-user.js'
import {scorerApplies} from '../conversation/views.js'
import type {Scorer} from '../scorer.js'
import {allowedCalls} from '../scorers/allowed-calls.js'
import {chooseScorers} from '../scorers/registry.js'
import type {RunFilters} from './selection.js'

export interface RunOptions {
  /** As typed. By default, the latest. */
  version?: string
  agent: AgentOptions
  /** A model's id, or `none`. By default the config's judge, or else its model. */
  judge?: string
  /** The model that plays the user, or `script`. By default the judge, and without one the script. */
  user?: string
  scorers?: string[]
  repeat?: number
  allowWrites?: boolean
  filters?: RunFilters
}

export interface RunScorers {
  judge: Model | undefined
  scorers: Scorer[]
}

/** A stored run, and all that is needed to carry it on. */
export interface RunJob extends RunScorers {
  workspace: Workspace
  run: Run
  /** Absent when the run asks nothing more. */
  subject: AgentUnderTest | undefined
  /** Plays the user. Without it, the script does. */
  user?: Model
  warnings: string[]
}

type Stored = Pick<Run, 'id' | 'manifest'>

export const NO_JUDGE = 'none'

/** The scorers, and the judge if any of them asks one. `source` is the run whose answers they will score. */
export async function openRunScorers(workspace: Workspace, options: RunOptions, source?: Run): Promise<RunScorers> {
  // Scorers read the sources only once the agent has been paid for.
  workspace.trust.requireSources()
  const named = options.judge?.trim() || workspace.config.judge
  const judge =
    named?.toLowerCase() === NO_JUDGE ? undefined : await options.agent.openModel(named, source && judgeOf(source))
  const chosen = await chooseScorers(options.scorers, {workspace, hasJudge: judge !== undefined})
  // A forbidden call or an unexpected write counts, whichever scorers were asked for.
  const scorers = chosen.includes(allowedCalls) ? chosen : [...chosen, allowedCalls]
  if (!judge || !scorers.some((it) => it.needsJudge || it.mayAskJudge)) return {scorers, judge: undefined}
  if (source) requireSameServer(source, judge, options.agent.servers)
  return {scorers, judge}
}

/** The model that plays the user. Nothing for the script, and where no case has a user. `source` is being resumed. */
export async function openUser(
  cases: readonly Case[],
  options: RunOptions,
  {judge}: RunScorers,
  source?: Stored,
): Promise<Model | undefined> {
  const named = options.user?.trim() || (source && (source.manifest.user ?? SCRIPT))
  if (!cases.some(briefOf) || [SCRIPT, NO_JUDGE].includes(named?.toLowerCase() ?? '')) return undefined
  const earlier = source && {id: source.manifest.user ?? null, address: source.manifest.user_address}
  return named ? options.agent.openModel(named, earlier) : judge
}

export function describeUser(
  cases: readonly Case[],
  user: Model | undefined,
): Pick<RunManifest, 'user' | 'user_address'> {
  return cases.some(briefOf) ? {user: user?.id ?? SCRIPT, ...(user?.address && {user_address: user.address})} : {}
}

export function judgeOf({manifest}: Stored): StoredModel {
  return {id: manifest.judge, address: manifest.judge_address}
}

/** The answers of a run go to a namesake of its judge on another server only if `--base-url` says so. */
export function requireSameServer({id, manifest}: Stored, judge: Model, servers: Servers | undefined): void {
  const {judge_address: address} = manifest
  if (judge.id !== manifest.judge) return
  if (address === undefined) return requireKnownServer({id, manifest}, judge.id, judge.address, servers)
  if (address === judge.address || !takesBaseUrl(judge.id) || servers?.baseUrlFor(judge.id)) return
  throw new InputError(
    'run_differs',
    `Run ${id} was judged by ${judge.id} at ${address}, and that name leads to ${judge.address} here. Nothing was sent. Say which server you mean with --base-url.`,
  )
}

/** For a run that didn't record where its model was: `--base-url` may have named any server, so the user must say. */
export function requireKnownServer({id}: Stored, model: string, found: string | undefined, servers?: Servers): void {
  if (!takesBaseUrl(model) || servers?.baseUrlFor(model)) return
  throw new InputError(
    'run_differs',
    `Run ${id} doesn't say which server ${model} was on, so nothing was sent. If it was ${found}, add: --base-url ${found}`,
  )
}

export function describeScoring({
  judge,
  scorers,
}: RunScorers): Pick<RunManifest, 'judge' | 'judge_address' | 'judge_effort' | 'scorers'> {
  return {
    judge: judge?.id ?? null,
    ...(judge?.address && {judge_address: judge.address}),
    ...(judge?.effort && {judge_effort: judge.effort}),
    scorers: scorers.map(({name, needsJudge, version}) => ({name, needs_judge: needsJudge, version})),
  }
}

export function planCases(cases: readonly Case[], {scorers}: RunScorers): PlannedCase[] {
  return cases.map((testCase) => ({
    case: testCase,
    metrics: scorers.filter((scorer) => scorerApplies(scorer, testCase)).map(({name}) => name),
  }))
}
