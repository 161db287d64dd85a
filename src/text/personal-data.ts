// The one masker of personal data and secrets, for harvested traffic, cases, agents' errors and logs.
import {createRequire} from 'node:module'
import {decoded} from '../base/json.js'
import {findPersonalNumbers, type NumberKind} from './personal-numbers.js'
import {normalized, printable} from './printable.js'
import {environmentSecrets, findSecrets, findValues} from './secrets.js'
import type {Span} from './sentences.js'

export type PersonalKind = NumberKind | 'email' | 'iban' | 'id_number' | 'secret'

export interface PersonalData extends Span {
  kind: PersonalKind
  text: string
}

type Found = Span & {kind: PersonalKind}

const load = createRequire(import.meta.url)

const LETTER = String.raw`\p{Script=Latin}\d`
const AT = String.raw`(?:@|%40| ?[[(]at[\])] ?)`
const DOT = String.raw`(?:\.| ?[[(]dot[\])] ?)`
/** `o'neil+x@example.co.uk`, `홍길동@example.kr`, `kim [at] example [dot] com`, but not `logo@2x.png`. */
const EMAIL = new RegExp(
  String.raw`(?:(?<![${LETTER}_])[${LETTER}_][${LETTER}_.%+'-]{0,63}|(?<![가-힣])[가-힣]{1,20})${AT}` +
    String.raw`(?:[${LETTER}-]{1,63}${DOT}){1,8}(?!(?:png|jpe?g|gif|svg|webp)\b)[a-z]{2,24}(?![a-z\d])`,
  'giu',
)
/** The longest stretch that may be one. Words after it may be caught too, and are cut off again. */
const IBAN = /(?<![a-z\d])(?=([a-z]{2}\d\d(?:[ .-]?[a-z\d]){11,31}))/gi
/** A Korean driving licence, a British national insurance number, and what follows `passport no.` or `여권번호`. */
const ID_NUMBERS = [
  /(?<![\w-])((?:1[1-9]|2[0-8])-\d\d-\d{6}-\d\d|[A-CEGHJ-PR-TW-Z]{2} \d\d \d\d \d\d [A-D])(?![\w-])/dg,
  /(?:passport|driv(?:er'?s?|ing) licen[cs]e|national (?:id|insurance)|여권|면허증?)(?:[\s:#._"']|number|no|is|번호|[은는]){0,12}((?=[a-z]{0,2}\d{3})[a-z\d]{7,13})(?![\w-])/dgi,
]
/** Zero is also 영. */
const SPOKEN_DIGITS = '공일이삼사오육칠팔구'
/** `공일공 1234 5678`, or `공일공 이삼사오 육칠팔구` as a transcript of a call has it. */
const SPOKEN_MOBILE = /[공영]일[공영일육칠팔구](?:[ .-]{0,3}[공영일이삼사오육칠팔구\d]){7,8}/g

/** E-mail addresses, secrets, and phone, card, account and identity numbers, in order. */
export function findPersonalData(written: string): PersonalData[] {
  return find(written, findSecrets)
}

/** The text with each kind's name, such as `[phone]`, in their places. */
export function maskPersonalData(text: string): string {
  return replaceSpans(text, findPersonalData(text), ({kind}) => `[${kind}]`)
}

/** What a program printed or threw, fit to store. The environment's secrets and all that looks like a token go too. */
export function maskLog(text: string): string {
  const found = find(text, (plain) => [...findSecrets(plain, true), ...findKnown(text, 4)])
  return replaceSpans(text, found, ({kind}) => `[${kind}]`)
}

/** One of casemill's own messages. Addresses and phone numbers stay, since it may have to name a reviewer. */
export function maskMessage(text: string): string {
  const found = find(text, (plain) => [...findSecrets(plain), ...findKnown(text, 8)])
  const serious = found.filter(({kind}) => kind !== 'email' && kind !== 'phone')
  return replaceSpans(text, serious, ({kind}) => `[${kind}]`)
}

/** Spans that overlap are replaced together, as the first of them. */
export function replaceSpans<T extends Span>(text: string, spans: readonly T[], by: (span: T) => string): string {
  const apart = joined(spans)
  const pieces = apart.map((span, index) => text.slice(apart[index - 1]?.end ?? 0, span.start) + by(span))
  return pieces.join('') + text.slice(apart.at(-1)?.end ?? 0)
}

