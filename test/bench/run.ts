// How near a run comes to the time that its agent needs. After a build: npx tsx test/bench/run.ts [CASES] [MS] [AT ONCE]
import fs from 'node:fs'
import {numberedCases, versionOf} from '../evaluate/run-support.js'
import {runJson} from '../support/cli.js'
import {scratchRoot} from '../support/folders.js'
import {startModelServer} from '../support/model-server.js'

const [count = 400, delay = 500, concurrency = 8] = process.argv.slice(2).map(Number)
let firstAsked, lastAsked
const agent = await startModelServer(() => {
  lastAsked = performance.now()
  firstAsked ??= lastAsked
  return {content: 'You get 20 days.', delay}
})
const {root} = await versionOf(numberedCases(count))

const started = performance.now()
await runJson(root, ['run', '--agent', agent.url, '--concurrency', String(concurrency)])
const floor = Math.ceil(count / concurrency) * delay
const against = (time) => `${(time / 1000).toFixed(1)} s, ${(time / floor).toFixed(2)} times the floor`
console.log(`${count} cases of ${delay} ms, ${concurrency} at once: the floor is ${floor / 1000} s`)
console.log(`Asking: ${against(lastAsked + delay - firstAsked)}`)
console.log(`The whole command: ${against(performance.now() - started)}`)

await agent.close()
fs.rmSync(scratchRoot, {recursive: true})
