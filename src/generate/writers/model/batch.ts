import {Incomplete} from '../../../base/errors.js'
import {caseId} from '../../../case/case.js'
import {SCENARIO} from '../../../case/scenario.js'
import type {Case} from '../../../case/schema.js'
import {AskedBefore} from '../../../examination/asked-before.js'
import {crossExamine, type Examination, type SourceContradiction} from '../../../examination/cross-examine.js'
import type {Model, ModelReply, ModelRequest} from '../../../models/model.js'
import {readSlots} from '../../../models/structured.js'
import {Prompts} from '../../../workspace/prompts.js'
import {categoryNamed, modelPartOf} from '../../categories/registry.js'
import {unquotedNumbers} from '../../checks/grounding.js'
import {unknownFigures} from '../../checks/scenario.js'
import type {Context} from '../../context.js'
import {toCase, type DraftCase, type Rejection} from '../../draft.js'
import {plainGuideline} from '../../guidelines/by-rule.js'
import type {Intake} from '../../intake.js'
import type {GenerateJob} from '../../job.js'
import {examineeOf, settle, UNCHECKED} from './checker.js'
import {draftRequest, sourceTitles} from './draft-request.js'
import {SKIPPED, type DraftForm, type Slot} from './form.js'

const LIKE_EXAMPLES = 6
/** Fewer unchecked drafts than this may be the fault of the drafts, and not of the checker. */
const FEWEST_UNCHECKED = 3

/** The slots of one drafting call, and its reply. The job keeps the replies of the examination by themselves. */
export interface Batch {
  number: number
  slots: Slot[]
  reply?: ModelReply
  /** Set once the batch is done with: by the slot's index, why it gave no case. */
  rejections?: Record<number, Rejection>
  /** By the slot's index, what exactly was wrong. */
  faults?: Record<number, string>
  contradictions?: SourceContradiction[]
}

interface ExaminedDraft {
  index: number
  outcome: DraftCase | Rejection
  examination?: Examination
}

export interface DraftingModels {
  drafter: Model
  /** Absent when the cross-examination is off. */
  checker?: Model
  /** Real users' questions, to imitate. */
  like: readonly string[]
}

export function requestFor(
  {number, slots}: Pick<Batch, 'number' | 'slots'>,
  context: Context,
  like: readonly string[],
): ModelRequest {
  const examples = context.random(`like ${number}`).shuffled(like).slice(0, LIKE_EXAMPLES)
  return draftRequest(slots, context, promptsFor(slots, context), examples)
}

/** What the drafter wrote for each slot. Nothing if its reply is no list. */
export function itemsOf({slots, reply}: Batch): ({question: string} | null | undefined)[] | undefined {
  const {form} = modelPartOf((slots[0] as Slot).category)
  return reply && readSlots(reply.text, form.schema(slots), slots.length)
}

export function promptsFor([slot]: readonly Slot[], context: Context): Prompts {
  return new Prompts(context, slot?.language ?? 'en')
}

/** Takes batches from plan to saved cases. Whatever a batch already holds is not asked for again. */
export class BatchRunner {
  /** What the server said when it last refused a request. */
  lastRefusal: string | undefined
  private readonly checks = {asked: 0, missed: 0, wasCutOff: false}
  private readonly askedBefore = new AskedBefore()

  constructor(
    private readonly context: Context,
    private readonly intake: Intake,
    private readonly job: GenerateJob,
    private readonly models: DraftingModels,
    private readonly signal?: AbortSignal,
  ) {
    if (models.checker) for (const testCase of intake.set.cases()) this.askedBefore.add(testCase)
  }

  store(batch: Batch): void {
    this.job.write(`batch-${batch.number}`, batch)
  }

