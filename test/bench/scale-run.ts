// How near a run comes to the time that its agent needs.
import {numberedCases, versionOf} from '../evaluate/run-support.js'
import {startModelServer} from '../support/model-server.js'
import {measured, rounded} from './measure.js'

export async function againstFloor(settings) {
  const {cases, agent_ms: delay, concurrency} = settings
  const agent = await startModelServer(() => ({content: 'You get 20 days.', delay}))
  const {root} = await versionOf(numberedCases(cases))
  const {figures} = await measured(root, ['run', '--agent', agent.url, '--concurrency', String(concurrency)])
  await agent.close()
  const floor = (Math.ceil(cases / concurrency) * delay) / 1000
  return {...settings, floor_seconds: floor, ...figures, ratio: rounded(figures.seconds / floor, 2)}
}
