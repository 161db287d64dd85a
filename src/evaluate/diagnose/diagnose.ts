import {groupBy, tally} from '../../base/collections.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {compareRuns} from '../compare/compare.js'
import {rulesOf} from '../gate/thresholds.js'
import {decide, isExample} from '../gate/verdict.js'
import {gatherClues} from './clues.js'
import {Failure} from './failure.js'
import {rankCauses, type RankedCause} from './rank.js'
import {Scene} from './scene.js'
import {readSources} from './sources.js'
import {Wording} from './wording.js'

export const DIAGNOSE_WORDING = 'labels/diagnose.*.yaml'

export interface DiagnoseOptions {
  /** Of the explanations. Text to paste is always in the language of the cases. */
  language?: string
  /** Also read the sources that lie on a server. */
  remote?: boolean
  /** Explain only the cases that did better in this run. */
  baseline?: Run
}

export interface Diagnosis {
  run: string
  dataset: string
  version: string
  language: string
  baseline: string | null
  /** Those that count, without the `examples`. */
  cases: number
  failed: number
  /** Cases that lost no marks, and lack some score. */
  unscored: number
  /** The thresholds that the run missed. */
  missed: string[]
  causes: RankedCause[]
  warnings: string[]
}

/** Gives each case that lost marks one cause, with no call to a model or the agent. */
export async function diagnose(
  workspace: Workspace,
  run: Run,
  {language, remote = false, baseline}: DiagnoseOptions = {},
  results: readonly CaseResult[] = loadResults(run),
): Promise<Diagnosis> {
  const {config, root} = workspace
  const {dataset, version} = run.manifest
  const wordingIn = (code: string): Wording => new Wording(new Templates(root), DIAGNOSE_WORDING, code)
  const writer = wordingIn(languageOf(results))
  const reader = wordingIn(language ?? config.language ?? writer.language)

  const counted = results.filter((result) => !isExample(result.case))
  const broke = baseline && new Set(compareRuns(baseline, run).broke.map((it) => it.case))
  const failures = counted.flatMap(failuresOf)
  const explained = failures.filter(({id}) => broke?.has(id) ?? true)
  const byCase = [...groupBy(explained, ({id}) => id).values()]
  const failedCases = byCase.flatMap(([first]) => first?.testCase ?? [])
  const {corpus, drifts, warnings} = await readSources(workspace, failedCases, {remote, reader})
  await gatherClues(workspace, corpus, explained)

  const datasetFlag = dataset === 'main' ? '' : ` --dataset ${dataset}`
  const scene = new Scene({config, results, corpus, drifts, reader, writer, datasetFlag})
  const missed = decide(run, rulesOf(config), results).thresholds.filter(({status}) => status === 'fail')
  const failedIds = new Set(failures.map(({id}) => id))
  return {
    ...{run: run.id, dataset, version, language: reader.language, baseline: baseline?.id ?? null},
    cases: counted.length,
    failed: byCase.length,
    unscored: counted.filter((result) => !failedIds.has(result.case.id) && lacksAScore(result)).length,
    missed: missed.map(({name}) => name),
    causes: rankCauses(byCase, missed, scene),
    warnings,
  }
}

export function lacksAScore({attempts}: CaseResult): boolean {
  return attempts.some(({scores}) => [...scores.values()].some(({status}) => ['unscored', 'error'].includes(status)))
}

function failuresOf({case: testCase, attempts}: CaseResult): Failure[] {
  return attempts
    .map((attempt) => new Failure(testCase, attempt))
    .filter(({lost, attempt}) => lost.length > 0 || attempt.answer?.error)
}

/** That of most of the cases. */
function languageOf(results: readonly CaseResult[]): string {
  const counts = Object.entries(tally(results.map((result) => result.case.language)))
  return counts.sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'en'
}