  async run(batch: Batch): Promise<void> {
    const rejections: Record<number, Rejection> = {}
    const faults: Record<number, string> = {}
    const drafts = new Map<number, DraftCase>()
    for (const [index, outcome] of await this.draft(batch)) {
      const rejection = typeof outcome === 'string' ? outcome : this.intake.screen(outcome)
      if (rejection) rejections[index] = rejection
      else drafts.set(index, outcome as DraftCase)
      if (rejection === 'unsupported_number' && typeof outcome !== 'string')
        faults[index] = (outcome.category === SCENARIO ? unknownFigures : unquotedNumbers)(outcome).join(', ')
    }

    const heard = await this.examine(batch, this.worthExamining(batch, drafts))
    const cases = new Map<Case, number>()
    const places = this.intake.quota.owed()
    for (const {index, outcome, examination} of heard) {
      if (typeof outcome === 'string') {
        rejections[index] = outcome
        if (examination?.verdict.note) faults[index] = examination.verdict.note
      } else if (!batch.slots[index]?.contested || (places[outcome.category] ?? 0) > 0) {
        places[outcome.category] = (places[outcome.category] ?? 0) - 1
        cases.set(this.finish(outcome, batch, index), index)
      }
    }
    for (const twin of this.intake.accept([...cases.keys()])) rejections[cases.get(twin) ?? -1] = 'duplicate'
    for (const id of [...drafts.keys()].map((index) => this.idOf(batch, index)))
      if (!this.intake.set.get(id)) this.askedBefore.remove(id)
    const contradictions = heard.flatMap(({examination}) => examination?.contradiction ?? [])
    this.intake.contradictions.push(...contradictions)
    this.store(Object.assign(batch, {rejections, faults, contradictions}))
  }

  private async draft(batch: Batch): Promise<Map<number, DraftCase | Rejection>> {
    const {context, models} = this
    const formOf = (slot: Slot): DraftForm => modelPartOf(slot.category).form
    const isCurrent = batch.slots.map((slot) => formOf(slot).show(slot, context) !== undefined)
    if (!batch.reply && isCurrent.every(Boolean)) {
      batch.reply = await this.ask(models.drafter, requestFor(batch, context, models.like))
      this.store(batch)
    }

    const items = itemsOf(batch)
    const outcomes = new Map<number, DraftCase | Rejection>()
    for (const [index, slot] of batch.slots.entries()) {
      // A kill may have come between saving the cases and noting that here.
      if (this.intake.set.hasEverHeld(this.idOf(batch, index))) continue
      const item = items?.[index]
      if (!isCurrent[index]) outcomes.set(index, 'source_changed')
      else if (!batch.reply) outcomes.set(index, 'not_answered')
      else if (!items) outcomes.set(index, batch.reply.truncated ? 'reply_cut_off' : 'malformed_reply')
      else if (!item) outcomes.set(index, item === null ? 'malformed_reply' : 'not_answered')
      else outcomes.set(index, item.question ? await formOf(slot).read(item, slot, context) : SKIPPED)
    }
    return outcomes
  }

  /** Spare drafts beyond the places left, and one more in case one fails, would be paid for and thrown away. */
  private worthExamining({slots}: Batch, drafts: ReadonlyMap<number, DraftCase>): Map<number, DraftCase> {
    const places = this.intake.quota.owed()
    return new Map(
      [...drafts].filter(([index, {category}]) => {
        places[category] = (places[category] ?? 0) - 1
        return !slots[index]?.contested || (places[category] ?? 0) >= -1
      }),
    )
  }

