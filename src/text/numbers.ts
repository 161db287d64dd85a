import type {Span} from './sentences.js'

export type Unit = 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year' | 'percent' | 'money' | 'calendar month'

/** A number as a text spells it: `1만 원`, `$10,000`, `ten days`, `March`. The span leaves out the unit. */
export interface Quantity extends Span {
  value: number
  unit?: Unit
  /** Words such as "a year" or "first" can back a number up, but are too weak to count as claiming one. */
  implied: boolean
}

const ONES =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')
const MONTHS = 'January February March April May June July August September October November December'.split(' ')
const NATIVE_KOREAN = '한 두 세 네 다섯 여섯 일곱 여덟 아홉 열'.split(' ')
const SINO_KOREAN = '영일이삼사오육칠팔구'
const KOREAN_DAYS: Record<string, number> = {하루: 1, 이틀: 2, 사흘: 3, 나흘: 4, 닷새: 5, 열흘: 10, 보름: 15}
const SMALL_SCALES: Record<string, number> = {십: 10, 백: 100, 천: 1000, hundred: 100}
const LARGE_SCALES: Record<string, number> = {
  만: 1e4,
  억: 1e8,
  조: 1e12,
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  billion: 1e9,
}

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18})(?:\.\d{1,9}(?!\.\d))?`
const NUMBER_WORD = `(?:${[...TENS, ...ONES].join('|')})\\b`
const SCALE_WORD = '(?:hundred|thousand|million|billion)\\b'
// 만 also means "only" (3일만) and 조 "article" (제3조), so a scale must follow its digits directly.
const KOREAN_SCALE = '(?:[십백천][만억]?|[만억]|조(?= ?(?:원|\\d+[천백억])))'

const UNITS: [Unit, RegExp][] = [
  ['percent', /^ ?(?:%|percent|퍼센트|프로)/i],
  ['money', /^ ?(?:원|달러|dollars?|won\b|euros?|USD|KRW)/i],
  ['minute', /^[ -]?(?:분(?![의기])|min(?:ute)?s?\b)/i],
  ['hour', /^[ -]?(?:시간|(?:hour|hr)s?\b)/i],
  ['day', /^[ -]?(?:(?:영업|근무)?일|(?:(?:business|working|calendar|work) ?)?days?\b)/i],
  ['week', /^[ -]?(?:주|weeks?\b)/i],
  ['month', /^[ -]?(?:개월|달|months?\b)/i],
  ['year', /^[ -]?(?:년|years?\b)/i],
  ['calendar month', /^월/],
]

interface Spelling {
  pattern: RegExp
  read(match: string, unit: Unit | undefined): Pick<Quantity, 'value'> & Partial<Quantity>
}

// Where two spellings overlap, the earlier one wins.
const SPELLINGS: Spelling[] = [
  {pattern: /100분의 ?\d{1,3}/g, read: (text) => ({value: Number(text.split('의')[1]), unit: 'percent'})},
  {
    pattern: new RegExp(`${DIGITS}${KOREAN_SCALE}(?: ?${DIGITS}${KOREAN_SCALE}){0,5}(?: ?${DIGITS}(?= ?원))?`, 'g'),
    read: (text) => ({value: compose(text)}),
  },
  {pattern: new RegExp(`${DIGITS}(?: ${SCALE_WORD}|k\\b)?`, 'gi'), read: (text) => ({value: compose(text)})},
  {
    pattern: new RegExp(`\\b${NUMBER_WORD}(?:-${NUMBER_WORD}| ${SCALE_WORD}(?:(?: and)? ${NUMBER_WORD})?){0,4}`, 'gi'),
    read: (text, unit) => ({value: compose(text), implied: !unit && /^one$/i.test(text)}),
  },
  {
    pattern: /(?<![가-힣])(?:[일이삼사오육칠팔구]?[십백천만억]){1,8}(?= ?원(?!칙|래|인|하|한|활))/g,
    read: (text) => ({value: compose(text)}),
  },
  {pattern: /(?<![가-힣])[일이삼사](?=주일)/g, read: (text) => ({value: compose(text)})},
  {
    pattern: new RegExp(`(?<![가-힣])(?:${Object.keys(KOREAN_DAYS).join('|')})`, 'g'),
    read: (text) => ({value: KOREAN_DAYS[text] ?? 0, unit: 'day', implied: text === '하루'}),
  },
  {
    pattern: new RegExp(
      `(?<![가-힣])(?:${NATIVE_KOREAN.join('|')})(?= ?(?:달|시간|번|명|차례|가지)| (?:개|주|살))`,
      'g',
    ),
    read: (text) => ({value: NATIVE_KOREAN.indexOf(text) + 1, implied: text === '한'}),
  },
  {
    pattern: new RegExp(
      `\\b(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|Sept)\\b(?<!^May)`,
      'g',
    ),
    read: (text) => ({value: MONTHS.findIndex((name) => name.startsWith(text)) + 1, unit: 'calendar month'}),
  },
  {
    pattern: new RegExp(`\\b(?:${ORDINALS.join('|')})\\b`, 'gi'),
    read: (text) => ({value: ORDINALS.indexOf(text.toLowerCase()) + 1, unit: undefined, implied: true}),
  },
  {
    pattern:
      /\b(?:once|twice|single|both)\b|\b(?:an?|each|every|per)(?= (?:hour|day|week|month|year)\b)|매(?=[일주년달])/gi,
    read: (text) => ({value: /twice|both/i.test(text) ? 2 : 1, implied: true}),
  },
]

function compose(text: string): number {
  let [total, group, digits] = [0, 0, 0]
  for (const token of text.toLowerCase().match(/[\d,.]+|[a-z]+|[가-힣]/g) ?? []) {
    const small = SMALL_SCALES[token]
    const large = LARGE_SCALES[token]
    if (small) [group, digits] = [group + (digits || 1) * small, 0]
    else if (large) [total, group, digits] = [total + (group + digits || 1) * large, 0, 0]
    else digits += tokenValue(token)
  }
  return Number((total + group + digits).toPrecision(15))
}

function tokenValue(token: string): number {
  if (/\d/.test(token)) return Number(token.replaceAll(',', ''))
  if (TENS.includes(token)) return (TENS.indexOf(token) + 2) * 10
  return Math.max(ONES.indexOf(token), SINO_KOREAN.indexOf(token), 0)
}

function unitAt(text: string, {start, end}: Span): Unit | undefined {
  if (/[$€£₩] ?$/.test(text.slice(Math.max(0, start - 2), start))) return 'money'
  const after = text.slice(end, end + 20).replace(/^\)/, '')
  return UNITS.find(([, pattern]) => pattern.test(after))?.[0]
}

/** Every number in an English or Korean text, in order. */
export function findQuantities(text: string): Quantity[] {
  const taken = new Uint8Array(text.length)
  const found: Quantity[] = []
  for (const spelling of SPELLINGS) {
    for (const {0: match, index: start} of text.matchAll(spelling.pattern)) {
      const span = {start, end: start + match.length}
      if (taken.subarray(start, span.end).includes(1)) continue
      taken.fill(1, start, span.end)
      const unit = unitAt(text, span)
      found.push({...span, unit, implied: false, ...spelling.read(match, unit)})
    }
  }
  return found.sort((a, b) => a.start - b.start)
}

export function sameQuantity(a: Quantity, b: Quantity): boolean {
  return a.value === b.value && (!a.unit || !b.unit || a.unit === b.unit)
}

/** The numbers that `claim` states and `source` doesn't. */
export function unsupportedQuantities(claim: string, source: string): Quantity[] {
  const known = findQuantities(source)
  return findQuantities(claim).filter((stated) => !stated.implied && !known.some((it) => sameQuantity(stated, it)))
}
