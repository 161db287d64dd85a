// What a number in a text stands for, so that the 3 of "3일" is not taken for the 3 of "제18조의3".
// The words that bound or measure a number, which word matching needs, are read in qualified-numbers.ts.
import {fixParticles} from './korean.js'
import {MONTHS, SHORT_MONTHS} from './number-words.js'
import {findQuantities, sameQuantity, type Quantity} from './numbers.js'
import {isTimeUnit} from './qualified-numbers.js'
import {contentWords} from './terms.js'

const AROUND = 40

export interface Figure {
  /** As it is spelt, without its unit. */
  text: string
  quantity: Quantity
  /** An amount has a unit or counts something. A label names something: Article 3, March 3, 6 pm. */
  kind: 'unit' | 'count' | 'label' | 'bare'
  /** The unit, what is counted, or what is labelled. */
  of: string
  /** The text on either side. */
  before: string
  after: string
}

/** 제18조의3 */
const SUB_ARTICLE = /\d[조항호장절]의$/
/** 제3조, 3항, 제2장 */
const LAW_PART = /^(?:조(?! ?원)|[항호절관])/
/** 3월 3일, 매월 3일, March 3, 2026-03-03 */
const BEFORE_A_DATE = new RegExp(
  String.raw`(?:\d월|매월|매달|익월|당월|\b(?:${[...MONTHS, ...SHORT_MONTHS].join('|')})\.?|\d{4}[-./] ?\d\d?[-./]) ?$`,
)
/** § 3, #3, 별표 3, 제3, section 3, v3, HR-3, 1.2.3 */
const BEFORE_A_LABEL =
  /(?:[§#]|(?<![가-힣])(?:제|별표|별지|표|그림)|\d[조항호]의|\b(?:article|section|chapter|step|page|clause|rule|paragraph|item|table|version|level|tier|no\.)) ?$|[a-z]$|[a-z\d][-_/.]$/i
/** Annex 3, where the capital letter doesn't just open the sentence. */
const AFTER_A_NAME = /[^.!?:\s] \p{Lu}\p{L}+ $/u
/** 3rd, 3(a), 3-B, 3번째 */
const LABEL_ENDING = /^(?:(?:st|nd|rd|th)\b|\(\w\)|[-_/.][\dA-Z]| ?번째)/
/** 10 paid sick days */
const LATER_UNIT = /^(?: [a-z-]+){1,2}? (minute|hour|day|week|month|year)s?\b/i
const KOREAN_COUNTER = /^ ?(차례|번|회|명|인|개(?!월)|건|장|매|대|권|곳|층|배|점|등급|단계|가지|자리|박)/
const SAME_COUNTER: Record<string, string> = {차례: '회', 번: '회', 인: '명', 매: '장'}
/** The words for a time ahead of something: 3일 전까지, 3 days in advance, 3 days' notice. */
const AHEAD =
  /(?<![가-힣])(?:[일주월간년분]|시간)? ?이?전(?:에|까지|부터|(?![가-힣]))|미리|사전|\b(?:before|ahead|advance|prior|notice)\b/i
/** The unit after a figure: 개월, 영업일, " weeks", " business days". Not where more follows, as in 1년 반. */
const TIME_UNIT =
  /^(?: ?(?:개월|달|년|주일?|(?:영업|근무)?일|시간|분)|(?: business| working| calendar)? (?:minute|hour|day|week|month|year)s?\b)(?! ?반| and a half)/i
/** Particles whose form depends on the word before them, as `fixParticles` reads them. */
const CHANGING_PARTICLES = ['은(는)', '을(를)', '이(가)', '과(와)', '(으)로']

/** The numbers that a text states, in order. */
export function findFigures(text: string): Figure[] {
  return findQuantities(text)
    .filter(({implied}) => !implied)
    .map((quantity) => {
      const {start, end} = quantity
      const [before, after] = [text.slice(Math.max(0, start - AROUND), start), text.slice(end, end + AROUND)]
      return {text: text.slice(start, end), quantity, before, after, ...meaningOf(quantity, before, after)}
    })
}

function meaningOf({unit, role, hours}: Quantity, before: string, after: string): Pick<Figure, 'kind' | 'of'> {
  if (hours) return {kind: 'label', of: 'time'}
  if (SUB_ARTICLE.test(before)) return {kind: 'label', of: before.slice(-2)}
  if (LAW_PART.test(after)) return {kind: 'label', of: after.charAt(0)}
  if (unit === 'calendar month') return {kind: 'label', of: unit}
  if (BEFORE_A_DATE.test(before) && (!unit || (unit === 'day' && !/^[ -]?[a-z]|^일(?:간|씩| ?동안)/i.test(after))))
    return {kind: 'label', of: 'date'}
  if (unit) return {kind: 'unit', of: unit}
  if (role === 'age') return {kind: 'unit', of: 'age'}
  const mark = BEFORE_A_LABEL.exec(before)?.[0] ?? LABEL_ENDING.exec(after)?.[0]
  if (mark) return {kind: 'label', of: mark.trim().toLowerCase().replace(/\d/g, '')}
  // "3. Submit the form", or "(3)"
  if (/(?:^|\n)\s*\(?$/.test(before) && /^[.)] +\S/.test(after)) return {kind: 'label', of: 'list'}
  const later = LATER_UNIT.exec(after)?.[1]
  if (later && !/^ (?:an?|per|each|every|times|in|for|of)\b/i.test(after))
    return {kind: 'unit', of: later.toLowerCase()}
  const counter = KOREAN_COUNTER.exec(after)?.[1]
  if (counter) return {kind: 'count', of: SAME_COUNTER[counter] ?? counter}
  const [noun] = contentWords(/^ ?[a-z]+/i.exec(after)?.[0] ?? '')
  if (noun) return {kind: 'count', of: noun}
  return AFTER_A_NAME.test(before) ? {kind: 'label', of: 'name'} : {kind: 'bare', of: ''}
}

export function sameKind(a: Figure, b: Figure): boolean {
  return a.kind === b.kind && a.of === b.of
}

export function sameValue({quantity: a}: Figure, {quantity: b}: Figure): boolean {
  return a.hours && b.hours ? sameQuantity(a, b) : a.value === b.value
}

/** Whether one could be worked out from the other, as "two weeks" from "14 days". */
export function sameDimension(a: Figure, b: Figure): boolean {
  return a.kind === 'unit' && b.kind === 'unit' && (a.of === b.of || [a, b].every(({of}) => isTimeUnit(of)))
}

/** Whether a figure in someone's own words repeats a figure of the source. */
export function repeats(figure: Figure, source: Figure): 'yes' | 'no' | 'maybe' {
  if (!sameValue(figure, source)) return 'no'
  if (figure.kind === 'label' || source.kind === 'label') {
    if (sameKind(figure, source)) return 'yes'
    return [figure, source].every(({kind}) => kind === 'label' || kind === 'bare') && isAlone(figure) ? 'yes' : 'no'
  }
  // A table's cell leaves its unit to the header.
  if (source.kind === 'bare') return 'yes'
  if (figure.kind === 'bare') return isAlone(figure) ? 'yes' : 'maybe'
  if (sameKind(figure, source)) return isAhead(figure) && !AHEAD.test(source.before + source.after) ? 'maybe' : 'yes'
  // "3 laptops" may be the source's "3 devices".
  const isNoun = ({kind, of}: Figure): boolean => kind === 'count' && /[a-z]/.test(of)
  const isAge = [figure.of, source.of].sort().join() === 'age,year'
  return (isNoun(figure) && isNoun(source)) || isAge ? 'maybe' : 'no'
}

/** "3", "Up to 3." or "한도는 3입니다" */
function isAlone({before, after}: Figure): boolean {
  return (
    /(?:^|\b(?:is|are|to|most|least)|[은는이가:]|최[대소]) ?$/i.test(before) &&
    /^(?:입니다|이다|이?[에예]요)?\.?$/.test(after)
  )
}

function isAhead({after}: Figure): boolean {
  return AHEAD.test(/^ ?(?:[가-힣]+ ?[가-힣]*|(?:[a-z'’]+ ?){1,3})/i.exec(after)?.[0] ?? '')
}

/**
 * `old`, with the value of `next`: what to write from its start, and how many characters that replaces. Nothing if no
 * spelling reads back as that value in that place.
 */
export function respell(old: Figure, next: Figure): {text: string; length: number} | undefined {
  const digits = next.quantity.value.toLocaleString('en-US', {useGrouping: /\d,\d|[^\d.]/.test(old.text + next.text)})
  const hasDigits = (text: string): boolean => /\d/.test(text)
  const own = /^[A-Z]/.test(old.text) ? next.text.replace(/^[a-z]/, (it) => it.toUpperCase()) : next.text
  // 사흘 holds its unit, and 6 doesn't.
  const spellings = [...(hasDigits(old.text) && !hasDigits(own) ? [digits, own] : [own, digits]), `${digits}일`]
  const text = spellings.find((spelling) => {
    const read = findFigures(old.before + spelling + old.after).find(
      ({quantity}) => quantity.start === old.before.length,
    )
    return read && sameValue(read, next) && sameKind(read, old)
  })
  if (text === undefined) return undefined
  // "1 day" and "2 days", but "a 2-day course"
  const [whole = '', noun] = /^((?: [a-z]+)?? (?:minute|hour|day|week|month|year))s?\b/i.exec(old.after) ?? []
  const turns = noun !== undefined && old.kind === 'unit' && [old, next].some(({quantity}) => quantity.value === 1)
  return turns
    ? {text: text + noun + (next.quantity.value === 1 ? '' : 's'), length: old.text.length + whole.length}
    : {text, length: old.text.length}
}

/** As `respell`, for a length of time whose unit changes too: 6개월을 becomes 2주를. */
export function respellWithUnit(old: Figure, next: Figure): {text: string; length: number} | undefined {
  const [was, is] = [old, next].map(({after}) => TIME_UNIT.exec(after)?.[0])
  if (!was || !is) return undefined
  const [particle = ''] = /^(?:[은는을를이가과와]|으?로)(?![가-힣])/.exec(old.after.slice(was.length)) ?? []
  const marker = CHANGING_PARTICLES.find((it) => particle && it.includes(particle.slice(-1))) ?? ''
  return {text: fixParticles(next.text + is + marker), length: old.text.length + was.length + particle.length}
}
