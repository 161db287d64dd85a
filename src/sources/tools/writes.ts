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
  enable disable login logout sign subscribe unsubscribe exchange return order request report open
  destroy erase wipe purge drop truncate revoke grant terminate deactivate activate suspend archive restore merge deploy
  charge withdraw deposit escalate notify notifies unlock lock ban unban enroll renew upgrade downgrade replace append
  overwrite upsert restart reboot kill redeem rebook reassign freeze unfreeze rent`)
// The first word of `order_status` and `refund_policy` is no verb.
const ALSO_NOUNS = verbs(`
  order book issue request report store exchange schedule post transfer purchase refund return change pay place sign
  mark close start stop open play turn reserve move charge deposit archive upgrade lock drop grant login register`)
const INFORMATION = verbs(`
  status info information detail history policy policies rate fee rule hour summary eligibility availability option faq
  guide locator finder tracker calculator lookup search log quote price limit balance date time tool agent data`)
/** What an agent makes or runs on its way to an answer. It changes nothing that a user owns. */
const OWN_WORK = verbs(`
  sql query queries statement search python script calculation analysis chart plot graph visuali[sz]ation todo
  answer response summary thought reasoning scratchpad memory embedding completion browser retriever`)
const GOODS = verbs('item order product purchase package parcel goods book')
const RUNS = verbs('run execute')
const LOOKS_UP = /^(?:lookup|search|check|checker|calculator|estimate|preview|faq)$/
const KOREAN_OWN_WORK = /(?:sql|쿼리|질의|코드|검색|차트|그래프|답변|요약)\S{0,2} ?(?:실행|생성|만[들든듭])/i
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

/** For a tool that only words describe. When in doubt it writes, and is marked as unsure. */
export function writesByWords(name: string, description: string): {writes: boolean; unsure?: true} {
  const writes = saysItWrites(name, description) ?? true
  return {writes, ...(writes && !surelyWrites(name, description) && {unsure: true})}
}

/** Whether the words leave no doubt, as those of `cancel_order` do and those of `run_sql` and `order_status` don't. */
export function surelyWrites(name: string, description = ''): boolean {
  if (saysItWrites(name, description) !== true || KOREAN_OWN_WORK.test(`${name} ${openingOf(description)}`))
    return false
  if (/\bread[- ]?only\b|읽기 ?전용|조회 ?전용/i.test(openingOf(description))) return false
  const opening = nameWords(openingOf(description))
  const described = byKoreanVerb(openingOf(description)) ?? byEnglishVerb(opening, false)
  const words = nameWords(name)
  const at = words.findIndex((word) => CHANGES.test(word))
  const verb = words[at]
  if (verb === undefined || byEnglishVerb(words, true) !== true) {
    if (byKoreanVerb(name)) return described !== false && !/(?:내역|정보|현황|상태|정책|규정|목록)$/.test(name)
    if (words.includes('generate')) return false
    if (RUNS.test(opening[0] ?? '')) return runsChange(opening.slice(1, 5))
    return described === true && !isOwnWork(opening[0] ?? '', opening.slice(1, 5))
  }
  if (JOINERS.test(words[at - 1] ?? '')) return true
  const object = words.slice(at + 1)
  // "Return an item" reads like a function that returns one.
  if (verb === 'return' && GOODS.test(object.at(-1) ?? '')) return opening[0] !== 'returns'
  if (isOwnWork(verb, object.slice(-1)) || LOOKS_UP.test(object.at(-1) ?? '')) return false
  if (verb === 'add' && /^(?:two )?(?:numbers)?$/.test(object.join(' '))) return false
  if (RUNS.test(verb)) return runsChange([...object, ...opening.slice(1, 5)])
  if (described === false && words.some((word) => READS.test(word))) return false
  // `orders`, `issue_tracker` and `book_details` name things. `order_cancel` has a second verb.
  const isNoun =
    verb.endsWith('s') ||
    (ALSO_NOUNS.test(verb) &&
      !object.some((word) => CHANGES.test(word) && !ALSO_NOUNS.test(word)) &&
      (object.length === 0 ||
        INFORMATION.test(object.at(-1) ?? '') ||
        /^(?:open|start|stop|request|report|play)$/.test(verb)))
  if (described === undefined) return !isNoun
  return described || !(isNoun || ALSO_NOUNS.test(verb))
}

function isOwnWork(verb: string, object: readonly string[]): boolean {
  return (
    /^(?:create|write|add|open|submit|save|update|send|start)s?$/.test(verb) && object.some((it) => OWN_WORK.test(it))
  )
}

/** Most things that are run are queries and calculations. A payroll or a trade is not. */
function runsChange(object: readonly string[]): boolean {
  return object.some((word) => /^(?:payroll|payment|billing|trade|transfer|refund|migration|deployment)s?$/.test(word))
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
