import MiniSearch from 'minisearch'
import {terms} from './terms.js'

/** BM25 search that works in Korean. */
export class SearchIndex<T> {
  private readonly index = new MiniSearch<{id: number; text: string}>({
    fields: ['text'],
    tokenize: terms,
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
      .search(query)
      .slice(0, limit)
      .map((hit) => this.items[hit.id as number] as T)
  }
}
