// Paragraphs as a page shows them. Many writers make a heading by enlarging a line, and a list by typing its numbers.
import {sum} from '../base/collections.js'
import {oneLine} from '../text/printable.js'
import type {Block} from './blocks.js'
import {koreanRuleHeading, typedItem} from './typed-structure.js'

export interface Look {
  text: string
  /** In points. */
  size: number
  bold: boolean
}

export interface Styled extends Look {
  kind: 'styled'
  /** The heading level that the file declares. */
  level?: number
  /** What automatic numbering shows before the text: `-`, `1.`, `제3조`. */
  marker?: string
  depth?: number
  place?: string
  frame?: boolean
}

export type Piece = Styled | Block

export const CONTENTS_ENTRY = /(?:[.·‥…] ?){4}\s?\d{1,4}$/
export const SENTENCE_END = /(?:[\p{L})\]%”’"][.?!。]|\d[?!]|[가-힣](?:니다|[한된있없이]다|[세해어]요))[”’")]?$/u
const OPENING_SIGN = /^(?:[①-⑳※•◦○●■□▶▪❍]|ㅇ |(?:Q|A|질문|답변?)\d* ?[.:)] )/

/** The value of a trait that most of the text has. */
export function commonest<T extends {text: string}, V>(runs: readonly T[], traitOf: (run: T) => V): V | undefined {
  const lengths = new Map<V, number>()
  for (const run of runs) lengths.set(traitOf(run), (lengths.get(traitOf(run)) ?? 0) + run.text.trim().length)
  return [...lengths].sort(([, a], [, b]) => b - a)[0]?.[0]
}

export function commonSize(looks: readonly Look[]): number {
  return commonest(looks, ({size}) => size) ?? 0
}

/** The look of runs of text that are read as one. */
export function joinedLook(runs: readonly Look[]): Look {
  const lengthOf = (looks: readonly Look[]): number => sum(looks.map(({text}) => text.trim().length))
  return {
    text: runs.map(({text}) => text).join(''),
    size: commonSize(runs),
    bold: lengthOf(runs.filter(({bold}) => bold)) > lengthOf(runs) * 0.9,
  }
}

/** A line break within a paragraph starts a new one only before a typed number, bullet or article. */
export function paragraphLines(paragraph: Styled): Styled[] {
  const [first = '', ...rest] = paragraph.text.split('\n')
  let last = {...paragraph, text: first}
  const lines = [last]
  for (const text of rest.map(oneLine)) {
    if (opensBlock(text)) lines.push((last = {...paragraph, text, level: undefined, marker: undefined}))
    else last.text += ` ${text}`
  }
  return lines
}

export function opensBlock(line: string): boolean {
  return OPENING_SIGN.test(line) || Boolean(typedItem(line) ?? koreanRuleHeading(line))
}

export function shownText({marker, text}: Styled): string {
  return oneLine(marker ? `${marker} ${text}` : text)
}
