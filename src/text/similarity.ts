import {findQuantities} from './numbers.js'
import {contentWords} from './terms.js'

/** What is left of a text when spacing, particles, politeness and word order are set aside. */
export interface Wording {
  /** English stems and Korean syllables, and a mark such as `?who` for each thing that is asked. */
  units: ReadonlySet<string>
  /** The numbers stated, however they are spelt. */
  numbers: ReadonlySet<string>
  /** The words of negation, which turn a question round however few they are. */
  negations: string
}

// The Korean patterns see text without spaces, since writers leave them out at will.
const MARKS: [mark: string, english: RegExp, korean: RegExp][] = [
  ['?who', /\bwho(?:m|se)?\b/g, /누[구가]/g],
  ['?when', /^when\b|\bwhen(?= (?:is|are|was|do|does|did|can|will|must|should)\b)/g, /언제/g],
  ['?where', /\bwhere\b/g, /어디/g],
  ['?why', /\bwhy\b/g, /왜/g],
  ['?amount', /\bhow (?:many|much|long)\b/g, /얼마나?|며칠|몇일?/g],
  ['must', /\b(?:must|should|(?:have|has|needs?|required) to)\b/g, /[해어아여]야만?/g],
  ['can', /\b(?:can|could|may|allowed to|able to|possible to)\b/g, /(?:할?수(?=[있없])|가능)/g],
]
const COURTESY =
  /\b(?:(?:can|could|would) you (?:please )?(?:tell me|explain|let me know)|tell me|i(?:'d| would) like to know|please|thanks|thank you|hi|hello|hey)\b/g
const KOREAN_FILLER =
  /안녕하세요|혹시|(?:알려|말해|말씀해)[주줄줘]|알고싶|궁금|무엇|무슨|어떻게|어떤|[에한][게테]|에?대[해한]|동안|[나가까]요|[습합됩입]니[까다]|[세예에어아해]요/g
// Syllables that are nearly always grammar. 가 is a particle only after a vowel, and 휴가 is too common to lose.
const KOREAN_GRAMMAR =
  /[은는이을를에의도로으서와랑요나까니냐죠야어하해할한합했되돼될된됩있인예줘좀뭐뭔뭘게고지면다데거것건걸]|(?<![휴병연])가/g
const NEGATION =
  /\b(?:not|no|never|without|non|cannot)\b|n't\b|[않못없]|(?<![동보제방])안(?![내전건녕])|[비미불무](?=정규|사용|가|급|포함|만)/g
const HANGUL = /[가-힣]/g

export function wordingOf(text: string): Wording {
  const plain = text.normalize('NFKC').replaceAll('’', "'")
  const quantities = findQuantities(plain).filter(({implied}) => !implied)
  let rest = quantities
    .map(({start}, index) => plain.slice(quantities[index - 1]?.end ?? 0, start))
    .concat(plain.slice(quantities.at(-1)?.end ?? 0))
    .join(' ')
    .toLowerCase()
    .replace(COURTESY, ' ')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[가-힣]) (?=[가-힣])/g, '')
    .trim()
  const negations = (rest.match(NEGATION) ?? []).map((word) => (/^[비미불무]/.test(word) ? word : '!')).sort()
  const units = new Set<string>()
  for (const [mark, english, korean] of MARKS) {
    const without = rest.replace(english, ' ').replace(korean, ' ')
    if (without !== rest) units.add(mark)
    rest = without
  }
  for (const word of contentWords(rest.replace(HANGUL, ' '))) units.add(word)
  for (const syllable of rest.replace(KOREAN_FILLER, '').replace(KOREAN_GRAMMAR, '').match(HANGUL) ?? [])
    units.add(syllable)
  return {units, numbers: new Set(quantities.map(({value}) => String(value))), negations: negations.join('')}
}

export function countShared<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let count = 0
  for (const item of a) if (b.has(item)) count += 1
  return count
}

/** The share of both sets' items that each of them has. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  const shared = countShared(a, b)
  return a.size + b.size === 0 ? 1 : shared / (a.size + b.size - shared)
}

export function oneHoldsTheOther<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): boolean {
  return countShared(a, b) === Math.min(a.size, b.size)
}

/**
 * From 0 to 1. A word put in another's place gives 0, however long the rest is:
 * wording can't tell a synonym from another subject, as in "sick leave" and "parental leave".
 */
export function similarity(a: Wording, b: Wording): number {
  if (a.negations !== b.negations || a.units.size === 0 || overlap(a.numbers, b.numbers) < 1) return 0
  return oneHoldsTheOther(a.units, b.units) ? overlap(a.units, b.units) : 0
}
