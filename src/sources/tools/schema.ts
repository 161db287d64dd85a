import {unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {isObject, listIn, objectIn, type Json} from '../../base/json.js'
import {target, textIn} from './json.js'

/** The part of JSON Schema that says what a value may be and what it means. It holds no references. */
export interface Schema {
  type?: string
  nullable?: boolean
  description?: string
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: boolean | Schema
  items?: Schema
  anyOf?: Schema[]
  enum?: unknown[]
  examples?: unknown[]
  default?: unknown
  format?: string
  pattern?: string
  minimum?: number
  maximum?: number
  exclusiveMinimum?: number
  exclusiveMaximum?: number
  multipleOf?: number
  minLength?: number
  maxLength?: number
  minItems?: number
  maxItems?: number
}

const TYPE_NAMES: [type: string, spellings: RegExp][] = [
  ['object', /^(?:object|dict|(?:hash)?map)\b/],
  ['array', /^(?:array(?:list)?|list|tuple|set)\b/],
  ['number', /^(?:number|float|double|decimal)$/],
  ['integer', /^(?:int(?:eger)?|long)$/],
  ['boolean', /^bool(?:ean)?$/],
  ['string', /^(?:str(?:ing)?|char|file)$/],
  ['null', /^null$/],
]
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'] as const
const SIZES = ['minLength', 'maxLength', 'minItems', 'maxItems'] as const
// References can double a schema at each level, so the depth is lowered until it fits. Below it, any value passes.
const DEPTHS = [12, 6, 4, 2, 1]
const MOST_NODES = 2000

/** A tool's parameters, from any dialect, as plain JSON Schema. `root` is what a `$ref` points into. */
export function parametersFrom(raw: unknown, root: unknown = raw): Schema {
  for (const depth of DEPTHS) {
    const reader = new SchemaReader(root)
    const schema = reader.read(raw, depth)
    if (reader.nodes <= MOST_NODES) return {properties: {}, ...schema, type: 'object'}
  }
  throw new InputError('too_large', `one of its tools has more than ${MOST_NODES.toLocaleString('en-US')} parameters`)
}

class SchemaReader {
  nodes = 0
  private readonly open = new Set<Json>()

  constructor(private readonly root: unknown) {}

  read(raw: unknown, depth: number): Schema {
    if (!isObject(raw) || depth < 0 || this.open.has(raw) || ++this.nodes > MOST_NODES) return {}
    this.open.add(raw)
    const referred = typeof raw.$ref === 'string' ? [target(raw.$ref, this.root)] : []
    const parts = [...referred, ...listIn(raw.allOf)].map((part) => this.read(part, depth))
    const schema = [...parts, this.choice(raw, depth), keywordsOf(raw), this.members(raw, depth)].reduce(merged)
    this.open.delete(raw)
    return schema
  }

  /** `oneOf` is read as `anyOf`, since its members often overlap. "X or null" is just a nullable X. */
  private choice(raw: Json, depth: number): Schema {
    const types = listIn(raw.type).map((type) => ({type: type ?? 'null'}))
    const members = [...listIn(raw.anyOf ?? raw.oneOf), ...types].map((member) => this.read(member, depth))
    const others = members.filter(({type}) => type !== 'null')
    const chosen = others.length > 1 ? {anyOf: others} : others[0]
    return {...chosen, ...(others.length < members.length && {nullable: true})}
  }

  private members(raw: Json, depth: number): Schema {
    const schema: Schema = {}
    if (isObject(raw.items)) schema.items = this.read(raw.items, depth - 1)
    const extra = raw.additionalProperties
    if (extra !== undefined)
      schema.additionalProperties = isObject(extra) ? this.read(extra, depth - 1) : extra !== false
    const all = Object.entries(objectIn(raw.properties))
    const setByServer = new Set(all.filter(([, it]) => objectIn(it).readOnly === true).map(([name]) => name))
    const sent = all.filter(([name]) => !setByServer.has(name))
    if (isObject(raw.properties)) {
      schema.properties = Object.fromEntries(sent.map(([name, it]) => [name, this.read(it, depth - 1)]))
    }
    const marked = sent.filter(([, it]) => objectIn(it).required === true).map(([name]) => name)
    const required = [...listIn(raw.required).map(String), ...marked].filter((name) => !setByServer.has(name))
    return required.length > 0 ? {...schema, required: unique(required)} : schema
  }
}

function keywordsOf(raw: Json): Schema {
  const typeName = textIn(raw.type).toLowerCase()
  const examples = [raw.example, ...listIn(raw.examples)].filter((it) => it !== undefined && it !== null)
  const choices = raw.const === undefined ? listIn(raw.enum) : [raw.const]
  const keywords: Json = {
    type: TYPE_NAMES.find(([, spellings]) => spellings.test(typeName))?.[0],
    nullable: raw.nullable === true || undefined,
    description: textIn(raw.description) || undefined,
    enum: choices.length > 0 ? unique(choices) : undefined,
    examples: examples.length > 0 ? examples : undefined,
    default: raw.default ?? undefined,
    format: typeName === 'file' ? 'binary' : textIn(raw.format) || undefined,
    pattern: typeof raw.pattern === 'string' ? raw.pattern : undefined,
  }
  for (const key of [...BOUNDS, ...SIZES]) if (Number.isFinite(raw[key])) keywords[key] = raw[key]
  // OpenAPI 3.0 marks a bound as exclusive with a flag beside it.
  if (raw.exclusiveMinimum === true) keywords.exclusiveMinimum = keywords.minimum
  if (raw.exclusiveMaximum === true) keywords.exclusiveMaximum = keywords.maximum
  return Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== undefined))
}

function merged(base: Schema, added: Schema): Schema {
  const schema = {...base, ...added}
  if (base.required && added.required) schema.required = unique([...base.required, ...added.required])
  if (base.properties && added.properties) {
    const known = new Map(Object.entries(base.properties))
    for (const [name, it] of Object.entries(added.properties)) known.set(name, merged(known.get(name) ?? {}, it))
    schema.properties = Object.fromEntries(known)
  }
  return schema
}
