import fs from 'node:fs'
import {isMap, isNode, isScalar, LineCounter, parseDocument, type Document} from 'yaml'
import {z} from 'zod'
import {InputError, messageOf} from '../base/errors.js'
import {didYouMean} from '../base/wording.js'
import {decode} from '../formats/decode.js'

const MAX_BYTES = 2 ** 20

/** Reads a YAML file that a person may have edited. A fault is reported with its line. */
export function readYamlFile<T extends z.ZodType>(file: string, schema: T): z.output<T> {
  const lineCounter = new LineCounter()
  const document = parseYamlFile(file, lineCounter)
  let value: unknown
  try {
    // A key with nothing after it is a key left out.
    value = document.toJS({reviver: (_key, item) => item ?? undefined})
  } catch (error) {
    // YAML takes a glob such as *.md for a reference.
    const reference = /^Unresolved alias.*: (.*)/.exec(messageOf(error))?.[1]
    throw invalid(file, reference ? `*${reference} needs quotes around it` : messageOf(error))
  }
  const parsed = schema.safeParse(value ?? {})
  if (parsed.success) return parsed.data

  // A misspelt key also leaves a key missing; the spelling is the cause.
  const {issues} = parsed.error
  const issue = (issues.find(({code}) => code === 'unrecognized_keys') ?? issues[0]) as z.core.$ZodIssue
  const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined
  const where = `${file}, line ${lineCounter.linePos(offsetOf(document, issue.path, unknownKey)).line}`
  if (!unknownKey) throw invalid(where, `${issue.path.join('.') || 'the file'}: ${issue.message}`)
  const known = keysAt(z.toJSONSchema(schema, {unrepresentable: 'any'}), issue.path)
  const hint = didYouMean(unknownKey, known) || ` The keys here are: ${known.join(', ')}.`
  throw new InputError('bad_config', `${where}: unknown key "${unknownKey}".${hint}`)
}

/** The file with its comments, to change and write back. */
export function parseYamlFile(file: string, lineCounter?: LineCounter): Document {
  const {size} = fs.statSync(file)
  if (size > MAX_BYTES) throw invalid(file, 'the file is larger than 1 MB')
  const document = parseDocument(size > 0 ? decode(fs.readFileSync(file)).text : '', {lineCounter})
  const [error] = document.errors
  if (error) throw invalid(`${file}, line ${error.linePos?.[0].line ?? 1}`, error.message.replace(/ at line [^]*/, ''))
  return document
}

function invalid(where: string, problem: string): InputError {
  return new InputError('bad_config', `${where}: ${problem}. Correct it and run again.`)
}

function offsetOf(document: Document, path: PropertyKey[], key?: string): number {
  const node = document.getIn(path, true)
  const named = isMap(node) ? node.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.key : undefined
  const found = named ?? node
  if (isNode(found)) return found.range?.[0] ?? 0
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0
}

function keysAt(schema: unknown, [step, ...rest]: PropertyKey[]): string[] {
  const {properties, items, additionalProperties} = (schema ?? {}) as z.core.JSONSchema.BaseSchema
  if (step === undefined) return Object.keys(properties ?? {})
  return keysAt(properties?.[String(step)] ?? items ?? additionalProperties, rest)
}