  private async examine(batch: Batch, drafts: ReadonlyMap<number, DraftCase>): Promise<ExaminedDraft[]> {
    const {context, askedBefore, models} = this
    if (!models.checker) {
      // Only a model can tell that the sources don't answer a question.
      return Array.from(drafts, ([index, draft]) => ({
        index,
        outcome: categoryNamed(draft.category).unanswered ? {...draft, flags: [UNCHECKED]} : draft,
      }))
    }
    const entries = Array.from(drafts, ([index, draft]) => ({
      index,
      draft,
      examinee: examineeOf(draft, this.idOf(batch, index), context),
    }))
    for (const {examinee} of entries) askedBefore.add(examinee.testCase)
    const needsScope = entries.some(({draft}) => categoryNamed(draft.category).unanswered)
    const examinations = await crossExamine(
      entries.map(({examinee}) => examinee),
      promptsFor(batch.slots, context),
      {
        model: models.checker,
        signal: this.signal,
        cache: this.job.replies(),
        onRefusal: (message) => (this.lastRefusal = message),
        onCutOff: () => (this.checks.wasCutOff = true),
        search: (query, limit) => context.passageIndex.search(query, limit),
        askedBefore,
      },
      needsScope ? {source_titles: sourceTitles(context)} : undefined,
    )
    const missed = entries.filter(({examinee}, at) => !examinations[at] || (examinee.own && !examinations[at].blind))
    this.requireChecks(models.checker, entries.length, missed.length)
    return entries.map(({index, draft, examinee}, at) => {
      const examination = examinations[at]
      const outcome = settle(draft, examinee, examination, context)
      // What the checking model rewrote or trimmed has to pass the checks that the draft passed.
      const isRewritten = typeof outcome !== 'string' && (examination?.mend ?? examination?.needless.facts[0])
      if (!isRewritten) return {index, examination, outcome}
      if (examination?.mend)
        return {index, examination, outcome: this.intake.screen(outcome) ? 'answers_differ' : outcome}
      // A two-hop case is left with one passage's fact once its middle hop is removed.
      const fault = this.intake.screen(outcome)
      return {index, examination, outcome: fault && fault !== 'one_passage_suffices' ? fault : outcome}
    })
  }

  /** Stops the job before it saves a batch unchecked. The drafts are stored, so the next run only has them checked. */
  private requireChecks({id}: Model, asked: number, missed: number): void {
    const {checks} = this
    checks.asked += asked
    checks.missed += missed
    if (missed === 0 || checks.missed < FEWEST_UNCHECKED || checks.missed * 2 <= checks.asked) return
    const why = checks.wasCutOff
      ? 'Its replies were cut off, most often because it spent them on thinking. Lower reasoning_effort in casemill.yaml, or name another model with --checker.'
      : `${this.lastRefusal ?? "Its replies didn't hold the verdicts that were asked for."} Name another model with --checker.`
    throw new Incomplete('drafts_unchecked', `${id} left ${checks.missed} of ${checks.asked} drafts unchecked. ${why}`)
  }

  /** A request that the server refuses is most often too long, so it counts as cut off and is asked again smaller. */
  private async ask(model: Model, request: ModelRequest): Promise<ModelReply> {
    try {
      return await model.ask(request, this.signal)
    } catch (error) {
      if (!(error instanceof Incomplete && error.code === 'request_refused')) throw error
      this.lastRefusal = error.message
      return {text: '', truncated: true}
    }
  }

  private finish(draft: DraftCase, batch: Batch, index: number): Case {
    const {persona} = batch.slots[index]?.style ?? {}
    const template = promptsFor(batch.slots, this.context).fingerprint(
      modelPartOf(draft.category).form.name,
      draft.category,
    )
    const origin = {kind: 'generated', model: this.models.drafter.id, template, job: this.job.id}
    const tagged = {...draft, tags: {...(persona && {persona}), ...draft.tags}}
    // A draft from documents, or a scenario, that has no guideline needs none of the details that rules would add.
    const isPlain = (draft.citations.length > 0 || draft.category === SCENARIO) && draft.guidelines.length === 0
    const guidelines = isPlain ? [plainGuideline(toCase(tagged, '', origin), this.context.templates)] : draft.guidelines
    return this.intake.caseOf({...tagged, guidelines}, this.idOf(batch, index), origin)
  }

  private idOf(batch: Batch, index: number): string {
    return caseId([this.job.id, batch.number, index])
  }
}
