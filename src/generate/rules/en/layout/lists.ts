// Steps under a how-to heading or lead-in, and lists of what something must include.
import type {Passage, Sentence} from '../../../../sources/document.js'
import type {Proposal} from '../../proposal.js'
import {answerFrom, factsFromItems, itemOpenings} from '../answer.js'
import {opensWithOrder, parseClause, plain} from '../clause.js'
import {anchored, continuing, headingText, standsAlone} from '../context.js'
import {joined} from '../figure.js'
import {inverted, isFirm, type LayoutRule} from '../rule.js'
import type {Say} from '../wording.js'
import {firstPerson, inSentenceCase, isOnlyVerb, isVerb, plainVerb, DETERMINERS, wordsOf} from '../words.js'
import {opensSection} from './faq.js'

const MOST_ITEMS = 12
const LONGEST_ANSWER = 1400

interface List {
  leadIn?: Sentence
  items: Sentence[]
}
type Asked = Pick<Proposal, 'category' | 'rule' | 'question' | 'confidence'>

export const lists: LayoutRule = (passage, say) =>
  listsOf(passage).flatMap((list, index) => {
    const {leadIn, items} = list
    const count = itemOpenings(items).length
    if (count < 2 || count > MOST_ITEMS || answerFrom(items).length > LONGEST_ANSWER) return []
    const asked = fromLeadIn(list, passage, say) ?? (index === 0 ? fromHeading(list, passage, say) : undefined)
    const question = asked && standsAlone(asked.question) && anchored(asked.question, passage, say)
    if (!question) return []
    const evidence = leadIn ? [leadIn, ...items] : items
    const confidence = asked.confidence - (question === asked.question ? 0 : 0.1)
    return [{...asked, question, confidence, answer: answerFrom(evidence), facts: factsFromItems(items), evidence}]
  })

/** The lists that begin and end in this passage. */
function listsOf(passage: Passage): List[] {
  const {sentences, document} = passage
  const found: List[] = []
  for (const [at, sentence] of sentences.entries()) {
    const previous = sentences[at - 1]
    if (sentence.kind !== 'item') continue
    if (previous?.kind === 'item') found.at(-1)?.items.push(sentence)
    else found.push({leadIn: previous?.text.endsWith(':') ? previous : undefined, items: [sentence]})
  }
  const next = document.passages[document.passages.indexOf(passage) + 1]
  const later = [...sentences, ...(next?.headings === passage.headings ? next.sentences : [])]
  return found.filter(({items}) => {
    const following = later.slice(later.findIndex((it) => it === items.at(-1)) + 1)
    const resumed = following.find(({kind}) => kind === 'item')
    const goesOn = resumed && (resumed === following[0] || Number.parseInt(resumed.marker ?? '') > 1)
    return !goesOn && !(Number.parseInt(items[0]?.marker ?? '') > 1) && !items.at(-1)?.text.endsWith(':')
  })
}

function fromLeadIn({leadIn, items}: List, {document}: Passage, say: Say): Asked | undefined {
  if (!leadIn) return undefined
  const task =
    /^(?:(?:In order )?to|(?:Here['’]s |Here is )?how to|.*\b(?:steps|instructions)(?: below)? to) ([^,]+)/i.exec(
      plain(leadIn.text),
    )?.[1]
  if (task && isVerb(wordsOf(task)[0] ?? '') && areSteps(items))
    return steps(say('how_to', {task: firstPerson(task)}), 0.9)
  const clause = parseClause(leadIn.text, document.text)
  if (!clause || clause.negated || !isFirm(clause)) return undefined
  const [, verb, things = '', rest] =
    /^(.+?) the following(?: (?!to |in |for |when |with )([a-z]+))?( (?:to|in|for|when|with) .+)?$/.exec(
      clause.predicate,
    ) ??
    /^(include|contain|cover|require|need|provide|submit|bring|offer|support|use|request)$/.exec(clause.predicate) ??
    []
  if (
    !verb ||
    wordsOf(verb).length > 3 ||
    /\b(?:of|follow|see|note|consider)\b/.test(verb) ||
    (clause.isOrder && !clause.lead)
  )
    return undefined
  const asked = say('what', {things, clause: inverted(clause, joined(verb, rest?.trim()))})
  const question = clause.lead
    ? say('on_condition', {condition: firstPerson(clause.lead), question: continuing(asked)})
    : asked
  return {category: 'factual', rule: 'list', question, confidence: 0.8}
}

function fromHeading({items}: List, passage: Passage, say: Say): Asked | undefined {
  if (!opensSection(passage) || !areSteps(items)) return undefined
  const heading = inSentenceCase(headingText(passage.headings.at(-1) ?? passage.document.title), passage.document.text)
  const task = taskOf(heading)
  const isNumbered = /\d/.test(items[0]?.marker ?? '')
  if (task && (isNumbered || /^how to /i.test(heading))) return steps(say('how_to', {task: firstPerson(task)}), 0.88)
  const process = /^(.+) (?:process|procedure|steps)$/.exec(heading)?.[1]
  return process && isNumbered && process !== 'the' ? steps(say('steps_for', {task: process}), 0.7) : undefined
}

/** "How to book a trip", "Booking a trip" and "Book a trip" all give "book a trip". */
function taskOf(heading: string): string | undefined {
  const named = /^(?:how to|steps to|to) (.+)/i.exec(heading)?.[1]
  if (named || /[?:,]/.test(heading)) return heading.endsWith('?') ? undefined : named
  const [first = '', ...rest] = wordsOf(heading)
  if (rest.length === 0 || /^(?:started|process|steps|and|or)$/.test(rest[0] ?? '')) return undefined
  if (/ing$/.test(first) && isVerb(plainVerb(first)) && !/ (?:and|or) \w+ing\b/.test(heading))
    return joined(plainVerb(first), ...rest)
  return isOnlyVerb(first) || (isVerb(first) && DETERMINERS.has(rest[0] ?? '')) ? continuing(heading) : undefined
}

function areSteps(items: Sentence[]): boolean {
  const openings = itemOpenings(items)
  const orders = openings.filter(({text}) => opensWithOrder(wordsOf(continuing(text))))
  return orders.length * 2 >= openings.length
}

function steps(question: string, confidence: number): Asked {
  return {category: 'procedure', rule: 'steps', question, confidence}
}
