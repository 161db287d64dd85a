import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {edited} from '../../src/dataset/changes.js'
import {diffCases} from '../../src/dataset/diff.js'
import {readRecords} from '../../src/formats/records.js'
import {xlsxBytes} from '../../src/formats/xlsx-writer.js'
import {importCases} from '../../src/import/import.js'
import {fromForm, toForm} from '../../src/review/case-form.js'
import {historySections} from '../../src/review/change-view.js'
import {twinOf} from '../../src/review/change.js'
import {filterTest} from '../../src/review/queue.js'
import {writeReviewSheet} from '../../src/review/sheet/write.js'
import {caseSections, wordingOf} from '../../src/review/view.js'
import {comparisonLines} from '../../src/ui/cli/version-text.js'
import {Labels} from '../../src/workspace/labels.js'
import {Templates} from '../../src/workspace/templates.js'
import {aCase, setWith} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {anAskBack, aScenario, BRIEF, SHOP} from '../support/scenarios.js'

const labelsIn = (language) => new Labels(new Templates(folderWith()), language)
const shown = (testCase, language) =>
  caseSections(testCase, [], labelsIn(language))
    .map(({title, note = '', rows}) => `${title} ${note}: ${rows.flat().join(' | ')}`)
    .join('\n')
const argumentsOf = ({expectations}) => expectations.expected_tool_calls[0].arguments

