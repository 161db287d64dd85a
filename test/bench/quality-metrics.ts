// Measures of how varied a list of questions is.
import {sum, tally} from '../../src/base/collections.js'

const WORD_GRAM = 4
const KOREAN_GRAM = 8

const wordsOf = (question) => question.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? []
const grams = (units, n) => units.slice(n - 1).map((_, index) => units.slice(index, index + n).join(' '))

/** The sum, over n from 1 to 4, of distinct n-grams over all n-grams. 4 is the most. */
export function ngramDiversity(questions) {
  const ratio = (n) => {
    const all = questions.flatMap((question) => grams(wordsOf(question), n))
    return all.length > 0 ? new Set(all).size / all.length : 0
  }
  return sum([1, 2, 3, 4].map(ratio))
}

/** The share of questions with a 4-gram that another has too; in Korean, 8 characters, spaces included. */
export function selfRepetition(questions, language) {
  const gramsOf = (question) =>
    language === 'ko' ? grams([...wordsOf(question).join(' ')], KOREAN_GRAM) : grams(wordsOf(question), WORD_GRAM)
  const sets = questions.map((question) => [...new Set(gramsOf(question))])
  const counts = tally(sets.flat())
  return sets.filter((own) => own.some((gram) => counts[gram] > 1)).length / questions.length
}

/** The commonest first two words, and the share of questions that open with them. */
export function commonestOpening(questions) {
  const counts = tally(questions.map((question) => wordsOf(question).slice(0, 2).join(' ')))
  const [opening, count] = Object.entries(counts).sort(([, a], [, b]) => b - a)[0]
  return {opening, share: count / questions.length}
}

export function variety(questions, language) {
  return {
    questions: questions.length,
    ngram_diversity: ngramDiversity(questions),
    self_repetition: selfRepetition(questions, language),
    commonest_opening: commonestOpening(questions),
  }
}
