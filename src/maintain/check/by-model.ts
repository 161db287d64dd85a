// `check --model`: the cross-examination that drafts get, for cases that are saved already.
import {groupBy, inBatches} from '../../base/collections.js'
import {sameValue} from '../../base/hash.js'
import {inParallel} from '../../base/parallel.js'
import {backingQuotes, textOfQuotes, withAlternatives} from '../../case/evidence.js'
import {withoutFollowUp} from '../../case/follow-up.js'
import {factsFailedByOwnAnswer} from '../../case/own-answer.js'
import type {Case, Evidence} from '../../case/schema.js'
import {edited, withGuidelines} from '../../dataset/changes.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import {AskedBefore} from '../../examination/asked-before.js'
import {
  BATCH_SIZE,
  crossExamine,
  distinctContradictions,
  type Examination,
  type Examinee,
  type SourceContradiction,
} from '../../examination/cross-examine.js'
import {doubtFlag} from '../../examination/doubts.js'
import type {Model} from '../../models/model.js'
import type {Document} from '../../sources/document.js'
import {indexPassages, isQuotable} from '../../sources/passage-search.js'
import {quotesOfSentences, sentencesQuoted} from '../../sources/evidence.js'
import {unsupportedQuantities} from '../../text/numbers.js'
import {Prompts} from '../../workspace/prompts.js'
import {Templates} from '../../workspace/templates.js'
import type {Finding} from './finding.js'

/** A user's own category has no brief, so a case is read by what it expects the agent to do. */
const BRIEFS = {answer: 'factual', correct: 'false_premise', clarify: 'ambiguous', decline: 'unanswerable'}

export interface ModelCheckOptions {
  model: Model
  /** Saves the alternative evidence and the mends. */
  save?: boolean
  signal?: AbortSignal
}

export interface ModelCheck {
  examined: number
  /** The cases on which the model gave no usable reply. */
  unexamined: string[]
  contradictions: SourceContradiction[]
  /** Passages that hold a case's answer, and that the case doesn't know of. */
  alternatives: {case: string; quotes: Evidence[]}[]
  /** The cases that `--save` changed. */
  saved: string[]
}

export async function checkByModel(
  set: WorkingSet,
  cases: readonly Case[],
  documents: readonly Document[],
  {model, save, signal}: ModelCheckOptions,
): Promise<{examination: ModelCheck; findings: Finding[]}> {
  const {config, root, cache} = set.workspace
  const templates = new Templates(root)
  const passages = documents.flatMap((it) => it.passages).filter(isQuotable)
  const index = indexPassages(passages)
  const byUri = new Map(documents.map((document) => [document.uri, document]))
  const examinees = passages.length > 0 ? cases.filter(restsOnDocuments).map((it) => examineeOf(it, byUri)) : []
  const askedBefore = new AskedBefore()
  for (const {testCase} of examinees) askedBefore.add(testCase)

  const examiner = {model, cache, signal, askedBefore, search: index.search.bind(index)}
  const results = new Map<Case, Examination | undefined>()
  const byLanguage = [...groupBy(examinees, ({testCase}) => testCase.language).values()]
  const batches = byLanguage.flatMap((same) => inBatches(same, BATCH_SIZE))
  await inParallel(batches, model.concurrency, async (batch) => {
    const prompts = new Prompts({config, templates}, batch[0]?.testCase.language ?? 'en')
    // What is due once the user has answered is no answer to the question as it is asked.
    const asked = batch.map((it) => ({...it, testCase: withoutFollowUp(it.testCase)}))
    const found = await crossExamine(asked, prompts, examiner)
    batch.forEach(({testCase}, at) => results.set(testCase, found[at]))
  })

  const done = examinees.flatMap(({testCase}) => {
    const examination = results.get(testCase)
    return examination?.blind ? {testCase, examination} : []
  })
  // Someone may have edited a case while the model was at work.
  if (save) set.refresh()
  const changed = (save ? done : [])
    .filter(({testCase}) => sameValue(set.get(testCase.id), testCase) && set.conflicts(testCase.id).length === 0)
    .map(({testCase, examination}) => improved(testCase, examination, templates))
    .filter((after) => !sameValue(after, set.get(after.id)))
  if (save) set.commit('examine', {cases: changed})
  const summary = {
    examined: done.length,
    unexamined: examinees.flatMap(({testCase}) => (results.get(testCase)?.blind ? [] : testCase.id)),
    contradictions: distinctContradictions(done.flatMap(({examination}) => examination.contradiction ?? [])),
    alternatives: done
      .map(({testCase, examination}) => ({case: testCase.id, quotes: newAlternatives(testCase, examination)}))
      .filter(({quotes}) => quotes.length > 0),
    saved: changed.map(({id}) => id),
  }
  return {examination: summary, findings: done.flatMap(({testCase, examination}) => findingsOf(testCase, examination))}
}

