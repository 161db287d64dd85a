import assert from 'node:assert/strict'
import fc from 'fast-check'
import {Random} from '../../src/base/random.js'
import {notApplicable, scored, scoreError, unscored} from '../../src/dataset/runs/score.js'
import {meanWithInterval, metricOf} from '../../src/evaluate/metrics.js'
import {aCase} from '../support/cases.js'

const alone = (values) => values.map((value, index) => ({value, cluster: String(index)}))

describe('metrics', () => {
  it('count cases, not repeats, and give a case with a missing repeat no score', () => {
    const [pass, fail] = [scored(1, ''), scored(0, '')]
    const results = [
      [pass, fail],
      [pass, notApplicable()],
      [pass, scoreError('broke')],
      [pass, unscored('hidden')],
      [notApplicable(), notApplicable()],
    ].map((scores) => ({case: aCase(), attempts: scores.map((score) => ({scores: new Map([['m', score]])}))}))
    const {low, high, ...counts} = metricOf(results, 'm')
    assert.deepEqual(counts, {mean: 0.75, scored: 2, unscored: 2, not_applicable: 1, errors: 1})
  })

  it("give Wilson's interval for independent cases", () => {
    const {low, high} = meanWithInterval(alone([...Array(40).fill(1), ...Array(10).fill(0)]))
    assert.deepEqual([low.toFixed(3), high.toFixed(3)], ['0.670', '0.888'])
  })

  it('always give an interval with a width, around the mean and within 0 to 1', () => {
    const value = fc.oneof(
      fc.constantFrom(0, 1),
      fc.nat(100).map((percent) => percent / 100),
    )
    const observation = fc.record({value, cluster: fc.constantFrom('a', 'b', 'c')})
    fc.assert(
      fc.property(fc.array(observation, {minLength: 1}), (observations) => {
        const {mean, low, high} = meanWithInterval(observations)
        assert.ok(low >= 0 && low <= mean && mean <= high && high <= 1 && low < high)
      }),
    )
  })

  it('cover the true mean when cases fail by document, where independence would not', () => {
    const random = new Random('coverage')
    const covers = (observations) => {
      const {low, high} = meanWithInterval(observations)
      return low <= 0.7 && high >= 0.7
    }
    const samples = Array.from({length: 1000}, () =>
      Array.from({length: 12}, (_, document) => {
        const percent = random.below(3) === 0 ? 20 : 95
        return Array.from({length: 7}, () => ({value: Number(random.below(100) < percent), cluster: String(document)}))
      }).flat(),
    )
    assert.ok(samples.filter(covers).length >= 920)
    assert.ok(samples.filter((sample) => covers(alone(sample.map(({value}) => value)))).length < 750)
  })
})
