// The single values in a call's arguments, and which of them are text that has no one right wording.
import {isObject} from '../../base/json.js'
import {nameWords} from './names.js'
import type {Schema} from './schema.js'

/** For example: query, notes, 검색어. */
const FREE_TEXT =
  /^(?:q|query|queries|search|keywords?|terms?|summary|description|message|body|text|content|notes?|comments?|reason|subject|title|topic|thought|question|prompt|request|memo|details|instructions?|feedback|검색어|질의|질문|내용|요약|사유|제목|메모|설명|메시지)$/
const EXACT_TEXT = /address|name|path|url|password|code|\bid\b|주소|이름/
/** What an agent puts in its own words, whatever the user said. For example: summary, cancel_reason, 사유. */
const AGENTS_WORDS =
  /^(?:summary|reason|thought|notes?|comments?|description|details|justification|expression|formula|sql|요약|사유|설명|수식)$/
export const WORDS_OF_PROSE = 6

/** A value that is neither a list nor an object, at any depth of a call's arguments. */
export interface ArgumentLeaf {
  /** The keys and places that lead to it: `['stops', 0, 'city']`. */
  path: (string | number)[]
  /** The nearest key. */
  name: string
  value: unknown
  schema: Schema
}

export function leavesOf(value: unknown, schema: Schema = {}, path: ArgumentLeaf['path'] = []): ArgumentLeaf[] {
  const options = [schema, ...(schema.anyOf ?? [])]
  if (Array.isArray(value))
    return value.flatMap((item, at) => leavesOf(item, options.find(({items}) => items)?.items, [...path, at]))
  if (!isObject(value)) return [{path, name: path.findLast((key) => typeof key === 'string') ?? '', value, schema}]
  return Object.entries(value).flatMap(([key, it]) => {
    const holder = options.find(({properties}) => properties && Object.hasOwn(properties, key))
    return leavesOf(it, holder?.properties?.[key], [...path, key])
  })
}

export function isFreeText(name: string, expected: string, {format, pattern}: Schema): boolean {
  const words = nameWords(name)
  if (format || pattern || !/\p{L}{2}/u.test(expected) || /^\S*[\d@/_]\S*$/.test(expected)) return false
  return (
    FREE_TEXT.test(words.at(-1) ?? '') ||
    (expected.split(' ').length >= WORDS_OF_PROSE && !EXACT_TEXT.test(words.join(' ')))
  )
}

/** Whether the agent words this parameter itself, so that no user has to know its value. */
export function isAgentWorded(name: string, {type = 'string', format, pattern, enum: choices}: Schema): boolean {
  return type === 'string' && !format && !pattern && !choices && AGENTS_WORDS.test(nameWords(name).at(-1) ?? '')
}
