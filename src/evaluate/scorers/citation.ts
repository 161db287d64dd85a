import path from 'node:path'
import querystring from 'node:querystring'
import {groupBy, unique} from '../../base/collections.js'
import {isScenario} from '../../case/scenario.js'
import {alternativesTo} from '../../case/evidence.js'
import type {Evidence} from '../../case/schema.js'
import {bare} from '../../text/terms.js'
import type {Citation} from '../reply.js'
import {codeScorer, scored} from '../scorer.js'
import {documentNames, homesOf, quoteFinder, type DocumentNames} from './document-names.js'
import {expectsAnAnswer} from './expected.js'
import {say} from './rationale.js'

const PATH_CHARACTER = /[^\s"'<>()[\]“”「」『』*`,;|]/
/** Before a title that is being cited: a quote or bracket, or a word that introduces a source. */
const LEADS_TO_A_TITLE =
  /(?:["'“‘「『《<[(*_]|\b(?:sources?|see|according to|per|refer to):? (?:the )?|(?:출처|근거|참고) ?: ?)$/
const FOLLOWS_A_TITLE = /^(?: ?제 ?\d|에 (?:따르면|따라|의하면)| ?문서| (?:policy|document|guide)\b)/
const LOOK_AROUND = 20

export const citation = codeScorer({
  name: 'citation',
  version: '2',
  appliesTo: (testCase) => testCase.evidence.length > 0 && expectsAnAnswer(testCase) && !isScenario(testCase),
  async score(testCase, {answer, citations}, context) {
    const [names, finder] = await Promise.all([documentNames(context), quoteFinder(context)])
    const text = querystring.unescape(answer).normalize('NFC').toLowerCase()
    const homes = (quote: Evidence): string[] => homesOf(quote, finder)
    const placesOfAnswer = (quote: Evidence): string[] =>
      [quote, ...alternativesTo(quote, testCase).flat()].flatMap(homes)
    // One entry for each document to cite, under any of its names, with those that may be cited in its place.
    const expected = [...groupBy(testCase.evidence, (quote) => homes(quote)[0]).values()].map((quotes) =>
      unique(quotes.flatMap(placesOfAnswer)).map((uri) => ({uri, title: finder.documentAt(uri)?.title})),
    )
    const isCited = (document: Expected): boolean =>
      citations.some((it) => pointsTo(it, document, names)) ||
      pathsIn(text, document.uri).some((spelt) => names.means(spelt, document.uri)) ||
      namesTitle(text, document.title)

    const missing = expected.filter((places) => !places.some(isCited)).flatMap(([place]) => place?.uri ?? [])
    const others = citations.filter((it) => !expected.flat().some((document) => pointsTo(it, document, names)))
    const details = {missing, other: others.map(({doc_uri}) => doc_uri)}
    const counts = {found: expected.length - missing.length, all: expected.length}
    return scored(counts.found / counts.all, say(testCase, context, 'citation', {...counts, ...details}), details)
  },
})

interface Expected {
  uri: string
  title: string | undefined
}

function pointsTo({doc_uri, title = doc_uri}: Citation, document: Expected, names: DocumentNames): boolean {
  if (!names.isOpaque(doc_uri) || names.means(doc_uri, document.uri)) return names.means(doc_uri, document.uri)
  return names.means(title, document.uri) || (document.title !== undefined && bare(title) === bare(document.title))
}

function* placesOf(part: string, text: string): Generator<number> {
  for (let at = text.indexOf(part); part && at >= 0; at = text.indexOf(part, at + part.length)) yield at
}

/** Each mention of the file's name, with the folders written before it. */
function pathsIn(text: string, uri: string): string[] {
  const name = path.posix.basename(uri).toLowerCase()
  let previousEnd = 0
  return Array.from(placesOf(name, text), (at) => {
    let start = at
    while (start > previousEnd && PATH_CHARACTER.test(text.charAt(start - 1))) start--
    previousEnd = at + name.length
    return text.slice(start, previousEnd).replace(/^[^/\\]*:/, '')
  })
}

/** A title such as "Benefits" or "Remote work" is also plain words, so it counts only where it is set off as a source. */
function namesTitle(text: string, title = ''): boolean {
  const wanted = title.toLowerCase()
  const isPolicyName = /(?:policy|guide|handbook|manual|faq|규칙|규정|지침|법)$/.test(wanted)
  return [...placesOf(wanted, text)].some(
    (at) =>
      isPolicyName ||
      LEADS_TO_A_TITLE.test(text.slice(Math.max(0, at - LOOK_AROUND), at)) ||
      FOLLOWS_A_TITLE.test(text.slice(at + wanted.length, at + wanted.length + LOOK_AROUND)),
  )
}
