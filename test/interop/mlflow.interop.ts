import assert from 'node:assert/strict'
import fs from 'node:fs'
import {canonicalJson} from '../../src/base/hash.js'
import {anAskBack, aScenario} from '../support/scenarios.js'
import {pythonEnvironment, requireJava} from './python.js'
import {exportedSample} from './sample.js'

describe('mlflow.genai.evaluate on a version', () => {
  const inAnyOrder = (rows) => rows.map(({inputs, expectations}) => canonicalJson({inputs, expectations})).sort()
  let records, results

  before(async () => {
    requireJava()
    const {parquet, jsonl} = await exportedSample(0, [aScenario(), anAskBack()])
    records = fs
      .readFileSync(jsonl, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    results = pythonEnvironment('tables').run('evaluate_mlflow.py', {parquet, jsonl})
  })

  for (const route of ['spark', 'spark with Arrow', 'pandas', 'jsonl']) {
    it(`scores every row from ${route}, and gives the scorer each row's own expectations`, () => {
      const {scores, mean, seen} = results[route]
      assert.deepEqual(scores, Array(records.length).fill(true))
      assert.equal(mean, 1)
      assert.deepEqual(inAnyOrder(seen), inAnyOrder(records))
    })
  }
})
