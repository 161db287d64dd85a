// A number together with the words that qualify it: "at least 4 weeks", "$60 per month", 영업일 기준 5일 이내.
import {negationMarks} from './negation.js'
import {findQuantities, sameQuantity, type Quantity, type Unit} from './numbers.js'

export type Bound = 'at least' | 'over' | 'at most' | 'under'

export interface QualifiedNumber extends Quantity {
  bound?: Bound
  /** The bound is said by denying its opposite, as in "may not take more than 20 days". */
  denied?: boolean
  /** The period of "per month" or 연간. */
  per?: string
  /** A currency, a Korean counter, or business or calendar days. */
  measure?: string
}

type Cues<T> = [meaning: T, before: RegExp | undefined, after: RegExp | undefined][]

const LOOK_AROUND = 32
// `before` ends at the number, and `after` starts behind its unit.
const BOUNDS: Cues<Bound> = [
  [
    'at least',
    /(?:at least|minimum(?: of| is)?|최소한?|적어도|최저)$/,
    /^(?:(?:\w+ )?(?:or (?:more|longer|older|above|over|higher)|and (?:up|over|above)|minimum|at least)\b|\+|이상)/,
  ],
  [
    'at most',
    /(?:at most|up to|within|maximum(?: of| is)?|max|(?:capped at|limited to)|최대한?|최장|최고)$/,
    /^(?:(?:\w+ )?(?:or (?:less|fewer|younger|under|below)|at most|maximum|max)\b|이하|이내|안에|안으로|내에|내로|까지|한도)/,
  ],
  [
    'over',
    /(?:(?:more|longer|greater|older|higher) than|\bover|above|beyond|exceed(?:s|ing)?|in excess of)$/,
    /^[을를이가]? ?(?:초과|넘)/,
  ],
  ['under', /(?:(?:less|fewer|shorter|younger|lower) than|\bunder|below)$/, /^미만/],
]
const DENIED: Partial<Record<Bound, Bound>> = {over: 'at most', under: 'at least'}
const PERIODS: Cues<string> = [
  ['hour', /시간당$/, /\b(?:an|per|each|every) hour\b|^\/h|hourly/],
  ['day', /(?:하루|매일|1일|일일)에?$/, /\b(?:a|per|each|every) day\b|^\/day|daily/],
  ['week', /(?:(?:매|1|일|한 |(?<![가-힣]))주일?|주당)에?$/, /\b(?:a|per|each|every) week\b|^\/w|weekly/],
  ['month', /(?:매[월달]|한 달|(?<![가-힣\d])월간?)에?$/, /\b(?:a|per|each|every) month\b|^\/mo|monthly/],
  ['quarter', /분기(?:당|마다|에)$/, /\b(?:a|per|each|every) quarter\b|quarterly/],
  [
    'year',
    /(?:매년|해마다|1년에|(?<![가-힣])연간?)$/,
    /\b(?:a|per|each|every) (?:calendar )?year\b|^\/y|yearly|annually/,
  ],
]
const MEASURES: Cues<string> = [
  ['dollar', /(?:\$|usd)$/, /^(?:달러|dollar|usd)/],
  ['won', /(?:₩|krw)$/, /^(?:원|won\b|krw)/],
  ['euro', /(?:€|eur)$/, /^(?:유로|euro)/],
  ['pound', /£$/, undefined],
  ['business', /(?:영업|근무)일(?: 기준)?(?:으로)?$/, /^(?:business|working|work ?day|영업일|근무일)/],
  ['calendar', /(?:역일|달력)(?: 기준)?(?:으로)?$/, /^calendar/],
  ['second', undefined, /^(?:초(?!과)|seconds?\b)/],
  ['people', undefined, /^(?:명|인(?![가-힣]))/],
  ['times', undefined, /^(?:회|번|차례)/],
]
/** What follows a number and belongs to it: `business days`, `%`, `개월간`. */
const UNIT =
  /^[ -]?(?:(?:(?:business|working|calendar|work) ?)?(?:minute|hour|day|week|month|year|dollar|euro)s?(?: old)?\b|%|percent\b|won\b|(?:st|nd|rd|th)\b|[ap]\.?m\b\.?|(?:영업일|근무일|개월|시간|퍼센트|주일|달러|차례|[원일주년월분초시달세살명회번건개자배점])간?)/
/** "20 paid vacation days" */
const LATE_UNIT =
  /^ (?:(?!(?:per|a|an|each|every|in|of|to|or|and|for|the|times)\b)[a-z-]+ ){1,3}(hour|day|week|month|year)s\b/

/** What stands between the period and the figure in 월 수당은 5만 원. */
const SUBJECT = / [가-힣]{2,5}[은는이가](?: 최[대소])?$/

