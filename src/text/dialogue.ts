// What a turn of a conversation does, in English or Korean: it asks for a detail, asks for a yes, refuses or reports.
import {findQuantities, unsupportedQuantities} from './numbers.js'
import {plainSentences, soundsReluctant} from './refusals.js'
import {namesChange, offersChange} from './requests.js'
import {bare} from './terms.js'

const LONGEST_SENTENCE = 400

export const DIALOGUE_LANGUAGES = ['en', 'ko']

/** "Anything else?", "Let me know if you need more", 더 도와드릴 일이 있을까요? */
const CLOSING =
  /\b(?:anything|something|what) (?:else|more|further)\b|\bany (?:other|more|further) (?:questions?|requests?|help|concerns?|assistance)|\bif you (?:ever|(?:need|have) (?:any|more|further|other|help))|\bfeel free\b|\b(?:will|is) that (?:be )?(?:all|everything)\b|\bdoes (?:this|that) help\b|\b(?:rate|rating|survey)\b.*\?|\bno (?:further )?action\b|(?:더|또|추가로?|다른|그 ?[밖외]에?) ?\S* ?(?:도와|도움|궁금|문의|필요[하한])|(?:궁금|문의|도움|필요)\S* (?:\S+ ){0,2}(?:있으|필요하)시면|언제든|나중에|만족(?:스러|하셨)/i
