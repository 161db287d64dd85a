// From styled paragraphs to blocks: headings, list items, and what is only cover or contents.
import {sum} from '../base/collections.js'
import {oneLine} from '../text/printable.js'
import type {Block, Extracted} from './blocks.js'
import {guessLevels} from './guess-headings.js'
import {CONTENTS_ENTRY, SENTENCE_END, shownText, type Piece, type Styled} from './styled-text.js'
import {koreanRuleHeading, typedItem} from './typed-structure.js'

const LONGEST_COVER = 400
const MOST_BLOCKS_BEFORE_TITLE = 10

/** `usualSize` stands for the body's in a document without sentences. */
export function styledDocument(pieces: readonly Piece[], usualSize?: number): Extracted {
  const shown = pieces.filter((piece) => piece.kind !== 'styled' || piece.text.trim())
  const levels = guessLevels(shown, usualSize)
  const blocks = shown.flatMap((piece): Block[] => {
    if (piece.kind !== 'styled') return [piece]
    const {place} = piece
    const frame = piece.frame || CONTENTS_ENTRY.test(piece.text.trim().slice(-20))
    const own: Block[] = frame
      ? [{kind: 'paragraph', text: shownText(piece), frame}]
      : blocksOf(piece, piece.level ?? levels.get(piece))
    return place ? own.map((block) => ({...block, place})) : own
  })
  const [title, rival] = blocks.filter((block) => block.kind === 'heading').filter(({level}) => level === 1)
  const isTitle = title && !rival && blocks.indexOf(title) < MOST_BLOCKS_BEFORE_TITLE
  return {title: isTitle ? title.text : undefined, blocks}
}

/** Marks the first page of a longer document as its cover, if it has a few lines and no sentence. */
export function markCover(firstPage: readonly Piece[]): void {
  const texts = firstPage.flatMap((piece) => (piece.kind === 'table' ? piece.rows.flat() : piece.text.trim()))
  if (sum(texts.map(({length}) => length)) > LONGEST_COVER || texts.some(isSentence)) return
  if (firstPage.some((piece) => (piece.kind === 'table' ? piece.rows.length > 2 : 'marker' in piece && piece.marker)))
    return
  const styled = firstPage.filter((piece) => piece.kind === 'styled')
  const [title] = styled.filter(({text}) => text.trim()).sort((a, b) => b.size - a.size)
  for (const piece of firstPage) piece.frame = piece !== title
  if (title) title.level = 1
}

function isSentence(text: string): boolean {
  return SENTENCE_END.test(text) && !/\b(?:Inc|Ltd|Co|Corp|reserved)\.$/.test(text)
}

function blocksOf(piece: Styled, level: number | undefined): Block[] {
  const text = shownText(piece)
  const rule = koreanRuleHeading(text)
  if (rule) return rule
  if (level) return [{kind: 'heading', level: Math.min(level, 6), text: text.replace(/^- /, '')}]
  const {marker, depth = 0} = piece
  if (marker && !/^[①-⑳]$/.test(marker)) return [{kind: 'item', marker, depth, text: oneLine(piece.text)}]
  return [typedItem(text) ?? {kind: 'paragraph', text}]
}
