import {groupBy, unique} from '../base/collections.js'
import type {Behavior, Case, Evidence, Expectations, Flag, Message, Origin} from '../case/schema.js'
import {defaultBehavior} from '../case/vocabulary.js'
import {passageContext, type Passage, type Sentence} from '../sources/document.js'
import {quoteSentences, quotesOfSentences, type CitedSentences} from '../sources/evidence.js'
import {openingWord} from '../text/negation.js'
import {sentencesOf} from '../text/sentences.js'
import type {ToolRecord} from './plan/tools/tool-record.js'

export type {CitedSentences}

/** A would-be case, from a rule or a model, before any check. */
export interface DraftCase {
  category: string
  /** Which kind of its category, such as `typos` for `edge`. It becomes a tag. */
  variant?: string
  language: string
  earlier?: Message[]
  question: string
  answer: string
  /** What the answer claims. For an ambiguous question, the answer to each reading. */
  facts: string[]
  /** For an ambiguous question: what the user says that they meant when asked, and the facts that answer that. */
  meant?: {question: string; facts: string[]}
  guidelines: string[]
  citations: CitedSentences[]
  /** Other passages that hold the same answer. */
  alternatives?: Evidence[]
  /** Where it differs from its category's. */
  behavior?: Behavior
  expectations?: Expectations
  dependsOn?: Case['depends_on']
  tags?: Case['tags']
  flags?: Flag[]
  /** The real rows that its calls are about, for the checks. They aren't saved. */
  records?: ToolRecord[]
}

/** Why a draft was turned down, as counted under `rejected`. */
export type Rejection = string

export function behaviorOf(draft: DraftCase): Behavior {
  return draft.behavior ?? defaultBehavior(draft.category)
}

export function messagesOf(draft: DraftCase): Message[] {
  return [...(draft.earlier ?? []), {role: 'user', content: draft.question}]
}

/** A citation's quotes, under the headings that say what they are about. */
export function citedText({passage, sentences}: CitedSentences): string {
  return [passageContext(passage), ...quoteSentences(passage, sentences).map(({content}) => content)].join('\n')
}

export function toCase(draft: DraftCase, id: string, origin: Origin): Case {
  const behavior = behaviorOf(draft)
  // Scorers demand every expected fact, and a right refusal or question back states none.
  const statesFacts = (behavior === 'answer' || behavior === 'correct') && draft.facts.length > 0
  return {
    id,
    category: draft.category,
    status: 'pending',
    language: draft.language,
    messages: messagesOf(draft),
    behavior,
    expectations: {
      expected_response: draft.answer,
      ...(statesFacts && {expected_facts: unique(factsWithVerdict(draft))}),
      ...(behavior === 'clarify' && draft.citations.length > 0 && {expected_readings: unique(draft.facts)}),
      ...(draft.meant && {scenario: {goal: draft.meant.question}, expected_facts: unique(draft.meant.facts)}),
      guidelines: unique(draft.guidelines),
      ...draft.expectations,
    },
    evidence: quotesOfSentences(draft.citations),
    ...(draft.alternatives?.length && {alternative_evidence: draft.alternatives}),
    tags: {...(draft.variant && {variant: draft.variant}), ...draft.tags},
    origin,
    ...(draft.dependsOn && {depends_on: draft.dependsOn}),
    ...(draft.flags?.length && {flags: draft.flags}),
  }
}

/** Where these ask for a yes or a no, that is a fact: "15 days is fine, the limit is 14" states the limit too. */
function factsWithVerdict({category, answer, facts}: DraftCase): string[] {
  const [verdict] = sentencesOf(answer)
  const isLacking = ['edge', 'false_premise'].includes(category) && openingWord(answer) && !facts.some(openingWord)
  return isLacking && verdict ? [verdict, ...facts] : facts
}

/** A draft from rules, with the name of the rule, so that review can teach which rules to use less. */
export type RuleDraft = DraftCase & {
  rule: string
  /** The template files that worded it, if not the grammar's and the shared phrases. */
  patterns?: string[]
}

export function citationsOf(proposals: readonly {passage: Passage; evidence: Sentence[]}[]): CitedSentences[] {
  return [...groupBy(proposals, ({passage}) => passage)].map(([passage, own]) => ({
    passage,
    sentences: unique(own.flatMap(({evidence}) => evidence)),
  }))
}
