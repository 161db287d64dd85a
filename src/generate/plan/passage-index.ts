import path from 'node:path'
import querystring from 'node:querystring'
import {passageText, type Document, type Passage} from '../../sources/document.js'
import {indexPassages, isQuotable} from '../../sources/passage-search.js'
import type {SearchIndex} from '../../text/search.js'
import {contentWords} from '../../text/terms.js'

const QUERY_WORDS = 40
const CANDIDATES = 8
const LEAST_SHARED_WORDS = 3
const LEAST_OVERLAP = 0.2
// Beyond this, two passages say the same thing, and a question needs only one.
const MOST_OVERLAP = 0.85

/** The passages that may be asked about, and the ways to get from one to another. */
export class PassageIndex {
  readonly passages: Passage[]
  private readonly byId: Map<string, Passage>
  private readonly byName: Map<string, Document>
  private readonly relatives = new Map<Passage, Passage[]>()
  private index: SearchIndex<Passage> | undefined

  constructor(
    readonly documents: readonly Document[],
    /** Documents that the agent has too. They are searched, but not asked about. */
    readonly background: readonly Document[] = [],
  ) {
    this.passages = documents.flatMap(askable)
    this.byId = new Map(this.passages.map((passage) => [passage.id, passage]))
    this.byName = new Map(documents.map((document) => [pageName(document.uri), document]))
  }

  get(id: string): Passage | undefined {
    return this.byId.get(id)
  }

  search(query: string, limit: number): Passage[] {
    this.index ??= indexPassages([...this.passages, ...this.background.flatMap(askable)])
    return this.index.search(query, limit)
  }

  /** Passages of other sections on the same subject, the closest first. */
  related(passage: Passage): Passage[] {
    const found = this.relatives.get(passage) ?? this.findRelated(passage)
    this.relatives.set(passage, found)
    return found
  }

  private findRelated(passage: Passage): Passage[] {
    const words = wordsOf(passage)
    const query = [...new Set([...contentWords(passage.headings.at(-1) ?? ''), ...words])].slice(0, QUERY_WORDS)
    return this.search(query.join(' '), CANDIDATES).filter((other) => {
      if (!this.byId.has(other.id)) return false
      const {shared, overlap} = compare(words, other)
      return (
        apart(passage, other) && shared >= LEAST_SHARED_WORDS && overlap >= LEAST_OVERLAP && overlap <= MOST_OVERLAP
      )
    })
  }

  /** For each page that a passage links to and each article that it cites, the passage most like it there. */
  linked(passage: Passage): Passage[] {
    const words = wordsOf(passage)
    const pages = passage.links.map((link) => askable(this.byName.get(pageName(link))))
    const articles = [...passageText(passage).matchAll(/(?<![」법영] ?)제\d+조(?:의\d+)?/g)].map(([article]) =>
      askable(passage.document).filter(({headings}) => headings.at(-1)?.split(/[ (]/)[0] === article),
    )
    return [...pages, ...articles].slice(0, CANDIDATES).flatMap((targets) =>
      targets
        .filter((other) => apart(passage, other))
        .map((other) => ({other, ...compare(words, other)}))
        .filter(({shared}) => shared >= LEAST_SHARED_WORDS)
        .sort((a, b) => b.overlap - a.overlap)
        .slice(0, 1)
        .map(({other}) => other),
    )
  }
}

export function askable(document: Document | undefined): Passage[] {
  return document?.passages.filter(isQuotable) ?? []
}

/** Sites link to `../leave/#sick`, `leave.html` or `leave.md` for one page. */
function pageName(address: string): string {
  const target = address.replace(/[#?].*/, '').replace(/\/(?:_?index\.\w+)?$/, '')
  return path.posix.parse(querystring.unescape(target)).name.normalize('NFC').toLowerCase()
}

function apart(a: Passage, b: Passage): boolean {
  return a.language === b.language && (a.document !== b.document || a.locator !== b.locator)
}

function wordsOf(passage: Passage): Set<string> {
  return new Set(contentWords(passageText(passage)).filter((word) => word.length > 1 && !/^\d/.test(word)))
}

function compare(words: Set<string>, other: Passage): {shared: number; overlap: number} {
  const theirs = wordsOf(other)
  const shared = [...words].filter((word) => theirs.has(word)).length
  return {shared, overlap: shared / Math.max(Math.min(words.size, theirs.size), 1)}
}

/** Articles that every Korean statute has, about the statute itself. For example "제1조 (목적)". */
const STATUTE = /^제0조|\((?:목적|시행일|.*재검토|.*(?:위임|위탁).*)\)/
// "Table of contents", "Related links", "목차".
const NAVIGATION =
  /table of contents|(?:quick|related|useful) links$|^(?:see also|changelog|revision history|목차|개정 ?이력|관련 ?(?:링크|문서))$/i

/** A section about the document, not its subject. It is searched, but a question about it is trivia. */
export function isHousekeeping({headings}: Passage): boolean {
  return headings.some((heading) => STATUTE.test(heading)) || NAVIGATION.test(headings.at(-1) ?? '')
}
