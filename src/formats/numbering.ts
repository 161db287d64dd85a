// Automatic numbering. Word processors store only a pattern, yet rules are cited by their numbers: 제3조, 2.1, (b).

export type Numerals = 'decimal' | 'letter' | 'LETTER' | 'roman' | 'ROMAN' | 'circled' | 'syllable' | 'jamo'

export interface NumberingLevel {
  /** Such as `%1.%2` or `제^1조`, where the digit names a level. A bullet has none. */
  pattern: string
  numerals: Numerals
  start: number
}

export const ALPHABETS = {
  letter: 'abcdefghijklmnopqrstuvwxyz',
  LETTER: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  circled: '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳',
  syllable: '가나다라마바사아자차카타파하',
  jamo: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ',
}
const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX']
const PLACEHOLDER = /[%^]([1-9])/g
const MAX_LEVELS = 10

/** Counts the paragraphs of one list. */
export class Numbering {
  private readonly counts: (number | undefined)[] = []

  constructor(private readonly levels: Map<number, NumberingLevel>) {}

  /** The marker of the next paragraph at this depth. */
  next(depth: number, restartAt?: number): string | undefined {
    const level = this.levels.get(depth)
    if (!level || !(depth >= 0 && depth < MAX_LEVELS)) return undefined
    this.counts[depth] = restartAt ?? (this.counts[depth] ?? level.start - 1) + 1
    this.counts.length = depth + 1
    const marker = level.pattern.replaceAll(PLACEHOLDER, (_, digit: string) => this.numeral(Number(digit) - 1))
    return marker === level.pattern && marker.length <= 1 ? '-' : marker.trim()
  }

  private numeral(depth: number): string {
    const {numerals = 'decimal', start = 1} = this.levels.get(depth) ?? {}
    const count = this.counts[depth] ?? start
    if (numerals === 'decimal') return String(count)
    if (numerals !== 'roman' && numerals !== 'ROMAN') return ALPHABETS[numerals][count - 1] ?? String(count)
    const roman = count > 0 && count < 40 ? 'X'.repeat(count / 10) + (ROMAN_UNITS[count % 10] ?? '') : String(count)
    return numerals === 'roman' ? roman.toLowerCase() : roman
  }
}
