import {groupBy, inBatches} from '../../base/collections.js'
import {inParallel} from '../../base/parallel.js'
import {withAlternatives} from '../../case/evidence.js'
import {hasFollowUp} from '../../case/follow-up.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {reconciled} from '../../dataset/reconcile.js'
import {alternativesNow, evidenceNow, hasMoved, type Examined} from '../../dataset/stale/examine.js'
import {withSourceCheck} from '../../dataset/stale/source-check.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import type {Model} from '../../models/model.js'
import {Prompts} from '../../workspace/prompts.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {answersByModel} from './by-model.js'
import {Proposer, type Proposal} from './proposal.js'
import {requireReadableSources} from './readable.js'

const BATCH_SIZE = 8

export interface RefreshOptions {
  /** Without one, rules carry the source's edit over to the answer. */
  model?: Model
  dryRun?: boolean
  signal?: AbortSignal
}

export interface Refreshed {
  /** The cases whose evidence only moved. Their status stays. */
  moved: Case[]
  /** The cases that went back to review. */
  proposals: Proposal[]
  /** The ids of stale cases that wait for a conflict to be settled. */
  inConflict: string[]
}

/** Re-anchors what moved, and proposes a new answer for what changed. Each batch is saved as it is ready. */
export function refresh(set: WorkingSet, {model, dryRun, signal}: RefreshOptions = {}): Promise<Refreshed> {
  const {workspace} = set
  const save = (action: string, cases: Case[]): void => {
    if (!dryRun) set.commit(action, {cases})
  }
  const standing = set.cases().filter(({status}) => status !== 'dropped')
  return withSourceCheck(workspace, standing, async (sourceCheck) => {
    requireReadableSources(workspace, sourceCheck)
    const {examined, database} = sourceCheck
    const isFree = ({testCase}: Examined): boolean => set.conflicts(testCase.id).length === 0
    const stale = examined.filter(({drifts}) => drifts.length > 0)
    const moved = examined
      .filter((it) => isFree(it) && it.drifts.length === 0 && hasMoved(it))
      .map((it) => withAlternatives({...it.testCase, evidence: evidenceNow(it)}, alternativesNow(it)))
    save('re-anchor', moved)

    const proposer = new Proposer(workspace, database, set.sharedGuidelines())
    const proposals: Proposal[] = []
    for (const it of stale.filter(isFree)) proposals.push(await proposer.propose(it))
    const writer = dryRun ? undefined : model
    const finish = (batch: Proposal[]): void => {
      for (const proposal of batch) {
        proposal.after = reconciled(proposal.before, proposal.after)
        proposal.after = proposer.flagged(proposal)
      }
      save(
        'refresh',
        batch.map(({after}) => after),
      )
    }
    // What a conversation expects is not the answer to its first line.
    const isRewritten = ({patch, after}: Proposal): boolean =>
      Boolean(writer && patch) && !isScenario(after) && !hasFollowUp(after)
    finish(proposals.filter((it) => !isRewritten(it)))
    if (writer) await rewrite(workspace, writer, proposals.filter(isRewritten), finish, signal)
    return {moved, proposals, inConflict: stale.filter((it) => !isFree(it)).map(({testCase}) => testCase.id)}
  })
}

/** Puts the model's answers in place of the rules', where they pass the checks. */
async function rewrite(
  workspace: Workspace,
  model: Model,
  proposals: Proposal[],
  finish: (batch: Proposal[]) => void,
  signal?: AbortSignal,
): Promise<void> {
  const context = {config: workspace.config, templates: new Templates(workspace.root)}
  const byLanguage = [...groupBy(proposals, ({after}) => after.language).values()]
  await inParallel(
    byLanguage.flatMap((same) => inBatches(same, BATCH_SIZE)),
    model.concurrency,
    async (batch) => {
      const prompts = new Prompts(context, batch[0]?.after.language ?? 'en')
      const answers = await answersByModel(model, prompts, batch, {cache: workspace.cache, signal})
      batch.forEach((proposal, index) => {
        const written = answers[index] ?? {}
        proposal.after.expectations = {...proposal.after.expectations, ...written}
        proposal.unsettled = proposal.unsettled.filter(({field, replaced}) => !(replaced && field in written))
      })
      finish(batch)
    },
  )
}
