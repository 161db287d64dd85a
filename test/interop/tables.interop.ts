import assert from 'node:assert/strict'
import {casesToFreeze} from '../../src/dataset/versions/frozen-case.js'
import {toRow} from '../../src/dataset/versions/rows.js'
import {AWKWARD_TEXTS, TABLE_QUOTE} from '../versions/samples.js'
import {pythonEnvironment, requireJava} from './python.js'
import {exportedSample} from './sample.js'

describe('the exported table in other engines', () => {
  const needles = [...AWKWARD_TEXTS, 'in no row 🙈']
  let expected, read

  before(async () => {
    requireJava()
    const python = pythonEnvironment('tables')
    // Enough rows for two row groups.
    const {set, parquet, copy} = await exportedSample(4200)
    expected = casesToFreeze(set, true)
      .map(toRow)
      .map((row) => ({...row, tags: Object.fromEntries(row.tags)}))
    read = python.run('read_tables.py', {parquet, arrow: await copy('arrow'), needles})
  })

  for (const engine of ['pyarrow', 'duckdb', 'spark', 'arrow']) {
    it(`${engine} reads every value`, () => {
      const {rows} = read[engine]
      assert.equal(rows.length, expected.length)
      rows.forEach((row, index) => assert.deepEqual(row, expected[index]))
    })

    it(`${engine} keeps null and empty apart, and Korean whole`, () => {
      const row = (id) => read[engine].rows.find((it) => it.request_id === id)
      const probe = (it) => [it.expected_tools, it.expected_response, it.max_steps, it.reviewed]
      assert.deepEqual(probe(row('cempty')), [[], '', 0, true])
      assert.deepEqual(probe(row('cnull')), [null, null, null, false])
      assert.deepEqual(row('cfull').expected_retrieved_context, [{doc_uri: '규정/휴가.md', content: TABLE_QUOTE}])
      assert.deepEqual(row('cfull').guidelines, ['휴가 이름을 밝힌다', '출처를 밝힌다'])
    })
  }

  for (const engine of ['pyarrow', 'duckdb', 'spark']) {
    it(`${engine} finds the rows that a filter on emoji or full-width text names`, () => {
      const counts = needles.map((text) => expected.filter((row) => row.request === text).length)
      assert.ok(counts[0] > 0)
      assert.deepEqual(read[engine].found, counts)
    })
  }

  it('Spark sees lists, maps and structs', () => {
    const {tags, guidelines, expected_retrieved_context: context, max_steps, reviewed} = read.spark.types
    assert.deepEqual(
      [tags, guidelines, context, max_steps, reviewed],
      ['map<string,string>', 'array<string>', 'array<struct<doc_uri:string,content:string>>', 'int', 'boolean'],
    )
  })
})
