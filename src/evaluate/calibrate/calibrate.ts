// How far each judge agrees with people.
import {tally} from '../../base/collections.js'
import {CheckFailed, Incomplete, InputError} from '../../base/errors.js'
import {listCounts} from '../../base/wording.js'
import {saveCalibration} from '../../dataset/calibrations.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import {appendExamples, readExamples} from '../../workspace/judge-examples.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {Agreement} from '../agreement.js'
import {judgeScorer} from '../judges/judge.js'
import {JUDGES} from '../judges/registry.js'
import type {Scorer} from '../scorer.js'
import {promptLanguages} from '../scorers/registry.js'
import {withoutExamples} from './examples.js'
import {measureOf, togetherOf, type Measure} from './measure.js'
import type {CalibrationPlan} from './plan.js'
import {humanVerdict} from './sample.js'
import {SampleScorer, type JudgedSamples, type SampleScorerOptions} from './sample-scorer.js'
import {tune, type Gain} from './tune.js'

export interface JudgeResult extends Measure {
  metric: string
  /** The hash of its prompts and examples. */
  prompt: string
  /** How many are in its prompt. No pair shares a question with one. */
  examples: number
  added?: Gain & {file?: string}
}

export interface Calibrated extends Pick<CalibrationPlan, 'source' | 'disputed' | 'skipped' | 'failed_for_actions'> {
  run: string | null
  judge: string | null
  graded: {right: number; wrong: number; total: number}
  judges: JudgeResult[]
  /** Of all the judges as one, as they were before any examples were added. Null for a single judge. */
  together: Agreement | null
}

/** Throws where a judge gave no verdict, or agrees with people less than `leastKappa`. */
export function requireAgreement(result: Calibrated, leastKappa: number | undefined): void {
  const errors = result.judges.flatMap((judge) => judge.errors)
  if (errors.length > 0) {
    const message = `Some answers got no verdict (${listCounts(tally(errors))}), so the figures of those scorers were not saved. Run the same command to try them again.`
    throw new Incomplete('calibration_incomplete', message, result)
  }
  const weak = result.judges.filter(({kappa}) => leastKappa !== undefined && (kappa === null || kappa < leastKappa))
  if (weak.length === 0) return
  const listed = weak.map(({metric, kappa}) => `${metric} ${kappa?.toFixed(2) ?? 'has none'}`).join(', ')
  throw new CheckFailed('calibration_failed', `--min-kappa asks for ${leastKappa}: ${listed}.`, result)
}

export async function calibrate(
  workspace: Workspace,
  dataset: DatasetPlace,
  plan: CalibrationPlan,
  options: Omit<SampleScorerOptions, 'judge'>,
): Promise<Calibrated> {
  const {source, run, samples, disputed, skipped, failed_for_actions, judge} = plan
  const scoring = new SampleScorer(workspace, run, {...options, judge})
  const trials: Trial[] = []
  try {
    for (const scorer of plan.scorers) trials.push(await trial(workspace, scoring, scorer, plan))
  } finally {
    await scoring.close()
  }
  const telling = trials.filter(({result}) => result.pairs + result.errors.length > 0)
  if (telling.length === 0) {
    throw new InputError(
      'nothing_to_compare',
      `${plan.scorers.map(({name}) => name).join(', ')} scored none of these answers. Correctness needs an expected answer, and groundedness the agent's sources.`,
    )
  }
  // Only now, so that a command which was stopped and is run again doesn't add examples twice.
  const judges = telling.map((each) => save(workspace, dataset, {...plan, judgeAddress: options.judgeAddress}, each))
  const count = (passed: boolean): number => samples.filter((sample) => sample.passed === passed).length
  return {
    ...{source, run: run?.id ?? null, judge: judge ?? null, disputed, skipped, failed_for_actions, judges},
    graded: {right: count(true), wrong: count(false), total: samples.length},
    together: telling.length > 1 ? togetherOf(telling.flatMap(({judged}) => judged)) : null,
  }
}

interface Trial {
  scorer: Scorer
  judged: JudgedSamples[]
  result: JudgeResult
  /** The examples to keep. */
  added: ReturnType<typeof readExamples>
}

async function trial(
  workspace: Workspace,
  scoring: SampleScorer,
  scorer: Scorer,
  plan: CalibrationPlan,
): Promise<Trial> {
  const metric = scorer.name
  const templates = new Templates(workspace.root)
  const judge = JUDGES.find(({name}) => name === metric)
  const examples = judge ? readExamples(templates, metric) : []
  const labelled = plan.samples.filter((sample) => humanVerdict(sample, metric) !== undefined)
  const sharers = JUDGES.filter(({sharesCall}) => sharesCall && sharesCall === judge?.sharesCall)
  // Their verdicts are cached until their own turn comes.
  const later = plan.scorers
    .slice(plan.scorers.indexOf(scorer) + 1)
    .filter(({name}) => sharers.some((it) => it.name === name))
  const judged = await scoring.score(scorer, withoutExamples(labelled, examples), (sample) =>
    later.filter(({name}) => humanVerdict(sample, name) !== undefined),
  )
  const result = {metric, prompt: scorer.version, examples: examples.length, ...measureOf(metric, judged)}
  const untouched = {scorer, judged, result, added: []}
  if (!judge || !plan.tuning?.metrics.includes(metric) || result.errors.length > 0) return untouched

  const tuned = await tune(scoring, scorer, judged, plan.tuning.count, (added) =>
    judgeScorer(judge, templates, promptLanguages(workspace), [...examples, ...added]),
  )
  const after = measureOf(metric, tuned.judged)
  if (!tuned.gain.kept) return {...untouched, result: {...result, errors: after.errors, added: tuned.gain}}
  const now = {prompt: tuned.scorer.version, examples: examples.length + tuned.added.length}
  return {scorer, judged, result: {metric, ...now, ...after, added: tuned.gain}, added: tuned.added}
}

/** A figure that leaves out the answers on which the judge failed is not saved. */
function save(
  workspace: Workspace,
  dataset: DatasetPlace,
  {judge, judgeAddress, source}: CalibrationPlan & Pick<SampleScorerOptions, 'judgeAddress'>,
  {scorer, result, added}: Trial,
): JudgeResult {
  if (!scorer.needsJudge || !judge || result.errors.length > 0) return result
  workspace.create()
  const file = added.length > 0 ? appendExamples(workspace.root, result.metric, added) : undefined
  saveCalibration(dataset, {
    ...result,
    judge,
    judge_address: judgeAddress,
    source,
    created_at: new Date().toISOString(),
  })
  return result.added ? {...result, added: {...result.added, file}} : result
}
