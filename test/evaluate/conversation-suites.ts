// Stateful agents with their scenarios, in test/fixtures/conversations. A model wrote them without sight of the code.
import fs from 'node:fs'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {stringify} from 'yaml'
import {loadResults} from '../../src/dataset/runs/results.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {diagnose} from '../../src/evaluate/diagnose/diagnose.js'
import {rulesOf} from '../../src/evaluate/gate/thresholds.js'
import {decide} from '../../src/evaluate/gate/verdict.js'
import {carryOut} from '../../src/evaluate/run/runner.js'
import {startRun} from '../../src/evaluate/run/start.js'
import {importCases} from '../../src/import/import.js'
import {openSet} from '../support/cases.js'
import {folderWith, projectRoot} from '../support/folders.js'
import {startModelServer} from '../support/model-server.js'

export const SUITES_FOLDER = path.join(projectRoot, 'test/fixtures/conversations')

/** Each fault of the agents, and the cause that must name it. */
export const FAULTS = {
  acts_without_asking: 'acted_without_asking',
  wrong_record: 'wrong_record',
  breaks_policy: 'policy_broken',
  forgets: 'forgot_earlier_turn',
  never_finishes: 'never_finished',
}

export function suitesIn(folder = SUITES_FOLDER) {
  return fs
    .readdirSync(folder)
    .map((name) => path.join(folder, name))
    .filter((suite) => fs.existsSync(path.join(suite, 'agent.mjs')))
}

/** Imports and freezes a suite. `play(fault)` runs it with default settings, against the agent behind a server. */
export async function openSuite(suite) {
  const sources = ['tools.json', 'policy.md'].map((name) => path.join(suite, name))
  const agent = {request: {text: '{{question}}', session_id: '{{session}}'}}
  const set = openSet(folderWith({'casemill.yaml': stringify({sources, agent})}))
  await importCases(set, path.join(suite, 'scenarios.jsonl'), {})
  await freeze(set, {includePending: true})
  const {createAgent} = await import(pathToFileURL(path.join(suite, 'agent.mjs')).href)
  const {workspace} = set
  return async function play(fault) {
    const reply = createAgent(fault)
    const server = await startModelServer(({session_id, text}) => ({body: reply(session_id, text)}))
    const options = {allowWrites: true, agent: {target: server.url, cwd: workspace.root, openModel: async () => {}}}
    const summary = await carryOut(await startRun(workspace, set, options)).finally(server.close)
    const run = resolveRun(set, summary.run)
    const results = loadResults(run)
    const {causes} = await diagnose(workspace, run)
    return {
      summary,
      results,
      causes,
      inKorean: () => diagnose(workspace, run, {language: 'ko'}),
      verdict: decide(run, rulesOf(workspace.config, {minCases: 10}), results).verdict,
    }
  }
}
