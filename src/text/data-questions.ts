// How questions about tables, and their answers, are worded in English and Korean.
import type {Span} from './sentences.js'

/** What a question's words ask of a result. */
export interface DataQuestion {
  /** It asks which things they are: "Which region sold most?", "상위 제품 5개". */
  picksRows: boolean
  /** The words in which it asks for a figure as well, such as "and how much did it sell?". */
  figureWords: string | undefined
  wantsOrder: boolean
  wantsShare: boolean
  wantsChange: boolean
  wantsKey: boolean
  /** It joins two requests: "the total and the average". */
  wantsSeveral: boolean
}

const RANKING = String.raw`(?:top|bottom|best|worst|highest|lowest|most|least|fewest|largest|biggest|smallest|leading|busiest|cheapest|longest|shortest)`
// "Which 5 products …", "Who …", "List the …", "the top 3 …", "What country has the most …"
const PICKS = new RegExp(
  [
    String.raw`\b(?:which|who|whom|whose|rank)\b|(?:^|[.?!] )(?:please )?(?:list|name|when|where)\b`,
    String.raw`\b(?:top|bottom|best|worst|leading|busiest)\b|\b(?:\d+|two|three|four|five|ten) (?:\w+ )?${RANKING}\b`,
    String.raw`\bwhat (?!(?:is|was|are|were|percent\w*|share|fraction|proportion)\b)\w+.{0,80}\b${RANKING}\b`,
    String.raw`\b(?:with|that (?:has|had|have)) the ${RANKING}\b|\b${RANKING}(?:[ -]\w+){1,3} by\b`,
    '어느|어떤|어디|누구|누가|언제|무엇|무슨|뭐|상위|하위|순위|\\d ?위|가장|제일|최다|순으로|목록|몇 ?월|톱 ?\\d|베스트',
  ].join('|'),
  'i',
)
// "… and how many?", "with their totals", "the revenue of the top 3", "매출과 함께", "상위 3곳의 매출은?"
const FIGURES = new RegExp(
  [
    String.raw`\bhow (?:many|much|long|big|large|high|often)\b.*|\b(?:and|with) (?:what|its|their|his|her|each)\b.*`,
    String.raw`\b(?:along with|together with|including|include|showing|and (?:show|give|tell))\b.*`,
    String.raw`(?:\band|, with|\bwith) (?:the )?(?:totals?|amounts?|counts?|figures|numbers|values)\b(?! (?:\w+ ){0,3}(?:above|below|over|under|more|less|greater|at)\b).*`,
    String.raw`\b(?:is|was|are|were|me|show|give|list) (?:the|our) (?!${RANKING}\b|names?\b|\d)(?:\w+ ){1,4}(?:of|for|from) (?:each of )?(?:the |our )?(?:each|every|\d|${RANKING})`,
    String.raw`^(?:list|show)\b(?!.*\b${RANKING}\b).*\b(?:by|per|each)\b.*`,
    String.raw`(?:\S+ ){0,2}\S*(?:얼마|몇 ?(?![ 월위])|함께|같이|포함)`,
    String.raw`(?:[과와] (?:그|각|해당) |(?:\d ?(?:개|곳|명|위)|(?:상위|하위|1위) \S+|가장 \S+ \S+)(?:의|[과와]) ).*`,
  ].join('|'),
  'i',
)
/** For example: "sorted by", "highest first", 매출 순으로. */
const ORDER =
  /\b(?:sort(?:ed)?|ordered (?:by|from)|in (?:\w+ )?order|order (?:them|by)|rank(?:ed|ing)?|ascending|descending|alphabetical\w*|chronological\w*|\w+est (?:first|to \w+est)|most (?:first|to least)|high to low|low to high)\b|순서|순으로|순위|[가-힣] ?순(?![가-힣])|정렬|차순|차례/i
const SHARE =
  /%|\b(?:per ?cent\w*|pct|share|proportion|fraction|ratio|rate|margin)\b|퍼센트|비중|비율|점유|[가-힣][율률]/i
const CHANGE = /\b(?:chang|grow|grew|diff|delta|compar|yoy|mom\b|qoq)|증감|변[동화했하]|성장|차이|대비|달라|비교/i
const KEY = /\b(?:ids?|identifiers?|codes?|keys?|skus?)\b|번호|코드|아이디/i
const RANGE = /\bbetween (?:\S+ ){1,3}and\b|[과와] (?:비교|대비)/gi
const SEVERAL = /\b(?:and|as well as|along with|also|both)\b|\?.*\?|[가-힣][과와] | 및 |그리고|각각|함께/i

export function readDataQuestion(written: string): DataQuestion {
  const question = written.normalize('NFC').replace(/\s+/g, ' ').slice(-1000)
  return {
    picksRows: PICKS.test(question),
    figureWords: FIGURES.exec(question)?.[0],
    wantsOrder: ORDER.test(question),
    wantsShare: SHARE.test(question),
    wantsChange: namesChange(question),
    wantsKey: KEY.test(question),
    wantsSeveral: SEVERAL.test(question.replace(RANGE, '')),
  }
}

export function namesShare(words: string): boolean {
  return SHARE.test(words)
}

export function namesChange(words: string): boolean {
  return CHANGE.test(words) || directionsIn(words).some(({isSure}) => isSure)
}

export function namesRank(words: string): boolean {
  return /\b(?:rank\w*|rn|rnk|row num\w*|position)\b|순위/i.test(words)
}

export interface Direction extends Span {
  sign: 1 | -1
  /** "Lower" depends on which of two things is named first, and "fell" does not. */
  isSure: boolean
}

const DIRECTIONS: [RegExp, Direction['sign'], boolean][] = [
  [
    /\b(?:rose|ris(?:e|en|ing)|increas\w+|gr[eo]wn?|up|gain\w*|climb\w*|jump\w*|improv\w+|uptick)\b|증가(?![율률])|상승|늘[어었고거]|올[랐라]|오른|성장[했한]/gi,
    1,
    true,
  ],
  [
    /\b(?:fell|fall\w*|decreas\w+|declin\w+|drop\w*|down|shr[aiu]nk|dip\w*|slip\w*|reduc\w+|negative|minus|loss|lost)\b|감소|하락|줄[어었고거]|떨어|마이너스|적자|손실|역성장/gi,
    -1,
    true,
  ],
  [/\b(?:higher|more|above|greater|growth)\b|많[았습아다]|높[았습아다]/gi, 1, false],
  [/\b(?:lower|less|fewer|below)\b|적[었습어다]|낮[았습아다]/gi, -1, false],
]

/** The words that say whether a figure went up or down. */
export function directionsIn(text: string): Direction[] {
  return DIRECTIONS.flatMap(([pattern, sign, isSure]) =>
    Array.from(text.matchAll(pattern), ({0: word, index}) => ({start: index, end: index + word.length, sign, isSure})),
  )
}

/** Whether an answer leaves the result to a table or chart beside it: "Here are the results." */
export function pointsToResult(answer: string): boolean {
  return /\b(?:here|below|above|attached|table|chart|results?|query)\b|아래|다음과|결과|첨부|쿼리|표[를에와]/i.test(
    answer,
  )
}
