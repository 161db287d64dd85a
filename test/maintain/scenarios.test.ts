import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {coverageOf} from '../../src/dataset/coverage.js'
import {check} from '../../src/maintain/check/check.js'
import {purge} from '../../src/maintain/purge.js'
import {refresh} from '../../src/maintain/refresh/refresh.js'
import {QuoteFinder} from '../../src/sources/anchor.js'
import {imported, jsonl} from '../import/support.js'
import {documentOf, setWith} from '../support/cases.js'
import {folderWith} from '../support/folders.js'
import {anAskBack, aScenario, BRIEF, RULE, SHOP} from '../support/scenarios.js'

const evidence = [new QuoteFinder([documentOf(SHOP['docs/policy.md'])]).find(RULE)]
const shopWith = (...cases) => setWith(cases, folderWith(SHOP))
const found = async (set) => (await check(set)).findings.map(({code, message}) => `${code}: ${message}`).join('\n')
const rewrite = (set, file, from, to) =>
  fs.writeFileSync(path.join(set.workspace.root, file), SHOP[file].replaceAll(from, to))
/** Any use of it fails the test. */
const noModel = new Proxy({}, {get: (_, key) => (key === 'concurrency' ? 1 : assert.fail('A model was asked.'))})

describe('checking scenarios', () => {
  it('finds no fault in sound ones that open alike, and asks no model to answer them', async () => {
    const set = shopWith(aScenario({evidence}), aScenario({brief: {persona: 'calm'}}))
    const {findings, examination} = await check(set, undefined, {model: noModel})
    assert.deepEqual([findings, examination.examined], [[], 0])
    assert.deepEqual((await coverageOf(set.workspace, set.cases())).categories, [
      {category: 'scenario', kept: 2, pending: 0, dropped: 0},
    ])
  })

  const faults = [
    [{expectations: {expected_tools: []}}, /^bad_brief: It has no brief/],
    [{brief: {max_turns: 0}}, /^bad_brief: .*scenario.max_turns/],
    [{brief: {goal: 'Move it', knows: {}}}, /^unsolvable: .*"order_id" that set_address must get/],
    [{brief: {confirm: false}}, /^unsolvable: .*need not ask/],
    [{brief: {max_turns: 2}}, /^unsolvable: .*speak 3 times/],
    [{brief: {knows: {...BRIEF.knows, card: 4111111111111111}}}, /^personal_data: .*card number/],
  ]
  for (const [overrides, finding] of faults) {
    it(`finds ${finding.source}`, async () => assert.match(await found(shopWith(aScenario(overrides))), finding))
  }

  it('finds one brief with two different ends', async () => {
    const other = aScenario()
    other.expectations.expected_tool_calls[0].arguments.address = '7 Elm Row'
    assert.match(await found(shopWith(aScenario(), other)), /^contradiction: .*expects other calls/)
  })

  it('finds a tool that has changed', async () => {
    const set = shopWith(aScenario())
    rewrite(set, 'tools.json', '"address"', '"street"')
    assert.match(await found(set), /^stale: Its call no longer fits the schema of set_address/)
  })

  it('counts the tool of an imported one as covered, and finds that it is gone', async () => {
    const {messages, expectations} = aScenario()
    const {set} = await imported('a.jsonl', jsonl({messages, expectations}), {set: shopWith()})
    const [tool] = (await coverageOf(set.workspace, set.cases())).tools
    assert.deepEqual([tool.uri, tool.pending], ['tools.json#set_address', 1])
    rewrite(set, 'tools.json', 'set_address', 'set_place')
    assert.equal(await found(set), 'stale: The tool set_address is gone.')
  })

  it('sends one whose rule changed back to review, and writes it no answer', async () => {
    const expectations = {
      scenario: BRIEF,
      expected_tools: [],
      expected_facts: ['within 14 days', 'it shipped 3 weeks ago'],
    }
    const set = shopWith(
      aScenario({id: 'one', behavior: 'decline', evidence, expectations}),
      anAskBack({id: 'two', evidence}),
    )
    rewrite(set, 'docs/policy.md', '14 days', '21 days')
    assert.match(await found(set), /^stale: Its evidence/)
    await refresh(set, {model: noModel})
    const {status, flags, expectations: after} = set.get('one')
    assert.deepEqual(
      [status, after],
      ['pending', {...expectations, expected_facts: ['within 21 days', 'it shipped 3 weeks ago']}],
    )
    assert.match(flags[0].message, /^The rule changed \(14.* → 21/)
    assert.deepEqual(set.get('two').expectations.expected_facts, ['21 days'])
  })

  it("purges a brief's text", () => {
    const set = shopWith(aScenario({id: 'one'}))
    const journal = () =>
      fs
        .readdirSync(set.journal.folder)
        .map((it) => fs.readFileSync(path.join(set.journal.folder, it)))
        .join()
    assert.match(journal(), /Elm Row/)
    purge(set, ['one'])
    assert.doesNotMatch(journal(), /Elm Row|Oak Lane|hurry/)
  })
})
