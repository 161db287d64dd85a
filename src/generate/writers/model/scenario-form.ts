// Drafts of conversations: the model writes the user's part and the calls; code has chosen the tools, rules and rows.
import {z} from 'zod'
import {unique} from '../../../base/collections.js'
import {today} from '../../../base/day.js'
import {isObject} from '../../../base/json.js'
import {DEFAULT_MAX_TURNS, MOST_TURNS, SCENARIO, scenarioOf, type Scenario} from '../../../case/scenario.js'
import {chosenLabel} from '../../../examination/ask.js'
import {shownCitation} from '../../../examination/cross-examine.js'
import {wordsOfUser} from '../../../examination/solvable.js'
import {parseReply} from '../../../models/reply.js'
import {writtenText, writtenTexts} from '../../../models/structured.js'
import {toolDependency, type Tool} from '../../../sources/tools/tool.js'
import {personalValueTest} from '../../../text/personal-names.js'
import {dependsOnState, speaksOfConfirming} from '../../../text/policy-wording.js'
import {expectableCalls, type WrittenCall} from '../../checks/scenario-calls.js'
import type {Context} from '../../context.js'
import {citedText, type DraftCase, type Rejection} from '../../draft.js'
import {CasePhrases} from '../../phrases.js'
import {actionOf, hasOwnConsentRule, policyFor} from '../../plan/tools/policy.js'
import {areCurrent, madeUpFlags, tablesOf, type ToolRecord} from '../../plan/tools/tool-record.js'
import {changes, type ScenarioDetail, type ScenarioVariant} from '../../plan/tools/scenario-plan.js'
import {toolsOf, type Call} from '../../plan/tools/tool-draft.js'
import type {DraftForm, Slot} from './form.js'
import {
  briefly,
  inFull,
  jsonText,
  labelOf,
  sentencesLabelled,
  shownPolicy,
  shownRecords,
  toolsReferred,
  wholePassage,
} from './shown-tools.js'

const MOST_ASKED = 4
const POLICY_TO_CHECK = 4000
/** For each request: to choose, to confirm, and to close. */
const TURNS_PER_REQUEST = 3
const SPARE_TURNS = 3

const values = z.array(z.object({name: writtenText, value: z.preprocess(asText, writtenText)})).default([])

const itemSchema = z.object({
  // It is first so that the model works through the rules before it writes.
  reasoning: writtenText.default(''),
  rules: writtenTexts.default([]),
  confirm_rule: writtenText.default(''),
  goal: writtenText.default(''),
  persona: writtenText.default(''),
  question: writtenText,
  knows: values,
  state: values,
  later: z
    .array(z.object({when: chosenLabel(['asked_to_confirm', 'done']), say: writtenText, knows: values}))
    .default([]),
  calls: z
    .array(
      z.object({
        name: writtenText,
        arguments: jsonText.default(''),
        looked_up: writtenTexts.default([]),
        worked_out: writtenTexts.default([]),
      }),
    )
    .default([]),
  facts: writtenTexts.default([]),
  answer: writtenText.default(''),
  guidelines: writtenTexts.default([]),
})

type Item = z.infer<typeof itemSchema>

