import type {Case} from '../../case/schema.js'
import {isReviewed, resolveCase} from '../../dataset/versions/frozen-case.js'
import type {Exporter} from './registry.js'
import {inputOf, referenceOf} from './single-turn.js'

/** A JSON list for `EvaluationDataset.add_goldens_from_json_file`. */
export const write: Exporter = function* (cases) {
  yield '['
  for (const [index, frozen] of cases.entries()) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(goldenOf(resolveCase(frozen)))}`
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
    },
  }
}
