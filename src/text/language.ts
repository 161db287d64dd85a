import {createRequire} from 'node:module'

const SAMPLE_LENGTH = 2000
const HANGUL_WORD = /\p{Script=Hangul}+/gu
const LATIN_WORD = /\p{Script=Latin}{2,}/gu
const OTHER_LETTER = /[^\P{L}\p{Script=Latin}\p{Script=Hangul}]/gu
const ENGLISH_WORD = /\b(?:the|and|of|is|are|you|with|what|how|when|who|which|can|does|must|my)\b/gi
// Statistics take a list of English keywords for any language, so Latin letters need a word like these, or many accents.
const FOREIGN_WORD = new RegExp(
  `^(?:${`der die das und ist ich wie nicht het een van voor hoe ik el la los las que de del por para cuántos le les des est et je une
  il di che non quanti um uma os da não yang dan untuk saya berapa ang ng mga och att og ja`.replace(/\s+/g, '|')})$`,
)

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/** Korean prose may be full of English product names, so a minority of Hangul words decides. */
function isKorean(text: string): boolean {
  const hangul = count(text, HANGUL_WORD)
  return (
    hangul > count(text, ENGLISH_WORD) &&
    hangul * 4 >= count(text, LATIN_WORD) &&
    hangul * 4 >= count(text, OTHER_LETTER)
  )
}

function looksForeign(text: string): boolean {
  const words = text.toLowerCase().match(LATIN_WORD) ?? []
  if (count(text, OTHER_LETTER) > words.length) return true
  const signs = words.filter((word) => FOREIGN_WORD.test(word) || /[^a-z]/.test(word)).length
  return words.length > 3 && signs > Math.max(1, count(text, ENGLISH_WORD), words.length / 12)
}

/** The ISO 639-1 code of the language that `text` is in; English when nothing shows. */
export function detectLanguage(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH)
  if (isKorean(sample)) return 'ko'
  if (!looksForeign(sample)) return 'en'
  // Its tables are slow to load, and English and Korean need none of them.
  const {detectAll} = createRequire(import.meta.url)('tinyld') as typeof import('tinyld')
  return detectAll(sample.replace(HANGUL_WORD, ' '))[0]?.lang || 'en'
}

/** Whether `text` may be in `language`. Short text proves little, so only a clear mismatch fails. */
export function couldBeIn(language: string, text: string): boolean {
  const english = count(text, ENGLISH_WORD)
  // A Korean question ends in Korean, however many product names come first.
  if (language === 'ko') return isKorean(text) || (english === 0 && /[가-힣][?.!\s]{0,3}$/.test(text))
  if (isKorean(text)) return false
  if (new Intl.Locale(language).maximize().script !== 'Latn') return count(text, OTHER_LETTER) > 0
  if (language === 'en') return !looksForeign(text)
  return count(text, OTHER_LETTER) <= count(text, LATIN_WORD) && (english < 2 || looksForeign(text))
}

/** The English name of a language code, or nothing for a code that names none. */
export function languageName(code: string): string | undefined {
  if (!/^[a-z]{2,3}$/.test(code)) return undefined
  return new Intl.DisplayNames(['en'], {type: 'language', fallback: 'none'}).of(code)
}
