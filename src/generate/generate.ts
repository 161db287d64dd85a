import {sum} from '../base/collections.js'
import {CasemillError, Incomplete} from '../base/errors.js'
import {listCounts} from '../base/wording.js'
import {factsFailedByOwnAnswer} from '../case/own-answer.js'
import type {Case} from '../case/schema.js'
import {recordSections} from '../dataset/stale/sections.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {distinctContradictions, type SourceContradiction} from '../examination/cross-examine.js'
import type {Meter} from '../models/meter.js'
import type {Model} from '../models/model.js'
import {RULES} from '../models/open.js'
import type {SkippedSource} from '../sources/discover.js'
import {categoryNamed, DERIVED} from './categories/registry.js'
import {withContext, type Context} from './context.js'
import {Intake, type Progress} from './intake.js'
import {GenerateJob} from './job.js'
import type {Mix} from './plan/mix.js'
import {ownMixOf, prepare, type JobOptions} from './plan/prepare.js'
import {Quota} from './plan/quota.js'
import {readLike} from './writers/model/real-questions.js'
import {modelWriter} from './writers/model/writer.js'
import type {CaseWriter, WriterEnding} from './writers/writer.js'

/** The models and controls of one run of a job. */
export interface GenerateRun {
  /** Absent for rules. */
  drafter?: Model
  checker?: Model
  meter: Meter
  /** Start anew, even if a job with these options is unfinished. */
  abandon?: boolean
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

export interface GenerateResult {
  requested: number
  /** By the whole job; `resumed` of them were saved by its earlier runs. */
  added: number
  resumed: number
  categories: Mix
  shortfall: Mix
  /** Places of the default mix that went to other categories, because the sources hold too few of their kind. */
  substituted: Mix
  left_out: string[]
  rejected: Record<string, number>
  flagged: number
  /** Passages that answer one question differently. No case was written from them. */
  contradictions: SourceContradiction[]
  /** Calls, tokens and US dollars of this run. The cost is null where a price is unknown. */
  calls: number
  input_tokens: number
  output_tokens: number
  cost: number | null
  model: string
  skipped: SkippedSource[]
  warnings: string[]
  ids: string[]
}

/** Adds cases to the working set. If it stops early, the error's `result` is the outcome so far. */
export async function generate(set: WorkingSet, options: JobOptions, run: GenerateRun): Promise<GenerateResult> {
  // A misspelt mix is refused before the sources are read, which may take minutes.
  ownMixOf(options)
  return withContext(set, options, false, (context) => runJob(set, context, options, run))
}

/** The model writer if there is a model. Otherwise the rule writer, which is large and loads only then. */
export async function openWriter(
  options: JobOptions,
  {drafter, checker, meter, signal}: Partial<GenerateRun>,
): Promise<CaseWriter> {
  const like = options.like ? readLike(options.like) : []
  if (drafter) return modelWriter({drafter, checker, like}, {...meter?.caps, signal})
  return (await import('./writers/rules/writer.js')).ruleWriter(options, signal)
}

async function runJob(
  set: WorkingSet,
  context: Context,
  options: JobOptions,
  run: GenerateRun,
): Promise<GenerateResult> {
  const writer = await openWriter(options, run)
  const {planned, standIns, leftOut, warnings} = prepare(context, options, writer)
  set.workspace.create()
  set.workspace.recordSources(options.sources)
  recordSections(set, context.corpus.documents)

  // Replies that one server was paid for are no use to a job on another.
  const servers = {drafterAddress: run.drafter?.address, checkerAddress: run.checker?.address}
  const job = GenerateJob.open(set, {...options, ...servers}, run.abandon ?? false)
  const quota = new Quota(job.plan({seed: options.seed, quota: planned}).quota, standIns)
  const casesOfJob = (): Case[] => set.cases().filter(({origin}) => origin.job === job.id)
  for (const {category} of casesOfJob()) quota.count(category)
  const resumed = quota.done
  const intake = new Intake(set, quota, context, run.onProgress)
  run.onProgress?.({done: resumed, total: quota.total})

  const outcome = (): GenerateResult => {
    const {calls, inputTokens, outputTokens, cost} = run.meter.totals
    const cases = casesOfJob()
    return {
      requested: quota.total,
      added: quota.done,
      resumed,
      categories: quota.added,
      shortfall: quota.shortfall(),
      substituted: quota.done === quota.total ? quota.missing() : {},
      left_out: leftOut,
      rejected: intake.rejected,
      flagged: cases.filter(({flags}) => flags?.length).length,
      contradictions: distinctContradictions(intake.contradictions),
      calls,
      input_tokens: inputTokens,
      output_tokens: outputTokens,
      cost: cost ?? null,
      model: options.model,
      skipped: context.corpus.skipped,
      warnings,
      ids: cases.map(({id}) => id),
    }
  }

  const write = (): Promise<WriterEnding> => writer.write(context, intake, job)
  let ending: WriterEnding
  try {
    ending = await quota.without(DERIVED, write)
    for (const name of DERIVED) {
      if (ending.gaveUp || !quota.missing()[name]) continue
      for (const testCase of categoryNamed(name).fromCases?.(set.cases(), context, job.id) ?? [])
        if (quota.missing()[name] && factsFailedByOwnAnswer(testCase).length === 0) intake.accept([testCase])
      // The places that it couldn't fill go to other categories.
      if (quota.done < quota.total) ending = await quota.without(DERIVED.slice(DERIVED.indexOf(name) + 1), write)
    }
  } catch (error) {
    throw error instanceof CasemillError ? stopped(error, outcome()) : error
  }
  if (!ending.gaveUp) job.finish()
  return finished(outcome(), ending)
}

function stopped(error: CasemillError, outcome: GenerateResult): CasemillError {
  const saved = `${outcome.added} of ${outcome.requested} cases are saved. Run the same command again to continue.`
  return error.with(`${error.message}\n${saved}`, outcome)
}

/** A shortfall is a success only when the sources ran out and some cases were added. */
function finished(outcome: GenerateResult, {gaveUp, refusal}: WriterEnding): GenerateResult {
  const {added, requested, rejected} = outcome
  if (added === requested || (!gaveUp && added > 0)) return outcome
  const rejects = sum(Object.values(rejected)) > 0 ? ` Rejected drafts: ${listCounts(rejected)}.` : ''
  const lacking = Object.keys(outcome.shortfall)
  if (!gaveUp && lacking.every((name) => outcome.left_out.includes(name))) {
    throw new Incomplete(
      'sources_exhausted',
      `No case was added: rules can't write ${lacking.join(' or ')}, which only a model can. Name one with --model.`,
      outcome,
    )
  }
  if (!gaveUp) {
    const hint =
      outcome.model === RULES
        ? 'A model can ask what rules cannot: name one with --model, or add sources.'
        : 'Add sources, or change --mix.'
    throw new Incomplete(
      'sources_exhausted',
      `No case was added: the sources hold nothing more of the kinds asked for.${rejects} ${hint}`,
      outcome,
    )
  }
  const cause = refusal ?? `Too many of the drafts by ${outcome.model} were rejected. A stronger model may do better.`
  throw stopped(new Incomplete('too_many_rejects', cause + rejects), outcome)
}
