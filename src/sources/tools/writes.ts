import {nameWords, openingOf} from './names.js'

const verbs = (list: string): RegExp => new RegExp(`^(?:${list.trim().split(/\s+/).join('|')})(?:e?s)?$`)

const READS = verbs(`
  get list search find fetch read query queries look lookup retrieve show view describe check calculate calc compute
  convert count estimate predict forecast recommend suggest inform translate summari[sz]e analy[sz]e compare validate
  think explain browse inspect preview solve determine identify identifies provide return tell give obtain evaluate
  classify detect parse locate measure track verify assess examine simulate`)
const CHANGES = verbs(`
  add create update delete remove set put patch post send book reserve cancel transfer pay buy purchase sell place
  submit save store write edit modify modifies change move rename upload insert register approve reject assign close
  start stop run execute issue refund reset schedule reschedule mark clear apply publish invite play toggle turn
  enable disable login logout sign subscribe unsubscribe exchange return order request report open`)
const JOINERS = /^(?:and|or|then)$/
// These change something only as the verb, and otherwise name what is read: "예약 내역을 조회".
const KOREAN_READS = /조회|검색|확인|계산|추천|제공|반환|변환|번역|요약|분석|비교|안내|알려|가져|불러|보여|찾|읽/g
const KOREAN_CHANGES =
  /추가|등록|생성|저장|수정|변경|삭제|취소|예약|예매|신청|전송|발송|송금|이체|결제|구매|주문|설정|실행|재생|시작|접수|발급|승인|보[내낸냅]|만[들든듭]|바[꾸꾼꿉]/g

/** Whether the word is one of the verbs that tools are commonly named and described with. */
export function isToolVerb(word: string): boolean {
  return READS.test(word) || CHANGES.test(word)
}

/** Whether a tool's name or description says that it changes something; nothing if neither has a known verb. */
export function saysItWrites(name: string, description: string): boolean | undefined {
  const opening = openingOf(description)
  const byName = byKoreanVerb(name) ?? byEnglishVerb(nameWords(name), true)
  const byDescription = byKoreanVerb(opening) ?? byEnglishVerb(nameWords(opening), false)
  return byName === undefined ? byDescription : byName || byDescription === true
}

function byEnglishVerb(words: string[], isName: boolean): boolean | undefined {
  // A name may start with its service, as in `order_search`; a description starts with its verb.
  const leading = isName ? words : words.slice(0, 1)
  if (words.some((word, index) => CHANGES.test(word) && JOINERS.test(words[index - 1] ?? '') && (isName || index < 3)))
    return true
  const verb = leading.find((word) => CHANGES.test(word) || READS.test(word))
  if (verb === undefined) return undefined
  // "Returns the price" reads, and `return_item` doesn't.
  if (/^returns?$/.test(verb)) return isName
  const isAlsoNoun = /^(?:order|book|issue|request|report|store|exchange|schedule|post|transfer|purchase)s?$/.test(verb)
  return CHANGES.test(verb) && !(isName && isAlsoNoun && words.some((word) => READS.test(word)))
}

/** Korean puts the verb last. */
function byKoreanVerb(text: string): boolean | undefined {
  const last = (pattern: RegExp): number => [...text.matchAll(pattern)].at(-1)?.index ?? -1
  const [read, change] = [last(KOREAN_READS), last(KOREAN_CHANGES)]
  if (read === change) return undefined
  return (
    change > read ||
    /^..(?:하고|한 [뒤후]|하거나|[하되]며| ?(?:및|또는|후)|[,/·])/.test(change < 0 ? '' : text.slice(change))
  )
}
