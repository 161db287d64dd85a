// Review by script: choose cases with a selector, and change them all in one event.
import {InputError} from '../base/errors.js'
import {sameValue} from '../base/hash.js'
import {plural} from '../base/wording.js'
import {scenarioOf} from '../case/scenario.js'
import type {Case, Message} from '../case/schema.js'
import {knowledgeWith} from '../dataset/brief.js'
import {categoryName, typedIn, type CaseEdit} from '../dataset/changes.js'
import {ANSWER, FACTS, toFields} from '../dataset/journal/fields.js'
import {parseTag, selectCases, selects, type Selector} from '../dataset/select.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {normalized} from '../text/printable.js'
import {changedCase, type Changed} from './change.js'
import type {QuoteChoice} from './protocol.js'

export interface BulkOutcome {
  /** How many cases the selector chose. */
  selected: number
  /** Those that changed, as they are now. */
  cases: Case[]
}

export interface BulkEdit extends Omit<CaseEdit, 'tags'> {
  /** As `name=value`. */
  setTags?: readonly string[]
  removeTags?: readonly string[]
  /** What the simulated user knows, as `name=value`. Their other values stay. */
  setKnows?: readonly string[]
  /** Words of the documents, which replace the evidence. */
  quotes?: readonly string[]
}

const FIELDS_SET_BY = {
  question: ['messages'],
  answer: [ANSWER, FACTS],
  facts: [FACTS],
  sql: ['expectations.expected_sql', 'expectations.expected_result'],
  toolCalls: ['expectations.expected_tool_calls'],
  brief: ['expectations.scenario'],
  setKnows: ['expectations.scenario'],
  category: ['category'],
  behavior: ['behavior'],
  setTags: ['tags'],
  removeTags: ['tags'],
  quotes: ['evidence'],
  turns: ['messages'],
  guidelines: [],
} satisfies Record<keyof BulkEdit, string[]>

const FOR_ONE_CASE = {
  question: ['--question', 'question'],
  sql: ['--sql', 'SQL'],
  toolCalls: ['--tool-call', 'calls'],
  goal: ['--goal', 'goal'],
}

/** The cases that a selector names as a person typed it; with an empty one, all. */
export function findCases(set: WorkingSet, selector: Selector): Case[] {
  const category = selector.category?.flatMap((typed) => [typed, categoryName(typed)])
  return selectCases(set, {...selector, category})
}

/** Like `findCases`, but a change never reaches every case by omission. */
export function chooseCases(set: WorkingSet, selector: Selector): Case[] {
  if (selects(selector)) return findCases(set, selector)
  throw new InputError(
    'no_selector',
    'No cases are selected. Name their ids, or use --all, --status, --category or --tag.',
  )
}

/** Saves the cases as one action. A conflict over one of the `settled` fields ends, even if the value on show stays. */
export function saveCases(
  set: WorkingSet,
  action: string,
  cases: Case[],
  settled: readonly string[] = [],
): BulkOutcome {
  const choices = cases.flatMap((testCase) =>
    set
      .conflicts(testCase.id)
      .filter(({field}) => settled.includes(field))
      .map(({field}) => ({case: testCase.id, field, value: toFields(testCase).get(field)})),
  )
  const changes = set.commit(action, {cases, choices})?.changes ?? []
  return {selected: cases.length, cases: changes.flatMap((change) => set.get(change.case ?? '') ?? [])}
}

/** `changed` tells what each edit brought with it. A dry run saves nothing, and gives the cases as they would be. */
export async function editCases(
  set: WorkingSet,
  selector: Selector,
  edit: BulkEdit,
  dryRun = false,
): Promise<BulkOutcome & {changed: Changed[]}> {
  const given = Object.entries(FIELDS_SET_BY).filter(([name]) => edit[name as keyof BulkEdit] !== undefined)
  if (given.length === 0) {
    throw new InputError(
      'nothing_to_edit',
      'Say what to change: --question, --answer, --fact, --sql, --tool-call, --quote, --turn, --behavior, --goal, --persona, --knows, --later, --confirm, --max-turns, --set-category, --set-tag or --remove-tag. Here --category and --tag only select.',
    )
  }
  const chosen = chooseCases(set, selector)
  const parts: Record<string, unknown> = {...edit, ...edit.brief}
  const [flag, what] = Object.entries(FOR_ONE_CASE).find(([name]) => parts[name] !== undefined)?.[1] ?? []
  if (flag && chosen.length > 1) {
    throw new InputError(
      'too_many_cases',
      `${flag} would give ${plural(chosen.length, 'case')} the same ${what}. Nothing was changed. Name one id.`,
    )
  }
  const added = parseTags(edit.setTags)
  const removed = edit.removeTags?.map((text) => parseTag(text)[0]) ?? []
  const options = {quotes: edit.quotes && quoteChoices(edit.quotes), keepsBehavior: edit.behavior !== undefined}
  const changed: Changed[] = []
  for (const testCase of chosen) {
    const staying = Object.entries(testCase.tags).filter(([name]) => !removed.includes(name))
    const brief = edit.setKnows
      ? {...edit.brief, knows: knowledgeWith(scenarioOf(testCase), edit.setKnows)}
      : edit.brief
    const typed = typedIn(testCase, {...edit, brief, tags: {...Object.fromEntries(staying), ...added}})
    changed.push(await changedCase(set, testCase, typed, options))
  }
  const cases = changed.map(({testCase}) => testCase)
  if (dryRun) return {selected: cases.length, cases: cases.filter((it) => !sameValue(it, set.get(it.id))), changed}
  return {
    ...saveCases(
      set,
      'edit',
      cases,
      given.flatMap(([, fields]) => fields),
    ),
    changed,
  }
}

/** Typed quotes, which may be in any document. */
export function quoteChoices(typed: readonly string[]): QuoteChoice[] {
  return typed.filter((text) => text.trim()).map((text) => ({uri: '', text: normalized(text)}))
}

/** `user: Hello` and `assistant: Hi`. An empty one stands for no turns. */
export function parseTurns(typed: readonly string[]): Message[] {
  return typed
    .filter((text) => text.trim())
    .map((text) => {
      const [, role, content = ''] = /^\s*(user|assistant|system)\s*:(.+)$/is.exec(text) ?? []
      if (role) return {role: role.toLowerCase(), content}
      throw new InputError(
        'usage',
        `The turn "${text}" doesn't say who speaks. Write "user: TEXT" or "assistant: TEXT".`,
      )
    })
}

export function parseTags(typed: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    typed.map((text) => {
      const [name, value] = parseTag(text)
      if (!value) throw new InputError('bad_tag', `The tag "${text}" has no value. Write it as ${name}=VALUE.`)
      return [name, value]
    }),
  )
}
