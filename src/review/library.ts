// The documents that a reviewer can search, read and quote.
import {groupBy, unique} from '../base/collections.js'
import {CasemillError, InputError, systemCode} from '../base/errors.js'
import {sameValue} from '../base/hash.js'
import type {Evidence} from '../case/schema.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {QuoteFinder} from '../sources/anchor.js'
import {loadCorpus, loadDocument} from '../sources/corpus.js'
import type {Document, Passage, Sentence} from '../sources/document.js'
import {indexPassages} from '../sources/passage-search.js'
import {quoteAt, quoteSentences} from '../sources/evidence.js'
import {volumePathOf} from '../sources/source-paths.js'
import type {SearchIndex} from '../text/search.js'
import {isAddress} from '../workspace/config-schema.js'
import type {QuoteChoice} from './protocol.js'
import type {DocumentView, PassageView} from './query-protocol.js'

/** Searches come in bursts, and each would otherwise look at every file. */
const FRESH_FOR_MS = 10_000

/** By dataset folder, so that the reviewers of one server share an index. */
const opened = new Map<string, {library: Library; at: number}>()

export class Library {
  readonly finder: QuoteFinder
  private index: SearchIndex<Passage> | undefined

  constructor(readonly documents: readonly Document[]) {
    this.finder = new QuoteFinder(documents)
  }

  static async of(set: WorkingSet): Promise<Library> {
    const known = opened.get(set.folder)
    if (known && Date.now() - known.at < FRESH_FOR_MS) return known.library
    const documents = await documentsOf(set)
    const hashes = (all: readonly Document[]): string[] => all.map(({uri, textHash}) => uri + textHash)
    const isSame = known && sameValue(hashes(known.library.documents), hashes(documents))
    const library = isSame ? known.library : new Library(documents)
    opened.set(set.folder, {library, at: Date.now()})
    return library
  }

  /** Only a document of the sources, whatever path is asked for. */
  document(uri: string): Document {
    const found = this.finder.documentAt(uri)
    if (found) return found
    throw new InputError('source_missing', `The sources have no document "${uri}".`)
  }

  /** The best matches first. */
  search(words: string, limit: number, uri?: string): Passage[] {
    if (uri) return indexOf([this.document(uri)]).search(words, limit)
    this.index ??= indexOf(this.documents)
    return this.index.search(words, limit)
  }

  /** The choices as exact quotes. Those that `had` holds stay as they are, even if their document has changed. */
  evidence(choices: readonly QuoteChoice[], had: readonly Evidence[] = []): Evidence[] {
    const staying = had.filter((quote) => choices.some((choice) => isChoiceOf(quote, choice)))
    const places = choices.filter((it) => !had.some((quote) => isChoiceOf(quote, it))).map((it) => this.place(it))
    const added = [...groupBy(places, ({passage}) => passage)].flatMap(([passage, inIt]) =>
      passage
        ? quoteSentences(
            passage,
            inIt.map(({sentence}) => sentence),
          )
        : inIt.map(({document, sentence}) => quoteAt(document, sentence)),
    )
    // A row brings its table's header, which may be quoted already.
    const isNew = (quote: Evidence): boolean =>
      !staying.some(({doc_uri: uri, content}) => uri === quote.doc_uri && content.includes(quote.content))
    return [...staying, ...added.filter(isNew)]
  }

  private place({uri, text, start = 0}: QuoteChoice): {document: Document; passage?: Passage; sentence: Sentence} {
    const document = uri ? this.document(uri) : this.finder.documentsWith(text)[0]
    const spans = document ? this.finder.spansIn(document, text) : []
    const [span] = spans.sort((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start))
    if (!document || !span) {
      throw new InputError(
        'quote_not_found',
        `No document in the sources says "${text}". Nothing was saved. Copy it from: casemill sources show FILE`,
      )
    }
    const passage = document.passages.find(({end}) => end > span.start)
    const whole = passage?.sentences.find((it) => it.start === span.start && it.end === span.end)
    return {document, passage, sentence: whole ?? {...span, text, kind: 'prose', block: 0}}
  }
}

export function choicesOf(evidence: readonly Evidence[]): QuoteChoice[] {
  return evidence.map(({doc_uri: uri, content: text, start}) => ({uri, text, ...(start !== undefined && {start})}))
}

export function isChoiceOf(quote: Evidence, {uri, text}: QuoteChoice): boolean {
  return quote.doc_uri === uri && quote.content === text
}

/** Each passage with the headings before it, so that together they are the whole text. */
export function documentView(library: Library, uri: string): DocumentView {
  const {title, text, passages} = library.document(uri)
  const views = passages.map((passage, index) =>
    passageView(passage, passages[index - 1]?.end ?? 0, index === passages.length - 1 ? text.length : passage.end),
  )
  return {uri, title, passages: views}
}

/** `start` and `end` may take in the headings around the passage. */
export function passageView(passage: Passage, start = passage.start, end = passage.end): PassageView {
  const {uri, text} = passage.document
  const pieces: PassageView['pieces'] = []
  let done = start
  for (const sentence of passage.sentences) {
    const own = text.slice(sentence.start, sentence.end)
    pieces.push({text: text.slice(done, sentence.start)}, {text: own, quote: {uri, text: own, start: sentence.start}})
    done = sentence.end
  }
  pieces.push({text: text.slice(done, end)})
  return {uri, locator: passage.locator, pieces: pieces.filter((piece) => piece.text)}
}

function indexOf(documents: readonly Document[]): SearchIndex<Passage> {
  return indexPassages(documents.flatMap((document) => document.passages))
}

/** The configured documents, and those that `generate FOLDER` read. No tool server or remote table is contacted. */
async function documentsOf(set: WorkingSet): Promise<Document[]> {
  const {workspace} = set
  const sources = workspace.config.sources.filter(({path}) => !isAddress(path) || volumePathOf(path))
  const {documents} = await loadCorpus(workspace, sources)
  const listed = new Set(documents.map(({uri}) => uri))
  const quoted = set.cases().flatMap(({origin, evidence}) => (origin.kind === 'generated' ? evidence : []))
  for (const uri of unique(quoted.map((it) => it.doc_uri)).filter((it) => !listed.has(it))) {
    try {
      documents.push(await loadDocument(workspace, uri))
    } catch (error) {
      if (!(error instanceof CasemillError) && !systemCode(error)) throw error
    }
  }
  return documents
}
