// A user hasn't seen the document, so a question has to carry its own subject.
import type {Passage} from '../../../sources/document.js'
import {contentWords} from '../../../text/terms.js'
import type {Say} from './wording.js'
import {inSentenceCase, isOnlyVerb, wordsOf} from './words.js'

const POINTS_ELSEWHERE =
  /\b(?:this|these|those|here|above|below|following|aforementioned|such|said|hereby|herein|hereunder|thereof|former|latter|same|also|either|else|otherwise|again|instead|too|as well|(?:section|step|table|figure|option|appendix|exhibit) [\dA-Z]+|(?:of|in|at|for|on|to|by|do|with|after|from) that)\b|\bthat\?/i
const PRONOUN = /\b(?:it|its|they|them|their|he|she|his|her|one|ones)\b/i
const NOT_PROSE = /[[\]{}<>|_*=\\`()]|https?:|\.{3}|…|\bX{2,}\b|\betc\b/
const FRAME =
  /^(?:overview|introduction|intro|about|summary|background|general|notes?|details|other|more|faqs?|questions|resources|examples?|usage|steps?|process|purpose|scope|policy|tips|index|readme|additional|important|next|getting started|welcome|eligibility|requirements|instructions|approvals?|timeline|definitions|options|api)\b/i
const LONGEST_QUESTION = 26

/** Whether a question written from a sentence can be understood without the text around that sentence. */
export function standsAlone(question: string): boolean {
  if (POINTS_ELSEWHERE.test(question) || NOT_PROSE.test(question) || /\b(?:we|us|our)\b/.test(question)) return false
  if (wordsOf(question).length > LONGEST_QUESTION || (question.match(/["“”]/g) ?? []).length % 2) return false
  const pronoun = PRONOUN.exec(question)
  if (!pronoun) return true
  const earlier = question.slice(0, pronoun.index)
  return /^the(?:ir|y)$/.test(pronoun[0])
    ? /\b(?:employees?|staff|users|customers|members|supervisors|managers)\b/.test(earlier)
    : /^it$/.test(pronoun[0]) &&
        /\b(?:if|after|when) $/.test(earlier) &&
        /^\S+ is \w+ed\b/.test(question.slice(pronoun.index))
}

/** A heading without its numbering and bracketed remarks. */
export function headingText(heading: string): string {
  return heading
    .replace(/^(?:(?:step|part|section|article|chapter) \w{1,3}[.:)]? (?:[-–] )?|\d[\d.]*[.)]? )/i, '')
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/[.:]$/, '')
}

/** What the passage is about, as noun phrases: its headings from the nearest, then the title. */
export function topicsOf({headings, document}: Passage): string[] {
  return [document.title, ...headings]
    .reverse()
    .map((heading) => headingText(heading).replace(/ (?:FAQs?|101|overview|guide)$/i, ''))
    .filter(isTopic)
    .map((topic) => inSentenceCase(topic, document.text).replace(/^(?!the )(.* (?:policy|process|program))$/, 'the $1'))
}

function isTopic(heading: string): boolean {
  const words = wordsOf(heading)
  if (words.length === 0 || words.length > 5 || FRAME.test(heading) || isOnlyVerb(words[0] ?? '')) return false
  return !/[^\p{L} &'’-]|\b(?:how|what|when|who|why|where|if|you|your|I|my|we|our|is|are)\b|^(?:for|to|in|before|after|during|prior) /iu.test(
    heading,
  )
}

/** The question, with its topic if it needs one. Nothing, if it needs one and the passage has none. */
export function anchored(question: string, passage: Passage, say: Say): string | undefined {
  const words = contentWords(question.replace(/^How \w+/, ''))
  const topics = topicsOf(passage)
  const namesTopic = topics.some((topic) => contentWords(topic).some((word) => words.includes(word)))
  const isVague =
    words.length < 3 ||
    /\b(?:the|my) (?:form|request|process|program|application|list|link|event|agreement|document|page|system|button|field|email|meeting|option)s?\b/.test(
      question,
    )
  if (namesTopic || !isVague) return question
  const [topic] = topics
  if (topic) return say('on_topic', {topic, question: continuing(question)})
  return words.length > 1 ? question : undefined
}

/** A question as the second half of a sentence. */
export function continuing(question: string): string {
  return question.replace(/^(?!I\b)[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())
}
