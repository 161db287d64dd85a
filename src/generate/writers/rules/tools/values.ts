// Plausible values for parameters. A real row comes first, then what the tool's author offers, then what rules know or make up.
import RandExp from 'randexp'
import {unique} from '../../../../base/collections.js'
import {examplesIn} from '../../../../sources/tools/examples.js'
import {nameWords} from '../../../../sources/tools/names.js'
import {valueProblem} from '../../../../sources/tools/validate.js'
import type {ToolRecord} from '../../../plan/tools/tool-record.js'
import {hasLayout, momentFor, type Said} from './moments.js'
import {isNumeric, type ToolParameter} from './parameter.js'
import type {ToolPhrases} from './phrases.js'

const PLACEHOLDER = /^(?:string|example|test|foo|bar|value|text|unknown|none|null)\d*$/i
const SMALL_NUMBERS = [2, 3, 4, 5, 8, 10, 12]
const MOST_NAMESAKES = 20
const MOST_REPEATS = 10_000

export class ValuePicker {
  constructor(
    private readonly wording: ToolPhrases,
    /** The parameters of all tools, by name. */
    private readonly namesakes: ReadonlyMap<string, ToolParameter[]>,
    private readonly record?: ToolRecord,
  ) {}

  from(record: ToolRecord | undefined): ValuePicker {
    return new ValuePicker(this.wording, this.namesakes, record)
  }

  /** A valid value that is not among those `taken`. Nothing if rules can't tell what would make sense. */
  choose(parameter: ToolParameter, day: Date, taken: readonly unknown[]): Said | undefined {
    const {wording} = this
    const isValid = (value: unknown): boolean => !valueProblem(parameter.schema, value)
    if (parameter.schema.format === 'binary') return undefined
    const {values = {}, rows = {}} = this.record ?? {}
    if (Object.hasOwn(values, parameter.name)) {
      const value = values[parameter.name]
      return (parameter.listOf ?? 1) > 1 ? undefined : {value, said: spoken(value, parameter, wording)}
    }
    if (parameter.role === 'date' && (hasLayout(parameter) || offeredBy(parameter).length === 0)) {
      const moment = momentFor(parameter, day, wording.language)
      if (isValid(moment.value)) return moment
    }
    // An agent rightly changes nothing if asked for what the row has already.
    const held = parameter.tool.writes ? Object.values(Object.values(rows)[0]?.[0] ?? {}) : []
    for (const candidates of this.candidatesFor(parameter)) {
      const value = wording.random
        .shuffled(candidates)
        .find((it) => ![...taken, ...held].some((other) => isSame(it, other)) && isValid(it))
      if (value !== undefined) return {value, said: spoken(value, parameter, wording)}
    }
    return undefined
  }

  private *candidatesFor(parameter: ToolParameter): Generator<unknown[], void, void> {
    const {schema, kind, role, name} = parameter
    if (schema.enum) return yield schema.enum.filter((it) => it !== null && it !== '')
    if (schema.type === 'boolean') return yield [true, true, true, false]
    const known = kind?.[this.wording.language] ?? kind?.any ?? []
    if (kind?.preferred) yield known

    const own = offeredBy(parameter)
    // Another tool's example shows the shape of an identifier just as well.
    const kin = (this.namesakes.get(name) ?? []).slice(0, MOST_NAMESAKES)
    const ids = role === 'id' ? unique([...own, ...kin.flatMap(offeredBy)]) : []
    yield [...own, ...ids, ...ids.map((id) => this.renumbered(id))]
    yield known
    if (schema.pattern) yield this.matching(schema.pattern)
    else if (role === 'id') yield [this.madeUpId(parameter)]
    else if (isNumeric(parameter) && parameter.listOf === undefined) yield this.numbersFor(parameter)
    if (schema.default !== undefined) yield [schema.default]
  }

  /** Another identifier of the same shape. */
  private renumbered(id: unknown): unknown {
    const text = String(id).replace(/\d(?=\d?\D*$)/g, () => String(1 + this.wording.random.below(9)))
    return typeof id === 'number' ? Number(text) : text
  }

  private madeUpId(parameter: ToolParameter): unknown {
    const number = 1000 + this.wording.random.below(9000)
    if (isNumeric(parameter)) return Math.min(number, parameter.schema.maximum ?? number)
    if (parameter.schema.format === 'uuid')
      return this.matching('[a-f0-9]{8}-[a-f0-9]{4}-4[0-9]{3}-a[0-9]{3}-[a-f0-9]{12}')[0]
    const initial = parameter.words.length > 1 ? /^[a-z]/.exec(parameter.words[0] ?? '')?.[0] : undefined
    return `${initial?.toUpperCase() ?? ''}${number}`
  }

