import type {Evidence} from '../case/schema.js'
import {normalized} from '../text/printable.js'
import type {Span} from '../text/sentences.js'
import type {Document} from './document.js'
import {quoteAt} from './evidence.js'

// What re-wrapping, another extractor or another chunker changes: spacing, Markdown's marks and link targets.
const LAYOUT = /^[ \t]*[-+•] |-{3,}|\]\([^()\s]{0,500}\)|[\s#*_`|\\[\]]+/gm
const TYPOGRAPHY: Record<string, string> = {'‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-'}

/** A text as it is compared: every word, digit and stop counts, and its layout doesn't. */
export function withoutLayout(text: string): string {
  return text.replace(LAYOUT, '').replace(/[‘’“”–—]/g, (mark) => TYPOGRAPHY[mark] ?? mark)
}

/** Finds quotes in documents, however either is laid out. */
export class QuoteFinder {
  private readonly byUri: Map<string, Document>
  private readonly texts = new Map<Document, string>()

  constructor(readonly documents: readonly Document[]) {
    this.byUri = new Map(documents.map((document) => [document.uri, document]))
  }

  documentAt(uri: string): Document | undefined {
    return this.byUri.get(uri)
  }

  /** The text as evidence with offsets, from the document at `uri` if that holds it, else from the first that does. */
  find(text: string, uri = ''): Evidence | undefined {
    const named = this.documentAt(normalized(uri))
    const wanted = normalized(text)
    const document = named && this.spansIn(named, wanted).length > 0 ? named : this.documentsWith(wanted)[0]
    const [span] = document ? this.spansIn(document, wanted) : []
    return document && span && quoteAt(document, span)
  }

  documentsWith(text: string): Document[] {
    const wanted = withoutLayout(text)
    return wanted ? this.documents.filter((document) => this.textOf(document).includes(wanted)) : []
  }

  /** Every place where the document has the text. */
  spansIn(document: Document, text: string): Span[] {
    const exact = occurrences(document.text, text)
    if (exact.length > 0) return exact
    const loose = occurrences(this.textOf(document), withoutLayout(text))
    const places = loose.length > 0 ? placesOfKept(document.text) : []
    return loose.map(({start, end}) => ({start: places[start] ?? 0, end: (places[end - 1] ?? 0) + 1}))
  }

  private textOf(document: Document): string {
    const text = this.texts.get(document) ?? withoutLayout(document.text)
    this.texts.set(document, text)
    return text
  }
}

function occurrences(text: string, part: string): Span[] {
  const spans: Span[] = []
  for (let start = part ? text.indexOf(part) : -1; start >= 0; start = text.indexOf(part, start + part.length)) {
    spans.push({start, end: start + part.length})
  }
  return spans
}

/** For each character of `withoutLayout(text)`, its index in `text`. */
function placesOfKept(text: string): number[] {
  const places: number[] = []
  let next = 0
  for (const {0: gap, index} of [...text.matchAll(LAYOUT), {0: '', index: text.length}]) {
    while (next < index) places.push(next++)
    next += gap.length
  }
  return places
}
