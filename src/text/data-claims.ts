// How an answer about a table denies, ranks and compares its values, in English and Korean.
import {isNegated} from './negation.js'
import type {Span} from './sentences.js'

/** These say what was counted, or stress a result: "not including refunds", "no other", 빼지 않았습니다. */
const HARMLESS_NEGATION =
  /(?:\bnot|n't) (?:yet |been |be )?(?:includ|exclud|count|deduct|adjust|reflect|far\b|surprising)|\bno (?:other|ties?|filters?)\b|\bnone of the other|\bwith no\b|(?:포함|제외|반영|차감|고려|적용|빼|넣)[가-힣]{0,2} ?(?:있지 )?(?:않|안 )/gi
const CALLS_WRONG = /\b(?:incorrect|wrong|false|untrue|inaccurate|mistaken?)\b|틀[린렸립]|잘못|오류/i
const EXCLUDES = /\b(?:exclud\w+|without|except|other than|zero|missing|un\w+ed)\b|제외|[빼뺀]|(?<![가-힣])미[가-힣]/i
/** A negation that only describes what is counted: "orders that were not cancelled", 취소되지 않은 주문. */
const DESCRIBING_NEGATION = /\b(?:that|which|who) (?:\w+ )?(?:not|never|no|\w+n't)\b|(?:않[은는]|없는|아닌) /gi

/** Whether a clause denies something. Where the query leaves rows out, saying which ones is no denial. */
export function deniesSomething(clause: string, leavesRowsOut: boolean): boolean {
  if (/^if\b|[으다]면$/i.test(clause.trim())) return false
  const plain = clause.replace(HARMLESS_NEGATION, ' ')
  return isNegated(leavesRowsOut ? plain.replace(DESCRIBING_NEGATION, ' ') : plain) || CALLS_WRONG.test(clause)
}

/** "Which products were never sold?", 주문이 없는 고객. */
export function asksWhatIsNot(question: string): boolean {
  return isNegated(question) || EXCLUDES.test(question)
}

/** The words that end at a denied value: "was not $", "didn't fall by ", "are not: ". */
export function deniesNext(before: string): boolean {
  return /(?:\bnot|n't|\bnever):? (?:(?:be|equal(?: to)?|total|\w+ by|the) )?[$€£₩]?$/i.test(before)
}

/** The words that follow a denied value: 원이 아닙니다, (38건) 순이 아니다, % 증가하지 않았다. */
export function deniesPrevious(after: string): boolean {
  return /^[^\s(]{0,4}(?:\([^()]{1,30}\))?(?:(?: ?순서?)?[이가은는] ?아[니닙닌녜]| (?:증가|감소|상승|하락|늘|줄)[가-힣]?지 ?않)/.test(
    after,
  )
}

export interface Extreme extends Span {
  /** `best` is whichever end the question is after. */
  side: 'high' | 'low' | 'best'
}

const EXTREMES: [Extreme['side'], RegExp][] = [
  [
    'high',
    /\b(?:highest|largest|biggest|greatest|longest|busiest|peak(?:ed|s)?|(?<!\bat )most(?! (?:of|recent)))\b|(?:가장|제일) (?:많|높|[크큰컸큽]|[길긴깁]|비[싸싼쌉])|최다|최고/gi,
  ],
  [
    'low',
    /\b(?:lowest|smallest|fewest|shortest|cheapest|(?<!\bat )least)\b|(?:가장|제일) (?:적|낮|작|짧|[싸싼쌉]|저렴)|최저/gi,
  ],
  [
    'best',
    /\b(?:best|leads|led|leading|leader|strongest|tops|top(?![ -](?:\d|two|three|four|five|ten))|(?:ranks?|ranked|comes?|came) first)\b|(?<!\d)1위|선두/gi,
  ],
]
/** For example: "second highest", "from highest to lowest", 두 번째로 많다. */
const NOT_THE_EXTREME =
  /\b(?:second|third|fourth|fifth|next|\d(?:nd|rd|th)|one of|among the|after|behind|apart from|except|sorted|ordered|\w+est (?:to|first))\b|번째|다음으로|이어|제외|순으로|부터/i

/** The words by which a clause puts something at one end of a ranking. */
export function extremesIn(clause: string): Extreme[] {
  if (NOT_THE_EXTREME.test(clause)) return []
  return EXTREMES.flatMap(([side, pattern]) =>
    Array.from(clause.matchAll(pattern), ({0: word, index}) => ({start: index, end: index + word.length, side})),
  )
}

/**
 * Whether the first of two things is said to be the larger (1) or the smaller (-1), from the words between them and
 * after the second: "A sold more than B", A가 B보다 적다.
 */
export function comparisonOf(between: string, after: string): 1 | -1 | undefined {
  const korean = /^[가-힣]?보다 (?:\S+ ){0,3}?(?:(많|높|[크큰컸큽]|[길긴깁])|적|낮|작|짧)/.exec(after)
  const english =
    /\b(?:(?:(more|higher|larger|greater|bigger|longer)|less|fewer|lower|smaller|shorter)(?: \w+){0,2} than|(ahead of|outsold|exceed(?:s|ed))|trail(?:s|ed)) (?:the |in |that of )?$/i.exec(
      between,
    )
  const found = korean ?? english
  return found ? ((found[1] ?? found[2]) ? 1 : -1) : undefined
}

/** What may stand between the names of one list: ", ", " and ", " ($40), ", 과. */
export function onlyJoins(between: string): boolean {
  return /^(?:[\s,·&]|and|the|[과와및]|이?랑)*$/i.test(between.replace(/\([^()]*\)/g, ''))
}

/** "All regions sold the same", 모두 동일합니다. */
export function callsAllEqual(clause: string): boolean {
  return /\b(?:all|every|each)\b.{0,60}\b(?:the same|equal(?:ly)?|identical)\b(?! \w)|(?:모두|모든|전부).{0,30}(?:동일|똑같|(?<![과와] )같[습아다])/i.test(
    clause,
  )
}

/** "Rose every month", 꾸준히 늘었다. */
export function callsSteady(clause: string): boolean {
  return /\b(?:every|each|steadily|consistently|continuously)\b|꾸준|계속|지속|매[월달년]|매 ?분기/i.test(clause)
}

/** Whether a clause turns from the rows that were named to the others. */
export function speaksOfTheRest(clause: string): boolean {
  return /\b(?:others?|rest|remaining|runner-up|next|second)\b|나머지|다른|2위/i.test(clause)
}

/** "About 43 a day", "an average of $12", 건당. */
export function givesRate(clause: string): boolean {
  return /\b(?:per|average|averaging|avg|(?:a|an|each) (?:hour|day|week|month|quarter|year))\b|평균|하루|[가-힣]당 /i.test(
    clause,
  )
}

/** "Last year", "the previous quarter", 전월. */
export function namesRelativePeriod(clause: string): boolean {
  return /\b(?:last|previous|prior|next) (?:week|month|quarter|year)|\b(?:earlier|before)\b|작년|지난|전년|전월|전 ?분기/i.test(
    clause,
  )
}

/** The whole that a figure is a part of: the 172 of "14 of 172" and of 172건 중 14건. */
export function isTheWhole(before: string, after: string): boolean {
  return /(?:\d[^\s\d]*(?: \w+)?|\bout) of (?:the |all )?[$€£₩]?$/i.test(before) || /^\S{0,2} (?:중|가운데)/.test(after)
}

/** "But the real total is …", "either … or …", 실제로는. */
export function offersAnother(clause: string): boolean {
  return /\b(?:actual(?:ly)?|real(?:ly)?|correct(?:ion|ed)?|true|instead|in fact|should be|either)\b|또는|혹은|실제|사실|정정|올바른/i.test(
    clause,
  )
}

/** Whether a number stands where a date belongs: Q52, 657분기, 58,600,200년, "in September 17." */
export function standsAsDate(before: string, size: number, after: string): boolean {
  if (/\bQ$/.test(before) || /^분기/.test(after) || (size >= 100 && /^년/.test(after))) return true
  return /\bin (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* $/.test(before) && /^\.?$/.test(after)
}

/** Whether two figures are the start and the end of a change: "from 53 in May to 52", 53건에서 6월 52건으로. */
export function runsFromTo(before: string, between: string): boolean {
  return (/\bfrom [$€£₩]?$/i.test(before) && /\bto [$€£₩]?$/i.test(between)) || /^\S{0,3}에서 /.test(between)
}

/** "Up to" and "broken down" name no direction. */
export function withoutFalseDirections(clause: string): string {
  return clause.replace(/\b(?:up to|(?:br(?:oken?|eaks?)|adds?|added|sums?|summed|ma[dk]es?) (?:down|up))\b/gi, ' ')
}

export function saysNothingWasFound(answer: string): boolean {
  return isNegated(answer) || /\b(?:nothing|empty)\b|비어 있/i.test(answer)
}

/** Words that go with any measure: "made", "had", 기록했습니다. */
export function isPlainVerb(word: string): boolean {
  return /^(?:mad|make?|sold|sell|earn|brought|generat|record|saw|came?|show|total|overall|all|number|far|one|but|whil)$|^(?:기록|차지|[입습]니다|[았었]|[이가은는의로])/.test(
    word,
  )
}
