import assert from 'node:assert/strict'
import {addGuidelines, listGuidelines, removeGuidelines} from '../../src/review/guidelines.js'
import {aCase, setWith} from '../support/cases.js'

describe('guidelines by script', () => {
  const bilingual = () => setWith([aCase({id: 'en'}), aCase({id: 'ko', language: 'ko', category: 'out_of_scope'})])
  const all = {all: true}

  it("adds and removes a preset in each case's language", () => {
    const set = bilingual()
    const request = {presets: ['cites-source'], selector: all}
    const [en, ko] = addGuidelines(set, request).cases.map((it) => it.expectations.guidelines.join())
    assert.match(en, /^The response cites/)
    assert.match(ko, /^답변은/)
    assert.deepEqual(addGuidelines(set, request).cases, [])
    assert.equal(removeGuidelines(set, request).cases.length, 2)
    assert.deepEqual(listGuidelines(set, {}), [])
  })

  it('shares a guideline in the language of its scope, and says where it lives', () => {
    const set = bilingual()
    const [shared] = addGuidelines(set, {
      presets: ['declines-politely'],
      selector: {},
      scope: 'category:out-of-scope',
    }).shared
    assert.match(shared.text, /거절/)
    assert.deepEqual(listGuidelines(set, {ids: ['ko']}), [{...shared, scope: 'category:out_of_scope', case_count: 1}])
    assert.deepEqual(listGuidelines(set, {ids: ['en']}), [])
    assert.throws(() => removeGuidelines(set, {text: shared.text, selector: all}), {
      message: new RegExp(`remove ${shared.id}`),
    })
    removeGuidelines(set, {text: shared.id, selector: {}})
    assert.deepEqual(set.sharedGuidelines(), [])
  })

  it('refuses a request that lacks a text or one clear place', () => {
    const set = bilingual()
    const requests = {
      no_selector: {text: 'x', selector: {}},
      usage: {text: 'x', selector: all, scope: 'dataset'},
      bad_scope: {text: 'x', selector: {}, scope: 'factual'},
      no_guideline: {text: ' ', selector: all},
    }
    for (const [code, request] of Object.entries(requests)) assert.throws(() => addGuidelines(set, request), {code})
    assert.equal(set.journal.events.size, 1)
  })
})