/** Any JSON value with all its text masked, and fit to store: keys, long numbers and JSON within text too. */
export function maskValue<T>(value: T): T
export function maskValue(value: unknown): unknown {
  if (typeof value === 'string') return maskText(value)
  if (typeof value === 'number') return findPersonalData(String(value)).length > 0 ? maskText(String(value)) : value
  if (Array.isArray(value)) return (value as unknown[]).map((item) => maskValue(item))
  if (value instanceof Map) return new Map(Array.from(value, ([key, member]) => [key, maskValue(member)]))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [maskText(key), maskMember(key, member)]))
}

/** A key is a label too: `{"password": "hunter2"}`, `{"phone": 4155550134}`, `{"order_id": "415-555-0134"}`. */
function maskMember(key: string, member: unknown): unknown {
  if (
    typeof member !== 'number' &&
    (typeof member !== 'string' || !/^[ -~]{1,200}$/.test(member) || /^\s*[[{]/.test(member))
  )
    return maskValue(member)
  const [label, text] = [`${key.slice(-60)}: "`, String(member)]
  const found = findPersonalData(`${label}${text}"`)
    .filter(({end}) => end > label.length)
    .map(({kind, start, end}) => ({kind, start: Math.max(start - label.length, 0), end: end - label.length}))
  return found.length > 0 ? replaceSpans(text, found, ({kind}) => `[${kind}]`) : member
}

function maskText(text: string): string {
  // In JSON, an escape such as \n runs into the number after it and hides it.
  const inner = /^\s*[[{]/.test(text) ? decoded(text) : text
  return inner === text ? maskPersonalData(normalized(printable(normalized(text)))) : JSON.stringify(maskValue(inner))
}

/** The surest kinds first, since each stretch of text is taken for one kind only. */
function find(written: string, secretsIn: (text: string) => Span[]): PersonalData[] {
  const finders: ((text: string) => Found[])[] = [
    (text) => secretsIn(text).map((span) => ({...span, kind: 'secret'})),
    findEmails,
    findIbans,
    findIdNumbers,
    findPersonalNumbers,
  ]
  let text = inAscii(written)
  let found: Found[] = []
  for (const finder of finders) {
    const spans = joined(finder(text))
    text = replaceSpans(text, spans, ({start, end}) => '\0'.repeat(end - start))
    found = found.concat(spans)
  }
  return joined(found).map(({kind, start, end}) => ({kind, start, end, text: written.slice(start, end)}))
}

/** Full-width characters, typographic dashes and spaces, and spoken digits as plain ones, each in its own place. */
function inAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‐-―−ㅡ]/g, '-')
    .replace(SPOKEN_MOBILE, (spoken) =>
      spoken.replace(/[가-힣]/g, (digit) => String(Math.max(SPOKEN_DIGITS.indexOf(digit), 0))),
    )
    .replace(/[\p{Zs}\p{Cf}]/gu, (space) => ' '.repeat(space.length))
}

function findKnown(text: string, shortest: number): Span[] {
  return findValues(
    text,
    [...environmentSecrets().keys()].filter(({length}) => length >= shortest),
  )
}

function findEmails(text: string): Found[] {
  if (!/@|%40|[[(]at[\])]/i.test(text)) return []
  return [...text.matchAll(EMAIL)].map(({0: match, index}) => ({
    kind: 'email',
    start: index,
    end: index + match.length,
  }))
}

function findIbans(text: string): Found[] {
  return [...text.matchAll(IBAN)].flatMap(({1: longest = '', index: start}): Found[] => {
    const {default: isIban} = load('validator/lib/isIBAN.js') as {default: (text: string) => boolean}
    const ends = [...longest.matchAll(/[a-z\d]+/gi)].map(({0: part, index}) => index + part.length)
    const length = ends.findLast((end) => end >= 15 && isIban(longest.slice(0, end).replace(/[ .-]/g, '')))
    return length ? [{kind: 'iban', start, end: start + length}] : []
  })
}

function findIdNumbers(text: string): Found[] {
  return ID_NUMBERS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({indices}) => {
    const [start = 0, end = 0] = indices?.[1] ?? []
    return {kind: 'id_number', start, end}
  })
}

function joined<T extends Span>(spans: readonly T[]): T[] {
  const apart: T[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = apart.at(-1)
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end)
    else apart.push({...span})
  }
  return apart
}
