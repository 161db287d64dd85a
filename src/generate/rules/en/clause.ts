// Takes a plain statement apart, far enough to turn it into a question. Anything harder is left alone.
import {
  DETERMINERS,
  isOnlyVerb,
  isPlural,
  isVerb,
  plainVerb,
  PREPOSITIONS,
  uncapitalised,
  wordSet,
  wordsOf,
} from './words.js'

/** "If you are ill, you must not come in, unless …" has a lead, a subject, an auxiliary, a predicate and a proviso. */
export interface Clause {
  lead?: string
  subject: string
  /** "must", "is", or the "do" that a question would need. An order such as "Call us" has "should". */
  auxiliary: string
  negated: boolean
  isOrder: boolean
  /** What follows the auxiliary, with its verb in the plain form. */
  predicate: string
  /** From "unless" or "except" on. */
  proviso?: string
}

const LONGEST = 420
const AUXILIARIES = wordSet('must should shall can may will would could might is are was were do does')
// Verbs that are rarely nouns where they follow a subject. Any other needs an object after it to count.
const STATING_VERBS = wordSet(`receive get earn accrue offer provide pay cover reimburse match require expire last take
  cost start begin end run vest include allow have need give mean stand refer reset renew apply happen occur support`)
const OPENER =
  /^(?:(?:however|also|additionally|in addition|generally|in general|typically|usually|finally|currently|by default|otherwise|therefore|remember|for this reason),|(?:please )?note(?: that|:)|(?:important|tip|reminder|warning):|please) /i
const LEAD = /^(?:if|when|once|before|after|while|during|to|in order to|for|in|at|on|upon|as an?) /i
const ASIDE =
  /,? (?:because|so that|since|but|although|though|whereas)\b|, (?:so|which|who|where|as|and (?:you|it|they|we|the|this|there|will|may|must|should|can|is|are|each|\w+ (?:is|are|will|can|must))|including|such as|regardless|depending|even|then|e\.g\.|i\.e\.)(?= |,)|[;:] | [-–—]{1,2} |—| and (?:you |it |they |we )?(?:will|must|should|can|cannot|may|is|are|does|do) /
const PROVISO = /,? ((?:unless|except) .*)$/
const ADVERB = /^(?:also|then|still|generally|typically|usually|always|currently|now|normally|simply|just|each)$/
const NOT_IN_SUBJECT = wordSet(`if when whether how what why where there here it this these those they he she we i to
  because so but then please not some many most other another such both either neither one none nobody no as while since`)

export function parseClause(sentence: string, document: string): Clause | undefined {
  if (sentence.length > LONGEST || /[?!]$/.test(sentence) || !/^[A-Z]/.test(sentence)) return undefined
  const text = plain(sentence)
  if (!LEAD.test(text)) return parseMain(text, document)
  for (const {index} of text.matchAll(/, /g)) {
    const rest = text.slice(index + 2).replace(/^(?:then |please )+/, '')
    const main = /^(?:and|or) |^\S+(?: \S+)?, /.test(rest) ? undefined : parseMain(rest, document)
    if (main) return {...main, lead: text.charAt(0).toLowerCase() + text.slice(1, index)}
  }
  return undefined
}

