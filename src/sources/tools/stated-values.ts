// Whether a call's arguments follow from the question. An agent can't be expected to pass what nobody told it.
import {sameValue} from '../../base/hash.js'
import {isObject} from '../../base/json.js'
import {findQuantities} from '../../text/numbers.js'
import type {Schema} from './schema.js'

const DATE = /^(?:(\d{4})[-/.]?(\d\d)(?:[-/.]?(\d\d))?|(\d\d)[-/.](\d\d)[-/.](\d{4}))(?:[T ](\d\d:\d\d.*))?$/
const TIME = /^(\d\d?):(\d\d)(?::00(?:\.0+)?)?(?:Z|[+-]\d\d:?\d\d)?$/

/** The values in `value` that the question doesn't give. */
export function unstatedValues(value: unknown, schema: Schema | undefined, question: string): unknown[] {
  if (schema?.default !== undefined && sameValue(value, schema.default)) return []
  if (Array.isArray(value)) return value.flatMap((item) => unstatedValues(item, schema?.items, question))
  if (isObject(value)) {
    return Object.entries(value).flatMap(([name, it]) => unstatedValues(it, schema?.properties?.[name], question))
  }
  if (typeof value !== 'string' && typeof value !== 'number') return []
  // Some tools list their choices only in words, and a Korean user doesn't say them in English.
  const isListed =
    /^[a-z]+$/.test(String(value)) && /[가-힣]/.test(question) && mentions(schema?.description ?? '', String(value))
  const isStated = schema?.enum ? isChosen(value, schema.enum, question) : isListed || isGiven(value, question)
  return isStated ? [] : [value]
}

/** A choice may be put in other words or another language, so only naming a different one counts against it. */
function isChosen(value: string | number, choices: unknown[], question: string): boolean {
  const isNamed = (choice: unknown): boolean => String(choice).length > 3 && mentions(question, String(choice))
  return mentions(question, String(value)) || !choices.some(isNamed)
}

function isGiven(value: string | number, question: string): boolean {
  if (typeof value === 'number') return hasNumber(question, value)
  return mentions(question, value) || hasDate(question, value) || hasTime(question, value)
}

function hasNumber(question: string, value: number): boolean {
  if (value === 0 && /\b(?:no|none|without)\b|없/i.test(question)) return true
  if (value === 1 && /\b(?:an?|single)\b|하나|혼자/i.test(question)) return true
  const size = Math.abs(value)
  return (
    mentions(question, String(value)) ||
    findQuantities(question).some((it) => it.value === size || (it.unit === 'percent' && it.value / 100 === size))
  )
}

/** The year must be there too: "next Friday" is another day each week. */
function hasDate(question: string, value: string): boolean {
  const match = DATE.exec(value)
  if (!match) return false
  const numbers = findQuantities(question).map((it) => it.value)
  const time = match[7]
  const hasDay = match.slice(1, 7).every((part) => part === undefined || numbers.includes(Number(part)))
  return hasDay && (!time || /^(?:00:00|23:59)/.test(time) || hasTime(question, time))
}

function hasTime(question: string, value: string): boolean {
  const [, hour, minutes] = TIME.exec(value) ?? []
  if (!hour) return false
  const inMinutes = Number(hour) * 60 + Number(minutes)
  return findQuantities(question).some(({hours}) => hours?.some((it) => Math.round(it * 60) === inMinutes))
}

/** As whole words, whatever their case and the marks between them. Korean particles may follow. */
export function mentions(question: string, value: string): boolean {
  const wordsOf = (text: string): string =>
    (
      text
        .normalize('NFKC')
        .toLowerCase()
        .match(/[가-힣]|\d+(?:\.\d+)*|(?:(?![가-힣])\p{L})+/gu) ?? []
    ).join(' ')
  const words = wordsOf(value)
  return words ? ` ${wordsOf(question)} `.includes(` ${words} `) : question.includes(value)
}