describe('a scenario in review', () => {
  it('shows its brief in words, before the calls that must result', () => {
    const parts = 'Move order 0512[^]*in a hurry[^]*order_id: 0512[^]*9 Oak Lane[^]*set_address[^]*8'
    assert.match(shown(aScenario(), 'en'), new RegExp(`^Opening line[^]*${parts}`))
    assert.match(shown(aScenario(), 'ko'), new RegExp(`^첫 마디[^]*${parts}`))
    assert.doesNotMatch(shown(aScenario(), 'ko'), /asked_to_confirm|max_turns|"goal"/)
    assert.match(shown(aScenario({brief: {confirm: false}}), 'en'), /without asking/)
    const refusal = aScenario({behavior: 'decline', expectations: {scenario: BRIEF, expected_tools: []}})
    assert.match(shown(refusal, 'en'), /declines\n.*must change nothing/)
    assert.match(shown(anAskBack(), 'en'), /the user means.*change an address\?\nFacts once the user has answered/)
  })

  it('is found by the words of its brief, and is no twin of one that only opens alike', () => {
    const set = setWith([aScenario({id: 'one'}), aCase()])
    for (const search of ['hurry', 'elm row', 'oak'])
      assert.equal(set.cases().filter(filterTest(set, {search})).length, 1)
    assert.equal(twinOf(set, aScenario({brief: {persona: 'calm'}})), undefined)
    assert.equal(twinOf(set, aScenario()).id, 'one')
  })

  it('stays as it is through a form that is saved untouched', () => {
    const testCase = aScenario({brief: {confirm: true, knows: {...BRIEF.knows, note: 'a: #b\nc', stops: [1, 'x']}}})
    for (const language of ['en', 'ko']) assert.deepEqual(edited(testCase, wordingOf(testCase, language)), testCase)
    assert.deepEqual(fromForm(toForm(testCase), testCase), testCase)
  })

  it('keeps zeros and numbers as they are typed in the editor, and names a fault', () => {
    const testCase = aScenario()
    const typed = (from, to) => fromForm(toForm(testCase).replaceAll(from, to), testCase)
    const zeros = typed('"0512"', '0077')
    assert.deepEqual(
      [zeros.expectations.scenario.knows, argumentsOf(zeros).order_id],
      [{...BRIEF.knows, order_id: '0077'}, '0077'],
    )
    assert.throws(() => typed('max_turns', 'max_turn'), /Did you mean "max_turns"/)
    assert.throws(() => typed('7 Elm Row', '7 Elm Row #2'), /would be lost/)
    assert.throws(() => typed(BRIEF.goal, ''), /goal/)
  })

  it('carries a corrected value from the user to the calls, and back', () => {
    const knows = 'order_id: 0999\naddress: 7 Elm Row\nfloor: 4'
    const known = edited(aScenario(), {brief: {knows}})
    assert.deepEqual(known.expectations.scenario.knows, {order_id: '0999', address: '7 Elm Row', floor: 4})
    assert.deepEqual(
      [argumentsOf(known).order_id, known.expectations.scenario.goal],
      ['0999', 'Move order 0999 to the new flat'],
    )

    const calling = (address) =>
      edited(aScenario(), {toolCalls: `set_address {"order_id":"0512","address":"${address}"}`})
    assert.deepEqual(calling('1 Ash Way').expectations.scenario.later, [
      {when: 'asked_to_confirm', say: 'No, send it to 1 Ash Way.', knows: {address: '1 Ash Way'}},
    ])
    assert.deepEqual(calling('7 Elm Row').expectations.scenario, BRIEF)
  })

  it('flags a value that the user no longer gives', () => {
    const doubts = (brief) => edited(aScenario(), {brief}).flags?.map(({code, message}) => `${code} ${message}`)
    assert.deepEqual(doubts({later: ''}), ['value_not_told address: 9 Oak Lane'])
    assert.deepEqual(doubts({later: 'confirm: No, to 2 Fir St.\n  address: 9 Oak Lane'}), [
      'value_not_told address: 9 Oak Lane',
    ])
    assert.equal(doubts({persona: 'calm'}), undefined)
  })

  it('stays whole when its end or its category changes', () => {
    const refusal = edited(aScenario(), {behavior: 'decline'})
    assert.deepEqual(refusal.expectations, {scenario: BRIEF, expected_tools: []})
    const forbidding = {...refusal, expectations: {...refusal.expectations, forbidden_tools: ['set_address']}}
    assert.equal(
      edited(forbidding, {behavior: 'answer', toolCalls: 'set_address'}).expectations.forbidden_tools,
      undefined,
    )
    assert.deepEqual(edited(aCase({question: 'Hi?'}), {category: 'scenario'}).expectations.scenario, {goal: 'Hi?'})
    assert.throws(() => edited(aScenario(), {brief: {goal: ' '}}), {code: 'bad_brief'})
  })

  it('keeps what is due after a question back apart from that question', () => {
    const testCase = anAskBack()
    const {expected_response: _, expected_readings: readings, ...later} = testCase.expectations
    const reworded = edited(testCase, {answer: 'Which of the 2 do you mean?'})
    assert.deepEqual([reworded.expectations.expected_facts, reworded.flags], [['14 days'], undefined])
    assert.deepEqual(edited(testCase, {facts: ['10 days']}).expectations.expected_readings, [
      '10 days for an address',
      readings[1],
    ])
    assert.deepEqual(edited(testCase, {behavior: 'answer'}).expectations, later)
    assert.deepEqual(edited(testCase, {category: 'out_of_scope'}).expectations, {expected_tools: []})
  })

  it('names the part that changed, in its history and in a diff', () => {
    const before = aScenario({id: 'one'})
    const set = setWith([before])
    set.commit('edit', {
      cases: [edited(before, {brief: {max_turns: '9', knows: 'order_id: 0512\naddress: 7 Elm Row\nfloor: 4'}})],
    })
    assert.deepEqual(historySections(set, set.get('one'), labelsIn('ko')).at(-1).rows, [
      ['floor: 3 → floor: 4', '물으면 알려 주는 정보'],
      ['8 → 9', '최대 발화 수'],
    ])
    const difference = diffCases(...[before, set.get('one')].map((it) => [{case: it, shared: []}]))
    assert.match(
      [...comparisonLines({from: 'v1', to: 'v2', ...difference})].join('\n'),
      /scenario.knows\n +- floor: 3\n +\+ floor: 4\n.*scenario.max_turns\n +- 8\n +\+ 9/,
    )
  })

  it('is edited and added in a workbook', async () => {
    const set = setWith([
      aScenario({id: 'one'}),
      aScenario({id: 'two', brief: {persona: 'calm'}}),
      aCase({id: 'plain'}),
    ])
    const file = path.join(folderWith(), 'review.xlsx')
    await writeReviewSheet(set, {}, labelsIn('ko'), file)
    assert.equal((await importCases(set, file)).updated, 0)
    const rows = (await readRecords(file)).map(({record}) => record)
    const [one, two] = ['one', 'two'].map((id) => rows.find(({ID}) => ID === id))
    const returned = [
      {...one, '사용자가 아는 것': one['사용자가 아는 것'].replace('0512', '0007')},
      {...two, '최대 발화 수': '많이'},
      {질문: one.질문, '사용자가 원하는 것': '회사로 받기', '핵심 사실': '변경됨'},
    ]
    const titles = Object.keys(one)
    const cells = returned.map((row) => titles.map((title) => row[title] ?? null))
    fs.writeFileSync(
      file,
      await xlsxBytes(
        'x',
        titles.map((title) => ({title, width: 9})),
        cells,
      ),
    )
    const {added, skipped} = await importCases(set, file)
    assert.equal(argumentsOf(set.get('one')).order_id, '0007')
    assert.match(skipped.map(({reason}) => reason).join(), /^scenario.max_turns: "많이"/)
    const {category, expectations} = set.cases().at(-1)
    assert.deepEqual([added, category, expectations.scenario], [1, 'scenario', {goal: '회사로 받기'}])
  })

  it('is added and edited by script', async () => {
    const folder = folderWith(SHOP)
    const call = 'set_address {"order_id": "0512", "address": "7 Elm Row"}'
    const flags = ['--question', 'Hi.', '--goal', 'Move it', '--knows', 'order_id=0512', '--knows', 'address=7 Elm Row']
    const [{id, category}] = (await runJson(folder, ['case', 'add', ...flags, '--tool-call', call])).cases
    const edit = ['--knows', 'order_id=0600', '--later', 'done: Thanks.', '--confirm', 'no']
    const [after] = (await runJson(folder, ['case', 'edit', id, ...edit])).cases
    const knows = {order_id: '0600', address: '7 Elm Row'}
    assert.deepEqual(
      [category, after.expectations.scenario, argumentsOf(after)],
      ['scenario', {goal: 'Move it', knows, later: [{when: 'done', say: 'Thanks.'}], confirm: false}, knows],
    )
  })
})