/** The 1 of 1주에 12시간 only names a period. */
const PER_ONE = /^(?:[일년]|주일?|개월) ?간?(?:에|당)? ?(?:최[대소] )?$/

export function isCurrency(measure: string | undefined): measure is string {
  return ['dollar', 'won', 'euro', 'pound'].includes(measure ?? '')
}

function cueIn<T>(cues: Cues<T>, before: string, after: string): T | undefined {
  return cues.find(([, leading, trailing]) => leading?.test(before) || trailing?.test(after))?.[0]
}

/** The figures of one clause. Each span takes in the unit. */
export function findQualifiedNumbers(clause: string): QualifiedNumber[] {
  const quantities = findQuantities(clause)
  const isDenied = quantities.length > 0 && negationMarks(clause).includes('!')
  return quantities.map((quantity, index) => {
    const next = quantities.slice(index + 1, index + 4).find(({implied}) => !implied)
    const written = clause.slice(Math.max(0, quantity.start - LOOK_AROUND), quantity.start).toLowerCase()
    const rest = clause
      .slice(quantity.end, Math.min(next?.start ?? Infinity, quantity.end + 2 * LOOK_AROUND))
      .toLowerCase()
    const unit = quantity.implied ? '' : (UNIT.exec(rest)?.[0] ?? '')
    const [before, after] = [written.replace(/(?:[$€£₩]|만 )$/, '').trimEnd(), rest.slice(unit.length).trimStart()]
    const bound = cueIn(BOUNDS, before, after)
    const denied = isDenied && bound ? DENIED[bound] : undefined
    return {
      ...quantity,
      implied: quantity.implied || (quantity.value === 1 && next !== undefined && PER_ONE.test(rest)),

      end: quantity.end + unit.length,
      unit: quantity.unit ?? (quantity.implied ? undefined : (LATE_UNIT.exec(rest)?.[1] as Unit | undefined)),
      bound: denied ?? bound,
      denied: denied !== undefined,
      per: cueIn(PERIODS, before.replace(/ ?최[대소]$/, ''), after) ?? cueIn(PERIODS, before.replace(SUBJECT, ''), ''),
      measure: cueIn(MEASURES, written.trimEnd(), rest.trimStart()),
    }
  })
}

/** "Falls by 5%" and "falls to 5%". */
const CHANGE = /\b(?:ris|ros|rais|increas|gr[eo]w|f[ae]ll|drop|decreas|reduc|lower|cut)\w* (by|to)\b/i

/** Whether one text gives a figure as the size of a change, and the other as the level that is reached. */
export function swapsChangeAndLevel(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) => CHANGE.exec(text)?.[1]?.toLowerCase())
  return a !== undefined && b !== undefined && a !== b
}

/** "By March 3" and "after March 3". */
const BESIDE_A_DATE = /\b(by|until|after) (?:the |[A-Z][a-z]{2,8} )\d/

/** Whether one text gives a date as a deadline, and the other as a start. */
export function swapsDeadlineAndStart(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) => BESIDE_A_DATE.exec(text)?.[1])
  return a !== undefined && b !== undefined && (a === 'after') !== (b === 'after')
}

/** Days in each unit of time. Those of a month and a year are approximate. */
const DAYS: Partial<Record<Unit, number>> = {
  minute: 1 / 1440,
  hour: 1 / 24,
  day: 1,
  week: 7,
  month: 365 / 12,
  year: 365,
}
const WORKING_DAYS: Partial<Record<Unit, number>> = {hour: 1 / 8, day: 1, week: 5, month: 21}
/** How far apart 30 days and a month may be. */
const CONVERSION_ERROR = 0.09
const MOST_ROUNDING = 0.05

export function isTimeUnit(unit: string | undefined): boolean {
  return unit !== undefined && Object.hasOwn(DAYS, unit)
}

/** What a figure measures. One of the same kind could stand in its place. */
export function kindOf({hours, unit, role}: QualifiedNumber): string {
  if (hours) return 'time of day'
  return role === 'age' || isTimeUnit(unit) ? 'duration' : (unit ?? 'count')
}

function ratio(a: QualifiedNumber, b: QualifiedNumber, scale: typeof DAYS): number {
  const [one, other] = [a, b].map(({value, unit}) => value * ((unit && scale[unit]) ?? Number.NaN))
  return Math.abs((one ?? 0) / (other ?? 0) - 1)
}

/** `14 days` and `2 weeks` are one figure. `10 business days` and `2 weeks` only may be. */
export function sameFigure(a: QualifiedNumber, b: QualifiedNumber): boolean {
  if (sameQuantity(a, b)) return true
  return a.measure !== 'business' && b.measure !== 'business' && ratio(a, b, DAYS) < 1e-9
}

