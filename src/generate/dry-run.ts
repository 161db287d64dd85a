import {sum, tally, unique} from '../base/collections.js'
import type {WorkingSet} from '../dataset/working-set.js'
import type {Estimate} from '../models/model.js'
import {promptsFor, requestFor} from './drafting/batch.js'
import {checkRequest} from './drafting/checker.js'
import {BATCH_SIZE, intoBatches, Planner} from './drafting/planner.js'
import type {Run} from './generate.js'
import {readLike} from './like.js'
import type {Mix} from './plan/mix.js'
import {Quota} from './plan/quota.js'
import {prepare, type JobOptions} from './prepare.js'

// The drafts don't exist yet, so their check is sized for a long answer and its evidence.
const STAND_IN = 'x'.repeat(1500)

export interface Forecast {
  dry_run: true
  requested: number
  added: 0
  categories: Mix
  shortfall: Mix
  rejected: Record<string, never>
  left_out: string[]
  /** Made by this dry run. */
  calls: 0
  /** If no draft is rejected. `max_cost` has every reply at its longest, and is null where a price is unknown. */
  estimate: {calls: number; input_tokens: number; max_cost: number | null; documents?: number}
  model: string
  warnings: string[]
}

/** What `generate` would plan and spend. It sends nothing and writes nothing. */
export async function forecast(
  set: WorkingSet,
  options: JobOptions,
  {drafter, checker}: Pick<Run, 'drafter' | 'checker'>,
): Promise<Forecast> {
  const like = options.like ? readLike(options.like) : []
  const {context, planned, standIns, leftOut, warnings} = await prepare(set, options)
  const quota = new Quota(planned, standIns)
  const slots = drafter ? await new Planner(context, quota).nextSlots() : []
  const estimates = intoBatches(slots, BATCH_SIZE)
    .flatMap((batch, number): (Estimate | undefined)[] => {
      const items = batch.map(({category}) => ({category, conversation: [], answer: '', facts: [], evidence: STAND_IN}))
      return [
        drafter?.estimate(requestFor({number, slots: batch}, context, like)),
        checker?.estimate(checkRequest(items, promptsFor(batch, context), context)),
      ]
    })
    .filter((estimate) => estimate !== undefined)

  for (const {category} of slots) quota.count(category)
  const costs = estimates.map(({maxCost}) => maxCost)
  const shown = unique(slots.flatMap(({passages}) => passages.map((id) => context.library.get(id)?.document)))
  return {
    dry_run: true,
    requested: quota.total,
    added: 0,
    categories: drafter ? tally(slots.map(({category}) => category)) : planned,
    shortfall: drafter ? quota.shortfall() : {},
    rejected: {},
    left_out: leftOut,
    calls: 0,
    estimate: {
      calls: estimates.length,
      input_tokens: sum(estimates.map(({inputTokens}) => inputTokens)),
      max_cost: costs.includes(undefined) ? null : sum(costs as number[]),
      documents: drafter && shown.length,
    },
    model: options.model,
    warnings,
  }
}
