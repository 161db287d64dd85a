import {resolveCase} from '../../dataset/versions/frozen-case.js'
import {inAscii} from './ascii-json.js'
import type {Exporter} from './registry.js'
import {inputOf, referenceOf} from './single-turn.js'

/** Lines for `EvaluationDataset.from_jsonl`. */
export const write: Exporter = function* (cases) {
  for (const testCase of cases.map(resolveCase)) {
    const {guidelines} = testCase.expectations
    const sample = {
      request_id: testCase.id,
      user_input: inputOf(testCase),
      reference: referenceOf(testCase),
      reference_contexts: testCase.evidence.map(({content}) => content),
      reference_context_ids: testCase.evidence.map(({doc_uri}) => doc_uri),
      rubrics: guidelines && Object.fromEntries(guidelines.map((text, index) => [`guideline_${index + 1}`, text])),
      persona_name: testCase.tags.persona,
    }
    // Ragas opens the file in the system's encoding, which on Korean Windows is CP949.
    yield `${inAscii(JSON.stringify(sample))}\n`
  }
}
