// Drafts about tools: the model words the request and fills in the arguments; code has chosen the tools.
import {z} from 'zod'
import {unique} from '../../../base/collections.js'
import {isObject} from '../../../base/json.js'
import {parseReply} from '../../../models/reply.js'
import {writtenText, writtenTexts} from '../../../models/structured.js'
import type {Tool} from '../../../sources/tools/tool.js'
import type {Context} from '../../context.js'
import {MOST_GUIDELINES} from '../../guidelines/by-rule.js'
import type {Material} from '../../plan/materials.js'
import {fromPlans, neededParameters, type ToolPlan, type Variant} from '../../plan/tools/plan.js'
import {policyFor} from '../../plan/tools/policy.js'
import {ToolRecords} from '../../plan/tools/records.js'
import {areCurrent, isOnRecord, madeUpFlags, type ToolRecord} from '../../plan/tools/tool-record.js'
import {callsOf, toolDraft, toolsOf, type Call} from '../../plan/tools/tool-draft.js'
import type {DraftForm, Slot} from './form.js'
import {briefly, inFull, jsonText, shownRecords, toolsReferred, wholePassage} from './shown-tools.js'

const MOST_CASES_PER_TOOL = 12
const MOST_ASKED = 3
const POLICY_CHARACTERS = 2000

type Reference = Pick<Tool, 'uri' | 'hash'>

interface Detail {
  tools: Reference[]
  rivals: Reference[]
  missing?: string
  records?: ToolRecord[]
  /** The parameters that find a record by a withheld column. */
  madeUp?: string[]
  /** Tells apart the slots that are otherwise the same. */
  number: number
}

const itemSchema = z.object({
  question: writtenText,
  calls: z.array(z.object({name: writtenText, arguments: jsonText.default('')})).default([]),
  answer: writtenText.default(''),
  guidelines: writtenTexts.default([]),
})

export async function* toolMaterials(context: Context): AsyncGenerator<Material> {
  const rows = await ToolRecords.of(context)
  const random = context.random('missing arguments')
  const refer = ({uri, hash}: Tool): Reference => ({uri, hash})
  let number = 0
  yield* fromPlans(context, ({variant, tools, rivals}) => {
    if (number >= context.corpus.tools.length * MOST_CASES_PER_TOOL) return undefined
    const records = rows.dealAll(variant === 'same_tool_twice' ? [...tools, ...tools] : tools)
    const askable = tools.flatMap(neededParameters).filter((name) => !isOnRecord(name, records[0]))
    if (variant === 'missing_argument' && askable.length === 0) return undefined
    const missing = variant === 'missing_argument' ? random.pick(askable) : undefined
    const detail: Detail = {tools: tools.map(refer), rivals: rivals.map(refer), missing, number: (number += 1)}
    if (records.length > 0) detail.records = records
    const madeUp = tools.flatMap((tool) => rows.withheldParameters(tool))
    if (madeUp.length > 0) detail.madeUp = madeUp
    return {language: context.languageOfData, passages: [], variant, detail}
  })
}

export const toolForm: DraftForm<z.infer<typeof itemSchema>> = {
  name: 'tool',
  tokensPerDraft: 500,

  schema: () => itemSchema,

  showOnce(slots, context) {
    const plans = slots.flatMap((slot) => planOf(slot, context) ?? [])
    const shown = unique(plans.flatMap(({tools, rivals}) => [...tools, ...rivals]))
    const needsAll = plans.some(({variant}) => variant === 'no_fitting_tool')
    const others = context.corpus.tools.filter((tool) => !shown.includes(tool))
    return {tools: shown.map(inFull), other_tools: needsAll ? briefly(others) : undefined}
  },

  show(slot, context) {
    const plan = planOf(slot, context)
    const {missing, records = []} = slot.detail as Detail
    if (!plan || !areCurrent(records, context)) return undefined
    const names = (tools: Tool[]): string[] | undefined => (tools.length > 0 ? tools.map(({name}) => name) : undefined)
    const asked = askedBefore(plan, context)
    return {
      use: names(plan.tools),
      not: names(plan.rivals),
      leave_out: missing,
      ...rowsAndRules(plan.tools, records, context),
      already_asked: asked.length > 0 ? asked : undefined,
    }
  },

  read(written, slot, context) {
    const plan = planOf(slot, context)
    if (!plan) return 'malformed_reply'
    const calls = written.calls.map(({name, arguments: given}) => ({
      name,
      arguments: given.trim() ? parseReply(given) : {},
    }))
    if (!calls.every((call): call is Call => isObject(call.arguments))) return 'bad_arguments'
    const guidelines = written.guidelines.slice(0, MOST_GUIDELINES)
    return toolDraft(plan, {
      ...written,
      calls,
      guidelines,
      language: slot.language,
      missing: (slot.detail as Detail).missing,
      records: (slot.detail as Detail).records,
      flags: madeUpFlags((slot.detail as Detail).madeUp ?? [], slot.language, context),
    })
  },

  evidence(draft, context) {
    const {tools} = context.corpus
    const forbidden = tools.filter(({name}) => draft.expectations?.forbidden_tools?.includes(name))
    const own = [...toolsOf(draft, context), ...forbidden]
    return {
      tools: own.length > 0 ? own.map(inFull) : briefly(tools),
      calls: callsOf(draft),
      left_out: draft.tags?.missing,
      ...rowsAndRules(own, draft.records ?? [], context),
    }
  },
}

/** A real row may be one that the policy doesn't let the tool change. */
function rowsAndRules(tools: Tool[], records: ToolRecord[], context: Context): object {
  const writes = tools.filter(({name, writes}) => writes && records.some(({tool}) => tool === name))
  const policy = writes.length > 0 ? policyFor(writes, context, POLICY_CHARACTERS) : []
  return {...shownRecords(records), policy: policy.length > 0 ? policy.map(wholePassage) : undefined}
}

/** Nothing if one of its tools has changed or gone since it was planned. */
function planOf({variant, detail}: Slot, context: Context): ToolPlan | undefined {
  const stored = detail as Detail
  const [tools, rivals] = [toolsReferred(stored.tools, context), toolsReferred(stored.rivals, context)]
  return tools && rivals ? {variant: variant as Variant, tools, rivals} : undefined
}

function askedBefore({variant, tools}: ToolPlan, {cases}: Context): string[] {
  return cases
    .filter(({tags, depends_on: needs}) => tags.variant === variant && needs?.[0]?.uri === tools[0]?.uri)
    .slice(-MOST_ASKED)
    .flatMap(({messages}) => messages.at(-1)?.content ?? [])
}
