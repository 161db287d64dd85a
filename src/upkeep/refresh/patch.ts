// Carries an edit of the source over to an expert's wording, changing as little as it can.
import {diffArrays} from 'diff'
import {unique} from '../../base/collections.js'
import {findQuantities, sameQuantity, type Quantity} from '../../text/numbers.js'
import {wordingOf} from '../../text/similarity.js'
import {contentWords} from '../../text/terms.js'

const WORD = /[\p{L}\p{M}]+|\s+|[^]/gu
const MOST_EDITS = 2000
const QUOTE_END = 12

interface Token {
  text: string
  quantity?: Quantity
}

type Figure = Required<Token>

interface Swap {
  from: Quantity
  to: Figure | undefined
}

interface Hunk {
  removed: Token[]
  added: Token[]
}

/** What changed between two wordings of a case's evidence. */
export class Patch {
  private readonly hunks: Hunk[]
  /** What each figure of the old wording has become. */
  private readonly figures: Swap[]
  private readonly lostWords: Set<string>

  constructor(
    readonly before: string,
    readonly after: string,
  ) {
    const [old, fresh] = [tokensOf(before), tokensOf(after)]
    this.hunks = hunksOf(old, fresh)
    const swaps = new Map(this.hunks.flatMap((hunk) => figureSwaps(hunk, fresh)).map((swap) => [swap.from, swap]))
    this.figures = old.filter(isFigure).map((it) => swaps.get(it.quantity) ?? {from: it.quantity, to: it})
    const staying = new Set(contentWords(after))
    const words = contentWords(old.map((token) => (isFigure(token) ? ' ' : token.text)).join(''))
    this.lostWords = new Set(words.filter((word) => !staying.has(word)))
  }

  /** Whether a "not" came or went, after which no old answer can be trusted. */
  get turnsRound(): boolean {
    return wordingOf(this.before).negations !== wordingOf(this.after).negations
  }

  /** The figures that are not what they were. */
  get changedFigures(): Quantity[] {
    return this.figures.filter(({from, to}) => !to || !sameQuantity(from, to.quantity)).map(({from}) => from)
  }

  /** Each stretch that changed, as it was and as it is. One side is empty where text only came or went. */
  get edits(): [before: string, after: string][] {
    return this.hunks
      .map(({removed, added}): [string, string] => [textOf(removed), textOf(added)])
      .filter(([a, b]) => a !== b)
  }

  /** `text` with the edit applied. Nothing if it would still rest on words or figures that are gone. */
  apply(text: string): string | undefined {
    if (text.includes(this.before)) return text.replace(this.before, () => this.after)
    const requoted = this.requote(text)
    if (requoted) return requoted
    const figured = tokensOf(text).map((token) => this.newFigure(token))
    if (figured.includes(undefined)) return undefined
    const patched = this.withWords(figured.join(''))
    return contentWords(patched).some((word) => this.lostWords.has(word)) ? undefined : patched
  }

  /** A long stretch of the old wording becomes what stands between its first and last words now. */
  private requote(text: string): string | undefined {
    if (text.length < 3 * QUOTE_END || !this.before.includes(text) || this.after.includes(text)) return undefined
    const [head, tail] = [text.slice(0, QUOTE_END), text.slice(-QUOTE_END)]
    const start = this.after.indexOf(head)
    const end = this.after.indexOf(tail, start + QUOTE_END)
    return start >= 0 && end >= 0 ? this.after.slice(start, end + QUOTE_END) : undefined
  }

  /** With "10 days" twice in the source and one of them edited, only a person can tell which an answer meant. */
  private newFigure({text, quantity}: Token): string | undefined {
    const meant = quantity ? this.figures.filter(({from}) => sameQuantity(quantity, from)) : []
    if (meant.every(({from, to}) => to && sameQuantity(from, to.quantity))) return text
    const outcomes = unique(meant.map(({to}) => to?.text))
    return outcomes.length === 1 ? outcomes[0] : undefined
  }

  private withWords(text: string): string {
    return this.hunks.reduce((patched, {removed, added}) => {
      const [from, to] = [textOf(removed), textOf(added)]
      const isGone = contentWords(from).some((word) => this.lostWords.has(word))
      return isGone && to && !removed.some(isFigure) ? replaceWords(patched, from, to) : patched
    }, text)
  }
}

/** Words, spaces and marks; a figure is one token however it is spelt. */
function tokensOf(text: string): Token[] {
  const words = (part: string): Token[] => (part.match(WORD) ?? []).map((word) => ({text: word}))
  const figures = findQuantities(text).filter(({implied}) => !implied)
  const tokens = figures.flatMap((quantity, index) => [
    ...words(text.slice(figures[index - 1]?.end ?? 0, quantity.start)),
    {text: text.slice(quantity.start, quantity.end), quantity},
  ])
  return [...tokens, ...words(text.slice(figures.at(-1)?.end ?? 0))]
}

function hunksOf(before: Token[], after: Token[]): Hunk[] {
  const changes = diffArrays(before, after, {comparator: (a, b) => a.text === b.text, maxEditLength: MOST_EDITS})
  if (!changes) return [{removed: before, added: after}]
  const hunks: Hunk[] = [{removed: [], added: []}]
  for (const {added, removed, value} of changes) {
    const hunk = hunks.at(-1) as Hunk
    const isSpace = textOf(value) === ''
    if (!added && !removed && !isSpace) hunks.push({removed: [], added: []})
    if (removed || (!added && isSpace)) hunk.removed.push(...value)
    if (added || (!removed && isSpace)) hunk.added.push(...value)
  }
  return hunks
}

function isFigure(token: Token): token is Figure {
  return token.quantity !== undefined
}

/** Each figure that went, with the one of its unit that came in its place, or else itself where it has moved to. */
function figureSwaps({removed, added}: Hunk, after: Token[]): Swap[] {
  const arrivals = added.filter(isFigure)
  return removed.filter(isFigure).map(({quantity: from}) => {
    const index = arrivals.findIndex(({quantity}) => quantity.unit === from.unit)
    const [arrival] = index < 0 ? [] : arrivals.splice(index, 1)
    return {from, to: arrival ?? after.filter(isFigure).find(({quantity}) => sameQuantity(quantity, from))}
  })
}

function replaceWords(text: string, from: string, to: string): string {
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])${from.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![\\p{L}\\p{N}])`, 'gu')
  return text.replace(whole, () => to)
}

function textOf(tokens: Token[]): string {
  return tokens
    .map(({text}) => text)
    .join('')
    .trim()
}