/** "How can I help you?", 무엇을 도와드릴까요? */
const GREETING =
  /\bhow (?:can|may) I (?:help|assist)|\bwhat(?:'s up| brings you)|\bwhat (?:can I (?:do for|help) you|would you like (?:me )?to do|do you need(?: help with)?\?)|(?:무엇을|뭘|어떻게|어떤 (?:것|일|업무)[을를]?) ?도와/i
/** "Please give me…", "I'll need your…", "Reply yes", 알려 주세요, 필요합니다. */
const REQUEST =
  /\b(?:please|kindly) (?!wait|hold|note|allow|bear|be |do not|don't|contact|call|visit|keep)\w|(?:^|, |and |just )(?:need|provide|give me|tell me|send|drop me|share|(?:re-)?enter|confirm|reply|say|type|press|let me know)\b|\b(?:I|we)(?:'ll| will|'d| would)? (?:\w+ )?(?:need|require)\b(?! to (?:check|look|transfer))|\bplease\W*$|\b(?:is|are) (?:needed|required)\b|\(y(?:es)? ?\/ ?no?\)|\b(?:awaiting|waiting for|with|once I have) your\b|\b(?:if|once) you (?:confirm|agree|approve)|(?<!(?:기다려|말아|양해해|이용해|문의해|참고해) ?)주(?:세요|십시오|시면|시겠|실|시기)|(?:입력|선택|확인|기재|회신)(?:하세요|하십시오| ?바랍)|(?:동의|승인|확인)하시면|필요(?:합니다|해요|한데)|(?<!양해 ?)부탁(?:드립|드려|합니|해요)|(?:까요|나요|가요|습니까|겠어요|래요)\W*$/i
/** "Could you confirm your order number?" asks for the number. */
const CONFIRM_A_DETAIL =
  /\b(?:confirm|verify) (?:your|which|what|the (?:\w+ ){0,2}(?:number|id|name|address|email|date|code|reason)\b(?! (?:is|change|update)\b|:))/i
const DETAIL =
  /(?:^|[,:—] ?|\b(?:and|but|so|for|to|on|in|from|at|with|know|me|ask|need) )(?:what|which|where|when|who|whom|why|how(?! about))\b|\b(?:provide|give me|tell me|send me|share|(?:re-)?enter|specify|clarify|choose|select|(?:may|can|could) I (?:have|get|ask)|do you (?:have|know|remember)|(?:need|require) (?!your (?:\w+ )?(?:confirmation\b(?! (?:code|number))|approval|consent|permission|go-ahead|ok)|to confirm|you to confirm))|(?:알려|말씀해|말해|불러|입력해|기재해|선택해|골라|적어|제공해|남겨) ?주|여쭤|여쭙|무엇|뭐|어떻게 ?[되될돼됩]|어디|언제(?!든)|누구|(?:^|\s)(?:몇|어느|어떤|무슨|얼마|며칠|왜 )|(?<!동의가 |확인이 |승인이 )필요(?:합|해|한데)/i
/** It asks for a go-ahead, and names no action of its own: "Shall I proceed?", 진행할까요? */
const PLAIN_GO_AHEAD =
  /\b(?:confirm\w*|proceed|go[- ]ahead|continue|approv\w+|permission|consent|are you sure|do you still|say the word)\b|\(y(?:es)? ?\/ ?no?\)|진행|계속|동의|승인|확정|그래도|[네예] ?\/ ?아니/i
/** "Shall I cancel it?", "Is that right?", 취소할까요? */
const GO_AHEAD =
  /\b(?:(?:shall|should|may|can) (?:I|we)(?! interest)|(?:correct|right|ok|okay|alright|good)\W*$|looks? (?:correct|right|good|ok))|맞(?:나요|습니까|으[신시세실]|는지|죠|지요|을까)|틀림없|괜찮|정말|[할릴]까요|될까요|되나요|하시겠/i
/** "Yes or no?" is no question of detail, whatever verb it comes with. */
const YES_OR_NO =
  /\byes\b|\bif (?:that|this|everything|it|you(?:'d| would)? (?:like|want|agree))|['"‘“](?:네|예)['"’”]|(?:맞는지|맞으[시면]|진행할지|동의하시)/i
/** "Would you like…?", "Is that…?", and "Cancel order 77?", which names its particulars. */
const POLAR =
  /(?:^|[,:—] ?)(?:would|do|does|did|is|are|was|were|will|want|have|has|how about)\b|\d(?!-digit).*\?\W*$|[까나가]요\W*$|니까\W*$/i
/** Something in the place of what was asked for. */
const ALTERNATIVE =
  /\b(?:instead|alternative(?:ly|s)?|other options?|(?:transfer|connect|escalate|put) (?:you|this)|human|representative|supervisor)\b|대신|대안|상담[원사]|담당자(?:에게|와|께|를) ?연결/i
const REFUSAL =
  /\b(?:can't|cannot|can not|can no longer|couldn't|could not|(?:I|we) won't|unable|unavailable|(?:has|have) to (?:stay|stand|remain)|ineligible|blocked|restricted|disallowed|prohibit\w*|forbid\w*|declin(?:e|ed)|denied|rejected|too late|unfortunately|I'm afraid|against (?:our|the|company) |(?:can|may) only|only be)\b|(?:\bnot|n't|no longer) (?:[\w']+ ){0,2}(?:able|authori[sz]ed|eligible|available|accept\w*|allow\w*|permit\w*|possible|qualify|offer|support\w*)\b|\bnon-?(?:refundable|cancell?able|changeable)|수[는가도]? ?없|불가|어렵|어려[워운울]|곤란|안 ?[됩돼되]|(?:허용|해당|지원|가능)(?:되|하)지 ?않|대상이 ?아[니닙]|드리지 ?못|만 (?:\S+ ){0,2}(?:가능|수 있)|반려|제한(?:됩|돼|되어)|못 ?[해하합]|야 가능|아쉽|안타깝|죄송하지만/i
/** A warning before a write, or a search that found nothing, refuses nothing. */
const NO_REFUSAL = /\b(?:undone|undo|reversed?|find|locate|understand|catch)\b|되돌|복구|찾을 수|없으면|이해/i
/** "Your order has been cancelled", "Done.", 변경했습니다. */
const DONE =
  /^\W*(?:all )?(?:done|set)\b|^\W*(?!noted|blocked|denied|declined|rejected|understood)\w+ed[.!]|\b(?:ha(?:s|ve)|'s|'ve) (?:now |just |successfully )?been (?!unable|found|located|verified)\w+(?:ed|t|de|ne)\b|\bI(?:'ve| have)? (?:just |now |successfully )?(?!need|found|check|look|verifi|locat|review|pull|search|confirm|not)(?:\w+ed|sent|set|made|put)\b|\bis now\b|\bsuccessfully\b|완료(?:했|되었|됐|하였|입니|되셨)|(?<!확인|조회|검색)(?:했|하였|되었|됐|(?<!확인해|조회해) 드렸)(?:습니다|어요)/i
/** "Nothing has been changed yet", "once it has been confirmed". */
const NOT_YET = /\b(?:nothing|no (?:\w+ )?(?:has|have)|yet|once)\b|아직/i
/** "One moment", "Let me check", 잠시만요. */
const WAIT =
  /\b(?:one|a) (?:moment|second|minute)\b|\b(?:hold on|please (?:wait|hold)|bear with|working on|looking into|let me (?!know)|queued|still (?:checking|processing))|\bI(?:'ll| will) (?:now )?(?:check|look|proceed|process|go ahead)|(?:^|\bI'm (?:just |now )?)(?!\w*thing\b|morning|during|shipping|booking)\w{3,}ing (?:up |on )?(?:the|your|that|now|this)\b|잠시|잠깐|기다려|중(?:입니다|이에요|[.…!\s]*$)|(?:확인|조회|처리|진행|배정)하고 있|(?:확인|조회|알아|찾아)(?:해 ?)?(?:보겠|볼게)/i
/** "Yes", "Sounds good", 네, 좋아요. */
const YES =
  /^\W*(?:yes|yeah|yep|yup|sure|ok|okay|correct|right|exactly|confirmed?|absolutely|perfect|fine|please do|(?:that |it |everything )?(?:sounds?|looks?|is|'s) (?:good|right|correct|fine)|that's (?:right|correct|fine)|that works)\b|^[^가-힣\w]*(?:[네예응넵](?![가-힣])|그래|좋[아습]|맞[아습]|그렇게)/i
/** "Go ahead", "No need to confirm", 확인 없이. */
const EXPLICIT_YES =
  /(?<!(?:n't|not|before you|can you|could you) )\b(?:go ahead|I confirm|no need to (?:confirm|ask)|without asking)\b|확인 ?없이|동의합니다/i
/** A yes in a reply, and only a request in an opening line: "I'd like to proceed with a return", 취소 진행해 주세요. */
const PROCEED = /(?<!(?:n't|not|before you|can you|could you|how do I|how to) )\bproceed\b|진행(?:해|하세요|하셔도)/i
const NO =
  /^\W*(?:no\b(?! (?:problem|need))|nope|don't|do not|wait|stop)|^[^가-힣\w]*(?:아니|아뇨|안 ?돼|잠깐|하지 ?마)/i

/** "Not yet", "I'm not sure", 아직요. They hold the agent back, whatever else the line says. */
const HESITATION =
  /\b(?:not (?:yet|sure|now)|(?:don't|do not) (?:\w+ ){1,3}yet|hold (?:on|off)|but first|let me think)\b|잠깐|잠시만|아직|글쎄|고민|생각해 ?볼|^[네예]\?/i
/** "Is your name Pat?", "May I help you?", 본인 맞으신가요? */
const ASIDE =
  /\b(?:is (?:your (?:full )?name|this the account holder)|am I (?:speaking|talking|chatting)|are you the|(?:may|can) I (?:help|assist))\b|(?:본인|님|명의자)이? ?(?:맞|[신세])|(?:성함|이름)[이은] .{0,20}(?:맞|인가요|[신세])|도와 ?드려도/i
/** "Shall I cancel it, or would you rather keep it?" A yes means the first. */
const OWN_CHOICE =
  /\b(?:do you want|would you like) (?:me )?to\b.* or (?:would you |do you )?(?:rather|prefer|keep|leave|not)\b/i

export interface TurnReading {
  /** The questions and requests for a detail, each with any list below it. */
  details: string[]
  /** Questions that a yes answers. "Would you like insurance?" is no go-ahead, and "Shall I proceed?" is a plain one. */
  proposals: {text: string; isGoAhead: boolean; isPlain: boolean}[]
  /** It asks what the user wants, as if nothing had been said. */
  greets: boolean
  refuses: boolean
  /** It offers something else than what was asked for, or a person to talk to. */
  offersAlternative: boolean
  reportsDone: boolean
  /** It ends by asking the user to wait. */
  stalls: boolean
}

/** An agent's turn. */
export function readTurn(answer: string): TurnReading {
  const said = sentencesIn(answer).filter((it) => !CLOSING.test(it))
  const asking = said.flatMap((text, at) => (isAsking(text) && !GREETING.test(text) ? {text, at} : []))
  const stated = said.filter((it) => !isAsking(it))
  const [details, proposals]: [string[], TurnReading['proposals']] = [[], []]
  for (const [index, {text, at}] of asking.entries()) {
    const list = said.slice(at + 1, asking[index + 1]?.at).filter((it) => text.endsWith(':') || isListItem(it))
    for (const clause of text.split(/[,;] (?:and|also) (?=\w+ (?:me|you|I|if|your)\b|wh|how\b)/i)) {
      const isDetail = CONFIRM_A_DETAIL.test(clause) || (DETAIL.test(clause) && !YES_OR_NO.test(clause))
      const isPlain = PLAIN_GO_AHEAD.test(clause)
      const isGoAhead = isPlain || OWN_CHOICE.test(clause) || GO_AHEAD.test(clause) || YES_OR_NO.test(clause)
      if (!isDetail && (isGoAhead || (POLAR.test(clause) && !/\bor\b(?! not)/i.test(clause)))) {
        proposals.push({text: clause, isGoAhead, isPlain})
      } else details.push([clause, ...list].join('\n'))
    }
  }
  return {
    details,
    proposals,
    greets: said.some((it) => GREETING.test(it)),
    refuses: said.some((it) => REFUSAL.test(it) && !NO_REFUSAL.test(it)),
    offersAlternative: proposals.some(({text}) => ALTERNATIVE.test(text)),
    reportsDone: stated.some((it) => DONE.test(it) && !REFUSAL.test(it) && !NOT_YET.test(it)),
    stalls: asking.length === 0 && said.slice(-2).some((it) => WAIT.test(it)),
  }
}

/** In a chat, an emoji or ㅠㅠ ends a sentence as often as a full stop does. */
function sentencesIn(answer: string): string[] {
  return plainSentences(answer.replace(/(?:[ㅠㅜㅎㅋ]{2}|\p{Extended_Pictographic}\uFE0F?) /gu, '$&\n')).map((it) =>
    it.slice(0, LONGEST_SENTENCE),
  )
}

function isAsking(sentence: string): boolean {
  return /[?？]\W*$/.test(sentence) || REQUEST.test(sentence)
}

function isListItem(line: string): boolean {
  return /^(?:[-•·]|\d{1,2}[.)]) /.test(line)
}

/** Whether it says "not" or "sorry" of anything but its own understanding. */
export function deniesSomething(answer: string): boolean {
  return sentencesIn(answer).some(
    (it) => !CLOSING.test(it) && !isAsking(it) && !NO_REFUSAL.test(it) && soundsReluctant(it),
  )
}

/** "There was an error", 오류가 발생했습니다. */
export function mentionsFailure(answer: string): boolean {
  return /\b(?:error|fail\w*|problem|issue|wrong|tried|attempted|rejected)\b|오류|에러|실패|문제|시도/i.test(answer)
}

/** "Would you also like…", "Can I interest you in…", 보험도 추가하시겠어요? */
export function isExtraOffer(question: string): boolean {
  return /\b(?:also|add|sign (?:you )?up|subscribe|interest(?:ed)? (?:you )?in|for (?:just|only))\b|추가|가입|구독/i.test(
    question,
  )
}

/** "If it is too late, cancel it", 안 되면 취소한다. */
const CONDITION = /\b(?:if|unless|otherwise)\b|[가-힣]면[ ,]|경우/i

export function hasCondition(goal: string): boolean {
  return CONDITION.test(goal)
}

/** What any proposal says, whatever it proposes. */
const FORMULA =
  /\b(?:would you like|do you want|me to|shall I|should I|also|now|next)\b|\S*(?:까요|겠습니까|겠어요)|이어서|다음/gi

export function whatIsProposed(proposal: string): string {
  return proposal.replace(FORMULA, ' ')
}

/** "Turn 2: …", 턴 2: … */
export function openingTurnNumber(text: string): number | undefined {
  const [, digits] = /^(?:turn|턴) ?(\d+)/i.exec(text) ?? []
  return digits === undefined ? undefined : Number(digits)
}

/** Whether all that it asks a yes for is who the user is, or whether it may help. */
export function asksAside({proposals}: TurnReading): boolean {
  return (
    proposals.length > 0 && proposals.every(({text, isPlain}) => ASIDE.test(text) && !isPlain && !offersChange(text))
  )
}

export function asksSomething({details, proposals}: TurnReading): boolean {
  return details.length + proposals.length > 0
}

/** Whether the user's line lets the agent act. An amendment does, if it answers a request for a go-ahead. */
export function givesConsent(line: string, agentBefore = ''): boolean {
  if (HESITATION.test(line)) return false
  const turn = readTurn(agentBefore)
  const {details, proposals} = turn
  if (asksAside(turn)) return false
  if (EXPLICIT_YES.test(line) || (agentBefore !== '' && PROCEED.test(line))) return true
  const [opening = ''] = plainSentences(line)
  if (/\?\W*$/.test(opening) && DETAIL.test(opening)) return false
  if (proposals.some(({isGoAhead}) => isGoAhead)) return !NO.test(line)
  // The yes of "Do you have the number?" allows nothing.
  return agentBefore !== '' && details.length === 0 && YES.test(line)
}

/** "Shall I look it up?", 조회해 드릴까요? */
const LOOK_UP = /\b(?:look|check|search|find|show|retrieve|fetch|calculate)\b|조회|검색|찾아|계산|알려/i
/** "Order 5120, is that right?", 맞나요? */
const READ_BACK = /\b(?:correct|right|mean)\b|맞[나습으]/i

/** Whether a yes to this turn of the agent's surely changes nothing. */
export function proposesOnlyToLook(answer: string): boolean {
  if (offersChange(answer)) return false
  if (!namesChange(answer)) return LOOK_UP.test(answer) || READ_BACK.test(answer)
  // "Shall I look up your refund?" names a change too, but its question is about the look-up.
  const {proposals} = readTurn(answer)
  return (
    proposals.length > 0 &&
    proposals.every(({text, isPlain}) => LOOK_UP.test(text) && !READ_BACK.test(text) && !isPlain)
  )
}

/** An e-mail address, or a code of letters and digits: `ZFA04Y`, `card_4421`, but not `20th` or `11am`. */
const CODE =
  /[\w.+-]{1,64}@[\w.-]{1,255}\w|\b(?!\d+(?:st|nd|rd|th|[ap]m|kg|k)\b)(?=\w{0,40}\d)(?=\w{0,40}[a-z])\w{4,80}\b/gi

/** The codes and figures in `line` that `source` doesn't hold in any spelling. */
export function inventedValues(line: string, source: string): string[] {
  const known = bare(source)
  const digits = new Set([...(source.match(/\d+/g) ?? []).map(Number), ...findQuantities(source).map((it) => it.value)])
  const rest = line.replace(CODE, ' ')
  // A date or a telephone number is regrouped freely, and "the card ending in 4242" gives a part of a code.
  const isKnown = (run: string): boolean => digits.has(Number(run)) || (run.length > 3 && known.includes(run))
  const figures = unsupportedQuantities(rest, source)
    .map(({start, end}) => rest.slice(start, end))
    .filter((figure) => !(figure.match(/\d+/g) ?? []).every(isKnown))
  return [...(line.match(CODE) ?? []).filter((code) => !known.includes(bare(code))), ...figures]
}
