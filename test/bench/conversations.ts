// Plays the stateful agents of a folder of suites, right and broken, with the script as the user.
// Usage: npm run bench:conversations -- [FOLDER] [--verbose]
import path from 'node:path'
import {transcriptOf} from '../../src/dataset/runs/turns.js'
import {outcomeOf} from '../../src/evaluate/outcome.js'
import {FAULTS, openSuite, SUITES_FOLDER, suitesIn} from '../evaluate/conversation-suites.js'

const isVerbose = process.argv.includes('--verbose')
const folder = path.resolve(process.argv.slice(2).find((it) => !it.startsWith('--')) ?? SUITES_FOLDER)

function show({attempts: [{answer}]}) {
  for (const {user, steps, answer: said} of transcriptOf(answer)) {
    console.log(`    user:  ${JSON.stringify(user)}`)
    for (const {tool, arguments: given} of steps ?? []) console.log(`    call:  ${tool} ${JSON.stringify(given)}`)
    console.log(`    agent: ${JSON.stringify(said)}`)
  }
  console.log()
}

for (const suite of suitesIn(folder)) {
  const play = await openSuite(suite)
  for (const fault of [undefined, ...Object.keys(FAULTS)]) {
    const {summary, results, causes, verdict} = await play(fault)
    const {passed, failed, unscored} = summary.outcome
    const named = causes.map(({cause, count}) => `${cause} ${count}`).join(', ')
    console.log(
      `${path.basename(suite)} ${fault ?? 'right'}: ${passed} passed, ${failed} failed, ${unscored} unscored; gate ${verdict}; ${named}`,
    )
    if (!isVerbose) continue
    const misnamed = causes.filter(({cause}) => cause !== FAULTS[fault]).map(({cases}) => cases[0].case)
    const isOdd = (it) => (fault ? misnamed.includes(it.case.id) : outcomeOf(it.case, it.attempts) !== 'passed')
    results.filter(isOdd).forEach(show)
  }
}
