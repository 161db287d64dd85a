// The commands that write, each with what must hold when it is stopped, and when it has been run again.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {loadResults} from '../../src/dataset/runs/results.js'
import {listRuns} from '../../src/dataset/runs/store.js'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {versionNames} from '../../src/dataset/versions/store.js'
import {verifyVersion} from '../../src/dataset/versions/verify.js'
import {readLog} from '../../src/publish/delta/log.js'
import {numberedCases} from '../evaluate/run-support.js'
import {faqFiles} from '../generate/support.js'
import {openSet, setWith} from '../support/cases.js'
import {draftingModel} from '../support/drafting-model.js'
import {folderWith, writeFiles} from '../support/folders.js'

const CASES = 300
const AT_ONCE = 4
const drafter = draftingModel()

const withCases = (count, status) =>
  setWith(
    numberedCases(count, () => ({status})),
    folderWith({'casemill.yaml': ''}),
  )
const wholeOrNone = (count, whole, done) => assert.ok(count === whole || (count === 0 && !done), `${count} of ${whole}`)
const answersIn = (set) =>
  listRuns(set)
    .flatMap(loadResults)
    .filter(({attempts}) => attempts[0].answer)

async function frozen(count) {
  const set = withCases(count, 'kept')
  await freeze(set)
  return set
}

/**
 * `prepare` gives a workspace to copy. `holds(set, done)` checks it, where `done` says that the command reported
 * success. `reply` serves the model or agent, of whose calls a stop may waste `inFlight`.
 */
export const JOBS = {
  generate: {
    prepare: () => folderWith({...faqFiles(), 'casemill.yaml': ''}),
    reply: (body) => ({content: drafter(body), delay: 30}),
    inFlight: AT_ONCE,
    args: (url) =>
      `generate docs --model openai:mock --base-url ${url} --mix factual --count 40 --seed 1 --fill --concurrency ${AT_ONCE}`,
    holds: (set, done) => assert.ok(done ? set.cases().length === 40 : set.cases().length <= 40),
  },
  import: {
    prepare() {
      const {root} = withCases(0).workspace
      const rows = Array.from({length: CASES}, (_, index) => `Is room ${index} free?,Room ${index} is free.\n`)
      writeFiles(root, {'set.csv': `question,answer\n${rows.join('')}`})
      return root
    },
    args: () => 'import set.csv',
    holds: (set, done) => wholeOrNone(set.cases().length, CASES, done),
  },
  case: {
    prepare: () => withCases(10 * CASES, 'pending').workspace.root,
    args: () => 'case keep --all',
    holds(set, done) {
      assert.equal(set.cases().length, 10 * CASES)
      wholeOrNone(set.cases().filter(({status}) => status === 'kept').length, 10 * CASES, done)
    },
  },
  export: {
    prepare: () => withCases(CASES, 'kept').workspace.root,
    args: () => 'export',
    async holds(set, done) {
      wholeOrNone(versionNames(set).length, 1, done)
      for (const version of versionNames(set)) assert.deepEqual(await verifyVersion(set, version), {version, ok: true})
    },
  },
  run: {
    prepare: async () => (await frozen(40)).workspace.root,
    reply: () => ({content: 'You get 20 days.', delay: 20}),
    inFlight: AT_ONCE,
    args(url, set) {
      const [run] = listRuns(set)
      if (run) return run.manifest.state === 'finished' ? 'status' : 'run --resume'
      return `run --agent ${url} --scorers fact_match --concurrency ${AT_ONCE}`
    },
    holds: (set, done) => assert.ok(done ? answersIn(set).length === 40 : answersIn(set).length <= 40),
  },
  'publish delta': {
    async prepare() {
      const set = await frozen(CASES)
      set.commit('drop', {cases: [{...set.get('c00'), status: 'dropped'}]})
      await freeze(set)
      return set.workspace.root
    },
    args: () => 'publish delta table',
    holds({workspace}, done) {
      const table = path.join(workspace.root, 'table')
      const {stamps, files} = readLog(table)
      const versions = stamps.map(({version}) => version)
      assert.deepEqual(versions, ['v1', 'v2'].slice(0, done ? 2 : versions.length))
      const published = [...files].map((file) => fs.readFileSync(path.join(table, file)))
      const last = versions.slice(-1).map((it) => path.join(workspace.root, 'evals/main/versions', it, 'cases.parquet'))
      assert.deepEqual(
        published,
        last.map((file) => fs.readFileSync(file)),
      )
    },
  },
}

export function copyOf(root, copy = folderWith()) {
  fs.cpSync(root, copy, {recursive: true})
  return copy
}

/** Checks a stopped command's workspace, runs the command again, and checks that nothing saved was lost. */
export async function recovers(job, root, reportedDone, runAgain) {
  const stopped = openSet(root)
  await job.holds(stopped, reportedDone)
  const {code, stderr} = await runAgain()
  assert.equal(code, 0, stderr)
  const finished = openSet(root)
  await job.holds(finished, true)
  assert.deepEqual(
    stopped.cases().filter(({id}) => !finished.get(id)),
    [],
  )
  assert.deepEqual(finished.journal.orphans(), [])
}
