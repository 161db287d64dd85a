// What each scenario is about: its kind, its tools, the rule that it turns on, and the rows that it may use.
import {unique} from '../../../base/collections.js'
import type {Passage} from '../../../sources/document.js'
import {isAgentWorded} from '../../../sources/tools/arguments.js'
import {nameWords} from '../../../sources/tools/names.js'
import type {Tool} from '../../../sources/tools/tool.js'
import {
  dependsOnState,
  isNoChoice,
  namesTheUser,
  restricts,
  speaksOfConfirming,
  updatesSomething,
} from '../../../text/policy-wording.js'
import {contentWords} from '../../../text/terms.js'
import type {Context} from '../../context.js'
import type {Material} from '../materials.js'
import {neededParameters} from './plan.js'
import {actionOf, hasOwnConsentRule, policyFor, ToolRules} from './policy.js'
import {ToolRecords} from './records.js'
import type {ToolRecord} from './tool-record.js'
import {fieldsOf} from './table-fit.js'

export type ScenarioVariant = 'one_request' | 'chained' | 'change_of_mind' | 'two_requests' | 'forbidden'

/** It is stored with the job. */
export interface ScenarioDetail {
  /** The tools that the user's requests are for. */
  tools: Pick<Tool, 'uri' | 'hash'>[]
  /** The names of the tools that an agent may read with on the way, the likeliest first. */
  lookUps: string[]
  /** The sentence that the scenario is to turn on: its passage's id, and its place there. */
  rule?: [passage: string, sentence: number]
  records: ToolRecord[]
  /** Tells apart the slots that are otherwise the same. */
  number: number
}

type Rule = NonNullable<ScenarioDetail['rule']>

const ROUND: ScenarioVariant[] = [
  'one_request',
  'forbidden',
  'chained',
  'change_of_mind',
  'two_requests',
  'one_request',
  'forbidden',
]
const POLICY_CHARACTERS = 8000
const MOST_SCENARIOS_PER_TOOL = 20
const MOST_CANDIDATES = 30
const MOST_USES_OF_A_RULE = 2
const MOST_LOOK_UPS = 5
const MONEY = /amount|price|total$|금액/i
/** A tool that changes something gets this many scenarios for each of one that only reads. Rules give it more to test. */
const WRITES_PER_READ = {withPolicy: 5, without: 2}

export async function* scenarioMaterials(context: Context): AsyncGenerator<Material> {
  const planner = new ScenarioPlanner(context, await ToolRecords.of(context))
  const earlier = context.cases.filter(({category}) => category === 'scenario').length
  let made = 0
  for (let turn = earlier; made < planner.tools.length * MOST_SCENARIOS_PER_TOOL; turn += 1) {
    const material = planner.plan(ROUND[turn % ROUND.length] ?? 'one_request', earlier + made + 1)
    if (!material) continue
    made += 1
    yield material
  }
}

/** The parameters whose values a user has to give, or an agent to find. */
export function askedParameters(tool: Tool): string[] {
  const {properties = {}, required = []} = tool.parameters
  const names = required.length > 0 ? neededParameters(tool) : Object.keys(properties)
  return names.filter((name) => !isAgentWorded(name, properties[name] ?? {}))
}

class ScenarioPlanner {
  /** Those for which an agent has something to ask. Each can have a scenario of one request. */
  readonly tools: Tool[]
  private readonly readers: Tool[]
  private readonly rules: ToolRules
  private readonly loads = new Map<string, number>()
  private readonly lookUps = new Map<Tool, Tool[]>()
  private readonly policies = new Map<Tool, Passage[]>()

  constructor(
    private readonly context: Context,
    private readonly records: ToolRecords,
  ) {
    const usable = context
      .random('scenario tools')
      .shuffled(context.corpus.tools.filter((it) => records.withheldParameters(it).length === 0))
    const askable = usable.filter((tool) => askedParameters(tool).length > 0)
    // Without rows nothing says what a look-up returns, so it makes a weak test.
    this.tools = askable.some(changes) ? askable.filter((tool) => changes(tool) || records.hasRows(tool)) : askable
    this.rules = new ToolRules(this.tools.filter(changes), context)
    this.readers = usable.filter(
      (tool) => !changes(tool) && (askable.includes(tool) || neededParameters(tool).length === 0),
    )
    for (const {category, status, tags, depends_on: needs = []} of context.cases)
      if (category === 'scenario' && status !== 'dropped')
        for (const {uri} of needs) this.count(uri, `${tags.variant} ${uri}`)
  }

