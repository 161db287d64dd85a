// The one way to ask a model for JSON: a zod schema says what to ask for and checks what comes back.
import {z} from 'zod'
import {inBatches} from '../base/collections.js'
import {canonicalJson, sha256} from '../base/hash.js'
import {parseJson} from '../base/json.js'
import {normalized, printable} from '../text/printable.js'
import type {Cache} from '../workspace/cache.js'
import {identityOf, objectOf, type Model, type ModelRequest, type ReplySchema} from './model.js'
import {parseReply} from './reply.js'

const TRIES = 3
/** At 0, a second try would get the same reply. */
const RETRY_TEMPERATURE = 0.3
/** Databricks takes schemas of up to 64 keys, and a part is most often a key with two below it. */
export const PARTS_PER_CALL = 20
const CACHE_AREA = 'replies'

export type Prompt = Omit<ModelRequest, 'schema'>

/** A piece of a reply that is checked, cached and asked for again by itself. */
export interface Part<T = unknown> {
  schema: z.ZodType<T>
  /** All that the piece depends on but the model: its prompt and its material. It is the key in the cache. */
  basis: unknown
}

/** Where the parts stand in a reply. */
export interface Layout {
  /** The whole reply's schema, from those of the parts. */
  schemaOf(parts: [ReplySchema, ...ReplySchema[]]): ReplySchema
  /** What the reply holds for each part, in their order. */
  split(reply: string): unknown[]
}

export type PromptForParts<P> = (parts: readonly P[]) => Prompt & {layout: Layout}

export const WHOLE_REPLY: Layout = {schemaOf: ([schema]) => schema, split: (reply) => [parseReply(reply)]}

/** An object with a key for each part. */
export function underKeys(keys: readonly string[]): Layout {
  return {
    schemaOf: (parts) => objectOf(Object.fromEntries(parts.map((schema, index) => [keys[index] ?? '', schema]))),
    split(reply) {
      const whole = parseReply(reply)
      const given = new Map<string, unknown>(Object.entries(whole ?? {}))
      // Asked about one part, models often leave out the key around it.
      return keys.map((key) => given.get(key) ?? (keys.length === 1 ? whole : undefined))
    },
  }
}

/** What an entry of a request is called in its reply: `s1`, `s2`. */
export function slotLabel(index: number): string {
  return `s${index + 1}`
}

/** A list, `{"items": [{"slot": "s1", …}]}`. Each part is an object, and all have one schema. */
export function inSlots(count: number): Layout {
  return {schemaOf: ([item]) => slotsSchema(item), split: (reply) => splitSlots(reply, count) ?? []}
}

/** A request for such a list, for a caller that stores each reply and decides itself what to ask again. */
export function slotRequest(prompt: Prompt, item: z.ZodType): ModelRequest {
  return {...prompt, schema: slotsSchema(replySchemaOf(item))}
}

/** Each slot's item: `undefined` if it is missing, and `null` if it is invalid. Nothing if the reply is no list. */
export function readSlots<T>(reply: string, item: z.ZodType<T>, count: number): (T | null | undefined)[] | undefined {
  return splitSlots(reply, count)?.map((given) => (given ? (item.safeParse(given).data ?? null) : undefined))
}

function slotsSchema(item: ReplySchema): ReplySchema {
  const fields = item.type === 'object' ? item.properties : {}
  return objectOf({items: {type: 'array', items: objectOf({slot: {type: 'string'}, ...fields})}})
}

const labelled = z.object({slot: z.string().trim().toLowerCase()})

function splitSlots(reply: string, count: number): unknown[] | undefined {
  const value = parseReply(reply) as {items?: unknown} | null | undefined
  const items = Array.isArray(value) ? value : value?.items
  if (!Array.isArray(items)) return undefined
  const labels = items.map((item) => labelled.safeParse(item).data?.slot)
  return Array.from({length: count}, (_, index): unknown => items[labels.indexOf(slotLabel(index))])
}

export type ReplyCache = Pick<Cache, 'path' | 'read' | 'writeUnsynced'>

export interface AskOptions {
  signal?: AbortSignal
  /** With one, a valid reply is never paid for twice, not even by calls that are under way together. */
  cache?: ReplyCache
  /** Is told of each reply that ran into the limit on output. */
  onCutOff?: () => void
}

/** A reply that fits the schema, or nothing after three tries. The model's own failures are thrown. */
export async function askStructured<T>(
  model: Model,
  {schema, ...prompt}: Prompt & {schema: z.ZodType<T>},
  options: AskOptions = {},
): Promise<T | undefined> {
  const part = {schema, basis: [prompt, replySchemaOf(schema)]}
  return (await askForParts(model, [part], () => ({...prompt, layout: WHOLE_REPLY}), options)).get(part)
}