  private numbersFor({schema: {minimum, maximum, multipleOf = 1}, description}: ToolParameter): number[] {
    const [, low = minimum ?? -Infinity, high = maximum ?? Infinity] =
      /(\d+) ?(?:[-~–]|to|and) ?(\d+)/.exec(description) ?? []
    const inRange = SMALL_NUMBERS.map((it) => it * multipleOf).filter((it) => it >= Number(low) && it <= Number(high))
    return inRange.length > 0
      ? inRange
      : [Number(low), (Number(low) + Number(high)) / 2, Number(high)].filter(Number.isFinite)
  }

  /** Strings that a pattern allows, unless it is one that can't be read here or would give noise. */
  private matching(pattern: string): string[] {
    const repeats = [...pattern.matchAll(/(\d+),?\}|[*+]/g)].reduce((all, [, count = 6]) => all * Number(count), 1)
    if (
      /(?<!\\)\.|\[\^|\\[SWDp]|[*+]\$?$/.test(pattern) ||
      (repeats > MOST_REPEATS && /\)[{*+]|\d{4},?\}/.test(pattern))
    )
      return []
    try {
      const generator = new RandExp(pattern.replaceAll('a-fA-F', 'a-f'))
      generator.max = 6
      generator.randInt = (from, to) => from + this.wording.random.below(to - from + 1)
      return [generator.gen()]
    } catch {
      return []
    }
  }
}

/** "Seattle" is "Seattle, WA". */
function isSame(one: unknown, other: unknown): boolean {
  return String(one).split(',')[0] === String(other).split(',')[0]
}

function offeredBy(parameter: ToolParameter): unknown[] {
  // A description also quotes the names of other parameters and settings, and no identifier looks like those.
  const isName = (text: string): boolean =>
    text in (parameter.tool.parameters.properties ?? {}) ||
    (parameter.role === 'id' &&
      /^[a-z]+(?:_[a-z]+)*$/.test(text) &&
      (text.endsWith('_id') || parameter.description.includes(`\`${text}\``)))
  const described = examplesIn(parameter.description).filter((text) => !isName(text))
  const typed = isNumeric(parameter) ? described.map(Number).filter(Number.isFinite) : described
  return [...typed, ...(parameter.schema.examples ?? [])].filter(
    (it) => typeof it === 'number' || (typeof it === 'string' && it.length < 80 && it.trim() && !PLACEHOLDER.test(it)),
  )
}

/** A value as a person would type it: `economy plus` for `ECONOMY_PLUS`, a number with its unit, free text in quotes. */
export function spoken(value: unknown, parameter: ToolParameter, wording: ToolPhrases): string {
  const {role, schema, kind} = parameter
  if (typeof value === 'number') {
    const isPlain = role === 'id' || value < 10_000 || schema.enum
    return `${isPlain ? value : value.toLocaleString('en-US')}${unitOf(parameter, wording)}`
  }
  const text = String(value)
  if (schema.enum)
    return (
      glossOf(text, parameter, wording) ?? (/_|[a-z][A-Z]|^[A-Z]{5,}$/.test(text) ? nameWords(text).join(' ') : text)
    )
  const gloss =
    role === 'other' &&
    /^[a-z]+$/.test(text) &&
    !kind?.preferred &&
    parameter.description.includes(text) &&
    glossOf(text, parameter, wording)
  if (gloss) return gloss
  const isFreeText = role === 'text' || role === 'query' || (!kind && role === 'other' && /\p{Ll} .* /u.test(text))
  return isFreeText ? wording.say('quoted', {text}) : text
}

/** Korean descriptions often explain English choices: `annual(연차)`, `sick: 병가`. */
function glossOf(choice: string, {description}: ToolParameter, wording: ToolPhrases): string | undefined {
  if (wording.language !== 'ko') return undefined
  const glosses = description.matchAll(/([A-Za-z][\w-]*)['"`]? ?[(:=] ?([가-힣]+(?: [가-힣]+)?)/g)
  return [...glosses].find(([, name]) => name === choice)?.[2] ?? wording.word(choice)
}

function unitOf({words, description, role}: ToolParameter, wording: ToolPhrases): string {
  const text = ` ${words.join(' ')} . ${description.toLowerCase()} `.replace(/[,()]|\. /g, ' ')
  const isNamed = (sign: string): boolean => text.includes(/^[a-z]/.test(sign) ? ` ${sign} ` : sign)
  const [unit = ''] = Object.entries(wording.entries.units).find(([, signs]) => signs.some(isNamed)) ?? []
  const isInLabel = words.at(-1) === unit.trim() && words.at(-2) !== 'in'
  return role === 'id' || isInLabel ? '' : unit
}
