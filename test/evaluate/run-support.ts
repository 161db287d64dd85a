import {stringify} from 'yaml'
import {loadResults} from '../../src/dataset/runs/results.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {openAgent} from '../../src/evaluate/agents/open.js'
import {resumeRun} from '../../src/evaluate/run/resume.js'
import {carryOut} from '../../src/evaluate/run/runner.js'
import {startRescore, startRun} from '../../src/evaluate/run/start.js'
import {Servers} from '../../src/models/servers.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {aCase, setWith} from '../support/cases.js'
import {folderWith} from '../support/folders.js'

/** `c00`, `c01`…, which ask `Question 0?`, `Question 1?`… and expect "20 days". */
export function numberedCases(count, fields = () => ({})) {
  return Array.from({length: count}, (_, index) =>
    aCase({id: `c${String(index).padStart(2, '0')}`, question: `Question ${index}?`, ...fields(index)}),
  )
}

export const numberAsked = ({messages, input}) => Number(/\d+/.exec((messages ?? input).at(-1).content))

/** A workspace with these cases as v1. `run`, `resume` and `rescore` take a run's options, with `judge` as a Model. */
export async function versionOf(cases, {config = {}, files = {}} = {}) {
  const set = setWith(cases, folderWith({'casemill.yaml': stringify(config), ...files}))
  await freeze(set, {includePending: true})
  const {workspace} = set
  const optionsOf = ({target, protocol, concurrency, timeoutSeconds, judge, user, ...rest}) => ({
    ...rest,
    agent: {
      target,
      protocol,
      concurrency,
      timeoutSeconds,
      cwd: workspace.root,
      openModel: async (id) => (id && id === user?.id ? user : judge),
    },
    judge: judge?.id,
    user: user?.id ?? user,
  })
  return {
    set,
    root: workspace.root,
    run: async (options, watch) => carryOut(await startRun(workspace, set, optionsOf(options)), watch),
    resume: async (options = {}) => carryOut(await resumeRun(workspace, set, optionsOf(options))),
    rescore: async (run, options) => carryOut(await startRescore(workspace, set, run, optionsOf(options))),
    results: (run) => loadResults(resolveRun(set, run)),
  }
}

/** Opens an agent in a new workspace, and gives `ask(question)` for its answer. */
export async function agentAt(target, {config = {}, files = {}, model, baseUrl, ...options} = {}) {
  const workspace = Workspace.at(folderWith({'casemill.yaml': stringify(config), ...files}))
  const servers = new Servers(workspace, {baseUrl})
  const subject = await openAgent(workspace, {
    target,
    cwd: workspace.root,
    servers,
    openModel: async () => model,
    ...options,
  })
  const ask = (question = 'How much leave?', fields = {}, repeat = 1) =>
    subject.answer(aCase({question, ...fields}), repeat)
  return {subject, ask, root: workspace.root}
}
