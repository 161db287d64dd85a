import {groupBy, tally} from '../../base/collections.js'
import {readGateRecord} from '../../dataset/runs/gate-record.js'
import {loadResults, type CaseResult} from '../../dataset/runs/results.js'
import type {Run} from '../../dataset/runs/store.js'
import type {Model} from '../../models/model.js'
import type {Corpus} from '../../sources/corpus.js'
import {Labels} from '../../workspace/labels.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {compareRuns} from '../compare/compare.js'
import {openContext} from '../context.js'
import {viewFor} from '../conversation/views.js'
import {rulesOf} from '../gate/thresholds.js'
import {decide} from '../gate/verdict.js'
import {withoutExamples} from '../groups.js'
import {withExplanations} from '../judges/explain.js'
import {ALLOWED_CALLS, makesOutcome} from '../outcome.js'
import {behaviorMatch} from '../scorers/behavior-match.js'
import {retrievalRecall} from '../scorers/retrieval-recall.js'
import {route} from '../scorers/route.js'
import {toolArguments} from '../scorers/tool-arguments.js'
import {toolSelection} from '../scorers/tool-steps.js'
import {DiagnosisContext} from './context.js'
import {Failure} from './failure.js'
import {rankCauses, type RankedCause} from './rank.js'
import {readSources} from './sources.js'

export interface DiagnoseOptions {
  /** Of the explanations. Text to paste is always in the language of the cases. */
  language?: string
  /** Also read the sources that lie on a server. */
  remote?: boolean
  /** Explain only the cases that did better in this run. */
  baseline?: Run
  /** Asked about the steps and passages of the cases that are explained. */
  judge?: Model
  signal?: AbortSignal
}

export interface Diagnosis {
  run: string
  dataset: string
  version: string
  language: string
  baseline: string | null
  /** Those that count, without the `examples`. */
  cases: number
  passed: number
  failed: number
  unscored: number
  /** Cases that didn't fail, and fell short on a metric that is gated apart or whose threshold was missed. */
  short: number
  /** The thresholds, groups and checks that the run missed. */
  missed: string[]
  causes: RankedCause[]
  warnings: string[]
}

/** Gives each failed case one cause. The agent is not called, and a model only where `judge` is given. */
export async function diagnose(
  workspace: Workspace,
  run: Run,
  {language, remote = false, baseline, judge, signal}: DiagnoseOptions = {},
  results: readonly CaseResult[] = loadResults(run),
): Promise<Diagnosis> {
  const {config, root} = workspace
  const {dataset, version} = run.manifest
  const wordingIn = (code: string): Labels => Labels.of(new Templates(root), 'diagnose', code)
  const writer = wordingIn(languageOf(results))
  const reader = wordingIn(language ?? config.language ?? writer.language)

  // The thresholds that the gate last missed count too, since its flags are not in the config.
  const decision = decide(run, rulesOf(config, {min: readGateRecord(run)?.missed}), results)
  const missedMetrics = decision.thresholds.flatMap(({status, metric}) => (status === 'fail' ? metric : []))
  // A run that was told to score only what explains, such as retrieval, is diagnosed on that.
  const names = run.manifest.scorers.map(({name}) => name)
  const decides = names.some((name) => name !== ALLOWED_CALLS && makesOutcome(name))
  const broke = baseline && new Set(compareRuns(baseline, run).broke.map((it) => it.case))
  const gated = decides ? missedMetrics : names
  const failing = withoutExamples(results).filter((it) => (broke?.has(it.case.id) ?? true) && failuresOf(it, gated)[0])
  const judged = judge && (await withExplanations(workspace, failing, {judge, date: run.manifest.date, signal}))
  const explained = (judged ?? failing).flatMap((result) => failuresOf(result, gated))
  const byCase = [...groupBy(explained, ({id}) => id).values()]
  const failedCases = byCase.flatMap(([first]) => first?.testCase ?? [])
  const {corpus, drifts, warnings} = await readSources(workspace, failedCases, {remote, reader})
  await gatherClues(workspace, corpus, explained)

  const datasetFlag = dataset === 'main' ? '' : ` --dataset ${dataset}`
  const context = new DiagnosisContext({config, results, corpus, drifts, reader, writer, datasetFlag})
  const {outcome, checks, thresholds, groups} = decision
  const failed = byCase.filter((repeats) => repeats.some(({isFailed}) => isFailed)).length
  return {
    ...{run: run.id, dataset, version, language: reader.language, baseline: baseline?.id ?? null},
    ...{cases: outcome.cases, passed: outcome.passed, failed, unscored: outcome.unscored},
    short: byCase.length - failed,
    missed: [...checks, ...thresholds, ...groups.filter(({cases}) => cases < outcome.cases)].flatMap(
      ({status, name}) => (status === 'fail' ? name : []),
    ),
    causes: rankCauses(byCase, new Set(decision.failing.map((it) => it.case)), context),
    warnings,
  }
}

function failuresOf({case: testCase, attempts}: CaseResult, gated: readonly string[]): Failure[] {
  return attempts
    .map((attempt) => new Failure(testCase, attempt, gated))
    .filter(({lost, isFailed}) => isFailed || lost.length > 0)
}

/** That of most of the cases. */
function languageOf(results: readonly CaseResult[]): string {
  const counts = Object.entries(tally(results.map((result) => result.case.language)))
  return counts.sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'en'
}

/** A run may have scored answers only. The scorers that read the trace are free, so they are asked now. */
async function gatherClues(workspace: Workspace, corpus: Corpus, failures: readonly Failure[]): Promise<void> {
  const context = {...openContext(workspace), corpus: () => Promise.resolve(corpus)}
  const {templates} = context
  const scorers = [behaviorMatch(templates, []), retrievalRecall, route, toolSelection, toolArguments(templates, [])]
  for (const failure of failures) {
    const {testCase, attempt, reply} = failure
    if (attempt.answer?.error || !(failure.isWrong || failure.failed('groundedness', 'trajectory'))) continue
    for (const scorer of scorers) {
      const seen = viewFor(scorer, testCase, reply)
      if (attempt.scores.has(scorer.name) || !scorer.appliesTo(seen[0])) continue
      failure.addClue(scorer.name, await scorer.score(...seen, context))
    }
  }
}
