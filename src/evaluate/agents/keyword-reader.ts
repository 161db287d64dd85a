import {sum} from '../../base/collections.js'
import type {Passage, Sentence} from '../../sources/document.js'
import {indexPassages, isQuotable, searchedText} from '../../sources/passage-search.js'
import type {SearchIndex} from '../../text/search.js'
import {terms} from '../../text/terms.js'

const PASSAGES_RETRIEVED = 4
/** A passage answers a question only if it holds this share of the question's words, the rare ones counting most. */
const LEAST_COVERAGE = 0.5
/** How much a word counts when it is not in the sentence or question itself, but around it or before it. */
const CONTEXT_WEIGHT = 0.5
const MOST_SENTENCES = 2
/** A Korean verb as it is spoken. Documents conjugate it another way, so its absence from them means nothing. */
const SPOKEN_VERB = /[요까죠여데고면]\P{L}{0,3}$/u

export interface Extract {
  passage: Passage
  text: string
}

/** Finds passages and sentences by their words alone. `turns` are what the user said, the question last. */
export class KeywordReader {
  private readonly index: SearchIndex<Passage>
  private readonly termsOf = new Map<Passage, Set<string>>()
  private readonly frequencies = new Map<string, number>()

  constructor(passages: readonly Passage[]) {
    this.index = indexPassages(passages)
    for (const passage of passages.filter(isQuotable)) {
      const found = new Set(terms(searchedText(passage)))
      this.termsOf.set(passage, found)
      for (const term of found) this.frequencies.set(term, (this.frequencies.get(term) ?? 0) + 1)
    }
  }

  search(turns: readonly string[]): Passage[] {
    return this.index.search(turns.join(' '), PASSAGES_RETRIEVED)
  }

  /** The sentences that best fit the question; nothing if no passage is about it. */
  extract(turns: readonly string[], passages: readonly Passage[]): Extract | undefined {
    const weights = this.weigh(turns)
    const total = sum(weights.values())
    const coverage = (found: ReadonlySet<string> | undefined): number =>
      sum(Array.from(weights, ([term, weight]) => (found?.has(term) ? weight : 0))) / total

    const ranked = passages
      .map((passage) => ({passage, around: coverage(this.termsOf.get(passage))}))
      .filter(({around}) => around >= LEAST_COVERAGE)
      .flatMap(({passage, around}) =>
        passage.sentences.map((sentence) => {
          const own = coverage(new Set(terms(`${passage.headings.at(-1) ?? ''} ${spelledOut(sentence)}`)))
          return {passage, sentence, fit: own + CONTEXT_WEIGHT * around}
        }),
      )
      .sort((a, b) => b.fit - a.fit)
    const passage = ranked[0]?.passage
    if (!passage) return undefined
    const best = ranked.filter((it) => it.passage === passage).slice(0, MOST_SENTENCES)
    const chosen = passage.sentences.filter((it) => best.some(({sentence}) => belongTogether(it, sentence, passage)))
    return {passage, text: chosen.map(placed).join('').trim()}
  }

  private weigh(turns: readonly string[]): Map<string, number> {
    const rarity = (term: string): number => Math.log(1 + this.termsOf.size / (this.frequencies.get(term) ?? 1))
    const weighed = (text: string, weight: number): [string, number][] =>
      text
        .split(/\s+/)
        .flatMap((word) => terms(word).filter((term) => this.frequencies.has(term) || !SPOKEN_VERB.test(word)))
        .map((term) => [term, weight * rarity(term)])
    return new Map([...weighed(turns.slice(0, -1).join(' '), CONTEXT_WEIGHT), ...weighed(turns.at(-1) ?? '', 1)])
  }
}

/** A list is given whole, and a question in an FAQ with the sentence that answers it. */
function belongTogether(sentence: Sentence, best: Sentence, {sentences}: Passage): boolean {
  if (best.kind === 'item' || best.text.endsWith(':')) return sentence === best || sentence.kind === 'item'
  return sentence === (best.text.endsWith('?') ? sentences[sentences.indexOf(best) + 1] : best)
}

/** Items often end without a full stop, and on one line they would run into each other. */
function placed(sentence: Sentence): string {
  return `${sentence.kind === 'item' && sentence.marker ? `\n${sentence.marker}` : ''} ${spelledOut(sentence)}`
}

/** A table's row means little without its header. */
function spelledOut({text, cells, header}: Sentence): string {
  return cells && header ? `${cells.map((cell, index) => `${header.cells[index] ?? ''}: ${cell}`).join(', ')}.` : text
}