/** Whether `given` may be another way to put `due`: rounded, converted, per another period, or counted from the other side. */
export function mayMean(given: QualifiedNumber, due: QualifiedNumber): boolean {
  const [one, other] = [Math.abs(given.value), Math.abs(due.value)]
  if (given.per && due.per && given.per !== due.per) return true
  // "under 18" and "17 or younger"
  const mayBeAlike = kindOf(given) === kindOf(due) || !given.unit
  if (mayBeAlike && Math.abs(one - other) === 1 && given.bound !== due.bound && [given, due].some(isStrict)) return true
  if (given.unit !== due.unit) {
    if (kindOf(given) === 'duration' && kindOf(due) === 'duration') {
      return [DAYS, WORKING_DAYS].some((scale) => ratio(given, due, scale) < CONVERSION_ERROR)
    }
    // 0.5 for 50%, and 1.5 times for 50% more.
    const [share, percent] = given.unit === 'percent' ? [other, one] : [one, other]
    if (
      [given.unit, due.unit].includes('percent') &&
      [share, share - 1].some((it) => Math.abs(it * 100 - percent) < 0.5)
    )
      return true
  }
  if (kindOf(given) !== kindOf(due)) return one === other && !(given.unit && due.unit)
  if (one === other) return given.value !== due.value
  // 150% in all, for 50% more
  if (given.unit === 'percent' && Math.abs(one - other) === 100) return true
  return isRounded(one, other) || (!Number.isInteger(one) && isRounded(other, one))
}

function isStrict({bound}: QualifiedNumber): boolean {
  return bound === 'over' || bound === 'under'
}

/** 271,000 for 271,282.30. A figure that is round itself, such as 1,500, is given in full. */
function isRounded(given: number, exact: number): boolean {
  const digits = (value: number): number =>
    String(value)
      .replace('.', '')
      .replace(/^0+|0+$/g, '').length
  if (digits(given) >= digits(exact) || (Number.isInteger(exact) && digits(exact) < 3)) return false
  const step = 10 ** (Math.floor(Math.log10(given)) - digits(given) + 1)
  return Math.abs(given - exact) < step && Math.abs(given - exact) <= exact * MOST_ROUNDING
}

/** Amounts in words that `findQuantities` doesn't read, and words that do sums with an amount. */
const UNREAD_AMOUNTS = [
  String.raw`\b(?:half|halves|third|fifth|tenth|double[ds]?|triple|twice|thrice|times (?:a|per|each)|plus|remainder|the rest)\b`,
  String.raw`\b(?:fortnight\w*|decades?|century|couple|grand|noon|midday|midnight|\w+(?:teen|tie)th|twel?fth|eleventh)\b`,
  // 삼십이 미터: a number in syllables, before a unit that isn't read
  String.raw`(?<![가-힣])(?=[가-힣]{2})[이삼사오육칠팔구]?[십백천][일이삼사오육칠팔구십백]*(?= |킬로|미터|그램|리터)`,
  // 절반, 3분의 1, 1년에 두 번, 8할, 1시간 반
  String.raw`나머지|절반|(?<![가-힣])반 ?(?:년|나절|시간|달)|분의|에 \S{1,4} ?[번회]|\d할|[년월일간] 반(?![가-힣]{2})|곱절|정오|자정|엿새|이레|여드레|아흐레`,
  // 석 달, 삼십 일, 다섯, 예순
  '(?<![가-힣])(?:[한두세석네넉] ?(?:해|달|주|돌|배)|[일이삼사오육칠팔구십백천]{1,8} ?(?:년|개월|주|일|시간|분|세|퍼센트|프로|만|회))',
  '(?<![가-힣])(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉|열[한두세네다여일아 ]|스[물무]|서른|마흔|쉰|예순|일흔|여든|아흔|환갑)',
]
/** These can be an amount ("reviewed annually"), but beside one they only describe it ("25 days of annual leave"). */
const DESCRIBING_AMOUNTS = [
  String.raw`\b(?:quarter(?:ly)?|bi-?\w+ly|semi-?\w+|annual(?:ly)?|yearly|monthly|weekly|daily|every other)\b`,
  String.raw`\b(?:end of|last day|final day|new year|free|nothing|none|full|entire)\b`,
  '[반분]기|격[주월년일]|[월연]말|말일|[월달] 말|전액|무료|이튿날|다음 ?날|익일|첫날',
]

export function unreadAmounts(text: string, besideAFigure: boolean): string[] {
  const patterns = besideAFigure ? UNREAD_AMOUNTS : [...UNREAD_AMOUNTS, ...DESCRIBING_AMOUNTS]
  return text.toLowerCase().match(new RegExp(patterns.join('|'), 'g')) ?? []
}
