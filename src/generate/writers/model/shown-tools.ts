// Tools, their policy and their rows as a model is shown them: enough to write a call, and no more.
import {z} from 'zod'
import {unique} from '../../../base/collections.js'
import {stableId} from '../../../base/hash.js'
import {shownCitation} from '../../../examination/cross-examine.js'
import {passageContext, sentenceLine, type Passage} from '../../../sources/document.js'
import type {CitedSentences} from '../../../sources/evidence.js'
import {openingOf} from '../../../sources/tools/names.js'
import type {Schema} from '../../../sources/tools/schema.js'
import type {Tool} from '../../../sources/tools/tool.js'
import type {Context} from '../../context.js'
import type {ToolRecord} from '../../plan/tools/tool-record.js'

const LONGEST_DESCRIPTION = 1000
const LONGEST_HINT = 200
const MOST_OPTIONAL = 10
const MOST_CHOICES = 20
const MOST_LISTED = 100

// Arguments are asked for as JSON in a string, since providers take no schema for an object of unknown keys.
export const jsonText = z.preprocess(
  (given) => (typeof given === 'string' ? given : JSON.stringify(given ?? {})),
  z.string(),
)

/** Nothing if one of them has changed or gone since it was planned. */
export function toolsReferred(
  references: readonly Pick<Tool, 'uri' | 'hash'>[],
  {corpus}: Context,
): Tool[] | undefined {
  const tools = references.flatMap(({uri, hash}) => corpus.tools.filter((it) => it.uri === uri && it.hash === hash))
  return tools.length === references.length ? tools : undefined
}

export function inFull({name, description, parameters}: Tool): object {
  return {name, description: description.slice(0, LONGEST_DESCRIPTION), parameters: trimmed(parameters, MOST_OPTIONAL)}
}

export function briefly(tools: readonly Tool[]): string[] {
  return tools.slice(0, MOST_LISTED).map(({name, description}) => `${name}: ${openingOf(description)}`)
}

/** Every required parameter is kept, and fewer optional ones at each level down. */
function trimmed(schema: Schema, optional: number): Schema {
  const {description, properties, required = [], items, anyOf, examples} = schema
  const kept = Object.entries(properties ?? {}).filter(([name], index) => required.includes(name) || index < optional)
  const inner = (it: Schema): Schema => trimmed(it, Math.floor(optional / 3))
  return {
    ...schema,
    description: description?.slice(0, LONGEST_HINT),
    enum: schema.enum?.slice(0, MOST_CHOICES),
    examples: examples?.slice(0, 1),
    properties: properties && Object.fromEntries(kept.map(([name, it]) => [name, inner(it)])),
    items: items && trimmed(items, optional),
    anyOf: anyOf?.map(inner),
    additionalProperties: undefined,
  }
}

/** For example `k3f9-2`. Several slots share the policy, so a label doesn't depend on what else a call shows. */
export function labelOf(passage: string, sentence: number): string {
  return `${stableId(passage, 4)}-${sentence + 1}`
}

export function shownPolicy(passages: readonly Passage[]): object[] | undefined {
  const shown = passages.map((passage) => ({
    about: passageContext(passage),
    sentences: Object.fromEntries(
      passage.sentences.map((it, at) => [labelOf(passage.id, at), sentenceLine(it, passage)]),
    ),
  }))
  return shown.length > 0 ? shown : undefined
}

export function wholePassage(passage: Passage): string {
  return shownCitation({passage, sentences: passage.sentences})
}

/** Nothing if a label names no sentence of these passages. */
export function sentencesLabelled(
  labels: readonly string[],
  passages: readonly Passage[],
): CitedSentences[] | undefined {
  const open = new Set(labels.map((label) => label.toLowerCase()))
  const cited = passages.map((passage) => ({
    passage,
    sentences: passage.sentences.filter((_, at) => open.delete(labelOf(passage.id, at))),
  }))
  return open.size > 0 ? undefined : cited.filter(({sentences}) => sentences.length > 0)
}

export function shownRecords(records: readonly ToolRecord[]): object {
  const withheld = unique(records.flatMap((record) => record.withheld))
  return {
    records: records.length > 0 ? records.map(({tool, values, rows}) => ({for: tool, values, rows})) : undefined,
    withheld_columns: withheld.length > 0 ? withheld : undefined,
  }
}
