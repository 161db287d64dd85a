// Tool cases with no model: the request is the tool's description, said as a user would, with made-up arguments.
import {groupBy} from '../../../../base/collections.js'
import {canonicalJson} from '../../../../base/hash.js'
import {nameWords} from '../../../../sources/tools/names.js'
import type {Tool} from '../../../../sources/tools/tool.js'
import {detectLanguage} from '../../../../text/language.js'
import {givesValue} from '../../../checks/tools.js'
import type {Context} from '../../../context.js'
import type {RuleDraft} from '../../../draft.js'
import {fromPlans, neededParameters, type ToolPlan} from '../../../plan/tools/plan.js'
import {ToolRecords} from '../../../plan/tools/records.js'
import {isOnRecord, madeUpFlags, type ToolRecord} from '../../../plan/tools/tool-record.js'
import {callsOf, toolDraft, type WrittenRequest} from '../../../plan/tools/tool-draft.js'
import type {RuleContext} from '../rule-context.js'
import {callOf, detailFor, detailsFor, type ToolRequestWriter, type WantedCall} from './details.js'
import {english} from './english-request.js'
import {korean} from './korean-request.js'
import {dayFor} from './moments.js'
import {parametersOf, type ToolParameter} from './parameter.js'
import {ToolPhrases} from './phrases.js'
import {ValuePicker} from './values.js'

const MOST_DETAILS_IN_A_PAIR = 4
const MOST_DETAILS_BESIDE_A_GAP = 4
const CAN_BE_DOUBLED = ['id', 'name', 'place', 'query', 'date']

export async function* toolDraftsByRule({context, isSound}: RuleContext): AsyncGenerator<RuleDraft> {
  const records = await ToolRecords.of(context)
  const writers = (['en', 'ko'] as const)
    .filter((language) => language === (context.language ?? language))
    .map((language) => new ToolWriter(context, language, records))
    .filter((writer) => writer.hasTools)
  const asked = new Set(context.cases.map(keyOf))

  yield* fromPlans(context, (plan) => {
    const written = writers.find((writer) => plan.tools.every((tool) => writer.knows(tool)))?.write(plan)
    if (!written) return undefined
    const madeUp = plan.tools.flatMap((tool) => records.withheldParameters(tool))
    const flags = madeUpFlags(madeUp, written.language, context)
    const draft = {...toolDraft(plan, {...written, flags}), rule: plan.variant}
    // Other words for the same calls would test nothing new.
    const key = keyOf(draft)
    if ((written.calls.length > 0 && asked.has(key)) || !isSound(draft)) return undefined
    asked.add(key)
    return draft
  })
}

function keyOf(draft: Pick<RuleDraft, 'expectations' | 'tags'>): string {
  return [draft.tags?.missing, ...callsOf(draft).map(canonicalJson).sort()].join()
}

/** Rules can't translate, so each tool is asked for in the language that describes it. */
class ToolWriter {
  private readonly wording: ToolPhrases
  private readonly requests: ToolRequestWriter
  private readonly parameters: Map<Tool, ToolParameter[]>
  private readonly values: ValuePicker
  private readonly leftOut = new Set<ToolParameter>()
  private readonly unfitting: string[]

  constructor(
    context: Context,
    private readonly language: 'en' | 'ko',
    private readonly records: ToolRecords,
  ) {
    this.wording = new ToolPhrases(context.templates, language, context.random(`tool wording ${language}`))
    this.requests = {en: english, ko: korean}[language](this.wording)
    const own = context.corpus.tools.filter(({name, description}) => detectLanguage(description || name) === language)
    this.parameters = new Map(own.map((tool) => [tool, parametersOf(tool, this.wording)]))
    this.values = new ValuePicker(
      this.wording,
      groupBy([...this.parameters.values()].flat(), ({name}) => name),
    )
    this.unfitting = unfittingRequests(context, this.wording)
  }

  get hasTools(): boolean {
    return this.parameters.size > 0
  }

  knows(tool: Tool): boolean {
    return this.parameters.has(tool)
  }

  write(plan: ToolPlan): WrittenRequest | undefined {
    const [tool] = plan.tools
    if (!tool) return this.withNoFittingTool()
    if (plan.variant === 'missing_argument') return this.withMissingArgument(tool)
    const records = this.records.dealAll(plan.tools)
    const wanted = plan.tools.flatMap(
      (it) =>
        this.wanted(
          it,
          records.find(({tool}) => tool === it.name),
        ) ?? [],
    )
    const [first] = wanted
    if (!first || wanted.length < plan.tools.length) return undefined
    if (plan.variant === 'same_tool_twice') return this.twice(first)
    if (wanted.length > 1 && wanted.flatMap(({details}) => details).length > MOST_DETAILS_IN_A_PAIR) return undefined
    return this.calling(
      wanted,
      wanted.map((it) => callOf(it.tool, it.details)),
    )
  }

