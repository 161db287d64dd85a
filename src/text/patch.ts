// Carries an edit of the source over to an expert's wording, changing as little as it can.
import {diffArrays} from 'diff'
import {escapeRegExp} from '../base/pattern.js'
import {unique} from '../base/collections.js'
import {
  findFigures,
  repeats,
  respell,
  respellWithUnit,
  sameDimension,
  sameKind,
  sameValue,
  type Figure,
} from './figures.js'
import {wordingOf} from './similarity.js'
import {contentWords} from './terms.js'

const WORD = /[\p{L}\p{M}]+|\s+|[^]/gu
const MOST_EDITS = 2000
const QUOTE_END = 12
const NEIGHBOURS = 3

interface Token {
  text: string
  figure?: Figure
}

/** What a figure of the old wording has become. */
interface Swap {
  from: Figure
  to: Figure | undefined
}

interface Hunk {
  removed: Token[]
  added: Token[]
}

export interface Carried {
  /** With every change that is certain. */
  text: string
  /** `unsure`: it holds a figure that may be the changed one. `outdated`: it still rests on something that is gone. */
  doubt?: 'unsure' | 'outdated'
}

/** What changed between two wordings of a case's evidence. */
export class Patch {
  private readonly hunks: Hunk[]
  private readonly swaps: Swap[]
  private readonly lostWords: Set<string>

  /** `isCorrection`: a person made the edit on purpose, so "6 months" may also have become "1 year". */
  constructor(
    readonly before: string,
    readonly after: string,
    {isCorrection = false} = {},
  ) {
    const [old, fresh] = [tokensOf(before), tokensOf(after)]
    this.hunks = hunksOf(old, fresh)
    const swaps = new Map(
      this.hunks.flatMap((hunk) => figureSwaps(hunk, fresh, isCorrection)).map((swap) => [swap.from, swap]),
    )
    this.swaps = figuresOf(old).map((figure) => swaps.get(figure) ?? {from: figure, to: figure})
    const staying = new Set(contentWords(after))
    const words = contentWords(old.map((token) => (token.figure ? ' ' : token.text)).join(''))
    this.lostWords = new Set(words.filter((word) => !staying.has(word)))
  }

  /** Whether a "not" came or went, after which no old answer can be trusted. */
  get turnsRound(): boolean {
    return wordingOf(this.before).negations !== wordingOf(this.after).negations
  }

  /** The figures that are not what they were. */
  get changedFigures(): Figure[] {
    return this.swaps.filter(isChange).map(({from}) => from)
  }

  /** Each stretch that changed, as it was and as it is. One side is empty where text only came or went. */
  get edits(): [before: string, after: string][] {
    return this.hunks
      .map(({removed, added}): [string, string] => [textOf(removed), textOf(added)])
      .filter(([a, b]) => a !== b)
  }

  /** `text` with the edit applied. Nothing unless all of it is certain. */
  apply(text: string): string | undefined {
    const carried = this.carry(text)
    return carried.doubt ? undefined : carried.text
  }

  carry(text: string): Carried {
    const quoted = text.indexOf(this.before)
    if (quoted >= 0 && !/\d\d/.test(text.slice(Math.max(0, quoted - 1), quoted + 1))) {
      const [head, tail] = [text.slice(0, quoted), text.slice(quoted + this.before.length)].map((it) => this.carry(it))
      return {text: `${head?.text}${this.after}${tail?.text}`, doubt: head?.doubt ?? tail?.doubt}
    }
    const requoted = this.requote(text)
    if (requoted) return {text: requoted}
    const figured = this.carryFigures(text)
    const patched = this.withWords(figured.text)
    const isOutdated = contentWords(patched).some((word) => this.lostWords.has(word))
    return {text: patched, doubt: isOutdated ? 'outdated' : figured.doubt}
  }

  /** Changes figures alone, and only those that are certain to be the source's. */
  carryFigures(text: string): Carried {
    const doubts = new Set<Carried['doubt']>()
    let [patched, done] = ['', 0]
    for (const figure of findFigures(text)) {
      const next = this.successorOf(figure)
      const spelt = typeof next === 'object' ? (spellingOf(figure, next) ?? 'outdated') : next
      if (typeof spelt !== 'object') doubts.add(spelt)
      else
        [patched, done] = [
          patched + text.slice(done, figure.quantity.start) + spelt.text,
          figure.quantity.start + spelt.length,
        ]
    }
    return {text: patched + text.slice(done), doubt: (['outdated', 'unsure'] as const).find((it) => doubts.has(it))}
  }

  /** A long stretch of the old wording becomes what stands between its first and last words now. */
  private requote(text: string): string | undefined {
    if (text.length < 3 * QUOTE_END || !this.before.includes(text) || this.after.includes(text)) return undefined
    const [head, tail] = [text.slice(0, QUOTE_END), text.slice(-QUOTE_END)]
    const start = this.after.indexOf(head)
    const end = this.after.indexOf(tail, start + QUOTE_END)
    // "3일 이내의…" is also found at the end of "13일 이내의…".
    const cutsNumber = /\d[,.]?$/.test(this.after.slice(0, start)) && /^\d/.test(head)
    return start >= 0 && end >= 0 && !cutsNumber ? this.after.slice(start, end + QUOTE_END) : undefined
  }

