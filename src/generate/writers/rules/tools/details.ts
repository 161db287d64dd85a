// Which parameters a request fills in, and with what.
import {examplesIn} from '../../../../sources/tools/examples.js'
import {nameWords, openingOf} from '../../../../sources/tools/names.js'
import type {Tool} from '../../../../sources/tools/tool.js'
import type {ToolRecord} from '../../../plan/tools/tool-record.js'
import type {Call} from '../../../plan/tools/tool-draft.js'
import {dayFor} from './moments.js'
import {isNumeric, type ToolParameter} from './parameter.js'
import type {ToolPhrases} from './phrases.js'
import type {ValuePicker} from './values.js'

/** An argument as a request gives it. */
export interface Detail extends ToolParameter {
  value: unknown
  /** Its value in words: one for each item of a list, or for each of two calls. */
  said: string[]
}

const LONGEST_LIST = 4
const MOST_TRIES = 20

export function isOn({value}: Detail): boolean {
  return value === true || value === 'yes'
}

/** The arguments of one call. Nothing if rules have no sensible value for one that it needs. */
export function detailsFor(
  parameters: ToolParameter[],
  values: ValuePicker,
  wording: ToolPhrases,
  leftOut?: ToolParameter,
): Detail[] | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const details = drawDetails(parameters, values, wording, leftOut)
    // A city and a country that were picked apart would seldom belong together.
    if (!details || details.filter(({role}) => role === 'place').length > 1) return undefined
    if (areInOrder(details)) return details
  }
  return undefined
}

/** A minimum lies below its maximum, and a part doesn't exceed the total. */
function areInOrder(details: Detail[]): boolean {
  const numbers = details.filter(({value, role}) => typeof value === 'number' && role !== 'id')
  const named = (word: RegExp): Detail[] => numbers.filter(({words}) => words.some((it) => word.test(it)))
  const isAbove = (high: Detail, low: Detail): boolean =>
    high.kind !== low.kind || Number(high.value) > Number(low.value)
  return (
    named(/^(?:max|maximum|end|to|upper)$/).every((high) =>
      named(/^(?:min|minimum|start|from|lower)$/).every((low) => isAbove(high, low)),
    ) &&
    named(/^total$/)
      .slice(0, 1)
      .every((total) => numbers.every((part) => part === total || isAbove(total, part)))
  )
}

function drawDetails(
  parameters: ToolParameter[],
  values: ValuePicker,
  wording: ToolPhrases,
  leftOut?: ToolParameter,
): Detail[] | undefined {
  const [first] = parameters
  if (!first) return []
  const day = dayFor(first, wording.random)
  const details: Detail[] = []
  const fill = (parameter: ToolParameter): boolean => {
    const detail = detailFor(parameter, values, day, details)
    if (detail) details.push(detail)
    return detail !== undefined
  }
  const needed = parameters.filter(({required, inOptional}) => required && !inOptional)
  if (!needed.every((parameter) => parameter === leftOut || fill(parameter))) return undefined

  for (const {choices, count} of extrasFor(first.tool, parameters, needed, wording)) {
    let room = count
    for (const parameter of choices) if (room > 0 && fill(parameter)) room -= 1
  }
  return details.sort(
    (a, b) => parameters.findIndex(({path}) => path === a.path) - parameters.findIndex(({path}) => path === b.path),
  )
}

/** Two places or currencies in one call must differ, but two counts or choices need not. */
export function detailFor(
  parameter: ToolParameter,
  values: ValuePicker,
  day: Date,
  others: readonly Detail[],
): Detail | undefined {
  const mayRepeat =
    parameter.role === 'flag' || (parameter.role !== 'id' && (isNumeric(parameter) || parameter.schema.enum))
  const taken = others.filter(({path}) => !mayRepeat || path === parameter.path).flatMap(({value}) => value)
  const chosen = []
  while (chosen.length < Math.max(parameter.listOf ?? 1, 1)) {
    const next = values.choose(parameter, day, [...taken, ...chosen.map(({value}) => value)])
    if (!next || chosen.length === LONGEST_LIST) return undefined
    chosen.push(next)
  }
  const value = parameter.listOf === undefined ? chosen[0]?.value : chosen.map((it) => it.value)
  return {...parameter, value, said: chosen.map(({said}) => said)}
}

