// Pairs of simulated runs of one agent, whose answers are right or wrong by chance.
import {Random} from '../../src/base/random.js'
import {compareMetrics} from '../../src/evaluate/compare/metrics.js'

const METRICS = ['correctness', 'groundedness', 'relevance', 'behavior']

/**
 * The share of `trials` that are called a regression. `swing` is how far one run moves all the cases of a document
 * together, as when a search misses it. `drop` is the share of right answers that the later run really loses.
 */
export function regressionRate({cases, documents, swing = 0, drop = 0, trials = 1000, seed = 1}) {
  const random = new Random(seed, cases, documents, swing, drop)
  const chance = () => random.below(1e6) / 1e6
  let alarms = 0
  for (let trial = 0; trial < trials; trial++) {
    const ease = Array.from({length: cases}, () => 0.6 + 0.4 * chance())
    const [before, after] = [1, 1 - drop].map((kept) => {
      const luck = Array.from({length: documents}, () => swing * (2 * chance() - 1))
      return ease.map((odds, index) => {
        const score = () => ({status: 'scored', value: Number(chance() < (odds + luck[index % documents]) * kept)})
        return {
          case: {id: `c${index}`, evidence: [{doc_uri: `d${index % documents}`}]},
          attempts: [{scores: new Map(METRICS.map((name) => [name, score()]))}],
        }
      })
    })
    const pairs = before.map((result, index) => [result, after[index]])
    if (Object.values(compareMetrics(pairs, METRICS)).some(({outcome}) => outcome === 'worse')) alarms++
  }
  return alarms / trials
}