/**
 * Asks for many parts in few calls. Only those that are not cached are sent, and only those that came back missing or
 * invalid are sent again. A part that three tries didn't bring is left out of the result.
 */
export async function askForParts<P extends Part>(
  model: Model,
  parts: readonly P[],
  promptFor: PromptForParts<P>,
  {signal, cache, onCutOff}: AskOptions = {},
): Promise<Map<P, z.output<P['schema']>>> {
  const values = new Map<P, z.output<P['schema']>>()
  const take = (part: P, given: unknown): boolean => {
    const {success, data} = part.schema.safeParse(given)
    if (success) values.set(part, data as z.output<P['schema']>)
    return success
  }
  const askForAll = async (): Promise<void> => {
    const unknown = parts.filter((part) => !take(part, readCached(model, part, cache)))
    for (const batch of inBatches(unknown, PARTS_PER_CALL)) {
      let [open, room] = [batch, 1]
      for (let tries = 0; tries < TRIES && open.length > 0; tries++) {
        const {request, layout} = requestFor(open, promptFor)
        const temperature = Math.max(request.temperature, tries > 0 ? RETRY_TEMPERATURE : 0)
        const reply = await model.ask(
          {...request, temperature, maxOutputTokens: request.maxOutputTokens * room},
          signal,
        )
        if (reply.truncated) {
          room *= 2
          onCutOff?.()
        }
        const given = layout.split(reply.text)
        open = open.filter((part, index) => {
          if (!take(part, given[index])) return true
          cache?.writeUnsynced([CACHE_AREA, fileOf(model, part)], JSON.stringify(given[index]))
          return false
        })
      }
    }
  }
  const files = cache ? parts.map((part) => cache.path([CACHE_AREA, fileOf(model, part)])) : []
  await exclusively(files, askForAll)
  return values
}

/** The calls that `askForParts` would make if every reply were valid. Nothing is sent. */
export function plannedRequests<P extends Part>(
  model: Model,
  parts: readonly P[],
  promptFor: PromptForParts<P>,
  cache?: Cache,
): ModelRequest[] {
  const unknown = parts.filter((part) => !part.schema.safeParse(readCached(model, part, cache)).success)
  return inBatches(unknown, PARTS_PER_CALL).map((batch) => requestFor(batch, promptFor).request)
}

function requestFor<P extends Part>(
  parts: readonly P[],
  promptFor: PromptForParts<P>,
): {request: ModelRequest; layout: Layout} {
  const {layout, ...prompt} = promptFor(parts)
  const schemas = parts.map(({schema}) => replySchemaOf(schema)) as [ReplySchema]
  return {request: {...prompt, schema: layout.schemaOf(schemas)}, layout}
}

function fileOf(model: Model, {basis}: Part): string {
  return `${sha256(canonicalJson([identityOf(model), basis, ...(model.effort ? [model.effort] : [])]))}.json`
}

function readCached(model: Model, part: Part, cache: ReplyCache | undefined): unknown {
  const stored = cache?.read([CACHE_AREA, fileOf(model, part)])
  return stored === undefined ? undefined : parseJson(stored)
}

const underWay = new Map<string, Promise<unknown>>()

/** Starts `work` once no other work that shares one of these keys is under way. */
async function exclusively(keys: readonly string[], work: () => Promise<void>): Promise<void> {
  while (keys.some((key) => underWay.has(key))) await Promise.allSettled(keys.flatMap((key) => underWay.get(key) ?? []))
  const done = work().finally(() => keys.forEach((key) => underWay.delete(key)))
  for (const key of keys) underWay.set(key, done)
  await done
}

const converted = new WeakMap<z.ZodType, ReplySchema>()

/** What every provider accepts of a schema. Bounds and patterns are left out, and checked here when the reply comes. */
export function replySchemaOf(schema: z.ZodType): ReplySchema {
  if (!converted.has(schema)) converted.set(schema, portable(z.toJSONSchema(schema, {io: 'input'})))
  return converted.get(schema) as ReplySchema
}

function portable(schema: unknown): ReplySchema {
  const {type, properties = {}, items, enum: values, description} = schema as z.core.JSONSchema.JSONSchema
  const described = description ? {description} : {}
  switch (type) {
    case 'object':
      return objectOf(Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, portable(value)])))
    case 'array':
      return {type, items: portable(items), ...described}
    case 'string':
      return {type, ...(values && {enum: values as string[]}), ...described}
    case 'integer':
    case 'number':
    case 'boolean':
      return {type, ...described}
    default:
      throw new Error(`Not every provider accepts this schema: ${JSON.stringify(schema)}`)
  }
}

/** A model's text, made fit to store. */
export const writtenText = z.string().transform((text) => normalized(printable(text)).trim())
export const writtenTexts = z.array(writtenText).transform((texts) => texts.filter(Boolean))
