import {unique} from '../base/collections.js'
import {commonSize, SENTENCE_END, shownText, type Piece, type Styled} from './styled-text.js'

const LARGER = 1.12
const LONGEST_HEADING = 100
const DEEPEST_GUESS = 5
// Bullets, captions, sentences, and labels with their values.
const NEVER_A_HEADING = /^(?:[-*•◦○●·※①-⑳]|[[<(]?(?:표|그림|Table|Figure|Fig\.) ?\d)|[.,;。]$|[가-힣]니다$|^\D[^:]*: ./

/** Short lines that stand out from the body are headings, the largest highest, and below any that the file declares. */
export function guessLevels(pieces: Piece[], usualSize?: number): Map<Styled, number> {
  const plain = pieces.filter(isPlain)
  const sentences = plain.filter(({text}) => text.length > LONGEST_HEADING || SENTENCE_END.test(text.trim()))
  const bodySize = commonSize(sentences) || usualSize || commonSize(plain)
  // Lines that stand out alike, one after another, are emphasised text: as headings they would head nothing.
  const isAlike = (piece: Styled, next: Piece | undefined): boolean =>
    isPlain(next) && standsOut(next, bodySize) && piece.size === next.size && !/^\d+\.\d/.test(next.text)
  const headings = pieces.filter(
    (piece, index): piece is Styled =>
      isPlain(piece) && standsOut(piece, bodySize) && !isAlike(piece, pieces[index + 1]),
  )
  const sizes = unique(headings.map(({size}) => size)).sort((a, b) => b - a)
  const declared = pieces.reduce((deepest, piece) => Math.max(deepest, ('level' in piece && piece.level) || 0), 0)
  return new Map(
    headings.map((piece) => {
      const isTitle = piece === pieces[0] && piece.size === sizes[0]
      const numberedLevel = /^\d+(?:\.\d+)+/.exec(piece.text)?.[0].split('.').length ?? 0
      const level = Math.max(declared + sizes.indexOf(piece.size), numberedLevel) + 1
      return [piece, isTitle ? 1 : Math.min(level, DEEPEST_GUESS)]
    }),
  )
}

function isPlain(piece: Piece | undefined): piece is Styled {
  return piece?.kind === 'styled' && !piece.level && !piece.frame
}

function standsOut(piece: Styled, bodySize: number): boolean {
  const text = shownText(piece)
  if (text.length > LONGEST_HEADING || !/\p{L}.*\p{L}/u.test(text) || NEVER_A_HEADING.test(text)) return false
  return piece.size >= bodySize * LARGER || (piece.bold && piece.size >= bodySize * 0.9)
}
