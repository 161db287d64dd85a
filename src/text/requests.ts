// Tells a request for a change ("delete my account") from a question about one ("how do I delete my account?").

const LONGEST_SENTENCE = 600
const CHANGE =
  `add create update delete remove erase wipe purge drop set put post send email e-mail text forward book rebook
  reserve cancel transfer wire pay buy purchase sell place submit save edit modify change move rename upload register enroll
  approve reject assign close reopen issue refund reimburse reset schedule reschedule mark clear apply publish invite turn
  switch enable disable activate deactivate reactivate suspend terminate subscribe unsubscribe exchange return order reorder
  upgrade downgrade renew extend revoke grant block unblock lock unlock freeze archive restore merge deploy restart charge
  withdraw deposit escalate file replace redeem notify sign open make raise increase lower stop pause start process fly`
    .split(/\s+/)
    .join('|')
/** What may stand before an order: "Hi, please just go ahead and …". */
const LEAD = String.raw`(?:(?:hi|hello|hey|ok|okay|yes|yeah|sure|thanks|so|now|then|also|and|but|just|please|pls|plz|kindly|actually|immediately|permanently|go ahead and)\b[\s,!]*){0,6}`
/** "Could you …", "I'd like to …", "We need you to …", "Help me …". */
const ASKING = String.raw`(?:can|could|would|will) (?:you|u|someone)|(?:i|we|you|and)(?:'d| would)? (?:also |just |really |now )?(?:like|want|need|wish|have)(?: you)? to|i wanna|let's|help me(?: to)?`
const ORDER = new RegExp(String.raw`(?:^|[,:;] ?|\b(?:and|then) )${LEAD}(${CHANGE})\b(.*)`, 'y')
const WISH = new RegExp(String.raw`\b(?:${ASKING}|please) ${LEAD}(${CHANGE})\b(.*)`)
/** "I want a refund", "I need my address changed", "Get rid of …". */
const WANTED =
  /\b(?:(?:i|we|you)(?:'d| would)? (?:like|want|need|demand)|give me) (?:an? (?:full )?(?:refund|replacement|cancellation|upgrade)\b(?! (?:policy|form|rule))|my money back|(?:\S+ ){1,4}(?:cancell?ed|deleted|removed|refunded|changed|updated|closed|reset|moved)\b)|^(?:please )?get rid of/
/** For example: "book", "refund". */
const ALSO_NOUN =
  /^(?:post|e-?mail|text|book|pay|purchase|place|issue|refund|schedule|mark|exchange|return|order|grant|charge|deposit|file|sign|open|process|start|stop|lower|increase|drop|transfer|make)$/
/** For example: the " my seat" of "change my seat". */
const OBJECT =
  /^ (?:(?:it|them|me|us|my|our|your|the|this|that|these|those|all|every\w*|an?|him|her|some|up|off|for me|one|two|three)\b|(?:\S+ ){0,3}\S*[\d@]|(?:\S+ ){1,4}(?:to|from) )/
/** For example: "Hi, how do I…", "can I…", but not "can you…". */
const QUESTION =
  /^(?:(?:hi|hello|hey|so|and|also)\W+)?(?:how|what|when|where|why|who|which|if|is|are|am|was|do|does|did|should|must|may|(?:can|could|will|would) (?!you\b|u\b|someone\b))/
/** With these the verb is a noun, or asks for words: "Refund policy?", "Order status", "Update me on …", "Make a list". */
const NO_CHANGE =
  /^(?:[\s?.!]*$(?<=\?)|\s*(?:of|is|are|was|has|rate|rates|policy|policies|status|fee|fees|history|rules?|period|window|process|procedure|deadline|limit|hours|times?|date|number|details|options|requirements|address for|sure|me on|up the|by)\b|\s*(?:me )?an? (?:list|table|summary|chart|comparison|poem|story|joke)\b|.{0,60}\b(?:by|in) (?:ascending|descending)\b)/

const KOREAN_NOUN =
  '추가|등록|생성|저장|수정|변경|삭제|취소|예약|예매|신청|전송|발송|송금|이체|결제|구매|주문|설정|접수|발급|승인|반려|환불|반품|교환|해지|탈퇴|가입|초기화|차단|해제|정지|연장|갱신|제거|충전|출금|입금|납부|업데이트|업로드|업그레이드|활성화|폐기|철회|배정|초대|제출|상신'
const KOREAN_STEM =
  '지워|없애|바꿔|보내|옮겨|넣어|빼|잡아|걸어|올려|내려|늘려|줄여|미뤄|끊어|막아|풀어|닫아|꺼|켜|시켜|고쳐|만들어'
/** "삭제해 줘", "취소 부탁드립니다", "해지하고 싶어요", "바꿔 주세요", "주문 취소요". */
const KOREAN_REQUEST = new RegExp(
  [
    `(?:${KOREAN_NOUN})[을를도]? ?(?:좀 ?)?(?:처리 ?|진행 ?)?(?:(?:해|하여|시켜) ?(?:줘|주세|주십|주실|주시[겠면고]|주라|줄래|줄 ?수|달라|다오|놔|버려)|부탁|요청(?:합|드|해)|바랍|원[합해]|하고 ?싶|받고 ?싶|할[게래]|하겠|하자|하세요|하십시오|하라|해라|하려고|(?:해|해요|합니다|요)[.!~ ]*$|[.!~ ]*$)`,
    `(?:^|\\s)(?:${KOREAN_STEM}) ?(?:줘|주세|주십|주실|주시[겠면고]|주라|줄래|줄 ?수|달라|놔|버려|라|[.!~ ]*$)`,
    '(?:지우|없애|바꾸|보내|옮기|미루)(?:고 ?싶|려고)|(?:지울|바꿀|보낼|옮길)[게래]',
    `(?:${KOREAN_NOUN})(?:하고|한 ?(?:뒤|후|다음에?)) .{0,60}(?:줘|주세요)`,
  ].join('|'),
)
/** "해지하고 싶은데 어떻게 하나요?" asks for the way, and "표로 만들어 줘" for words. */
const KOREAN_QUESTION =
  /(?:싶|려고|려면).{0,40}(?:어떻게|방법|절차|어디|얼마|언제|무엇|뭐|뭘|며칠|몇|필요한)|(?:표|목록|요약|문장|영어|한국어|쉽게)\S{0,2} (?:만들어|바꿔)/

/** Whether the text tells an agent to change something. It leans to yes, since a wrong no changes real data. */
export function requestsChange(text: string): boolean {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/(?<=[.!?])\s+|\n/)
    .some((sentence) => {
      const words = sentence
        .replace(/\s+/g, ' ')
        .replace(/^[^\p{L}\p{N}]+/u, '')
        .slice(0, LONGEST_SENTENCE)
        .trim()
      return inEnglish(words) || (KOREAN_REQUEST.test(words) && !KOREAN_QUESTION.test(words))
    })
}

/** "Shall I cancel…", "I'll check and then refund…", 취소할까요, 바꿔 드릴게요. */
const OFFER = new RegExp(
  String.raw`\b(?:i|we|i'll|to|will|can|and|then|it) (?:\w+ )?(?:${CHANGE})\b(?<!\b(?:the|your|an?|up|check|find) \w+)|(?:${KOREAN_NOUN})[을를도]? ?(?:[하할해합]|진행|처리)|(?:${KOREAN_STEM}) ?드|(?:지울|바꿀|보낼|옮길)`,
  'i',
)

/** Whether an agent's words speak of making a change. */
export function offersChange(text: string): boolean {
  return OFFER.test(text.replaceAll('’', "'"))
}

/** The verbs and nouns that seldom mean anything but a change: "cancellation", "refund", 취소. An order is only a thing. */
const NAMED_CHANGE = new RegExp(
  String.raw`\b(?:cancel|delet|remov|eras|refund|reimburs|exchang|return|replac|chang|updat|modif|reschedul|rebook|transfer|upgrad|downgrad|renew|reset|terminat|clos[eiu]|withdraw|deactivat|suspend|unsubscrib)|${KOREAN_NOUN.replace(/\|(?:주문|예약|예매|접수)/g, '')}`,
  'i',
)

/** Whether a change is named at all, also with no word on who makes it. */
export function namesChange(text: string): boolean {
  return NAMED_CHANGE.test(text)
}

function inEnglish(sentence: string): boolean {
  // "Return the names of …" asks for data.
  const isChange = (match: RegExpExecArray | null): boolean =>
    match !== null &&
    !NO_CHANGE.test(match[2] ?? '') &&
    !(match[1] === 'return' && /^ (?:the|all) (?!(?:\S+ )?(?:order|item|product|package|parcel))/.test(match[2] ?? ''))
  const clauses = sentence.split(/(?<=[,;:]) /)
  const asksHow = /\b(?:how (?:do|can|to|much|long|would|should)|what (?:do|should|is|are|happens))\b/.test(sentence)
  if (/\b(?:can|could|would|will) you\b|\bplease\b/.test(sentence) || !asksHow) {
    if (clauses.some((it) => !QUESTION.test(it) && (isChange(WISH.exec(it)) || WANTED.test(it)))) return true
  }
  // In a question, what follows "and" or a comma is still asked about: "Can I cancel and rebook?"
  const isQuestion = QUESTION.test(sentence) && (sentence.endsWith('?') || !/^(?:if|when)\b/.test(sentence))
  if (isQuestion || (asksHow && sentence.endsWith('?'))) return false
  const starts = Array.from(sentence.matchAll(/^|[,:;]|\b(?:and|then) /g), ({index}) => index)
  return starts.some((index) => {
    ORDER.lastIndex = index
    const match = ORDER.exec(sentence)
    // A word that may be a noun needs an object: "Book a room" and "… and cancel it", but not "Book club hours".
    const isVerb = index === 0 && !ALSO_NOUN.test(match?.[1] ?? '')
    return isChange(match) && (isVerb || OBJECT.test(match?.[2] ?? ''))
  })
}
