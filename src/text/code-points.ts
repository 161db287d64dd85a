// Stored offsets count code points, as Python does; JavaScript counts UTF-16 units.
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu

export function codePointLength(text: string): number {
  return text.length - (text.match(ASTRAL)?.length ?? 0)
}

/** The string index at which the code point numbered `offset` starts. */
export function indexOfCodePoint(text: string, offset: number): number {
  let index = offset
  for (const astral of text.matchAll(ASTRAL)) {
    if (astral.index >= index) break
    index += 1
  }
  return index
}
