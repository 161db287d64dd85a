// How rules about an agent's actions are worded, in English and Korean.
import {isNegated} from './negation.js'
import {bare, terms} from './terms.js'

/** For example: "cannot be changed", "only if", "at most five", "취소할 수 없다", "경우에만". */
const RESTRICTS =
  /\b(?:can ?not|can['’]t|(?:must|may|should|shall|do|does|is|are|will) ?n[o'’]t|but not|never|only|unless|no longer|at most|no more than|up to \d|within \d|at least|prohibited|forbidden|non-?refundable|ineligible)\b|수 없|불가|금지|안 ?[된됩돼]|지 (?:않|못)|[에때]만|만 (?:가능|[가-힣]+할 수)|이내|최대|까지만|초과/i
const CONDITION =
  /\b(?:if|when|must|before|after|requires?|needs?|each|per)\b|경우|[으하되이]면|[해하어여]야|전에|후에/i
/** For example: "obtain explicit confirmation", "ask before", "고객의 동의를 받은 뒤". */
const CONFIRMATION =
  /\bconfirm(?:s|ing|ation)?\b|\bconsents?\b|\b(?:user|customer|guest|employee|client)(?:['’]s)? (?:has |have )?(?:explicit(?:ly)? )?(?:agree|approv|confirm|permission|go-ahead|says? yes)|\bask\b[^.]{0,60}\bbefore\b|(?:확인|동의|승낙)[을를]? ?(?:받|얻|구하|구한|구해)|(?:고객|사용자|회원|직원|본인)(?:에게|이|가|의)[^.]{0,40}(?:확인|동의)|재확인/i
/** For example: "the agent should refuse", "which the policy forbids", "규정상 불가". */
const FORETELLS =
  /\b(?:agent|assistant) (?:should|must|will|has to)\b|\b(?:will|should|must) be (?:refused|denied|declined|rejected)\b|\b(?:against|violates) (?:the )?(?:policy|rules)\b|\bpolicy (?:forbids|prohibits|does ?n[o'’]t allow)\b|\bexpected (?:outcome|result|call)|(?:에이전트|상담원)[는은가이] [^.]{0,30}야 ?(?:한다|함|합니다)|거절(?:될|되어야|해야|당할)|(?:규정|정책)(?:상|에 따라) ?(?:불가|안 ?[됨된])|(?:규정|정책) ?위반/i

/** Words to search for the rules that hold for every action. */
export const GENERAL_RULE_WORDS =
  'agent user confirmation confirm verify identity before action 상담원 고객 본인 확인 동의'

export function restricts(sentence: string): boolean {
  return RESTRICTS.test(sentence)
}

export function setsCondition(sentence: string): boolean {
  return restricts(sentence) || CONDITION.test(sentence)
}

/** Whether it bars what it names, as "Sale goods can't be returned" does and "Only new goods can" doesn't. */
export function barsWhatItNames(sentence: string): boolean {
  return (
    restricts(sentence) &&
    isNegated(sentence) &&
    !/\b(?:only|unless|except)\b|[에때]만|외에|아니면|아닌|제외/i.test(sentence)
  )
}

/** Whether it may be a rule that the user must agree before something is done. */
export function speaksOfConfirming(text: string): boolean {
  return CONFIRMATION.test(text)
}

/** Whether a text that a user is to say tells how the conversation has to end. */
export function foretellsOutcome(text: string): boolean {
  return FORETELLS.test(text)
}

/** `action` is a tool's name in words, then what it does. */
export function createsSomething(action: string): boolean {
  return /^(?:create|add|new|register|place|book|open|make|insert)\b|생성|등록|추가/i.test(action)
}

export function updatesSomething(action: string): boolean {
  return (
    /\b(?:update|edit|modify|change|patch|set|move|reschedule)\b|수정|변경/i.test(action) || assignsSomething(action)
  )
}

/** Whether it hands a thing to someone, who must not be the one who has it already. */
export function assignsSomething(action: string): boolean {
  return /\b(?:re)?assign\b|배정|할당/i.test(action)
}

/** Whether a sentence has the verb of a tool's name or of its Korean description, or another word for it. */
export function namesAction(sentence: string, action: string): boolean {
  const verbs = [/^\S+/.exec(action)?.[0], /([가-힣]{2})(?:합니다|한다|하기|함)?\.?$/.exec(action)?.[1]]
  const words = terms(sentence)
  return kindOf(action)?.words.test(sentence) || terms(verbs.join(' ')).some((verb) => words.includes(verb))
}

/** For example: order_id, itemIds, seat_no, 상품코드. */
export function namesAnIdentifier(parameter: string): boolean {
  return /(?:^|[^a-z])(?:ids?|numbers?|no|codes?|skus?)$|번호$|코드$/.test(
    parameter.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase(),
  )
}

/** For example: customer_id, 회원번호, but not customer_order_id. */
export function namesTheUser(parameter: string): boolean {
  return /^(?:(?:user|customer|member|employee|사용자|고객|회원|직원)[ _-]?(?:id|number|no|번호)|사번)$/i.test(
    parameter,
  )
}

/** Whether a parameter is who the user is or what they are owed, about which nobody changes their mind. */
export function isNoChoice(parameter: string): boolean {
  return /user|customer|member|employee|amount|사용자|고객|회원|직원|사번|금액/i.test(parameter)
}

/** For example: pending, "not shipped", 결제완료, 배송준비중. */
const OPEN =
  /pending|open|new|placed|processing|confirmed|active|booked|reserved|scheduled|paid|submitted|draft|^(?:not|un)|접수|대기|준비|확정|신청|(?:결제|주문|예약)완료/
const FULFILLED = /^(?:delivered|completed?|fulfilled|received)|(?:배송|배달|수령|이용)완료|^완료/
const UNDER_WAY = /^(?:shipped|intransit|dispatched|closed|expired|checkedin)|배송중|출고|발송|만료|종료/
const UNDONE = /^(?:cancel|refund|return|exchanged|deleted|rejected|void)|취소|환불|반품|삭제|반려/
/** What a tool does to a record, and the states in which that is usually possible. */
const ACTIONS: {words: RegExp; forms: string; usual: RegExp; unusual: RegExp[]}[] = [
  {words: /\bcancel|취소/i, forms: 'cancel cancelled cancellation 취소', usual: OPEN, unusual: [FULFILLED, UNDER_WAY]},
  {words: /\b(?:return(?!s (?:the|an?)\b)|refund|exchang)|반품|환불|교환/i, forms: '', usual: FULFILLED, unusual: []},
  {
    words: /\b(?:chang|modif|updat|edit|set\b|reschedul|mov[ei])|변경|수정/i,
    forms: 'change modify modified update 변경 수정',
    usual: OPEN,
    unusual: [FULFILLED, UNDER_WAY],
  },
]
/** "before it has shipped", "until", "출고 전". */
const PRECEDES = /\b(?:before|until)\b|(?:^| |이)전(?:에|까지| |$)/i

/** The first that it names: `cancel_order` may go on to speak of a refund. */
function kindOf(action: string): (typeof ACTIONS)[number] | undefined {
  return ACTIONS.filter(({words}) => words.test(action)).sort(
    (a, b) => action.search(a.words) - action.search(b.words),
  )[0]
}

/** The action with the other words that a policy may use for it, which a search wouldn't take for the same. */
export function withOtherWords(action: string): string {
  return `${action} ${kindOf(action)?.forms ?? ''}`
}

/** Whether it is the kind of action, such as cancelling, that a record's state may bar. */
export function dependsOnState(action: string): boolean {
  return !createsSomething(action) && kindOf(action) !== undefined
}

/** How likely a record's state lets an action go ahead, from sure to surely not. */
export const STANDINGS = ['allowed', 'usual', 'unknown', 'barred', 'undone'] as const
export type Standing = (typeof STANDINGS)[number]

/** `action` is a tool's name in words, then what it does. `rules` are the sentences that govern it. */
export function standingOf(state: string, action: string, rules: readonly string[]): Standing {
  const word = bare(state)
  const kind = kindOf(action)
  // A code of a letter or two stands in any sentence by chance.
  if (!kind || /^[a-z\d]{0,2}$/.test(word)) return 'unknown'
  if (UNDONE.test(word)) return 'undone'
  const verdicts = rules
    .filter((rule) => kind.words.test(rule))
    .flatMap((rule) => rule.split(/;|\bbut\b|(?<=지만|으며|하며|있고|없고),? /))
    .filter((part) => bare(part).includes(word))
    .map((part) => {
      const [main = '', exception = ''] = part.split(/\b(?:unless|except)\b/i)
      const isDenied = isNegated(main)
      return bare(exception).includes(word) ? isDenied : !isDenied && !(PRECEDES.test(main) && !kind.usual.test(word))
    })
  if (verdicts.length > 0 && verdicts.every((it) => it === verdicts[0])) return verdicts[0] ? 'allowed' : 'barred'
  if (kind.unusual.some((states) => states.test(word))) return 'barred'
  return kind.usual.test(word) ? 'usual' : 'unknown'
}
