import {InputError, systemCode} from '../../base/errors.js'
import {didYouMean, snakeCase} from '../../base/wording.js'
import {readBaseline} from '../../dataset/baseline.js'
import {judgeStandings, type JudgeStanding} from '../../dataset/calibrations.js'
import {readGateRecord, writeGateRecord} from '../../dataset/runs/gate-record.js'
import type {RunManifest} from '../../dataset/runs/manifest.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import {resolveRun, type Run} from '../../dataset/runs/store.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {RunComparison} from '../compare/compare.js'
import {OUTCOME} from '../outcome.js'
import {checkBaseline, NO_BASELINE} from './baseline.js'
import {metricIn} from './threshold-checks.js'
import {rulesOf, type GateRules, type RuleOverrides} from './thresholds.js'
import {decide, type Decision} from './verdict.js'
import {asFrozen, checkLatestVersion, checkPurged, checkSources, heldBackCases} from './version.js'

export interface GateOptions extends RuleOverrides {
  run?: string
  /** A run, or `none`. By default, the saved baseline. */
  baseline?: string
}

export interface GateResult
  extends Decision, Pick<RunManifest, 'dataset' | 'version' | 'digest' | 'judge' | 'skipped'> {
  run: string
  agent: string
  baseline: RunComparison | null
  calibrations: JudgeStanding[]
  warnings: string[]
}

/** Decides on a run, and notes the verdict beside it. */
export async function gateRun(workspace: Workspace, dataset: DatasetPlace, options: GateOptions): Promise<GateResult> {
  const rules = rulesOf(workspace.config, options)
  const typed = options.baseline?.trim().toLowerCase()
  const hasBaseline = typed === undefined ? readBaseline(dataset) !== undefined : typed !== NO_BASELINE
  if (rules.thresholds.length === 0 && rules.maxLatency === undefined && !hasBaseline) {
    const cause = options.only ? '--only leaves no threshold' : '"thresholds" in casemill.yaml is empty'
    throw new InputError('no_thresholds', `${cause}, so nothing could fail. Add --min NAME=SHARE or --baseline RUN.`)
  }
  const run = resolveRun(dataset, options.run)
  await requireKnownMetrics(workspace, run, rules)
  const isNamed = options.run !== undefined && options.run.trim().toLowerCase() !== 'latest'
  const result = await assessRun(workspace, dataset, run, {...options, isNamed})
  record(run, result)
  return result
}

/** The verdict alone, which changes nothing. */
export async function assessRun(
  workspace: Workspace,
  dataset: DatasetPlace,
  run: Run,
  options: GateOptions & {isNamed: boolean},
  results: readonly CaseResult[] = loadResults(run),
): Promise<GateResult> {
  const rules = rulesOf(workspace.config, options)
  const gated = rules.thresholds.flatMap(({metric, is_default}) => (is_default ? [] : (metricIn(run, metric) ?? [])))
  const only = options.only && gated.length > 0
  const baseline = checkBaseline(dataset, run, results, {typed: options.baseline, gated, only})
  const {checks, warnings} = await checkSources(workspace, run, asFrozen(dataset, run, results))
  const decision = decide(run, rules, results, {
    heldBack: heldBackCases(dataset, run),
    version: [...(options.isNamed ? [] : [checkLatestVersion(dataset, run)]), ...checks, ...checkPurged(run, results)],
    baseline: baseline.checks,
  })
  const {version, digest, agent, judge, skipped} = run.manifest
  return {
    ...decision,
    ...{run: run.id, dataset: run.manifest.dataset, version, digest, agent: agent.name, judge, skipped, warnings},
    baseline: baseline.comparison,
    calibrations: judgeStandings(dataset, run.manifest),
  }
}

function record(run: Run, {verdict, baseline, thresholds}: GateResult): void {
  const regressed = Boolean(baseline?.regression) || (readGateRecord(run)?.regressed ?? false)
  const missed = thresholds.flatMap(({status, name, min}) => (status === 'fail' ? `${name}=${min}` : []))
  try {
    writeGateRecord(run, {verdict, regressed, missed})
  } catch (error) {
    // A run on a read-only mount can still be decided on.
    if (!['EROFS', 'EACCES', 'EPERM'].includes(systemCode(error) ?? '')) throw error
  }
}

/** A misspelt name is the user's to mend, where a scorer that the run left out makes it incomplete. */
async function requireKnownMetrics(workspace: Workspace, {manifest}: Run, {thresholds}: GateRules): Promise<void> {
  const missingFrom = (scorers: readonly {name: string}[]): string | undefined =>
    thresholds
      .filter(({is_default}) => !is_default)
      .find(({metric}) => ![{name: OUTCOME}, ...scorers].some(({name}) => snakeCase(name) === snakeCase(metric)))
      ?.metric
  if (missingFrom(manifest.scorers) === undefined) return
  const {knownScorers} = await import('../scorers/registry.js')
  const known = await knownScorers(workspace)
  const unknown = missingFrom([...known, ...manifest.scorers])
  if (unknown === undefined) return
  const names = [OUTCOME, ...known.map(({name}) => name)]
  const hint = didYouMean(unknown, names) || ` The metrics are: ${names.join(', ')}.`
  throw new InputError('unknown_metric', `A threshold names "${unknown}", and there is no such metric.${hint}`)
}
