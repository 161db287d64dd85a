// Evidence and a first answer for a typed question, found in the sources with no model.
import {sum, unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {SCENARIO} from '../case/scenario.js'
import {defaultBehavior} from '../case/vocabulary.js'
import {passageContext, type Passage, type Sentence} from '../sources/document.js'
import {findFigures} from '../text/figures.js'
import {opensException} from '../text/negation.js'
import {asksForAFigure} from '../text/similarity.js'
import {terms} from '../text/terms.js'
import {passageView, type Library} from './library.js'
import type {CaseDraft} from './query-protocol.js'

const PASSAGES = 5
/** The share of a question's terms that a passage must have to be about it. */
const ABOUT = 0.4
/** A term counts for this much where only the headings, or another sentence of the passage, have it. */
const IN_HEADING = 0.7
const NEARBY = 0.3
/** Added for a figure where one is asked for, and taken off for each place that a passage is down the search. */
const FOR_A_FIGURE = 0.15
const FOR_A_PLACE = 0.03

export function draftFor(library: Library, question: string, category = 'factual', uri?: string): CaseDraft {
  const passages = library.search(question, PASSAGES, uri)
  const answers =
    ['answer', 'correct'].includes(defaultBehavior(category)) && !['sql', 'tool', SCENARIO].includes(category)
  const best = answers ? bestSentence(passages, question) : undefined
  const sentences = best ? withWhatFollows(best.passage, best.sentence, category === 'procedure') : []
  const ordered = best ? unique([best.passage, ...passages]) : passages
  return {
    answer: sentences.map(inWords).join(sentences.some(({kind}) => kind === 'item') ? '\n' : ' '),
    evidence: sentences.map(({text, start}) => ({uri: best?.passage.document.uri ?? '', text, start})),
    isQuotable: answers,
    passages: ordered.map((passage) => passageView(passage)),
  }
}

export function requireDraft(library: Library, question: string, category?: string): CaseDraft {
  const draft = draftFor(library, question, category)
  if (draft.answer) return draft
  throw new InputError(
    'quote_not_found',
    'No sentence of the documents answers that, or the category expects none. Nothing was saved. Leave out --draft, and give --answer and --quote.',
  )
}

function bestSentence(passages: Passage[], question: string): {passage: Passage; sentence: Sentence} | undefined {
  const asked = unique(terms(question))
  const wantsFigure = asksForAFigure(question)
  const candidates = passages.flatMap((passage, place) => {
    const heading = new Set(terms(passageContext(passage)))
    const own = passage.sentences.map((it) => new Set(terms(inWords(it))))
    const nearby = new Set(own.flatMap((it) => [...it]))
    if (asked.filter((term) => heading.has(term) || nearby.has(term)).length < asked.length * ABOUT) return []
    return passage.sentences.map((sentence, index) => {
      const weight = (term: string): number =>
        own[index]?.has(term) ? 1 : heading.has(term) ? IN_HEADING : nearby.has(term) ? NEARBY : 0
      const bonus = wantsFigure && findFigures(sentence.text).some(({kind}) => kind !== 'label') ? FOR_A_FIGURE : 0
      return {passage, sentence, score: sum(asked.map(weight)) / asked.length + bonus - place * FOR_A_PLACE}
    })
  })
  const [best] = candidates.sort((a, b) => b.score - a.score)
  if (!best || !best.sentence.text.endsWith('?')) return best
  // A list of questions and answers: the answer comes next.
  const next = best.passage.sentences[best.passage.sentences.indexOf(best.sentence) + 1]
  return next && {passage: best.passage, sentence: next}
}

/** A sentence with the list that it introduces, or the exception that limits it. A procedure has all its steps. */
function withWhatFollows({sentences}: Passage, first: Sentence, wantsSteps: boolean): Sentence[] {
  const items = sentences.filter(({kind}) => kind === 'item')
  if (wantsSteps && items.length > 1) return items
  const later = sentences.slice(sentences.indexOf(first) + 1)
  const [next] = later
  if (first.kind === 'prose' && next?.kind === 'item') {
    const end = later.findIndex(({kind}) => kind !== 'item')
    return [first, ...(end < 0 ? later : later.slice(0, end))]
  }
  return next && opensException(next.text) ? [first, next] : [first]
}

function inWords({text, cells, header}: Sentence): string {
  return cells && header ? cells.map((cell, index) => `${header.cells[index] ?? ''}: ${cell}`).join(', ') : text
}
