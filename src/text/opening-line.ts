// The first thing that a user would say, for a set that only describes what the user wants.
import {detectLanguage} from './language.js'
import {oneLine} from './printable.js'
import {sentencesOf} from './sentences.js'

const NEUTRAL = {en: 'Hello, I need some help.', ko: '안녕하세요, 도움이 필요해요.'}
const MOST_WORDS = 14
const MOST_READ = 2000

// "want to", "would like to", "'d like the agent to", "is calling to". What follows is the wish.
const WISH =
  /(?:\b(?:wants?|wish(?:es)?|needs?|would like|plans?|intends?|(?:are|is|am) (?:contacting|calling|writing|trying|looking|hoping)(?: \w+)?)|['’]d like) (the (?:agent|assistant) )?to /i
// A wish that is denied, or that holds only in some event: "You don't want to", "If that fails, you want to".
const NOT_YET_A_WISH = /\b(?:not|never|if|unless|when|once|otherwise)\b|n['’]t\b/i
// A goal that is written as an order: "Cancel the booking".
const ORDER =
  /^(?:add|apply|ask|book|buy|cancel|change|check|compare|create|debug|delete|exchange|find|fix|get|learn|make|modify|move|open|pay|remove|renew|replace|report|reschedule|reset|return|send|set|track|understand|update|upgrade) /i
const CLAUSE_END = /[,;:(]|[.!?]+$| [-–—] | (?:and|but|or|because|since|so|if|unless|which|that|while|without|using) /i
// Letters beside digits, a long number or code, or an address: "AB12CD", "QWERTZ", "#5120", "jo@example.com".
const IDENTIFIER = /[@#_]|\d{4}|[A-Z]{5}|^(?!\d+(?:st|nd|rd|th|[ap]m|[AP]M)$)(?=.*\d)(?=.*[A-Za-z])/
const PREPOSITION = /^(?:about|as|at|by|for|from|in|into|of|on|to|under|with|within)$/i
const LEADS_ON = /^(?:a|an|the|your|his|her|their|my|id|number|no\.?|code|is)$/i
// "you" where "your" was meant, as in "from you booking".
const YOU_FOR_YOUR = /\b(from|in|of|on) you (?!(?:a|an|the|to|in|on|at|for|from|by)\b)(?=\w)/gi
const FIRST_PERSON: [RegExp, string][] = [
  [YOU_FOR_YOUR, '$1 my '],
  [/\b(?:yourself|himself|herself|themselves)\b/gi, 'myself'],
  [/\b(?:your|his|her|their)\b/gi, 'my'],
  [/\byou are\b/gi, 'I am'],
  [/\b(about|for|from|to|with|give|send|tell|help|refund|call) you\b/gi, '$1 me'],
  [/\byou\b/gi, 'I'],
  [/\bthe (?:agent|assistant)\b/gi, 'you'],
]

// "취소하고 싶다", "바꾸려고 한다", "환불받기를 원한다": the wish ends with the verb's stem.
const KOREAN_WISH = /(?:고 ?싶|(?<=[하꾸보기리내우])려고? ?(?:한|합|해|함)|기를 원)(?!\S* ?않)/
const KOREAN_CLAUSE_END = /[,;:)]|(?:이고|이며|는데|인데|지만|어서|아서|해서|므로) /
const KOREAN_SUBJECT = /^(?:당신은|너는|(?:사용자|고객|손님)[은는이가]|그리고|먼저)$/

/**
 * The first wish in `goal`, said in the first person. It holds no identifier, none of the `withheld` values and no
 * later wish, since the agent has to ask for those. Where no wish shows, it is a plain request for help.
 */
export function openingLine(goal: string, withheld: readonly string[] = []): string {
  const language = detectLanguage(goal) === 'ko' ? 'ko' : 'en'
  const sentences = sentencesOf(goal.slice(0, MOST_READ)).map(oneLine)
  const line = language === 'ko' ? koreanWish(sentences) : englishWish(sentences)
  const tells = withheld.some((value) => value.length > 2 && line?.toLowerCase().includes(value.toLowerCase()))
  return line && !tells ? line : NEUTRAL[language]
}

function englishWish(sentences: readonly string[]): string | undefined {
  for (const [index, sentence] of sentences.entries()) {
    if (index === 0 && ORDER.test(sentence))
      return firstPerson('I want to', sentence.charAt(0).toLowerCase() + sentence.slice(1))
    const wish = WISH.exec(sentence)
    if (!wish || NOT_YET_A_WISH.test(sentence.slice(0, wish.index))) continue
    return firstPerson(wish[1] ? 'I want you to' : 'I want to', sentence.slice(wish.index + wish[0].length))
  }
  return undefined
}

function firstPerson(start: string, wish: string): string | undefined {
  const all = (wish.split(CLAUSE_END, 1)[0] ?? '').trim().split(' ')
  const identifier = all.findIndex((word) => IDENTIFIER.test(word))
  let words = identifier < 0 ? all : all.slice(0, identifier)
  if (words.length > MOST_WORDS) words = words.slice(0, lastPreposition(words.slice(0, MOST_WORDS + 1)))
  else if (identifier >= 0) words = withoutLeadIn(words)
  if (words.length < 2) return undefined
  return `${start} ${FIRST_PERSON.reduce((text, [from, to]) => text.replace(from, to), words.join(' '))}.`
}

function lastPreposition(words: readonly string[]): number {
  return Math.max(
    words.findLastIndex((word) => PREPOSITION.test(word)),
    0,
  )
}

/** What is left of "cancel the flight in booking number", or "cancel order", once the identifier is gone. */
function withoutLeadIn(words: readonly string[]): string[] {
  const kept = words.slice(0, words.findLastIndex((word) => !LEADS_ON.test(word) && !PREPOSITION.test(word)) + 1)
  if (kept.length > 2 && PREPOSITION.test(kept.at(-2) ?? '')) return kept.slice(0, -2)
  return kept.length === 2 ? kept.toSpliced(1, 0, 'my') : kept
}

function koreanWish(sentences: readonly string[]): string | undefined {
  for (const sentence of sentences) {
    const end = KOREAN_WISH.exec(sentence)?.index
    if (end === undefined || /(?:면|경우)[, ]/.test(sentence.slice(0, end))) continue
    const clause = sentence.slice(0, end).split(KOREAN_CLAUSE_END).at(-1) ?? ''
    // "취소하고 환불받고 싶다" holds two wishes.
    const words = (clause.split(/(?<=[하꾸받])고 /, 1)[0] ?? '')
      .split(' ')
      .filter((word) => word && !KOREAN_SUBJECT.test(word) && !IDENTIFIER.test(word))
      .map((word) => (/^(?:당신의|너의|자신의)$/.test(word) ? '제' : word))
    return words.length > 1 && words.length <= MOST_WORDS ? `${words.join(' ')}고 싶어요.` : undefined
  }
  return undefined
}
