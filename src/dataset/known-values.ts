// One value, such as an order's number, stands in what the user knows, in what they say and in the expected calls.
import {escapeRegExp} from '../base/pattern.js'
import {sameValue} from '../base/hash.js'
import {scenarioOf, type Scenario} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import {isRecord} from '../formats/records/rows.js'
import {leavesOf} from '../sources/tools/arguments.js'
import {missingPhrases} from '../text/facts/phrases.js'
import {folded} from '../text/printable.js'
import {briefWords} from './brief-text.js'

/** A shorter value, such as 2, may be in two places by chance. */
const DISTINCT_LENGTH = 3

interface Place {
  path: string
  name: string
  value: string
}

interface Correction {
  name: string
  from: string
  to: string
}

/** Carries a value that was corrected in one of its places to those that were left alone. */
export function withCorrectedValues(before: Case, typed: Case): Case {
  const [was, brief] = [scenarioOf(before), scenarioOf(typed)]
  if (!was || !brief) return typed
  const [oldCalls, calls] = [callsOf(before), callsOf(typed)]
  const [knewSame, callsSame] = [sameValue(knowledgeIn(was), knowledgeIn(brief)), sameValue(oldCalls, calls)]
  if (knewSame === callsSame) return typed
  // A call that is given another of the user's values was wrong itself, and the user is not.
  const corrections = callsSame
    ? correctionsBetween(knowledgeIn(was), knowledgeIn(brief))
    : correctionsBetween(oldCalls, calls).filter(({to}) => to.length < DISTINCT_LENGTH || !says(userText(before), to))
  if (corrections.length === 0) return typed

  const prose = (text: string, old: readonly (string | undefined)[] = []): string =>
    old.includes(text) ? reworded(text, corrections) : text
  const knowing = <T extends Pick<Scenario, 'knows'>>(part: T): T =>
    knewSame && part.knows ? {...part, knows: corrected(part.knows, corrections)} : part
  const oldLines = was.later?.map(({say}) => say)
  const expectations = {...typed.expectations}
  expectations.scenario = {
    ...knowing(brief),
    goal: prose(brief.goal, [was.goal]),
    ...(brief.later && {later: brief.later.map((line) => ({...knowing(line), say: prose(line.say, oldLines)}))}),
  }
  if (callsSame)
    expectations.expected_tool_calls &&= expectations.expected_tool_calls.map((call) =>
      call.arguments ? {...call, arguments: corrected(call.arguments, corrections)} : call,
    )
  for (const key of ['expected_facts', 'expected_response_contains', 'guidelines'] as const)
    expectations[key] &&= expectations[key].map((text) => prose(text, before.expectations[key]))
  const oldTurns = before.messages.map(({content}) => content)
  return {...typed, expectations, messages: typed.messages.map((it) => ({...it, content: prose(it.content, oldTurns)}))}
}

/** The expected values that the user gave in `original`, and has no words for since an edit. */
export function valuesNoLongerTold(testCase: Case, original: Case | undefined): string[] {
  const [was, brief] = [original && scenarioOf(original), scenarioOf(testCase)]
  if (!original || !was || !brief) return []
  const lost = (values: unknown, then: string, now: string): string[] =>
    placesIn(values)
      .filter(({value}) => value.length >= DISTINCT_LENGTH && says(then, value) && !says(now, value))
      .map(({name, value}) => `${name}: ${value}`)
  const laterText = ({later = []}: Scenario): string => later.map(({say}) => say).join('\n')
  return [
    ...lost(callsOf(testCase), userText(original), userText(testCase)),
    // An agent doesn't ask again for what a later line has just told it.
    ...lost(knowledgeIn(brief).slice(1), laterText(was), laterText(brief)),
  ]
}

function userText(testCase: Case): string {
  const brief = scenarioOf(testCase)
  return [...testCase.messages.map(({content}) => content), ...(brief ? briefWords(brief) : [])].join('\n')
}

function says(text: string, value: string): boolean {
  return missingPhrases([value], text).length === 0
}

function knowledgeIn({knows = {}, later = []}: Scenario): unknown[] {
  return [knows, ...later.map((line) => line.knows ?? {})]
}

/** Under its tool's name, so that another tool's argument is not taken for a correction. */
function callsOf({expectations}: Case): unknown[] {
  return (expectations.expected_tool_calls ?? []).map(({name, arguments: values}) => ({[name]: values ?? {}}))
}

function placesIn(values: unknown): Place[] {
  return leavesOf(values).flatMap(({path, name, value}) =>
    typeof value === 'string' || typeof value === 'number' ? {path: path.join('/'), name, value: String(value)} : [],
  )
}

/** The values that gave way to one new value, wherever they stood. */
function correctionsBetween(before: unknown, after: unknown): Correction[] {
  const [old, now] = [placesIn(before), placesIn(after)]
  const changes = old.flatMap(({path, name, value: from}) => {
    const to = now.find((it) => it.path === path)?.value
    return to === undefined || to === from ? [] : {name, from, to}
  })
  const standsIn = (places: Place[], value: string, name: string): boolean =>
    places.some((it) => it.value === value && (value.length >= DISTINCT_LENGTH || it.name === name))
  return changes.filter(
    ({name, from, to}) =>
      !standsIn(now, from, name) &&
      !standsIn(old, to, name) &&
      changes.every((other) => other.from !== from || other.to === to),
  )
}

function corrected<T>(value: T, corrections: readonly Correction[], name = ''): T {
  if (Array.isArray(value)) return value.map((item: unknown) => corrected(item, corrections, name)) as T
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, corrected(it, corrections, key)])) as T
  if (typeof value !== 'string' && typeof value !== 'number') return value
  const to = corrections.find(
    (it) => it.from === String(value) && (it.from.length >= DISTINCT_LENGTH || folded(it.name) === folded(name)),
  )?.to
  return (to === undefined ? value : typeof value === 'number' && String(Number(to)) === to ? Number(to) : to) as T
}

/** Only a whole word is replaced, though a Korean particle may follow it. */
function reworded(text: string, corrections: readonly Correction[]): string {
  return corrections
    .filter(({from}) => from.length >= DISTINCT_LENGTH)
    .reduce((all, {from, to}) => {
      const word = String.raw`(?<![\p{L}\d_]|\d[.,])${escapeRegExp(from)}(?![A-Za-z\d_]|[.,]\d)`
      return all.replace(new RegExp(word, 'gu'), () => to)
    }, text)
}
