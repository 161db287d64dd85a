// Whether an argument has the expected value, however it is spelt.
import {decoded, isObject} from '../../base/json.js'
import {isFreeText, WORDS_OF_PROSE} from '../../sources/tools/arguments.js'
import {nameWords} from '../../sources/tools/names.js'
import type {Schema} from '../../sources/tools/schema.js'
import {unsupportedQuantities} from '../../text/numbers.js'
import {oneLine} from '../../text/printable.js'
import {termCoverage} from '../../text/terms.js'

/** `unsure` is for values that may mean the same, such as two wordings of a search. */
export type Likeness = 'same' | 'unsure' | 'different'

/** For example: sort_by, waypoints, 경로. */
const ORDERED_LIST =
  /order|sort|sequence|route|path|stops|waypoints|steps|rank|priorit|range|args|command|legs|segments|순서|경로/
/** Two words or more, and no figure. */
const PHRASE = /^\p{L}+(?: \p{L}+)+$/u
/** `(12 + 3) * 4`, which can be written in other ways. A date or a phone number has none of these signs. */
const ARITHMETIC = /^(?=.*(?:[*^]|[\d)] ?\+| [-/] ))[\d\s().+*/^%-]+$/
const PHONE = /^\+?[\d ().-]{9,20}$/
/** `2026-03-01`, `2026/3/1` or `2026년 3월 1일`, and what follows it. */
const DAY = /^(\d{4}) ?[-/.년] ?(\d\d?) ?[-/.월] ?(\d\d?)(?!\d)[일.]?(?:[t ]|$)(.*)$/
/** `March 1, 2026` or `1 Mar 2026`. */
const NAMED_DAY = /^(?:(\d\d?)(?:st|nd|rd|th)? )?([a-z]{3})[a-z]*\.? (?:(\d\d?)(?:st|nd|rd|th)?,? )?(\d{4})$/
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
/** `09:00`, `9:00:00.000Z`, `9 am` or `오후 3시`. */
const TIME =
  /^(오전|오후)? ?(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.0+)?)?|시(?: ?(\d\d?)분)?|(?= ?[ap]m)) ?([ap]m)?(z|[+-]\d\d:?\d\d)?$/

