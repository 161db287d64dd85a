import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {importCases} from '../../src/import/import.js'
import {copyVersion} from '../../src/publish/exports/copy.js'
import {imported} from '../import/support.js'
import {openSet, setWith} from '../support/cases.js'
import {folderWith} from '../support/folders.js'
import {anAskBack, aScenario} from '../support/scenarios.js'

describe('exporting scenarios', () => {
  const korean = {question: '주소를 바꾸고 싶어요.', language: 'ko', brief: {goal: '배송지 {{변경}} & <확인>'}}
  const cases = [aScenario({id: 'a', tags: {team: 'x'}}), aScenario({id: 'b', ...korean}), anAskBack({id: 'c'})]
  let set, version
  before(async () => ({version} = await freeze((set = setWith(cases)), {})))
  const copy = (format, out = path.join(folderWith(), `copy.${format.includes('-') ? 'json' : format}`)) =>
    copyVersion(set.workspace, version, {format, out})

  for (const format of ['jsonl', 'csv', 'xlsx', 'arrow', 'parquet']) {
    it(`gives them back from ${format}`, async () => {
      const back = openSet()
      await importCases(back, (await copy(format)).path)
      assert.deepEqual(back.cases(), cases)
    })
  }

  it("takes an edit of a sheet's brief, and refuses a broken one", async () => {
    const text = fs.readFileSync((await copy('csv')).path, 'utf8')
    const typed = (to) => text.replace(/(,"\{""goal"":.*?)in a hurry/, `$1${to}`)
    assert.equal((await imported('a.csv', typed('calm'))).set.get('a').expectations.scenario.persona, 'calm')
    assert.match((await imported('a.csv', typed('""'))).skipped[0].reason, /malformed/)
  })

  for (const format of ['ragas', 'deepeval', 'promptfoo']) {
    it(`leaves them out of ${format}, with what follows a question back`, async () => {
      const {rows, left_out, why_left_out, path: file} = await copy(format)
      assert.deepEqual([rows, left_out], [1, 2])
      assert.match(why_left_out, /scenarios/)
      assert.doesNotMatch(fs.readFileSync(file, 'utf8'), /14 days|address\?/)
    })
  }

  it("tells MLflow's simulated user the brief, and nothing that is expected", async () => {
    const {path: file, left_out} = await copy('mlflow-simulator')
    const [{expectations, ...told}, inKorean] = JSON.parse(fs.readFileSync(file, 'utf8'))
    assert.equal(left_out, 1)
    for (const part of [cases[0].messages[0].content, 'new flat', 'in a hurry', 'order_id: 0512', 'No, send it to'])
      assert.ok(JSON.stringify(told).includes(part), part)
    assert.doesNotMatch(JSON.stringify(told), /set_address/)
    assert.deepEqual(expectations.expected_tool_calls, cases[0].expectations.expected_tool_calls)
    assert.match(inKorean.goal, /^배송지 \{\{변경\}\} & <확인>\n확인을/)
    await copy('mlflow-simulator', file)

    const back = openSet()
    await importCases(back, file)
    const content = ({category, behavior, language, messages, expectations}) => [
      category,
      behavior,
      language,
      messages,
      expectations,
    ]
    assert.deepEqual(back.cases().map(content), cases.slice(0, 2).map(content))
  })
})