  /** Nothing if no tool lends itself to this kind. */
  plan(variant: ScenarioVariant, number: number): Material | undefined {
    const {context} = this
    const candidates = this.byNeed(variant).slice(0, MOST_CANDIDATES)
    // Every rule is broken once before any is broken twice.
    if (variant === 'forbidden') {
      const loads = new Map(candidates.map((it) => [it, this.loadOfRule(variant, this.rulesFor(variant, it)[0])]))
      candidates.sort((a, b) => (loads.get(a) ?? 0) - (loads.get(b) ?? 0))
    }
    const tool = candidates.find((it) => this.suits(variant, it))
    if (!tool) return undefined
    const partner = variant === 'two_requests' ? this.partnersOf(tool)[0] : undefined
    const tools = partner ? [tool, partner] : [tool]
    const [rule] = this.rulesFor(variant, tool)
    for (const {uri} of tools) this.count(uri, `${variant} ${uri}`)
    if (partner) this.count(pairKey(tool, partner))
    if (rule) this.count(ruleKey(variant, rule))

    const detail: ScenarioDetail = {
      tools: tools.map(({uri, hash}) => ({uri, hash})),
      lookUps: unique(tools.flatMap((it) => this.lookUpsFor(it)).map(({name}) => name)).slice(0, MOST_LOOK_UPS),
      rule,
      records: this.recordsFor(variant, tool, partner, rule),
      number,
    }
    const passages = partner ? policyFor(tools, context, POLICY_CHARACTERS) : this.policyOf(tool)
    return {language: context.languageOfData, passages: passages.map(({id}) => id), backdrop: true, variant, detail}
  }

  /** The tools with the fewest scenarios first, and among those, with the fewest of this kind. */
  private byNeed(variant: ScenarioVariant): Tool[] {
    const readCost = WRITES_PER_READ[this.context.passageIndex.passages.length > 0 ? 'withPolicy' : 'without']
    const need = (tool: Tool): number =>
      (this.loadOf(tool.uri) + 1 + this.loadOf(`${variant} ${tool.uri}`) * 1.5) * (changes(tool) ? 1 : readCost)
    return this.tools.toSorted((a, b) => need(a) - need(b))
  }

  private suits(variant: ScenarioVariant, tool: Tool): boolean {
    if (variant === 'forbidden') return this.rulesFor(variant, tool).length > 0
    if (variant === 'chained') return this.canBeFed(tool)
    if (variant === 'two_requests') return this.partnersOf(tool).length > 0
    if (variant !== 'change_of_mind') return true
    if (askedParameters(tool).every(isNoChoice)) return false
    // Where the agent may act at once, a change of mind comes too late for what can't be done over.
    const texts = [tool.description, ...this.policyOf(tool).flatMap(({sentences}) => sentences.map(({text}) => text))]
    return !tool.writes || updatesSomething(actionOf(tool)) || texts.some(speaksOfConfirming)
  }

  /** Without rows, the right record can't be told from another, so only a value with one source is worth a look-up. */
  private canBeFed(tool: Tool): boolean {
    const readers = this.lookUpsFor(tool).filter((reader) => feeding(reader, tool) > 1)
    if (this.records.hasRows(tool)) return readers.length > 0
    if (this.loadOf(`chained ${tool.uri}`) > 0) return false
    return readers.some((reader) => !changes(tool) || foundBy(reader, tool).some(namesTheUser))
  }

  /** Tools that one user may well need together: those that share a parameter first. */
  private partnersOf(tool: Tool): Tool[] {
    const own = askedParameters(tool)
    const rank = (other: Tool): number =>
      2 * this.loadOf(pairKey(tool, other)) + Number(!askedParameters(other).some((name) => own.includes(name)))
    // A scenario demands confirmation for all of its changes, or for none.
    const consent = (it: Tool): boolean => hasOwnConsentRule(it, this.policyOf(it))
    const others = this.byNeed('two_requests')
      .filter((it) => it.name !== tool.name && it.route === tool.route)
      .filter((it) => !it.writes || !tool.writes || consent(it) === consent(tool))
    // A look-up beside a write is optional, so it would make a second request that isn't tested.
    const alike = others.filter((other) => changes(other) === changes(tool))
    return (alike.length > 0 ? alike : others).sort((a, b) => rank(a) - rank(b))
  }

