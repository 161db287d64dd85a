// A record as a flat map of fields, which is the level at which changes merge and conflict.
import {sameValue} from '../../base/hash.js'
import type {Change} from './event.js'

/** `status`, `messages`, `expectations.expected_response`, and so on. An undefined value is an absent one. */
export type Fields = Map<string, unknown>

type Writes = Omit<Change, 'case' | 'guideline' | 'follows'>

const EXPECTATION = 'expectations.'
export const ANSWER = `${EXPECTATION}expected_response`
export const FACTS = `${EXPECTATION}expected_facts`
/** A change of one of these rests on the answer as it was, or gives another. */
const RESTING_ON_ANSWER = [
  'behavior',
  ...['expected_facts', 'expected_response_contains', 'expected_sql', 'expected_result'].map((it) => EXPECTATION + it),
]
/** The fields that together say what a right reply is. A choice of sides or an undo takes all of them or none. */
export const TIED_FIELDS = [
  ANSWER,
  ...RESTING_ON_ANSWER,
  ...['expected_sql_contains', 'as_of', 'expected_tools', 'expected_tool_calls', 'scenario'].map(
    (it) => EXPECTATION + it,
  ),
  'depends_on',
]
// A user's top-level key that looks like one of our fields is escaped, so that none can collide with these.
const ESCAPED = '\0key '
const GUIDELINE = '\0guideline '
export const REMOVED = '\0removed'

export function isGuidelineField(field: string): boolean {
  return field.startsWith(GUIDELINE)
}

/** The fields that a reviewer vouches for by keeping a case. */
export function isContentField(field: string): boolean {
  return field.startsWith(EXPECTATION) || ['messages', 'behavior', 'category'].includes(field)
}

export function toFields(record: object): Fields {
  const {expectations = {}, ...top} = record as {expectations?: {guidelines?: string[]}}
  const {guidelines, ...others} = expectations
  return fieldsWritten({set: top, expectations: others, add_guidelines: guidelines})
}

export function fromFields(fields: Fields): Record<string, unknown> {
  const {
    set,
    expectations,
    add_guidelines: guidelines,
  } = toWrites(new Map([...fields].filter(([, value]) => value !== undefined)))
  return {...set, expectations: {...expectations, ...(guidelines && {guidelines})}}
}

export function fieldsWritten(change: Writes): Fields {
  const fields: Fields = change.create ? toFields(change.create) : new Map<string, unknown>()
  for (const [key, value] of Object.entries(change.set ?? {}))
    fields.set(key.startsWith(EXPECTATION) || key.startsWith('\0') ? ESCAPED + key : key, value ?? undefined)
  for (const [key, value] of Object.entries(change.expectations ?? {}))
    fields.set(EXPECTATION + key, value ?? undefined)
  for (const text of change.add_guidelines ?? []) fields.set(GUIDELINE + text, true)
  for (const text of change.remove_guidelines ?? []) fields.set(GUIDELINE + text, undefined)
  if (change.removed !== undefined) fields.set(REMOVED, change.removed || undefined)
  return fields
}

/** The inverse of `fieldsWritten`. */
export function toWrites(fields: Fields): Writes {
  const writes: Writes = {}
  for (const [field, value = null] of fields) {
    if (field === REMOVED) writes.removed = Boolean(value)
    else if (isGuidelineField(field))
      (writes[value ? 'add_guidelines' : 'remove_guidelines'] ??= []).push(field.slice(GUIDELINE.length))
    else if (field.startsWith(EXPECTATION)) put((writes.expectations ??= {}), field.slice(EXPECTATION.length), value)
    else put((writes.set ??= {}), unescaped(field), value)
  }
  return writes
}

function put(record: Record<string, unknown>, key: string, value: unknown): void {
  // Assigning to this key would replace the record's prototype.
  if (key === '__proto__')
    Object.defineProperty(record, key, {value, enumerable: true, writable: true, configurable: true})
  else record[key] = value
}

function unescaped(field: string): string {
  return field.startsWith(ESCAPED) ? field.slice(ESCAPED.length) : field
}

/** The fields to write to get from `before` to `after`. */
export function difference(before: Fields, after: Fields): Fields {
  const fields = new Set([...before.keys(), ...after.keys()])
  return new Map(
    [...fields]
      .filter((field) => !sameValue(before.get(field), after.get(field)))
      .map((field) => [field, after.get(field)]),
  )
}

/**
 * Like `difference`, but new facts or SQL also write the answer that they go with, changed or not. Another answer on
 * another branch is then a conflict, and not a silent mix of the two.
 */
export function fieldsToWrite(before: {fields: Fields; conflicts: Map<string, unknown>}, after: Fields): Fields {
  const fields = difference(before.fields, after)
  const rests = RESTING_ON_ANSWER.some((field) => fields.has(field))
  return rests && !before.conflicts.has(ANSWER) ? fields.set(ANSWER, after.get(ANSWER)) : fields
}

/** A field as people see it. Each guideline is a field of its own, whose value is its text. */
export function describeField(field: string, value: unknown): {field: string; value: unknown} {
  if (isGuidelineField(field)) return {field: 'guideline', value: value && field.slice(GUIDELINE.length)}
  return {field: field === REMOVED ? 'removed' : unescaped(field), value}
}
