// How often `compare` calls noise a regression, and how often it notices a real drop.
import {regressionRate} from '../evaluate/noisy-agent.js'

const SETTINGS = [
  {cases: 50, documents: 50},
  {cases: 100, documents: 20, swing: 0.1},
  {cases: 80, documents: 8, swing: 0.3},
  {cases: 60, documents: 4, swing: 0.2},
  {cases: 80, documents: 1},
]

console.table(
  SETTINGS.map((setting) => ({
    ...setting,
    'false alarms': regressionRate({...setting, trials: 2000}),
    'noticed, a quarter lost': regressionRate({...setting, drop: 0.25, trials: 500}),
  })),
)
