import {InputError} from '../../base/errors.js'
import {didYouMean, plural, snakeCase} from '../../base/wording.js'
import {questionOf} from '../../case/case.js'
import {judgeStandings, type JudgeStanding} from '../../dataset/calibrations.js'
import type {RunManifest} from '../../dataset/runs/manifest.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import {resolveRun, type Run} from '../../dataset/runs/store.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import type {Workspace} from '../../workspace/workspace.js'
import {compareRuns, type Comparison} from '../compare/compare.js'
import {caseScore} from '../metrics.js'
import {rulesOf, type Overrides, type Rules} from './thresholds.js'
import {check, decide, isExample, type Check, type Decision, type ThresholdCheck} from './verdict.js'

export interface GateOptions extends Overrides {
  run?: string
  baseline?: string
}

/** A case that lost marks on a threshold that was missed. */
export interface CostlyCase {
  case: string
  question: string
  thresholds: string[]
}

export interface GateResult
  extends Decision, Pick<RunManifest, 'dataset' | 'version' | 'digest' | 'judge' | 'skipped'> {
  run: string
  agent: string
  baseline: Comparison | null
  calibrations: JudgeStanding[]
  failing: CostlyCase[]
}

export async function gateRun(workspace: Workspace, dataset: DatasetPlace, options: GateOptions): Promise<GateResult> {
  const rules = rulesOf(workspace.config, options)
  if (rules.thresholds.length === 0 && options.baseline === undefined) {
    const cause = options.only ? '--only leaves no threshold' : '"thresholds" in casemill.yaml is empty'
    throw new InputError('no_thresholds', `${cause}, so nothing could fail. Add --min NAME=SHARE or --baseline RUN.`)
  }
  const run = resolveRun(dataset, options.run)
  await requireKnownMetrics(workspace, run, rules)
  const named = rules.thresholds.map(({metric}) => snakeCase(metric))
  const wanted = options.only && named[0] ? (metric: string) => named.includes(snakeCase(metric)) : undefined
  const baseline =
    options.baseline === undefined ? null : compareRuns(resolveRun(dataset, options.baseline), run, wanted)

  const results = loadResults(run)
  const decision = decide(run, rules, results, baseline ? baselineChecks(baseline) : [])
  const {version, digest, agent, judge, skipped} = run.manifest
  return {
    ...decision,
    ...{run: run.id, dataset: run.manifest.dataset, version, digest, agent: agent.name, judge, skipped, baseline},
    calibrations: judgeStandings(dataset, run.manifest),
    failing: costlyCases(results, decision.thresholds),
  }
}

/** A misspelt name is the user's to mend, where a scorer that the run left out makes it incomplete. */
async function requireKnownMetrics(workspace: Workspace, {manifest}: Run, {thresholds}: Rules): Promise<void> {
  const missingFrom = (scorers: readonly {name: string}[]): string | undefined =>
    thresholds.find(({metric}) => !scorers.some(({name}) => snakeCase(name) === snakeCase(metric)))?.metric
  if (missingFrom(manifest.scorers) === undefined) return
  const {knownScorers} = await import('../scorers/index.js')
  const known = await knownScorers(workspace)
  const unknown = missingFrom([...known, ...manifest.scorers])
  if (unknown === undefined) return
  const names = known.map(({name}) => name)
  const hint = didYouMean(unknown, names) || ` The metrics are: ${names.join(', ')}.`
  throw new InputError('unknown_metric', `A threshold names "${unknown}", and there is no such metric.${hint}`)
}

function baselineChecks(comparison: Comparison): Check[] {
  const drops = Object.entries(comparison.metrics).flatMap(([name, {outcome, before, after, broke, fixed}]) => {
    const reason = `${name} fell from ${before?.toFixed(2)} to ${after?.toFixed(2)}, which is more than noise: ${plural(broke.length, 'case')} broke, ${fixed.length} fixed.`
    return outcome ? check(`${name} against the baseline`, 'fail', outcome === 'worse' ? reason : null) : []
  })
  return [check('baseline', 'incomplete', baselineGap(comparison)), ...drops]
}

function baselineGap({before, metrics}: Comparison): string | null {
  if (before.state !== 'finished') return `The baseline ${before.run} is unfinished. Name a finished run.`
  const lost = Object.entries(metrics).flatMap(([name, it]) => (it.lost ? `${name} on ${plural(it.lost, 'case')}` : []))
  if (lost[0]) return `The baseline has scores that this run could not get: ${lost.join(', ')}.`
  return Object.values(metrics).some(({pairs}) => pairs > 0)
    ? null
    : `No unchanged case was scored in both this run and the baseline ${before.run}. Name a run of the same version.`
}

/** Those that cost the most thresholds come first. */
function costlyCases(results: readonly CaseResult[], thresholds: readonly ThresholdCheck[]): CostlyCase[] {
  const missed = thresholds.filter(({status}) => status === 'fail')
  return results
    .filter((result) => !isExample(result.case))
    .flatMap((result) => {
      const costs = missed.filter(({metric, category}) => {
        const score = caseScore(result, metric)
        const covered = category === null || snakeCase(category) === snakeCase(result.case.category)
        return covered && score.status === 'scored' && score.value < 1
      })
      const names = costs.map(({name}) => name)
      return names[0] ? {case: result.case.id, question: questionOf(result.case), thresholds: names} : []
    })
    .sort((a, b) => b.thresholds.length - a.thresholds.length)
}