/** Without brackets, opening remarks, contractions and the full stop. */
export function plain(sentence: string): string {
  return sentence
    .replace(/\b[a-z-]+ \((\d+)\)/g, '$1')
    .replace(/ ?\([^()]*\)/g, '')
    .replace(OPENER, '')
    .replace(/\bcan(?:not|['’]t)\b/g, 'can not')
    .replace(/\bwon['’]t\b/g, 'will not')
    .replace(/n['’]t\b/g, ' not')
    .replace(/['’]ll\b/g, ' will')
    .replace(/['’]re\b/g, ' are')
    .replace(/(?<![ap]\.m)[.:]$/, '')
}

function parseMain(text: string, document: string): Clause | undefined {
  const proviso = PROVISO.exec(text)?.[1]
  const words = wordsOf(text.replace(PROVISO, '').split(ASIDE)[0] ?? '')
  const at = verbPosition(words)
  if (at === undefined) return undefined
  const subject = words.slice(0, at).filter((word, index) => index === 0 || !ADVERB.test(word))
  if (!isSubject(subject)) return undefined
  const verb = verbGroup(words.slice(at), at === 0)
  if (!verb.predicate) return undefined
  return {...verb, subject: at === 0 ? 'you' : uncapitalised(subject.join(' '), document), isOrder: at === 0, proviso}
}

function verbPosition(words: string[]): number | undefined {
  if (opensWithOrder(words)) return 0
  let inRelativeClause = false
  for (const [at, word] of words.slice(0, 16).entries()) {
    if (at === 0) continue
    if (/^(?:who|that)$/.test(words[at - 1] ?? '')) inRelativeClause = true
    else if (AUXILIARIES.has(word) || (!inRelativeClause && isMainVerb(words, at))) return at
  }
  return undefined
}

export function opensWithOrder(words: string[]): boolean {
  const [first = '', second = ''] = words
  if (/^(?:do not|never|always)$/i.test(first) || /^do not$/i.test(`${first} ${second}`)) return true
  if (!isVerb(first) || AUXILIARIES.has(first.toLowerCase()) || AUXILIARIES.has(second)) return false
  if (DETERMINERS.has(second)) return true
  const hasOwnVerb = words.slice(1, 6).some((word, at) => AUXILIARIES.has(word) || isMainVerb(words, at + 1))
  return !hasOwnVerb && (isOnlyVerb(first) || /^[a-z]|^(?:Contact|Email|Call|Click|Check|Visit|Log|Sign)$/.test(first))
}

function isMainVerb(words: string[], at: number): boolean {
  const [word = '', next = ''] = words.slice(at)
  const subject = words.slice(0, at).filter((it) => !ADVERB.test(it))
  const last = subject.at(-1)?.toLowerCase() ?? 'the'
  if (!/^[a-z]+$/.test(word) || DETERMINERS.has(last) || PREPOSITIONS.has(last) || /['’]s$/.test(last)) return false
  const verb = plainVerb(word)
  const agrees = isPlural(subject.join(' ')) ? verb === word : verb !== word && word.endsWith('s')
  if (!agrees || AUXILIARIES.has(next) || next === 'of' || ADVERB.test(word)) return false
  if (last === 'you') return isVerb(verb)
  return STATING_VERBS.has(verb) || isOnlyVerb(word) || (isVerb(verb) && (DETERMINERS.has(next) || /^[$\d]/.test(next)))
}

function isSubject(words: string[]): boolean {
  const lower = words.map((word) => word.toLowerCase())
  const relative = lower.findIndex((word) => word === 'who' || word === 'that')
  if (relative === 0 || /[,"“”]/.test(words.join(' ')) || lower.indexOf('you') > 0) return false
  if (PREPOSITIONS.has(lower[0] ?? '') || /^(?:and|or)$/.test(lower.at(-1) ?? '')) return false
  const own = relative < 0 ? lower : lower.slice(0, relative)
  return own.length <= 9 && !own.some((word) => NOT_IN_SUBJECT.has(word))
}

function verbGroup(words: string[], isOrder: boolean): Pick<Clause, 'auxiliary' | 'negated' | 'predicate'> {
  const first = words[0]?.toLowerCase() ?? ''
  const hasAuxiliary = AUXILIARIES.has(first)
  const rest = hasAuxiliary ? words.slice(1) : [first.endsWith('s') ? plainVerb(first) : first, ...words.slice(1)]
  const start = rest.findIndex((word) => !ADVERB.test(word) && !/^(?:not|never)$/.test(word))
  const negated = rest.slice(0, start).some((word) => /^(?:not|never)$/.test(word))
  const predicate = start < 0 ? '' : rest.slice(start).join(' ').replace(/,$/, '')
  const stated = hasAuxiliary ? first : rest[0] === first ? 'do' : 'does'
  const duty = /^(?:need|have|required|expected) to (.+)/.exec(predicate)?.[1]
  if (duty && !negated) return {auxiliary: 'must', negated, predicate: duty}
  const leave = /^(?:allowed|permitted|able|welcome) to (.+)/.exec(predicate)?.[1]
  if (leave) return {auxiliary: 'can', negated, predicate: leave}
  return {auxiliary: isOrder ? 'should' : stated === 'shall' ? 'must' : stated, negated, predicate}
}