  private wanted(tool: Tool, record: ToolRecord | undefined, leftOut?: ToolParameter): WantedCall | undefined {
    const details = detailsFor(this.parameters.get(tool) ?? [], this.values.from(record), this.wording, leftOut)
    const twins = [...this.parameters.keys()].filter(
      (it) => it.name !== tool.name && it.description === tool.description,
    )
    const isFromRow = details?.some(({name}) => record && Object.hasOwn(record.values, name))
    return details && {tool, rivals: tool.description ? twins : [], details, record: isFromRow ? record : undefined}
  }

  private calling(wanted: WantedCall[], calls: WrittenRequest['calls'], more?: ToolRecord): WrittenRequest | undefined {
    const question = this.requests.request(wanted)
    const guidelines = [
      calls.length > 1 && 'covers_both',
      wanted.some(({tool}) => tool.writes) ? 'reports_change' : 'reports_result',
      wanted.some(({details}) => details.length > 0) && 'asks_nothing_twice',
    ].flatMap((name) => (name ? this.wording.say(name) : []))
    const records = [...wanted.map(({record}) => record), more].flatMap((record) => record ?? [])
    return question ? {language: this.language, question, calls, guidelines, records} : undefined
  }

  private twice(wanted: WantedCall): WrittenRequest | undefined {
    const {tool, details} = wanted
    const key = details.find(({role, listOf, owner}) => CAN_BE_DOUBLED.includes(role) && !owner && listOf === undefined)
    const isSpan = details.filter(({role}) => role === 'date').length > 1
    if (!key || (tool.writes && this.parameters.get(tool)?.length !== 1) || (key.role === 'date' && isSpan))
      return undefined
    // The two calls share their other values, which one row wouldn't share with another.
    const fromRow = details.filter(({name}) => Object.hasOwn(wanted.record?.values ?? {}, name))
    if (fromRow.includes(key) && fromRow.length > 1) return undefined
    const second = fromRow.includes(key) ? this.records.deal(tool, {beside: wanted.record}) : undefined
    if (fromRow.includes(key) && !second) return undefined
    const other = detailFor(key, this.values.from(second), dayFor(key, this.wording.random), details)
    if (!other || other.value === key.value) return undefined
    const doubled = {...key, said: [...key.said, ...other.said]}
    const swapped = (detail: typeof key): typeof details => details.map((it) => (it === key ? detail : it))
    return this.calling(
      [{...wanted, details: swapped(doubled), doubled}],
      [callOf(tool, details), callOf(tool, swapped(other))],
      second,
    )
  }

  private withMissingArgument(tool: Tool): WrittenRequest | undefined {
    const record = this.records.deal(tool)
    const needed = neededParameters(tool).filter((name) => !isOnRecord(name, record))
    // An agent may word a title or a summary itself.
    const open = (this.parameters.get(tool) ?? []).filter(
      (it) =>
        !it.owner && needed.includes(it.name) && !this.leftOut.has(it) && it.role !== 'text' && it.role !== 'flag',
    )
    const [missing] = this.wording.random.shuffled(open)
    if (!missing) return undefined
    this.leftOut.add(missing)
    // Rules may have no value for it. The case then ends with the question back.
    const whole = this.wanted(tool, record)
    const wanted = whole
      ? {...whole, details: whole.details.filter(({path}) => path !== missing.path)}
      : this.wanted(tool, record, missing)
    const label = this.requests.label(missing)
    const question = wanted && wanted.details.length <= MOST_DETAILS_BESIDE_A_GAP && this.requests.request([wanted])
    const calls = whole ? [callOf(tool, whole.details)] : []
    if (!question || !label || calls.some((call) => givesValue(question, call.arguments[missing.name])))
      return undefined
    const [answer, guideline] = [this.wording.say('asks_back', {label}), this.wording.say('asks_for', {label})]
    const records = [(whole ?? wanted).record ?? []].flat()
    return {language: this.language, question, calls, answer, guidelines: [guideline], missing: missing.name, records}
  }

  private withNoFittingTool(): WrittenRequest | undefined {
    const question = this.unfitting.pop()
    if (!question) return undefined
    return {
      language: this.language,
      question,
      calls: [],
      answer: this.wording.say('cannot'),
      guidelines: [this.wording.say('says_it_cannot')],
    }
  }
}

/** Ready-made requests, without those that a tool or the agent's description comes near. */
function unfittingRequests({corpus, config, cases}: Context, wording: ToolPhrases): string[] {
  const texts = corpus.tools.map(({name, description}) => `${nameWords(name).join(' ')} ${description}`)
  const abilities = [config.agent.description, ...texts].join(' ').toLowerCase()
  const asked = new Set(cases.map(({messages}) => messages.at(-1)?.content))
  return wording.random
    .shuffled(wording.entries.no_fitting_tool)
    .filter(({question, unless}) => !asked.has(question) && !unless.some((word) => abilities.includes(word)))
    .map(({question}) => question)
}
