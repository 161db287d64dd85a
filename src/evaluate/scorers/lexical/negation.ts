// Plain negation, clause by clause. It sees "not" and 않, and neither antonyms nor irony.
import {splitSentences} from '../../../text/sentences.js'

const CLAUSE_BREAK =
  /[;()]|,(?!\d)| [-–—] |\b(?=(?:but|unless|except|although|though|however|whereas|because|if|so)\b)|(?<=[가-힣](?:지만|으나|는데|으며|하며|이며|으면|하면)|아니[라고]|[않없]고) /gi
/** These hold a word of negation, and state a limit or a duty all the same. */
const NOT_NEGATIONS =
  /\b(?:no|not|never|cannot|\w+n't) (?:be |go )?(?:exceed|only|(?:\w+ )?(?:more|less|fewer|later|earlier|longer) than|forget)|\bno\. ?\d|(?:초과|넘[기길겨]?)[가-힣]{0,2} ?(?:수 ?[는가]? ?없|않|못|안 ?[되돼됩된])|[뿐만] ?아니라|잊지 ?[마말]|없이|않으면 ?안/g
const NEGATION =
  /\b(?:not|no|never|cannot|neither)\b|n't\b|않|없|아[니닙닌닐녜]|불가|(?<![가-힣])(?:못|안(?= |[되돼됩된]))|지 ?(?:못|마[세십]|말[아라])/
const YES = /^(?:yes|네|예)(?:[.,!:;*]| [-–—]|\s*$)/i
const NO = /^(?:no|아니[요오]|아뇨|아닙니다)(?:[.,!:;*]| [-–—]|\s*$)/i

export function sentencesOf(text: string): string[] {
  return splitSentences(text).map(({start, end}) => text.slice(start, end))
}

export function clausesOf(text: string): string[] {
  return sentencesOf(text)
    .flatMap((sentence) => sentence.split(CLAUSE_BREAK))
    .filter((clause) => clause.trim())
}

export function isNegated(clause: string): boolean {
  return NEGATION.test(clause.toLowerCase().replaceAll('’', "'").replace(NOT_NEGATIONS, ' '))
}

/** The yes or no that a text opens with. */
export function openingWord(text: string): 'yes' | 'no' | undefined {
  const opening = text
    .trim()
    .slice(0, 20)
    .replace(/^[^\p{L}\d]+/u, '')
  if (YES.test(opening)) return 'yes'
  return NO.test(opening) ? 'no' : undefined
}
