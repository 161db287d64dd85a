import {detectAll} from 'tinyld'

const SAMPLE_LENGTH = 2000
const OFTEN_ASCII = ['de', 'es', 'fr', 'id', 'it', 'nl', 'pt', 'tl']
const HANGUL_WORD = /\p{Script=Hangul}+/gu
const LATIN_WORD = /\p{Script=Latin}{2,}/gu
const ENGLISH_WORD = /\b(?:the|and|of|is|are|you|with|what|how|when|who|which|can|does|must|my)\b/gi

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/** Korean prose may be full of English product names, so a minority of Hangul words decides. */
function isKorean(text: string): boolean {
  const hangul = count(text, HANGUL_WORD)
  return hangul > count(text, ENGLISH_WORD) && hangul * 4 >= count(text, LATIN_WORD)
}

/** The ISO 639-1 code of the language that `text` is in; English when nothing shows. */
export function detectLanguage(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH)
  if (isKorean(sample)) return 'ko'
  const guesses = detectAll(sample.replace(HANGUL_WORD, ' '))
  const best = guesses[0]
  if (!best || best.lang === 'en') return 'en'
  // Statistics take a few English keywords for any language, so plain ASCII needs more proof.
  const ascii = !/(?!\p{ASCII})\p{L}/u.test(sample)
  const words = count(sample, LATIN_WORD)
  const english = count(sample, ENGLISH_WORD) * 12 >= words
  if (words > 0 && english) return 'en'
  return ascii && (words < 12 || !(best.accuracy > 0.4 && OFTEN_ASCII.includes(best.lang))) ? 'en' : best.lang
}

/** Whether `text` may be in `language`. Short text proves little, so only a clear mismatch fails. */
export function couldBeIn(language: string, text: string): boolean {
  if (language === 'ko') return isKorean(text)
  if (isKorean(text)) return false
  const found = detectLanguage(text)
  if (found === language) return true
  return found === 'en' ? count(text, ENGLISH_WORD) < 2 : detectAll(text).some((guess) => guess.lang === language)
}

/** The English name of a language code, or nothing for a code that names none. */
export function languageName(code: string): string | undefined {
  if (!/^[a-z]{2,3}$/.test(code)) return undefined
  return new Intl.DisplayNames(['en'], {type: 'language', fallback: 'none'}).of(code)
}