/** Keys that the case doesn't name are free, at any depth. One that the agent leaves out has its default. */
export function compareArgument(name: string, expected: unknown, given: unknown, schema: Schema = {}): Likeness {
  const actual = given ?? schema.default ?? null
  if (expected === null) return isEmpty(given) || given === schema.default ? 'same' : 'different'
  if (actual === null) return isEmpty(expected) ? 'same' : 'different'
  if (Array.isArray(expected)) return compareLists(name, expected, [decoded(actual)].flat(), schema.items)
  if (isObject(expected)) {
    const fields = decoded(actual)
    if (!isObject(fields)) return 'different'
    return worst(
      Object.entries(expected).map(([key, it]) =>
        compareArgument(key, it, own(fields, key), own(schema.properties, key)),
      ),
    )
  }
  if (Array.isArray(actual) && actual.length === 1) return compareArgument(name, expected, actual[0])
  if (typeof actual === 'object') return 'different'

  const [wanted, got] = [spelling(expected), spelling(actual)]
  if (wanted === got) return 'same'
  if (typeof expected === 'number' || typeof actual === 'number' || /^(?:number|integer)$/.test(schema.type ?? '')) {
    return numberIn(wanted) === numberIn(got) ? 'same' : 'different'
  }
  if (schema.enum || typeof expected !== 'string' || got === '') return 'different'
  if (isSameValue(wanted, got)) return 'same'
  if (isFreeText(name, wanted, schema)) return compareWording(wanted, got)
  // `Seoul` may be `서울`, and only a dictionary could tell.
  const isTranslated = (a: string, b: string): boolean => /^[가-힣 ]+$/.test(a) && /^[a-z ,.'-]+$/.test(b)
  if (isTranslated(wanted, got) || isTranslated(got, wanted)) return 'unsure'
  if (ARITHMETIC.test(wanted) && !/\p{L}/u.test(got))
    return operandsOf(wanted) === operandsOf(got) ? 'unsure' : 'different'
  // `buy the milk` may be `buy milk`, and `장보기 하기` may be `장보기`.
  const isWithin = (short: string, long: string): boolean => termCoverage(short, long) === 1 && PHRASE.test(short)
  return !schema.format && !schema.pattern && (isWithin(wanted, got) || isWithin(got, wanted)) ? 'unsure' : 'different'
}

function operandsOf(expression: string): string {
  return String(expression.match(/[\d.]+|[-+*/^%]/g)?.sort())
}

export function own<T>(record: Record<string, T> | null | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined
}

function worst(results: readonly Likeness[]): Likeness {
  return results.includes('different') ? 'different' : results.includes('unsure') ? 'unsure' : 'same'
}

function isEmpty(value: unknown): boolean {
  return (
    value === undefined ||
    value === null ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  )
}

/** Attendees may come in any order. Coordinates and the stops of a route may not. */
function compareLists(name: string, expected: unknown[], actual: unknown[], items: Schema | undefined): Likeness {
  if (actual.length !== expected.length) return 'different'
  const inOrder = worst(expected.map((it, at) => compareArgument(name, it, actual[at], items)))
  const isOfNumbers = expected.some((it) => typeof it === 'number' || Array.isArray(it))
  const words = nameWords(name)
  const keepsOrder = words.at(-1) !== 'ids' && (isOfNumbers || ORDERED_LIST.test(words.at(-1) ?? ''))
  if (inOrder === 'same' || keepsOrder) return inOrder
  const left = [...actual]
  const hasAll = expected.every((it) => {
    const at = left.findIndex((other) => compareArgument(name, it, other, items) === 'same')
    return at >= 0 && left.splice(at, 1)
  })
  return hasAll ? 'same' : inOrder
}

function spelling(value: unknown): string {
  return oneLine(String(value).normalize('NFKC')).trim().toLowerCase()
}

function numberIn(text: string): number {
  return text === '' ? NaN : Number(/^-?\d{1,3}(?:,\d{3})+(?:\.\d+)?$/.test(text) ? text.replaceAll(',', '') : text)
}

function isSameValue(a: string, b: string): boolean {
  const agree = (read: (text: string) => string | undefined): boolean => read(a) !== undefined && read(a) === read(b)
  const qualifies = (short: string, long: string): boolean =>
    /^\D+$/.test(short) && long.startsWith(short) && /^(?:, ?[a-z]{2}|(?:특별|광역)?시)$/.test(long.slice(short.length))
  return (
    agree((text) => text.replace(/(?<!\d) | (?!\d)/g, '')) ||
    agree(momentIn) ||
    agree((text) => (PHONE.test(text) && !/^\d*\.\d*$/.test(text) ? text.replace(/\D/g, '') : undefined)) ||
    agree((text) =>
      /^-?(?:0|[1-9][\d,]{0,14})(?:\.\d{1,2}(?<!\.[1-9]0))?$/.test(text)
        ? String(numberIn(text)).replace('NaN', text)
        : undefined,
    ) ||
    // `Austin, TX` is Austin, and `부산광역시` is 부산.
    qualifies(a, b) ||
    qualifies(b, a)
  )
}

/** A day, a time or both, in one spelling. `01/02/2026` has two readings, and so gets none. */
function momentIn(text: string): string | undefined {
  const [, before, monthName = '', after, namedYear] = NAMED_DAY.exec(text) ?? []
  const named = MONTHS.includes(monthName) && `${namedYear}-${MONTHS.indexOf(monthName) + 1}-${before ?? after}`
  const [, year, month, day, rest = text] = DAY.exec(named || text) ?? []
  const time = TIME.exec(rest)
  if (rest ? !time : !year) return undefined
  const [, half, hour = '0', minute, second = '0', koreanMinute = '0', meridiem, zone] = time ?? []
  const hours = half || meridiem ? (Number(hour) % 12) + (half === '오후' || meridiem === 'pm' ? 12 : 0) : Number(hour)
  const [, sign, zoneHours = 0, zoneMinutes = 0] = /([+-])(\d\d):?(\d\d)/.exec(zone ?? '') ?? []
  const offset = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes))
  const minutes = Number(minute ?? koreanMinute) - offset
  return String(Date.UTC(Number(year ?? 0), Number(month ?? 1) - 1, Number(day ?? 1), hours, minutes, Number(second)))
}

/** Only another figure makes free text surely wrong. The longer it is, the more ways there are to word it. */
function compareWording(expected: string, actual: string): Likeness {
  const lacksFigure = unsupportedQuantities(expected, actual).length > 0
  if (lacksFigure && unsupportedQuantities(actual, expected).length > 0) return 'different'
  const isProse = expected.split(' ').length >= WORDS_OF_PROSE
  const kept = termCoverage(expected, actual)
  const isShorter = kept > 0 && termCoverage(actual, expected) >= 0.75
  return kept >= (isProse ? 0.3 : 0.6) || isShorter ? 'same' : 'unsure'
}
