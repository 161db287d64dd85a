import {today} from '../../base/day.js'
import {InputError} from '../../base/errors.js'
import type {Case} from '../../case/schema.js'
import {isPurged, withoutText} from '../../dataset/runs/purge.js'
import {createRun} from '../../dataset/runs/recorder.js'
import {loadResults} from '../../dataset/runs/results.js'
import {resolveRun} from '../../dataset/runs/store.js'
import {resolveVersion} from '../../dataset/versions/resolve.js'
import {loadCases, type DatasetPlace} from '../../dataset/versions/store.js'
import {WorkingSet} from '../../dataset/working-set.js'
import type {Workspace} from '../../workspace/workspace.js'
import {openAgent, writingCases} from '../agents/open.js'
import {
  describeScoring,
  describeUser,
  openRunScorers,
  openUser,
  planCases,
  type RunJob,
  type RunOptions,
} from './job.js'
import {selectForRun} from './selection.js'

interface CasesToRun {
  version: ReturnType<typeof resolveVersion>
  /** Every case of the version. */
  whole: Case[]
  cases: Case[]
  /** Those that the filters chose, and that write. */
  heldBack: Case[]
  selection: string | undefined
}

export async function casesToRun(
  workspace: Workspace,
  dataset: DatasetPlace,
  options: RunOptions,
): Promise<CasesToRun> {
  const version = resolveVersion(dataset, options.version)
  const {journal} = new WorkingSet(workspace, dataset.name)
  const whole = loadCases(version).map((it) => (journal.isPurged('case', it.id) ? withoutText(it) : it))
  const {cases: all, selection} = selectForRun(dataset, whole, options.filters)
  const heldBack = options.allowWrites ? new Set() : await writingCases(workspace, options.agent, all)
  const mayRun = (testCase: Case): boolean => !heldBack.has(testCase)
  const cases = all.filter(mayRun)
  if (cases.length === 0) {
    throw new InputError(
      'only_writes',
      `Every case of ${version.name} asks the agent to change something. If this agent is safe to ask, add --allow-writes.`,
    )
  }
  return {version, whole, cases, heldBack: all.filter((testCase) => !mayRun(testCase)), selection}
}

/** A new run of a version. Nothing is stored until the agent, the judge and the scorers are known to be sound. */
export async function startRun(workspace: Workspace, dataset: DatasetPlace, options: RunOptions): Promise<RunJob> {
  const {version, whole, cases, heldBack, selection} = await casesToRun(workspace, dataset, options)
  const {repeat = 1} = options
  const panel = await openRunScorers(workspace, options)
  const subject = await openAgent(workspace, options.agent, whole)
  const played = subject.isRecorded ? [] : cases
  const user = await openUser(played, options, panel)
  const warnings = subject.prepare(
    cases.filter((it) => !isPurged(it)),
    repeat,
  )
  const plan = {
    version: version.name,
    digest: version.manifest.digest,
    agent: subject.identity,
    ...describeScoring(panel),
    ...describeUser(played, user),
    repeat,
    date: today(),
    skipped: heldBack.map(({id}) => ({case: id, reason: 'writes'})),
    selection,
  }
  return {workspace, run: createRun(dataset, plan, planCases(cases, panel)), subject, user, warnings, ...panel}
}

/** A new run that holds another's cases and answers, and none of its scores. The agent is not called. */
export async function startRescore(
  workspace: Workspace,
  dataset: DatasetPlace,
  typed: string,
  options: RunOptions,
): Promise<RunJob> {
  const source = resolveRun(dataset, typed)
  const results = loadResults(source)
  const panel = await openRunScorers(workspace, options, source)
  const {version, digest, agent, user, user_address, repeat, date, skipped, selection} = source.manifest
  const plan = {
    version,
    digest,
    agent,
    ...describeScoring(panel),
    user,
    user_address,
    repeat,
    date,
    skipped,
    selection,
    rescored_from: source.id,
  }
  const cases = results.map((result) => result.case)
  const run = createRun(dataset, plan, planCases(cases, panel), results)
  return {workspace, run, subject: undefined, warnings: [], ...panel}
}
