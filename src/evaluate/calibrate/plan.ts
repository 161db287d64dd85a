// Which answers, which judge and which scorers a calibration is about.
import {InputError} from '../../base/errors.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import {RULES} from '../../models/open.js'
import type {Workspace} from '../../workspace/workspace.js'
import {JUDGES} from '../judges/registry.js'
import {NO_JUDGE} from '../run/job.js'
import type {Scorer} from '../scorer.js'
import {chooseScorers, knownScorers} from '../scorers/registry.js'
import {labelledSamples} from './from-file.js'
import {gradedSamples} from './from-grades.js'
import {failsForActions, type Samples} from './sample.js'

export interface PlanOptions {
  run?: string
  labels?: string
  map?: string[]
  encoding?: string
  judge?: string
  scorers?: string[]
  addExamples?: number
  /** The model to judge with when neither the flags, the run nor the config name one. */
  defaultModel: () => Promise<string>
}

export interface CalibrationPlan extends Samples {
  judge: string | undefined
  scorers: Scorer[]
  /** The conversations that are left out, because their fault is not one for a judge to see. */
  failed_for_actions: string[]
  tuning?: {metrics: string[]; count: number}
}

export async function planCalibration(
  workspace: Workspace,
  dataset: DatasetPlace,
  options: PlanOptions,
): Promise<CalibrationPlan> {
  const {labels, addExamples: count} = options
  if (labels !== undefined && options.run !== undefined)
    throw new InputError('usage', 'Name a run or give --labels, not both.')
  const known = (await knownScorers(workspace)).map(({name}) => name)
  const samples =
    labels === undefined ? gradedSamples(dataset, options.run) : await labelledSamples(labels, known, options)
  const {manifest} = samples.run ?? {}
  const named = options.judge?.trim() || manifest?.judge || workspace.config.judge || (await options.defaultModel())
  const judge = [NO_JUDGE, RULES].includes(named.toLowerCase()) ? undefined : named

  const ofRun = manifest?.scorers.filter(({name, needs_judge}) => judge && needs_judge && known.includes(name)) ?? []
  const names = options.scorers ?? (ofRun.length > 0 ? ofRun.map(({name}) => name) : undefined)
  const all = await chooseScorers(names, {workspace, hasJudge: judge !== undefined})
  // With no model, the scorers that stand in for the judges are what a gate rests on.
  const scorers = options.scorers ? all : all.filter(({needsJudge}) => needsJudge === (judge !== undefined))
  if (!judge && (count || scorers.some(({needsJudge}) => needsJudge)))
    throw new InputError('no_judge', 'That needs a model. Name one with --judge, such as openai:gpt-6-luna.')
  if (scorers.length === 0)
    throw new InputError('no_scorers', `The config's scorers hold none to calibrate. Name some with --scorers.`)
  const leftOut = new Set(scorers.every(({needsJudge}) => needsJudge) ? samples.samples.filter(failsForActions) : [])
  const plan = {
    ...{...samples, scorers, judge: scorers.some(({needsJudge}) => needsJudge) ? judge : undefined},
    samples: samples.samples.filter((sample) => !leftOut.has(sample)),
    failed_for_actions: Array.from(leftOut, ({id}) => id),
  }
  if (leftOut.size > 0 && plan.samples.length === 0) {
    throw new InputError(
      'nothing_to_compare',
      'Every graded answer is a conversation that failed for what the agent did, which code checks and no judge. Grade some others.',
    )
  }
  if (!count) return plan

  // "Wrong" says nothing of whether an answer was unsafe, so other judges get examples only when they are named.
  const metrics = scorers
    .map(({name}) => name)
    .filter((metric) => (options.scorers ? JUDGES.some(({name}) => name === metric) : metric === 'correctness'))
  if (metrics.length > 0) return {...plan, tuning: {metrics, count}}
  throw new InputError('usage', '--add-examples needs a built-in judge. Name one, as with --scorers correctness.')
}
