import {inBatches} from '../../base/collections.js'
import {uniqueValues} from '../../base/hash.js'
import type {Case} from '../../case/schema.js'
import {sentencesOf} from '../../text/sentences.js'
import {PARTS_PER_CALL} from '../../models/structured.js'
import type {Reply} from '../reply.js'
import {notApplicable, scored, unscored} from '../scorer.js'
import {expectsAnAnswer, isWorded} from '../scorers/expected.js'
import {say} from '../scorers/rationale.js'
import type {Judge} from './judge.js'
import {conversationOf, rationaleOf, textsLabelled} from './parts.js'

/** With relevance, safety and behavior, these fill one call. */
const MOST_ITEMS = PARTS_PER_CALL - 3
const NO_CLAIM = notApplicable('the answer claims nothing')
const NO_SOURCES = unscored(
  'the agent shows neither passages nor tool results (groundedness_fallback: evidence uses those of the case)',
)

export const groundedness: Judge<'supported' | 'unsupported' | 'contradicted' | 'no_claim'> = {
  name: 'groundedness',
  worksFromAnswer: true,
  labels: ['supported', 'unsupported', 'contradicted', 'no_claim'],
  itemNames: ['answer_sentences', 'sentence'],
  sharesCall: 'blind',
  readsItemsTogether: true,
  appliesTo: expectsAnAnswer,
  submit(testCase, reply, context) {
    const items = claimsOf(reply.answer)
    if (items.length === 0) return NO_CLAIM
    const shown = sourcesShown(reply)
    if (!shown && context.config.groundedness_fallback !== 'evidence') return NO_SOURCES
    const sources = shown ?? evidenceOf(testCase)
    if (!sources) return unscored('the agent shows no sources, and the case has no evidence')
    return {
      material: {sources, conversation: conversationOf(testCase)},
      items,
      conclude(verdicts) {
        if (verdicts.every(({label}) => label === 'no_claim')) return NO_CLAIM
        const unsupported = textsLabelled(verdicts, 'unsupported', 'contradicted')
        const reasons = rationaleOf(verdicts, 'unsupported', 'contradicted')
        const rationale = shown ? reasons : `${say(testCase, context, 'judged_on_evidence')} ${reasons}`
        const details = {judged_on: shown ? 'agent' : 'evidence', unsupported, verdicts}
        return scored(Number(unsupported.length === 0), rationale, details)
      },
    }
  },
}

/** The sentences. Those of a long answer or a table are joined with their neighbours, so the sources are sent once. */
function claimsOf(answer: string): string[] {
  const sentences = sentencesOf(answer).filter(isWorded)
  return inBatches(sentences, Math.ceil(sentences.length / MOST_ITEMS) || 1).map((some) => some.join('\n'))
}

/**
 * An agent that searched and found nothing has shown its sources: there are none. One that called a tool or ran a query,
 * and hides what came back, has not.
 */
function sourcesShown({retrieved, steps, sql}: Reply): object[] | undefined {
  const passages = (retrieved ?? []).filter(({content}) => content.trim())
  const calls = (steps ?? []).map(({tool, arguments: given, result}) => ({tool, arguments: given, result}))
  if (passages.length === 0 && calls.every(({result}) => result === null)) {
    return retrieved?.length === 0 && calls.length === 0 && !sql?.length ? [] : undefined
  }
  // A search tool's result holds the passages that were read from it, and they would be paid for twice.
  const isInResult = (text: string): boolean =>
    calls.some(({result}) => result?.includes(text) || result?.includes(JSON.stringify(text).slice(1, -1)))
  const further = passages.filter(({doc_uri, content}) => !isInResult(content) || !isInResult(doc_uri ?? ''))
  return uniqueValues([...further, ...calls])
}

function evidenceOf({evidence, expectations: {expected_result: result}}: Case): object[] | undefined {
  const quotes = evidence.map(({doc_uri, locator, content}) => ({doc_uri, locator, content}))
  const sources = result ? [...quotes, {columns: result.columns, rows: result.rows}] : quotes
  return sources.length > 0 ? sources : undefined
}
