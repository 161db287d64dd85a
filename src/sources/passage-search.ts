// The one search of a corpus's passages, so that drafting, checking, review and the builtin agent find the same ones.
import {SearchIndex} from '../text/search.js'
import {passageContext, passageText, type Passage} from './document.js'

/** A passage without a sentence, such as a bare heading, has nothing to quote. */
export function isQuotable({sentences}: Passage): boolean {
  return sentences.length > 0
}

/** A passage is found by its title and headings too. */
export function searchedText(passage: Passage): string {
  return `${passageContext(passage)}\n${passageText(passage)}`
}

export function indexPassages(passages: readonly Passage[]): SearchIndex<Passage> {
  return new SearchIndex(passages.filter(isQuotable), searchedText)
}
