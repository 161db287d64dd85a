import {unique} from '../../base/collections.js'
import {isScenario} from '../../case/scenario.js'
import {alternativesTo} from '../../case/evidence.js'
import type {Evidence} from '../../case/schema.js'
import {unsupportedQuantities} from '../../text/numbers.js'
import {bare} from '../../text/terms.js'
import type {Retrieved} from '../reply.js'
import {codeScorer, notApplicable, scored, unscored} from '../scorer.js'
import {documentNames, homesOf, quoteFinder, type DocumentNames} from './document-names.js'
import {say} from './rationale.js'

/** A quote is compared in overlapping pieces, so that markup or a chunk's edge within it costs little. */
const PIECE_LENGTH = 5
const ENOUGH_PIECES = 0.8

export interface MissedEvidence {
  doc_uri: string
  content: string
  locator?: string
  /** Whether the agent found another part of that document. */
  document_retrieved: boolean
}

export const retrievalRecall = codeScorer({
  name: 'retrieval_recall',
  version: '2',
  // A scenario's evidence is a policy, which an agent keeps and needn't retrieve.
  appliesTo: (testCase) => testCase.evidence.length > 0 && testCase.behavior !== 'decline' && !isScenario(testCase),
  async score(testCase, {retrieved}, context) {
    if (testCase.behavior === 'clarify' && retrieved?.length === 0) {
      return notApplicable('an agent may ask back before it searches')
    }
    if (!retrieved) return unscored("the agent doesn't show what it retrieved")
    const names = await documentNames(context)
    if (retrieved.length > 0 && retrieved.every((it) => !it.content.trim() && isAnonymous(it, names))) {
      return unscored("the agent's passages show neither their text nor a document's name")
    }
    const {evidence} = testCase
    const finder = await quoteFinder(context)
    const miss = (quote: Evidence): MissedEvidence | undefined =>
      missedIn(retrieved, quote, homesOf(quote, finder), names)
    const isFoundElsewhere = (quote: Evidence): boolean =>
      alternativesTo(quote, testCase).some((section) => !section.some(miss))
    const missed = evidence.flatMap((quote) => (isFoundElsewhere(quote) ? [] : (miss(quote) ?? [])))
    const counts = {found: evidence.length - missed.length, all: evidence.length}
    const missing = unique(missed.map(({doc_uri, locator}) => (locator ? `${doc_uri} (${locator})` : doc_uri)))
    return scored(counts.found / counts.all, say(testCase, context, 'retrieval_recall', {...counts, missing}), {missed})
  },
})

function isAnonymous({doc_uri}: Retrieved, names: DocumentNames): boolean {
  return !doc_uri || names.isOpaque(doc_uri)
}

function missedIn(
  retrieved: readonly Retrieved[],
  quote: Evidence,
  homes: readonly string[],
  names: DocumentNames,
): MissedEvidence | undefined {
  const {content, locator} = quote
  const [doc_uri = quote.doc_uri] = homes
  const isOwn = ({doc_uri: spelt}: Retrieved): boolean => spelt !== null && homes.some((uri) => names.means(spelt, uri))
  const own = retrieved.filter(isOwn)
  // Where either side gives no text, the document is all that can be compared.
  if (own.length > 0 && (!bare(content) || own.every((passage) => !passage.content.trim()))) return undefined

  const candidates = retrieved.filter((passage) => isOwn(passage) || isAnonymous(passage, names))
  if (holds(candidates.map((passage) => passage.content).join('\n'), content)) return undefined
  return {doc_uri, content, ...(locator && {locator}), document_retrieved: own.length > 0}
}

function holds(text: string, quote: string): boolean {
  const [found, wanted] = [bare(text), bare(quote)]
  if (!wanted) return false
  if (found.includes(wanted)) return true
  const count = Math.max(1, wanted.length - PIECE_LENGTH + 1)
  const pieces = Array.from({length: count}, (_, start) => wanted.slice(start, start + PIECE_LENGTH))
  const share = pieces.filter((piece) => found.includes(piece)).length / count
  // Neighbouring rules often differ in little but a number.
  return share >= ENOUGH_PIECES && unsupportedQuantities(quote, text).length === 0
}
