// What to change for evidence that was missed: the search, a document's description, or one section.
import {listIn} from '../../../base/json.js'
import type {Passage} from '../../../sources/document.js'
import {expectedFacts} from '../../scorers/expected.js'
import type {MissedEvidence as Missed} from '../../scorers/retrieval-recall.js'
import {adviseEach, type Advice, type Failures} from '../cause.js'
import type {Failure} from '../failure.js'
import type {Scene} from '../scene.js'
import {keywords, topicOf, unmatchedWords} from '../words.js'

const NO_EVIDENCE = 'no evidence'
const NO_PASSAGES = 'no passages'

export function adviseOnRetrieval(failures: Failures, scene: Scene): Advice[] {
  return adviseEach(failures, placesOf, (place, group) => {
    if (place === NO_PASSAGES) return forNoPassages(group, scene)
    const missedHere = (failure: Failure): Missed[] => missedBy(failure).filter((missed) => placeOf(missed) === place)
    const misses = group.flatMap(missedHere)
    const [first] = misses
    if (!first) return forUnknownSource(group, scene)
    const evidence = missedHere(group[0]).map(({content}) => content)
    return {
      ...(first.document_retrieved
        ? forSection(first, group, scene)
        : forDocument(first.doc_uri, misses, group, scene)),
      quotes: [scene.quote('question', group[0].question), scene.quote('evidence', evidence.join('\n'))],
    }
  })
}

function missedBy(failure: Failure): Missed[] {
  return listIn(failure.details('retrieval_recall').missed) as Missed[]
}

function placesOf(failure: Failure): string[] {
  if (failure.reply.retrieved?.length === 0) return [NO_PASSAGES]
  return missedBy(failure)[0] ? missedBy(failure).map(placeOf) : [NO_EVIDENCE]
}

/** Where the search lands in the right document, it is the section that needs mending, not the description. */
function placeOf({doc_uri, locator, document_retrieved}: Missed): string {
  return JSON.stringify([doc_uri, document_retrieved && locator])
}

function forNoPassages([{question}]: Failures, scene: Scene): Omit<Advice, 'cases'> {
  return {
    finding: scene.say('not_retrieved.nothing'),
    quotes: [scene.quote('question', question)],
    paste: scene.instruction('not_retrieved.nothing_paste', {topics: scene.topics()}),
  }
}

function forUnknownSource([{question, testCase}]: Failures, scene: Scene): Omit<Advice, 'cases'> {
  return {
    finding: scene.say('not_retrieved.no_source'),
    quotes: [scene.quote('question', question), scene.quote('expected', expectedFacts(testCase).join('; '))],
  }
}

function forSection({doc_uri: uri, locator}: Missed, group: Failures, scene: Scene): Omit<Advice, 'cases'> {
  const section = topicOf(locator ?? uri)
  const text = scene.write('not_retrieved.section_paste', {section, words: keywords(group, scene)})
  return {
    finding: scene.say('not_retrieved.section', {uri, sections: locator && section}),
    paste: scene.paste('section', text, {name: locator ? `${uri} (${section})` : uri}),
  }
}

function forDocument(uri: string, misses: Missed[], group: Failures, scene: Scene): Omit<Advice, 'cases'> {
  const {title = uri, passages = []} = scene.document(uri) ?? {}
  const words = unmatchedWords(group, scene)
  const isMissed = ({locator}: Passage): boolean => misses.some((missed) => missed.locator === locator)
  const topics = [...passages.filter(isMissed), ...passages]
    .flatMap(({headings}) => headings.slice(-1).map(topicOf))
    .filter((heading) => heading !== title)
  return {
    finding: scene.say(scene.wasRetrieved(uri) ? 'not_retrieved.words' : 'not_retrieved.absent', {uri, words}),
    paste: scene.paste('source', scene.write('not_retrieved.source_paste', {title, topics, words}), {name: uri}),
  }
}
