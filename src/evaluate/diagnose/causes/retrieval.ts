import {unique} from '../../../base/collections.js'
import {listIn, objectIn} from '../../../base/json.js'
import type {Evidence} from '../../../case/schema.js'
import {passageContext} from '../../../sources/document.js'
import {unsupportedQuantities} from '../../../text/numbers.js'
import {termCoverage} from '../../../text/terms.js'
import {DocumentNames} from '../../scorers/document-names.js'
import {expectedFacts, expectedTools, expectsAnAnswer} from '../../scorers/expected.js'
import {adviseEach, type Advice, type Cause, type Failures} from '../cause.js'
import type {Failure} from '../failure.js'
import type {Scene} from '../scene.js'
import {sectionOf, unmatchedWords} from '../words.js'
import {heldBack} from './behavior.js'

/** The share of a fact's words that passages must have, to be said to hold it. */
const ENOUGH_OF_A_FACT = 0.5
const NO_EVIDENCE = ''

type Missed = Evidence & {document_retrieved: boolean}

export const notRetrieved: Cause = {
  name: 'not_retrieved',
  shownBy: ['retrieval_recall'],
  // An agent that refuses without having looked has a fault in its instructions, not in its index.
  fits: (failure) =>
    !(heldBack(failure) && !hasSearched(failure)) && (failure.failed('retrieval_recall') || lacksItsFacts(failure)),
  advise: (failures, scene) =>
    adviseEach(
      failures,
      (failure) => (missedBy(failure)[0] ? missedBy(failure).map(({doc_uri}) => doc_uri) : NO_EVIDENCE),
      (uri, group) => (uri === NO_EVIDENCE ? forUnknownSource(group, scene) : forDocument(uri, group, scene)),
    ),
}

function hasSearched({reply}: Failure): boolean {
  return Boolean(reply.retrieved?.length) || reply.steps?.length !== 0
}

function missedBy(failure: Failure): Missed[] {
  return listIn(failure.details('retrieval_recall').missed).map(objectIn) as Missed[]
}

/** For a case without evidence, as an imported one may be: the passages don't hold what the answer had to say. */
function lacksItsFacts({testCase, reply, isWrong, material = ''}: Failure): boolean {
  const {evidence, expectations} = testCase
  if (!isWrong || !reply.retrieved || evidence.length > 0 || !expectsAnAnswer(testCase)) return false
  if (expectations.expected_sql || expectedTools(testCase)) return false
  return expectedFacts(testCase).some(
    (fact) => termCoverage(fact, material) < ENOUGH_OF_A_FACT || unsupportedQuantities(fact, material).length > 0,
  )
}

function forUnknownSource([{question, testCase}]: Failures, scene: Scene): Omit<Advice, 'cases'> {
  return {
    finding: scene.say('not_retrieved.no_source'),
    quotes: [scene.quote('question', question), scene.quote('expected', expectedFacts(testCase).join('; '))],
  }
}

function forDocument(uri: string, group: Failures, scene: Scene): Omit<Advice, 'cases'> {
  const misses = group.flatMap((failure) =>
    missedBy(failure).flatMap((quote) => (quote.doc_uri === uri ? {quote, question: failure.question} : [])),
  )
  const sections = misses.flatMap(({quote}) => quote.locator ?? [])
  const words = unmatchedWords(
    misses.map(({quote, question}) => ({question, text: sectionOf(quote, scene)})),
    scene,
  )
  const document = scene.document(uri)
  const title = document?.title ?? uri
  const quotes = [scene.quote('question', group[0].question), scene.quote('evidence', misses[0]?.quote.content ?? '')]

  // Where the search lands in the right document, its description is not what is wrong.
  if (misses.every(({quote}) => quote.document_retrieved)) {
    const heading = document?.passages.find(({locator}) => locator === sections[0])
    const text = scene.write('not_retrieved.section_paste', {section: heading ? passageContext(heading) : title, words})
    return {
      finding: scene.say('not_retrieved.section', {uri, sections}),
      quotes,
      paste: scene.paste('section', text, {name: sections[0] ? `${uri} (${sections[0]})` : uri}),
    }
  }
  const headings = document?.passages.flatMap((it) => it.headings.at(-1) ?? []).filter((it) => it !== title) ?? []
  const missedFirst = unique([...headings.filter((it) => sections.some((place) => place.endsWith(it))), ...headings])
  return {
    finding: scene.say(isEverRetrieved(uri, scene) ? 'not_retrieved.words' : 'not_retrieved.absent', {uri, words}),
    quotes,
    paste: scene.paste('source', scene.write('not_retrieved.source_paste', {title, topics: missedFirst, words}), {
      name: uri,
    }),
  }
}

/** By its name, or where the agent's passages have none, by a quote from it that some case found. */
function isEverRetrieved(uri: string, {replies, setting}: Scene): boolean {
  const names = new DocumentNames(setting.corpus.documents.map((document) => document.uri))
  const spellings = unique(replies.flatMap(({retrieved}) => retrieved ?? []).flatMap(({doc_uri}) => doc_uri ?? []))
  return (
    spellings.some((spelt) => names.means(spelt, uri)) ||
    setting.results.some(
      ({case: {evidence}, attempts}) =>
        evidence.some(({doc_uri}) => doc_uri === uri) &&
        attempts.some(({scores}) => objectIn(scores.get('retrieval_recall')).value === 1),
    )
  )
}
