import {groupBy, unique} from '../../base/collections.js'
import type {Evidence} from '../../case/schema.js'
import type {Document, Passage, Sentence} from '../../sources/document.js'
import {quoteSentences} from '../../sources/evidence.js'
import {splitSentences} from '../../text/sentences.js'
import {countShared} from '../../text/similarity.js'
import {terms} from '../../text/terms.js'

const LEAST_LIKENESS = 0.55
const SAME_SECTION = 0.2
const SAME_NEIGHBOUR = 0.2

interface Candidate {
  passage: Passage
  sentence: Sentence
  terms: Set<string>
}

const candidatesByDocument = new WeakMap<Document, Candidate[]>()

/** The sentences that the quote has become, if any are enough like it. */
export function findRewritten(quote: Evidence, documents: readonly Document[]): Evidence[] | undefined {
  const candidates = documents.flatMap(candidatesOf)
  if (candidates.length === 0) return undefined
  const matches = quote.content
    .split('\n')
    .flatMap((line) => splitSentences(line).map(({start, end}) => line.slice(start, end)))
    .flatMap((old) => likest(new Set(terms(old)), quote, candidates) ?? [])
  const [group] = [...groupBy(unique(matches), ({passage}) => passage)].sort(([, a], [, b]) => b.length - a.length)
  if (!group) return undefined

  // A sentence put between two quoted ones, such as a new step, belongs to the quote.
  const [passage, members] = group
  const places = members.map(({sentence}) => passage.sentences.indexOf(sentence))
  return quoteSentences(passage, passage.sentences.slice(Math.min(...places), Math.max(...places) + 1))
}

function likest(old: Set<string>, quote: Evidence, candidates: Candidate[]): Candidate | undefined {
  let best: Candidate | undefined
  let bestScore = LEAST_LIKENESS
  for (const candidate of candidates) {
    const shared = countShared(old, candidate.terms)
    if (shared === 0) continue
    const score = (2 * shared) / (old.size + candidate.terms.size) + placeBonus(quote, candidate)
    if (score > bestScore) [best, bestScore] = [candidate, score]
  }
  return best
}

function placeBonus({locator, prefix, suffix}: Evidence, {passage, sentence}: Candidate): number {
  const {text} = passage.document
  const followsOn = Boolean(prefix && text.endsWith(prefix, sentence.start))
  const leadsOn = Boolean(suffix && text.startsWith(suffix, sentence.end))
  return (passage.locator === locator ? SAME_SECTION : 0) + (followsOn || leadsOn ? SAME_NEIGHBOUR : 0)
}

function candidatesOf(document: Document): Candidate[] {
  const candidates =
    candidatesByDocument.get(document) ??
    document.passages.flatMap((passage) =>
      passage.sentences.map((sentence) => ({passage, sentence, terms: new Set(terms(sentence.text))})),
    )
  candidatesByDocument.set(document, candidates)
  return candidates
}