export function callOf({name}: Tool, details: readonly Detail[]): Call {
  const root = {}
  for (const {path, value} of details) {
    let holder: object = root
    for (const [index, key] of path.entries()) {
      const next = path[index + 1]
      const inner = next === undefined ? value : typeof next === 'number' ? [] : {}
      // Defined and not assigned, since a parameter may be named `__proto__`.
      if (!Object.hasOwn(holder, key))
        Object.defineProperty(holder, key, {value: inner, enumerable: true, writable: true, configurable: true})
      holder = Reflect.get(holder, key) as object
    }
  }
  return {name, arguments: root}
}

export interface WantedCall {
  tool: Tool
  /** The tools that the wording must tell it apart from. */
  rivals: Tool[]
  details: Detail[]
  /** It holds two values, one for each call, and so must stand in the request's main sentence. */
  doubled?: Detail
  /** The real row that some of its details are from. */
  record?: ToolRecord
}

/** Puts calls into the words of one language. Each method gives nothing rather than something awkward. */
export interface ToolRequestWriter {
  /** What a person calls a parameter. */
  label(parameter: ToolParameter): string | undefined
  /** One message that asks for all of these. */
  request(wanted: WantedCall[]): string | undefined
}

// Parameters that no person gives: `page_size`, `sort`.
const TECHNICAL =
  /\b(?:page|offset|cursor|token|limit|sort|order by|format|fields|metadata|callback|webhook|debug|version|per)\b/
const UPDATES = /\b(?:update|edit|modify|change|patch|set)\b|수정|변경/i
const MOST_OPTIONAL = 3

export function isUpdate({name, description, writes}: Tool): boolean {
  return writes && UPDATES.test(`${nameWords(name).join(' ')} ${openingOf(description)}`)
}

/** The optional parameters that a person would give as well, and how many of each group. */
function extrasFor(
  tool: Tool,
  parameters: ToolParameter[],
  needed: ToolParameter[],
  wording: ToolPhrases,
): {choices: ToolParameter[]; count: number}[] {
  const optional = parameters
    .filter((it) => !needed.includes(it) && isWorthGiving(it, parameters))
    .sort((a, b) => rank(a) - rank(b))
  const ownId = optional.filter(({words, owner}) => words.join() === 'id' && !owner)
  // The system assigns a new thing its id.
  const others = optional.filter(({words}) => words.join() !== 'id')
  if (isUpdate(tool)) {
    const saysWhich = needed.some(({role}) => role === 'id') || needed.length === 1
    const saysWhat = needed.length > Number(saysWhich)
    return [
      {choices: ownId, count: Number(!saysWhich)},
      {choices: others.filter(({role}) => role !== 'id'), count: Number(!saysWhat)},
    ]
  }
  if (needed.length === 0) return [{choices: others, count: tool.writes ? MOST_OPTIONAL : 1}]
  const choices = others.filter(({schema, owner}) => schema.enum && !owner)
  return [{choices, count: Number(needed.length < MOST_OPTIONAL && wording.random.below(3) === 0)}]
}

/** Not paging or formats, not what rules could only guess at, and not a field that would need others beside it. */
function isWorthGiving(
  {path, inOptional, kind, role, schema, description}: ToolParameter,
  all: ToolParameter[],
): boolean {
  const standsAlone = !inOptional || !all.some((it) => it.required && it.path[0] === path[0])
  const isKnown = Boolean(kind ?? schema.enum) || role === 'id' || role === 'date' || examplesIn(description).length > 0
  return standsAlone && isKnown && role !== 'flag' && !TECHNICAL.test(nameWords(path.join(' ')).join(' '))
}

/** Fields near the top come first, and among them the everyday ones. */
function rank({path, kind, owner}: ToolParameter): number {
  return path.length * 2 + Number(owner !== undefined && !kind)
}
