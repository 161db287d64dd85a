// Runs the sentence rules, and gives each draft its context, its evidence and its answer.
import type {Passage, Sentence} from '../../../sources/document.js'
import type {Proposal} from '../proposal.js'
import {answerFrom, exceptionsTo, factFrom} from './answer.js'
import {parseClause, type Clause} from './clause.js'
import {anchored, continuing, standsAlone} from './context.js'
import type {Draft, SentenceRule} from './rule.js'
import type {Say} from './wording.js'
import {firstPerson, wordsOf} from './words.js'

const NOT_A_RULE =
  /^(?:for (?:example|instance)|e\.g\.|imagine|suppose|say)\b|\b(?:we (?:believe|think|hope|want|love|feel)|hopefully|probably|maybe|perhaps)\b|\b(?:see|refer to|described|listed|shown|outlined) (?:the \w+ )?(?:above|below)\b|\[[^\]]*\]|_{3}|(?<!\w)(?:I|my|me)\b/i
const SAMPLE_HEADING = /\b(?:examples?|templates?|samples?|scenarios?|mission|values|manifesto)\b/i
const EASY_LENGTH = 14

export function askAboutStatements(passage: Passage, rules: readonly SentenceRule[], say: Say): Proposal[] {
  if ([passage.document.title, ...passage.headings].some((heading) => SAMPLE_HEADING.test(heading))) return []
  return passage.sentences.flatMap((sentence) => {
    if (sentence.kind === 'row' || sentence.text.endsWith(':') || NOT_A_RULE.test(sentence.text)) return []
    const clause = parseClause(sentence.text, passage.document.text)
    if (!clause) return []
    return rules.flatMap((rule) => rule(clause, say)).flatMap((draft) => finish(draft, clause, sentence, passage, say))
  })
}

function finish(draft: Draft, clause: Clause, sentence: Sentence, passage: Passage, say: Say): Proposal[] {
  const {opening, usesLead, facts = [sentence.text], ...rest} = draft
  const condition = !usesLead && clause.lead && firstPerson(clause.lead)
  const asked = condition ? say('on_condition', {condition, question: continuing(draft.question)}) : draft.question
  const question = standsAlone(asked) && anchored(asked, passage, say)
  if (!question) return []
  const evidence = [sentence, ...exceptionsTo(sentence, passage)]
  const answer = evidence.map((it) => answerFrom([{...it, kind: 'prose'}])).join(' ')
  const hasException = (evidence.length > 1 || clause.proviso) && draft.boundary !== 'exception'
  const wording = opening === 'no' && hasException ? 'not_usually' : opening
  const doubt = doubtAbout(question, sentence) + (question === asked ? 0 : 0.1)
  return [
    {
      ...rest,
      category: draft.category ?? 'factual',
      question,
      answer: wording ? say(wording, {answer}) : answer,
      facts: facts.map(factFrom),
      evidence,
      confidence: Math.max(0.05, Number((draft.confidence - doubt).toFixed(2))),
      reading: condition ? undefined : draft.reading,
    },
  ]
}

/** Long questions are more often parsed wrongly, and a line of a list leans on the lines before it. */
function doubtAbout(question: string, {kind, depth = 0}: Sentence): number {
  return Math.max(0, wordsOf(question).length - EASY_LENGTH) * 0.02 + (kind === 'item' ? 0.05 + depth * 0.1 : 0)
}
