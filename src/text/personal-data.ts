import {decoded} from '../base/json.js'
import {normalized, printable} from './printable.js'
import type {Span} from './sentences.js'

export type PersonalKind = 'resident_number' | 'ssn' | 'card' | 'email' | 'phone'

export interface PersonalData extends Span {
  kind: PersonalKind
  text: string
}

const EMAIL = /(?<![\w.%+-])[\w.%+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![a-z\d])/gi
// Numbers issued since October 2020 have no check digit, so the date of birth is all there is to test.
const RESIDENT = /\d{2}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]) ?[-–]? ?[1-8]\d{6}/
const SSN = /(?!000|666|9)\d{3}-(?!00)\d{2}-(?!0000)\d{4}/
const CARD = /[2-6]\d{3}(?:[ -]?\d{4}){3}|3\d{3}[ -]?\d{6}[ -]?\d{4,5}/
const PHONES = [
  /01[016789][ .-]?\d{3,4}[ .-]?\d{4}/,
  /\(?0(?:2|[3-6][1-5]|70)(?:\) ?|[ .-])\d{3,4}[ .-]\d{4}/,
  /\+\d{1,3}[ .-]?\(?\d{1,4}\)?(?:[ .-]?\d{3,4}){2,3}/,
  /(?:1[ .-])?(?:\([2-9]\d{2}\) ?|[2-9]\d{2}[.-])\d{3}[.-]\d{4}/,
]

/** The surest kinds first, since each stretch of text is taken for one kind only. */
const KINDS: {kind: PersonalKind; pattern: RegExp; holds?: (text: string) => boolean}[] = [
  {kind: 'email', pattern: EMAIL},
  {kind: 'card', pattern: wholeNumber(CARD), holds: passesLuhn},
  {kind: 'resident_number', pattern: wholeNumber(RESIDENT)},
  {kind: 'ssn', pattern: wholeNumber(SSN)},
  {kind: 'phone', pattern: wholeNumber(...PHONES)},
]

/** E-mail addresses, and phone, card, Korean resident and US social security numbers, in order. */
export function findPersonalData(written: string): PersonalData[] {
  let text = written.replace(/[０-９＠－]/g, (wide) => wide.normalize('NFKC'))
  const found: PersonalData[] = []
  for (const {kind, pattern, holds} of KINDS) {
    text = text.replace(pattern, (match: string, start: number) => {
      if (holds && !holds(match)) return match
      const end = start + match.length
      found.push({kind, start, end, text: written.slice(start, end)})
      return '\n'.repeat(match.length)
    })
  }
  return found.sort((a, b) => a.start - b.start)
}

/** The text with each kind's name, such as `[phone]`, in their places. */
export function maskPersonalData(text: string): string {
  const found = findPersonalData(text)
  const pieces = found.map(({kind, start}, index) => `${text.slice(found[index - 1]?.end ?? 0, start)}[${kind}]`)
  return pieces.join('') + text.slice(found.at(-1)?.end ?? 0)
}

/** Any JSON value with all its text masked, and fit to store: keys, long numbers and JSON within text too. */
export function maskValue<T>(value: T): T
export function maskValue(value: unknown): unknown {
  if (typeof value === 'string') return maskText(value)
  if (typeof value === 'number') return findPersonalData(String(value)).length > 0 ? maskText(String(value)) : value
  if (Array.isArray(value)) return (value as unknown[]).map((item) => maskValue(item))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [maskText(key), maskValue(member)]))
}

function maskText(text: string): string {
  // In JSON, an escape such as \n runs into the number after it and hides it.
  const inner = /^\s*[[{]/.test(text) ? decoded(text) : text
  return inner === text ? maskPersonalData(normalized(printable(normalized(text)))) : JSON.stringify(maskValue(inner))
}

/** Not the middle of a longer number, a decimal or a code. */
function wholeNumber(...patterns: RegExp[]): RegExp {
  return new RegExp(`(?<![\\w+]|\\d[.-])(?:${patterns.map(({source}) => source).join('|')})(?!\\w|[.-]\\d)`, 'g')
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].map(Number).reverse()
  const doubled = digits.map((digit, index) => (index % 2 === 0 ? digit : ((digit * 2) % 10) + Math.floor(digit / 5)))
  return doubled.reduce((total, digit) => total + digit) % 10 === 0
}