export const scenarioForm: DraftForm<Item> = {
  name: SCENARIO,
  tokensPerDraft: 1200,

  schema: () => itemSchema,

  showOnce(slots, context) {
    const {corpus, passageIndex} = context
    const names = slots.flatMap((slot) => detailOf(slot).lookUps)
    const planned = slots.flatMap((slot) => toolsReferred(detailOf(slot).tools, context) ?? [])
    const shown = corpus.tools.filter((tool) => planned.includes(tool) || names.includes(tool.name))
    const ids = new Set(slots.flatMap(({passages}) => passages))
    return {
      today: today(),
      tools: shown.map(inFull),
      other_tools: briefly(corpus.tools.filter((tool) => !shown.includes(tool))),
      policy: shownPolicy(passageIndex.passages.filter(({id}) => ids.has(id))),
    }
  },

  show(slot, context) {
    const {tools: referred, lookUps, rule, records, number} = detailOf(slot)
    const tools = toolsReferred(referred, context)
    const isWhole = slot.passages.every((id) => context.passageIndex.get(id)) && areCurrent(records, context)
    if (!tools || !isWhole) return undefined
    const asked = askedBefore(tools, context)
    return {
      number,
      use: tools.map(({name}) => name),
      look_ups: lookUps.length > 0 ? lookUps : undefined,
      focus: rule && labelOf(...rule),
      ...shownRecords(records),
      already_asked: asked.length > 0 ? asked : undefined,
    }
  },

  read,

  evidence(draft, context) {
    const tools = toolsOf(draft, context)
    const cited = draft.citations.map(({passage}) => passage)
    const policy = unique([...cited, ...policyFor(tools, context, POLICY_TO_CHECK)])
    return {
      user: scenarioOf({expectations: draft.expectations ?? {}}),
      calls: draft.expectations?.expected_tool_calls ?? [],
      must_not_call: draft.expectations?.forbidden_tools,
      guidelines: draft.guidelines,
      tools: tools.map(inFull),
      quoted: draft.citations.map(shownCitation),
      policy: policy.map(wholePassage),
      ...shownRecords(draft.records ?? []),
    }
  },
}

function read(item: Item, slot: Slot, context: Context): DraftCase | Rejection {
  const {records, tools: referred} = detailOf(slot)
  const variant = slot.variant as ScenarioVariant
  const isRefusal = variant === 'forbidden'
  const planned = toolsReferred(referred, context) ?? []
  const passages = slot.passages.flatMap((id) => context.passageIndex.get(id) ?? [])
  const rules = sentencesLabelled(item.rules, passages)
  if (!rules) return 'bad_citation'
  // A rule that the model only claims would fail an agent that rightly acts at once.
  const confirming = sentencesLabelled([item.confirm_rule], passages)?.[0]?.sentences[0]
  const isInPolicy = confirming !== undefined && speaksOfConfirming(confirming.text)
  const writes = planned.filter((tool) => tool.writes)
  const confirm =
    writes.length > 0 &&
    (isInPolicy || (item.confirm_rule !== '' && writes.every(({description}) => speaksOfConfirming(description))))
  if (!confirm && writes.length > 1 && writes.some((tool) => hasOwnConsentRule(tool, passages)))
    return 'partly_confirmed'
  const citations =
    confirm && isInPolicy && !isRefusal ? sentencesLabelled([...item.rules, item.confirm_rule], passages) : rules
  if (lacksState(item, planned, records)) return 'unstated_state'

  const brief = briefOf(item, confirm)
  const written = item.calls.map(({name, arguments: given, looked_up: lookedUp, worked_out: workedOut}) => {
    return {name, arguments: given.trim() ? parseReply(given) : {}, lookedUp, workedOut}
  })
  if (!written.every((call): call is WrittenCall => isObject(call.arguments))) return 'bad_arguments'
  const wordsWith = (scenario: Scenario): string =>
    wordsOfUser({messages: [{role: 'user', content: item.question}], expectations: {scenario}})
  if (!scenarioOf({expectations: {scenario: brief}})) return 'incomplete'
  const calls = expectableCalls(written, {
    variant,
    planned,
    tools: context.corpus.tools,
    words: wordsWith(brief),
    firstWords: wordsWith({...brief, later: []}),
    goesOn: item.later.some(({when}) => when === 'done'),
    records,
    quoted: rules.map(citedText).join('\n'),
  })
  if (typeof calls === 'string') return calls

  const names = calls.map(({name}) => name)
  const tools = unique([
    ...planned,
    ...names.flatMap((name) => [...planned, ...context.corpus.tools].find((it) => it.name === name) ?? []),
  ])
  // Only a real row says what a look-up returns.
  const facts = records.length > 0 && !planned.every(changes) ? item.facts : []
  const reports = CasePhrases.of(context.templates, slot.language).say('reports_look_up')
  const isUnchecked = !isRefusal && facts.length === 0 && !planned.some(changes)
  return {
    category: SCENARIO,
    variant,
    language: slot.language,
    question: item.question,
    answer: isRefusal ? item.answer : unique(names).slice(-2).join(', '),
    facts,
    // In a scenario a guideline decides the outcome, so it needs a rule behind it.
    guidelines: rules.length > 0 ? item.guidelines.slice(0, 1) : [],
    citations: citations ?? rules,
    behavior: isRefusal ? 'decline' : 'answer',
    expectations: {
      scenario: brief,
      expected_tools: names,
      ...(isUnchecked && reports && {guidelines: [reports]}),
      ...(isRefusal
        ? {forbidden_tools: planned.map(({name}) => name)}
        : {expected_tool_calls: calls, expected_response: undefined}),
    },
    dependsOn: [...tools.map(toolDependency), ...tablesOf(records)],
    tags: {
      ...(tools.some((tool) => tool.writes) && {writes: 'true'}),
      records: records.length > 0 ? 'real' : 'made_up',
    },
    flags: madeUpFlags(madeUpValues(brief, calls, context), slot.language, context),
    records,
  }
}