function restsOnDocuments({category, behavior, expectations, evidence}: Case): boolean {
  const {expected_response: answer, expected_facts: facts, expected_sql: sql, expected_tool_calls: calls} = expectations
  if (sql || calls?.length || expectations.expected_tools?.length) return false
  if (['safety', 'tool', 'sql', 'multi_route', 'scenario'].includes(category)) return false
  if (behavior === 'clarify') return evidence.length > 0 || category === 'ambiguous'
  return behavior === 'decline' || Boolean(answer || facts?.length)
}

function examineeOf(testCase: Case, documents: ReadonlyMap<string, Document>): Examinee {
  return {
    testCase,
    own: sentencesQuoted(testCase.evidence, documents),
    evidence: testCase.evidence.map(({doc_uri: uri, locator = uri, content}) => `${locator}\n${content}`),
    category: BRIEFS[testCase.behavior],
  }
}

/** Whether the documents bear out something else than the case expects. */
function differs({behavior}: Case, {verdict, blind}: Examination): boolean {
  return verdict.agree === 'no' || (behavior === 'decline' && blind?.found === 'yes')
}

function findingsOf(testCase: Case, examination: Examination): Finding[] {
  const {verdict, blind, twin, needless, contradiction, others} = examination
  const found: Omit<Finding, 'case'>[] = []
  if (contradiction) found.push({code: 'sources_contradict', message: `The documents disagree. ${verdict.note}`.trim()})
  else if (differs(testCase, examination)) {
    const message = `${verdict.note} From the documents, a model answered: ${blind?.answer || 'They do not say.'}`
    found.push({code: 'answers_differ', message: message.trim(), quotes: quotesOfSentences(others)})
  }
  if (twin) found.push({code: 'duplicate', message: `It asks what ${twin.id} asks, in other words.`, other: twin.id})
  for (const text of [...needless.facts, ...needless.guidelines])
    found.push({code: 'demands_too_much', message: `A right, concise answer may lack this: ${text}`})
  return found.map((finding) => ({case: testCase.id, ...finding}))
}

function newAlternatives(testCase: Case, examination: Examination): Evidence[] {
  if (testCase.behavior === 'decline' || differs(testCase, examination)) return []
  const known = backingQuotes(testCase)
  return quotesOfSentences(examination.alternatives).filter(
    ({doc_uri: uri, locator}) => !known.some((it) => it.doc_uri === uri && it.locator === locator),
  )
}

/** More evidence needs no review. Whatever changes or doubts an expectation sends the case back to it. */
function improved(testCase: Case, examination: Examination, templates: Templates): Case {
  const {needless, contradiction} = examination
  const flagged = (after: Case, code: string): Case => {
    const flag = doubtFlag(code, examination, testCase.language, templates)
    return {...after, status: 'pending', flags: [flag, ...(testCase.flags ?? []).filter((it) => it.code !== code)]}
  }
  if (contradiction) return flagged(testCase, 'sources_contradict')
  const lean = withGuidelines(testCase, [], needless.guidelines)
  if (differs(testCase, examination)) {
    const mended = withMend(lean, examination)
    return mended
      ? flagged(mended, examination.mend?.question ? 'narrowed' : 'mended')
      : flagged(testCase, 'answers_differ')
  }
  const backed = withEvidence(lean, newAlternatives(testCase, examination))
  if (needless.facts.length + needless.guidelines.length === 0) return backed
  const facts = testCase.expectations.expected_facts?.filter((fact) => !needless.facts.includes(fact))
  return flagged({...backed, expectations: {...backed.expectations, ...(facts && {expected_facts: facts})}}, 'trimmed')
}

/** A case that had no evidence takes the first section as its own. */
function withEvidence(testCase: Case, quotes: readonly Evidence[]): Case {
  const [first] = quotes
  const isFirst = ({doc_uri: uri, locator}: Evidence): boolean => uri === first?.doc_uri && locator === first.locator
  const evidence = testCase.evidence.length > 0 ? testCase.evidence : quotes.filter(isFirst)
  const others = quotes.filter((quote) => !evidence.includes(quote))
  return withAlternatives({...testCase, evidence}, [...(testCase.alternative_evidence ?? []), ...others])
}

/** Nothing if there is no mend, or code finds fault with it. */
function withMend(testCase: Case, {mend}: Examination): Case | undefined {
  if (!mend?.answer || (testCase.behavior !== 'answer' && testCase.behavior !== 'correct')) return undefined
  const {question, answer, facts, uses} = mend
  const evidence = [...testCase.evidence, ...quotesOfSentences(uses)]
  const after = withAlternatives({...edited(testCase, {question, answer, facts}), evidence}, [])
  const known = [textOfQuotes(evidence), ...testCase.messages.map(({content}) => content)].join('\n')
  const isBacked = unsupportedQuantities([answer, ...facts].join('\n'), known).length === 0
  return isBacked && factsFailedByOwnAnswer(after).length === 0 ? after : undefined
}
