// What becomes of a draft once it has been cross-examined: it is saved, mended, flagged or turned down.
import {groupBy, unique} from '../../../base/collections.js'
import {withoutFollowUp} from '../../../case/follow-up.js'
import type {Flag} from '../../../case/schema.js'
import type {CaseVerdict} from '../../../examination/comparison.js'
import type {Examination, Examinee} from '../../../examination/cross-examine.js'
import {doubtFlag} from '../../../examination/doubts.js'
import {quotesOfSentences, type CitedSentences} from '../../../sources/evidence.js'
import {categoryNamed, modelPartOf} from '../../categories/registry.js'
import type {Context} from '../../context.js'
import {toCase, type DraftCase, type Rejection} from '../../draft.js'

type Question = 'answerable' | 'supported' | 'natural' | 'fits'

export const UNCHECKED: Flag = {code: 'unchecked', message: 'No model has checked this case.'}

export function examineeOf(draft: DraftCase, id: string, context: Context): Examinee {
  const {category, citations} = draft
  const {unanswered, quotesRules} = categoryNamed(category)
  const restsOnDocuments = (citations.length > 0 && !quotesRules) || unanswered
  return {
    testCase: withoutFollowUp(toCase(draft, id, {kind: 'generated'})),
    own: restsOnDocuments ? citations : undefined,
    evidence: modelPartOf(category).form.evidence(draft, context),
    category,
  }
}

/** A wrong label rejects the draft. A mend, a doubt, or no verdict at all flags it for the reviewer. */
export function settle(
  draft: DraftCase,
  {own}: Examinee,
  examination: Examination | undefined,
  context: Context,
): DraftCase | Rejection {
  if (!examination) return {...draft, flags: [...(draft.flags ?? []), UNCHECKED]}
  const {verdict, blind, others, mend, needless} = examination
  if (examination.contradiction) return 'sources_contradict'
  if (examination.twin) return examination.twin.status === 'dropped' ? 'dropped_before' : 'duplicate'
  const {unanswered} = categoryNamed(draft.category)
  if (unanswered && (blind?.found === 'yes' || blind?.found === 'depends')) return 'sources_answer_it'

  const isMended = mend && !unanswered
  const flags: Flag[] = own && !blind ? [UNCHECKED] : []
  const doubt = (code: string): Flag => doubtFlag(code, examination, draft.language, context.templates)
  for (const [question, wrong, fault] of faultsOf(draft)) {
    // The mend is there to put the answer right.
    if (isMended && question === 'supported') continue
    if (verdict[question] === wrong) return fault
    if (verdict[question] === 'unsure') flags.push(doubt(fault))
  }
  const guidelines = draft.guidelines.filter((text) => !needless.guidelines.includes(text))
  if (isMended) {
    const {question = draft.question, answer, facts, uses} = mend
    const citations = joined([...draft.citations, ...uses])
    const code = question === draft.question ? 'mended' : 'narrowed'
    // The reading that the user meant may be one that the mend changed.
    const meant = draft.meant && facts.includes(draft.facts[0] ?? '') ? draft.meant : undefined
    return {...draft, meant, question, answer, facts, guidelines, citations, flags: [doubt(code)]}
  }
  if (blind && verdict.agree === 'no') return unanswered && others.length > 0 ? 'sources_answer_it' : 'answers_differ'
  if (blind && verdict.agree === 'unsure' && flags.length === 0) flags.push(doubt('answers_differ'))
  return {
    ...draft,
    facts: draft.facts.filter((text) => !needless.facts.includes(text)),
    guidelines,
    alternatives: unanswered ? [] : quotesOfSentences(examination.alternatives),
    flags: [...(draft.flags ?? []), ...flags],
  }
}

function joined(citations: readonly CitedSentences[]): CitedSentences[] {
  return [...groupBy(citations, ({passage}) => passage)].map(([passage, own]) => ({
    passage,
    sentences: unique(own.flatMap(({sentences}) => sentences)).sort((a, b) => a.start - b.start),
  }))
}

function faultsOf(draft: DraftCase): [question: Question, wrong: CaseVerdict[Question], fault: Rejection][] {
  const always: ReturnType<typeof faultsOf> = [
    ['natural', 'no', 'unnatural'],
    ['fits', 'no', 'wrong_category'],
  ]
  if (categoryNamed(draft.category).unanswered) return [['answerable', 'yes', 'sources_answer_it'], ...always]
  if (draft.facts.length === 0) return always
  return [['answerable', 'no', 'not_answerable'], ['supported', 'no', 'unsupported_fact'], ...always]
}