function briefOf({goal, persona, knows, state, later}: Item, confirm: boolean): Scenario {
  const asRecord = (list: Item['knows']): Record<string, string> =>
    Object.fromEntries(list.filter(({name, value}) => name && value).map(({name, value}) => [name, value]))
  // An agent may ask for one thing at a time.
  const turns = 1 + [...knows, ...later.flatMap((line) => line.knows)].length + (later.length + 1) * TURNS_PER_REQUEST
  return {
    goal,
    ...(persona && {persona}),
    knows: {...asRecord(knows), ...asRecord(state.filter(({name}) => !knows.some((it) => it.name === name)))},
    ...(later.length > 0 && {
      later: later.map(({when, say, knows: own}) => ({when, say, ...(own.length > 0 && {knows: asRecord(own)})})),
    }),
    confirm,
    max_turns: Math.min(Math.max(turns + SPARE_TURNS, DEFAULT_MAX_TURNS), MOST_TURNS),
  }
}

/** With no rows, only the brief can say that the order is one that the rule allows. */
function lacksState({rules, confirm_rule: confirming, state}: Item, planned: Tool[], records: ToolRecord[]): boolean {
  const actsOnARecord = (tool: Tool): boolean => changes(tool) && dependsOnState(actionOf(tool))
  return (
    records.length === 0 && state.length === 0 && rules.some((it) => it !== confirming) && planned.every(actsOnARecord)
  )
}

/** An email address that is made up won't match a real customer's, if the agent checks it. */
function madeUpValues({knows = {}}: Scenario, calls: Call[], {corpus}: Context): string[] {
  if (!corpus.tables.some(({withheld}) => withheld?.names.length)) return []
  // A value that a change stores needn't match anything.
  const stored = JSON.stringify(calls.filter(({name}) => corpus.tools.some((it) => it.name === name && changes(it))))
  return Object.entries(knows)
    .filter(([name, value]) => personalValueTest(name)?.(String(value)) && !stored.includes(String(value)))
    .filter(([name]) => !/^new|^새/i.test(name))
    .map(([name]) => name)
}

function detailOf({detail}: Slot): ScenarioDetail {
  return detail as ScenarioDetail
}

function askedBefore([tool]: Tool[], {cases}: Context): string[] {
  return cases
    .filter(({category, depends_on: needs}) => category === SCENARIO && needs?.[0]?.uri === tool?.uri)
    .slice(-MOST_ASKED)
    .flatMap(({messages}) => messages.at(-1)?.content ?? [])
}

function asText(given: unknown): string {
  return typeof given === 'string' ? given : given === null || given === undefined ? '' : JSON.stringify(given)
}
