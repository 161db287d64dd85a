import assert from 'node:assert/strict'
import fc from 'fast-check'
import {sum} from '../../src/base/collections.js'
import {apportion, apportionWithHard, checkMix, parseMix, topUp} from '../../src/generate/plan/mix.js'
import {Quota} from '../../src/generate/plan/quota.js'

const total = (mix) => sum(Object.values(mix))
const DEFAULTS = {factual: 40, procedure: 13, multi_hop: 5, ambiguous: 6, edge: 7, out_of_scope: 7, safety: 3}

describe('the mix', () => {
  it('always adds up to the count, with no category off by one or more', () => {
    const weights = fc.dictionary(
      fc.constantFrom('a', 'b', 'c', 'd', 'e'),
      fc.double({min: 0.01, max: 99, noNaN: true}),
      {minKeys: 1},
    )
    fc.assert(
      fc.property(fc.integer({min: 1, max: 500}), weights, (count, mix) => {
        const counts = apportion(count, mix)
        assert.equal(total(counts), count)
        for (const name of Object.keys(mix))
          assert.ok(Math.abs((counts[name] ?? 0) - (count * mix[name]) / total(mix)) < 1.000001)
      }),
    )
  })

  it('holds the three hard categories and an ordinary one from four cases up', () => {
    for (let count = 4; count <= 30; count++) {
      const counts = apportionWithHard(count, DEFAULTS)
      assert.equal(total(counts), count)
      assert.ok(counts.factual && counts.ambiguous && counts.edge && counts.out_of_scope, JSON.stringify(counts))
    }
  })

  it('is read as people type it', () => {
    assert.deepEqual(checkMix(parseMix(' Factual = 3, out-of-scope:0.5;edge, safety=0,'), Object.keys(DEFAULTS)), {
      factual: 3,
      out_of_scope: 0.5,
      edge: 1,
    })
  })

  it('names a misspelt category, a bad weight and a repeat', () => {
    assert.throws(() => checkMix({factul: 1}, Object.keys(DEFAULTS)), /Did you mean "factual"/)
    assert.throws(() => parseMix('factual=-1'), /factual=-1/)
    assert.throws(() => parseMix('edge=1,edge=2'), /twice/)
    assert.throws(() => checkMix({edge: 0}, ['edge']), /no category/)
  })

  it('tops up only what is below its target', () => {
    assert.deepEqual(topUp(10, {factual: 6, edge: 4}, {factual: 7, edge: 1}), {edge: 2})
    assert.deepEqual(topUp(10, {factual: 6, edge: 4}, {factual: 12}), {})
  })
})

describe('a quota', () => {
  it("hands a closed category's places to a stand-in", () => {
    const quota = new Quota({factual: 2, ambiguous: 3}, ['factual'])
    quota.close('ambiguous', 1)
    assert.deepEqual(quota.owed(), {factual: 4, ambiguous: 1})
  })

  it("keeps to a user's mix, and states what it lacks", () => {
    const quota = new Quota({factual: 1, ambiguous: 3}, [])
    quota.count('factual')
    quota.close('ambiguous')
    assert.deepEqual(quota.owed(), {})
    assert.deepEqual(quota.shortfall(), {ambiguous: 3})
  })
})