  private lookUpsFor(tool: Tool): Tool[] {
    const found =
      this.lookUps.get(tool) ??
      this.readers
        .filter((reader) => reader.name !== tool.name && feeding(reader, tool) > 0)
        .sort((a, b) => feeding(b, tool) - feeding(a, tool))
    this.lookUps.set(tool, found)
    return found
  }

  /** The sentences on the tool that a scenario of this kind may turn on, the least used first. */
  private rulesFor(variant: ScenarioVariant, tool: Tool): Rule[] {
    if (!changes(tool)) return []
    const shown = this.policyOf(tool)
    return this.rules
      .on(tool, shown)
      .filter(({text}) => variant !== 'forbidden' || restricts(text))
      .map(({place}) => place)
      .filter((rule) => this.loadOfRule(variant, rule) < MOST_USES_OF_A_RULE)
      .sort((a, b) => this.loadOfRule(variant, a) - this.loadOfRule(variant, b))
  }

  /** A second gives the writer a choice, since code can't tell all that the policy asks of a row. */
  private recordsFor(
    variant: ScenarioVariant,
    tool: Tool,
    partner: Tool | undefined,
    rule: Rule | undefined,
  ): ToolRecord[] {
    const {records} = this
    if (partner) return records.dealAll([tool, partner])
    const barred = variant === 'forbidden'
    const breaking = barred && rule ? this.context.passageIndex.get(rule[0])?.sentences[rule[1]]?.text : undefined
    const first =
      (breaking ? records.deal(tool, {breaking}) : undefined) ??
      records.deal(tool, {barred}) ??
      records.deal(tool, {barred: !barred})
    const hasChoice = variant === 'change_of_mind' || (changes(tool) && this.policyOf(tool).length > 0)
    return [first, hasChoice ? records.deal(tool) : undefined].flatMap((record) => record ?? [])
  }

  private policyOf(tool: Tool): Passage[] {
    const passages = this.policies.get(tool) ?? policyFor([tool], this.context, POLICY_CHARACTERS)
    this.policies.set(tool, passages)
    return passages
  }

  private loadOf(key: string): number {
    return this.loads.get(key) ?? 0
  }

  private loadOfRule(variant: ScenarioVariant, rule: Rule | undefined): number {
    return rule ? this.loadOf(ruleKey(variant, rule)) : MOST_USES_OF_A_RULE
  }

  private count(...keys: string[]): void {
    for (const key of keys) this.loads.set(key, this.loadOf(key) + 1)
  }
}

/** A run fails no case for a tool that is in doubt. The writer can tell what it does. */
export function changes({name, description, writes, unsure}: Tool): boolean {
  const verbs = [name, description].map((text) => nameWords(text)[0] ?? '')
  return writes && (!unsure || verbs.every(dependsOnState))
}

/** A rule can be kept in one scenario and broken in another. */
function ruleKey(variant: ScenarioVariant, rule: Rule): string {
  return [variant === 'forbidden', ...rule].join()
}

function pairKey(a: Tool, b: Tool): string {
  return [a.uri, b.uri].sort().join('\n')
}

/** The tool's identifiers that the reader seems to find. */
function foundBy(reader: Tool, tool: Tool): string[] {
  const takes = neededParameters(reader)
  const about = contentWords(`${nameWords(reader.name).join(' ')} ${reader.description}`)
  return fieldsOf(tool.parameters).flatMap(({name}) => {
    const subject = /^(.+) (?:ids?|number|no|code|번호|코드)$/.exec(nameWords(name).join(' '))?.[1] ?? ''
    return !takes.includes(name) && contentWords(subject).some((word) => about.includes(word)) ? name : []
  })
}

/** 2 or more if the reader seems to find a value that the tool needs, 1 if it reads the same things, else 0. */
function feeding(reader: Tool, tool: Tool): number {
  const takes = neededParameters(reader)
  const fields = fieldsOf(tool.parameters).filter(({name, schema}) => !isAgentWorded(name, schema))
  const shares = fields.some(({name}) => takes.includes(name) && /(?:id|number|no|code|번호|코드)$/i.test(name))
  const hasAmount = fields.some(({name}) => MONEY.test(name))
  return foundBy(reader, tool).length * 2 + (shares ? 1 + Number(hasAmount) : 0)
}