  /** The source's new figure for this one, a doubt, or nothing if it stays. */
  private successorOf(figure: Figure): Figure | Carried['doubt'] {
    const alike = (answer: string): Swap[] => this.swaps.filter(({from}) => repeats(figure, from) === answer)
    const certain = alike('yes')
    if (certain.length === 0) return alike('maybe').some(isChange) ? 'unsure' : undefined
    const exact = certain.filter(({from}) => sameKind(figure, from))
    const meant = closest(figure, exact.length > 0 ? exact : certain)
    if (!meant.some(isChange)) return undefined
    if (!agree(meant)) return 'outdated'
    // A bare "6" has no unit to change.
    if (meant.some(({from, to}) => to && changesUnit(from, to) && !sameKind(figure, from))) return 'outdated'
    // Of "six (6) days", the one that is spelt the same way.
    const inDigits = (it: Figure): boolean => /\d/.test(it.text)
    return (meant.find(({from}) => inDigits(from) === inDigits(figure)) ?? meant[0])?.to
  }

  private withWords(text: string): string {
    return this.hunks.reduce((patched, {removed, added}) => {
      const [from, to] = [textOf(removed), textOf(added)]
      const isGone = contentWords(from).some((word) => this.lostWords.has(word))
      return isGone && to && figuresOf([...removed, ...added]).length === 0 ? replaceWords(patched, from, to) : patched
    }, text)
  }
}

function isChange({from, to}: Swap): boolean {
  return !to || !sameValue(from, to) || changesUnit(from, to)
}

function changesUnit(from: Figure, to: Figure): boolean {
  return sameDimension(from, to) && !sameKind(from, to)
}

function spellingOf(old: Figure, next: Figure): ReturnType<typeof respell> {
  return changesUnit(old, next) ? respellWithUnit(old, next) : respell(old, next)
}

function agree(swaps: Swap[]): boolean {
  return swaps.every(({to}) => to && !isChange({from: to, to: swaps[0]?.to}))
}

/** With "10 days" twice in the source and one of them edited, the words beside it may tell which is meant. */
function closest(figure: Figure, swaps: Swap[]): Swap[] {
  if (agree(swaps)) return swaps
  const own = neighboursOf(figure)
  const around = swaps.map(({from}) => neighboursOf(from))
  const telling = own.filter((word) => !around.every((words) => words.includes(word)))
  const near = swaps.filter((_, index) => telling.some((word) => around[index]?.includes(word)))
  return near.length > 0 ? near : swaps
}

/** The nearest words on each side, marked with their side, up to the next figure or the end of the clause. */
function neighboursOf({before, after}: Figure): string[] {
  const [left = '', right = ''] = [before.split(/[\d,.;\n]/).at(-1), after.split(/[\d,.;\n]/)[0]]
  return unique([
    ...contentWords(left)
      .slice(-NEIGHBOURS)
      .map((word) => `${word}<`),
    ...contentWords(right)
      .slice(0, NEIGHBOURS)
      .map((word) => `>${word}`),
  ])
}

/** Words, spaces and marks; a figure is one token however it is spelt. */
function tokensOf(text: string): Token[] {
  const words = (part: string): Token[] => (part.match(WORD) ?? []).map((word) => ({text: word}))
  const figures = findFigures(text)
  const tokens = figures.flatMap((figure, index) => [
    ...words(text.slice(figures[index - 1]?.quantity.end ?? 0, figure.quantity.start)),
    {text: figure.text, figure},
  ])
  return [...tokens, ...words(text.slice(figures.at(-1)?.quantity.end ?? 0))]
}

/** The 3 of "3 days" is not the 3 of "3 weeks". */
function isSameToken(a: Token, b: Token): boolean {
  return (
    a.text === b.text && (!a.figure || !b.figure || (fillsPlaceOf(a.figure, b.figure) && sameValue(a.figure, b.figure)))
  )
}

/** The word after a count may change while it counts the same thing. */
function fillsPlaceOf(a: Figure, b: Figure): boolean {
  return sameKind(a, b) || [a, b].every(({kind}) => kind === 'count' || kind === 'bare')
}

function hunksOf(before: Token[], after: Token[]): Hunk[] {
  const changes = diffArrays(before, after, {comparator: isSameToken, maxEditLength: MOST_EDITS})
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

function figuresOf(tokens: Token[]): Figure[] {
  return tokens.flatMap(({figure}) => figure ?? [])
}

/** Each figure that went, with the one of its kind that came in its place, or else itself where it has moved to. */
function figureSwaps({removed, added}: Hunk, after: Token[], mayChangeUnit: boolean): Swap[] {
  const [left, arrivals] = [figuresOf(removed), figuresOf(added)]
  return left.map((from) => {
    const [went, came] = [left, arrivals].map((all) => all.filter((it) => fillsPlaceOf(it, from))) as [
      Figure[],
      Figure[],
    ]
    // Where one figure went and two came, their order says nothing.
    const arrival = went.length === came.length ? came[went.indexOf(from)] : undefined
    const moved = figuresOf(after).find((it) => fillsPlaceOf(it, from) && sameValue(it, from))
    const isOneForOne = mayChangeUnit && left.length === 1 && arrivals.length === 1
    return {from, to: arrival ?? moved ?? arrivals.find((it) => isOneForOne && changesUnit(from, it))}
  })
}

function replaceWords(text: string, from: string, to: string): string {
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(from)}(?![\\p{L}\\p{N}])`, 'gu')
  return text.replace(whole, () => to)
}

function textOf(tokens: Token[]): string {
  return tokens
    .map(({text}) => text)
    .join('')
    .trim()
}
