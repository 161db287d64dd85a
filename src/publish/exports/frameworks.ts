// For Ragas and DeepEval, whose sets hold one question and one answer a row.
import {inAscii} from '../../base/json.js'
import {questionOf} from '../../case/case.js'
import {withoutFollowUp} from '../../case/follow-up.js'
import type {Case} from '../../case/schema.js'
import {alternativesOf, isReviewed, resolveCase, type FrozenCase} from '../../dataset/versions/frozen-case.js'

/** Lines for `EvaluationDataset.from_jsonl`. */
export function* ragasSamples(cases: readonly FrozenCase[]): Generator<string> {
  for (const testCase of cases.map(resolveCase).map(withoutFollowUp)) {
    const {guidelines} = testCase.expectations
    const sample = {
      request_id: testCase.id,
      user_input: inputOf(testCase),
      reference: referenceOf(testCase),
      reference_contexts: testCase.evidence.map(({content}) => content),
      reference_context_ids: testCase.evidence.map(({doc_uri}) => doc_uri),
      ...alternativesOf(testCase),
      rubrics: guidelines && Object.fromEntries(guidelines.map((text, index) => [`guideline_${index + 1}`, text])),
      persona_name: testCase.tags.persona,
    }
    // Ragas opens the file in the system's encoding, which on Korean Windows is CP949.
    yield `${inAscii(JSON.stringify(sample))}\n`
  }
}

/** A JSON list for `EvaluationDataset.add_goldens_from_json_file`. */
export function* deepevalGoldens(cases: readonly FrozenCase[]): Generator<string> {
  yield '['
  for (const [index, frozen] of cases.entries()) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(goldenOf(withoutFollowUp(resolveCase(frozen))))}`
  }
  yield '\n]\n'
}

function goldenOf(testCase: Case): object {
  const {id, category, language, behavior, tags, evidence, expectations} = testCase
  const {expected_tool_calls: calls, expected_tools: names, guidelines, expected_facts} = expectations
  return {
    name: id,
    input: inputOf(testCase),
    expected_output: referenceOf(testCase),
    context: evidence.map(({content}) => content),
    source_file: evidence[0]?.doc_uri,
    expected_tools:
      calls?.map((call) => ({name: call.name, input_parameters: call.arguments})) ?? names?.map((name) => ({name})),
    additional_metadata: {
      category,
      language,
      behavior,
      reviewed: isReviewed(testCase),
      tags,
      guidelines,
      expected_facts,
      ...alternativesOf(testCase),
    },
  }
}

/** A follow-up makes no sense alone, so a conversation is written out whole. */
function inputOf(testCase: Case): string {
  const {messages} = testCase
  return messages.length === 1
    ? questionOf(testCase)
    : messages.map(({role, content}) => `${role}: ${content}`).join('\n')
}

function referenceOf({expectations}: Case): string | undefined {
  return expectations.expected_response ?? (expectations.expected_facts?.join('\n') || undefined)
}
