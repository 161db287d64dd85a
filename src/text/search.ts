import MiniSearch from 'minisearch'
import {terms} from './terms.js'

/** A search costs as much as its terms have matches. In a large corpus the commonest, which say least, are left out. */
const MOST_MATCHES = 10_000
const FEWEST_TERMS = 3

/** BM25 search that works in Korean. */
export class SearchIndex<T> {
  private readonly frequencies = new Map<string, number>()
  private readonly index = new MiniSearch<{id: number; text: string}>({
    fields: ['text'],
    tokenize: (text) => this.counted(terms(text)),
    processTerm: (term) => term,
  })

  constructor(
    private readonly items: readonly T[],
    textOf: (item: T) => string,
  ) {
    items.forEach((item, id) => this.index.add({id, text: textOf(item)}))
  }

  /** The best matches first. */
  search(query: string, limit: number): T[] {
    return this.index
      .search(query, {tokenize: (text) => this.rarest(terms(text))})
      .slice(0, limit)
      .map((hit) => this.items[hit.id as number] as T)
  }

  private counted(found: string[]): string[] {
    for (const term of new Set(found)) this.frequencies.set(term, (this.frequencies.get(term) ?? 0) + 1)
    return found
  }

  private rarest(asked: string[]): string[] {
    const frequency = (term: string): number => this.frequencies.get(term) ?? 0
    let matches = 0
    return asked
      .filter(frequency)
      .sort((a, b) => frequency(a) - frequency(b))
      .filter((term, index) => (matches += frequency(term)) <= MOST_MATCHES || index < FEWEST_TERMS)
  }
}
