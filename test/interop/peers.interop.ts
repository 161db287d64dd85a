import assert from 'node:assert/strict'
import {AWKWARD_TEXTS, TABLE_QUOTE} from '../versions/samples.js'
import {pythonEnvironment} from './python.js'
import {exportedSample} from './sample.js'

describe('the Ragas and DeepEval exports in those libraries', () => {
  const conversation = 'user: 출산 휴가가 있나요?\nassistant: 네.\nuser: 며칠이에요? 👶'
  let loaded, rows

  before(async () => {
    const sample = await exportedSample()
    const files = {ragas: await sample.copy('ragas'), deepeval: await sample.copy('deepeval')}
    rows = sample.rows
    // Python then opens files as ASCII, which is harsher than any Windows code page.
    loaded = pythonEnvironment('peers').run('load_peers.py', files, {PYTHONUTF8: '0', LC_ALL: 'C'})
  })

  it('Ragas loads every case', () => {
    assert.equal(loaded.ragas.length, rows)
    assert.deepEqual(
      loaded.ragas.slice(3).map((it) => it.user_input),
      AWKWARD_TEXTS,
    )
    assert.deepEqual(loaded.ragas[1], {
      user_input: conversation,
      reference: '유급으로 20일입니다.',
      reference_contexts: [TABLE_QUOTE],
      reference_context_ids: ['규정/휴가.md'],
      rubrics: {guideline_1: '휴가 이름을 밝힌다', guideline_2: '출처를 밝힌다'},
      persona_name: '신입',
    })
  })

  it('DeepEval loads every case', () => {
    assert.equal(loaded.deepeval.length, rows)
    assert.deepEqual(
      loaded.deepeval.slice(3).map((it) => it.input),
      AWKWARD_TEXTS,
    )
    const golden = loaded.deepeval.find((it) => it.name === 'cfull')
    assert.deepEqual(
      [golden.input, golden.expected_output, golden.context, golden.source_file],
      [conversation, '유급으로 20일입니다.', [TABLE_QUOTE], '규정/휴가.md'],
    )
    assert.deepEqual(
      golden.expected_tools.map((it) => [it.name, it.input_parameters.query]),
      [['search', '출산']],
    )
    assert.deepEqual(golden.additional_metadata.guidelines, ['휴가 이름을 밝힌다', '출처를 밝힌다'])
  })
})
