import {InputError} from '../../base/errors.js'
import {sameValue} from '../../base/hash.js'
import {loadResults} from '../../dataset/runs/results.js'
import {listRuns, type Run} from '../../dataset/runs/store.js'
import {resolveVersionName} from '../../dataset/versions/resolve.js'
import type {DatasetPlace} from '../../dataset/versions/store.js'
import {PROTOCOL_NAMES} from '../../workspace/agent-schema.js'
import type {Workspace} from '../../workspace/workspace.js'
import {mayReopen, openAgent, type AgentOptions} from '../agents/open.js'
import {HIDDEN} from '../agents/secrets.js'
import {SCRIPT} from '../conversation/script-user.js'
import {
  describeScoring,
  NO_JUDGE,
  openRunScorers,
  openUser,
  requireKnownServer,
  type RunJob,
  type RunOptions,
} from './job.js'

/** The latest unfinished run. What isn't named again is as it was; what is must be the same. */
export async function resumeRun(workspace: Workspace, dataset: DatasetPlace, options: RunOptions): Promise<RunJob> {
  const run = latestUnfinished(dataset, options.version)
  const {manifest} = run
  const differs = (what: string, advice: string): InputError =>
    new InputError('run_differs', `Run ${run.id} was started with ${what}, and can't go on with another. ${advice}`)
  if (options.repeat !== undefined && options.repeat !== manifest.repeat) {
    throw differs(`--repeat ${manifest.repeat}`, 'Leave out --repeat, or --resume.')
  }

  const requireServer = (model: string, stored: string | undefined, found: string | undefined): void => {
    if (stored === undefined) requireKnownServer(run, model, found, options.agent.servers)
    else if (stored !== found) {
      throw differs(`${model} at ${stored}`, `Here it is at ${found}. Name the same server, or leave out --resume.`)
    }
  }

  const asBefore = {
    judge: options.judge ?? manifest.judge ?? NO_JUDGE,
    scorers: options.scorers ?? manifest.scorers.map(({name}) => name),
  }
  const panel = await openRunScorers(workspace, {...options, ...asBefore}, run)
  const {judge, scorers} = describeScoring(panel)
  const rescore = `To score its answers anew, run: casemill run --rescore ${run.id}`
  if (judge !== manifest.judge) throw differs(manifest.judge ? `the judge ${manifest.judge}` : 'no judge', rescore)
  if (judge) requireServer(judge, manifest.judge_address, panel.judge?.address)
  if (!sameValue(scorers, manifest.scorers)) throw differs('one set of scorers and prompts', rescore)

  const results = loadResults(run)
  const cases = results.map((result) => result.case)
  const isAnswered = results.every(({attempts}) => attempts.every(({answer}) => answer))
  if (isAnswered && !options.agent.target) return {workspace, run, subject: undefined, warnings: [], ...panel}

  const subject = await openAgent(workspace, agentAsBefore(workspace, run, options.agent), cases)
  const {address, ...agent} = manifest.agent
  if (!sameValue({...subject.identity, address: undefined}, agent)) {
    throw differs(`the agent ${agent.name}`, 'Give the same --agent, --model and --protocol, or leave out --resume.')
  }
  requireServer(modelIn(agent.name), address, subject.identity.address)
  const user = await openUser(subject.isRecorded ? [] : cases, options, panel, run)
  if (manifest.user && (user?.id ?? SCRIPT) !== manifest.user) {
    throw differs(`${manifest.user} as the user`, 'Leave out --user, or --resume.')
  }
  if (user) requireServer(user.id, manifest.user_address, user.address)
  return {workspace, run, subject, user, warnings: subject.prepare(cases, manifest.repeat), ...panel}
}

function latestUnfinished(dataset: DatasetPlace, typedVersion: string | undefined): Run {
  const version = typedVersion && resolveVersionName(dataset, typedVersion)
  const run = listRuns(dataset).findLast(
    ({manifest}) => manifest.state === 'unfinished' && (!version || manifest.version === version),
  )
  if (run) return run
  throw new InputError(
    'nothing_to_resume',
    `Dataset "${dataset.name}" has no unfinished run${version ? ` of ${version}` : ''}. To start one, leave out --resume.`,
  )
}

/** A stored name is the agent's target too, unless a part of it had to be hidden. */
function agentAsBefore(workspace: Workspace, {id, manifest: {agent}}: Run, given: AgentOptions): AgentOptions {
  const protocol = given.protocol ?? PROTOCOL_NAMES.find((name) => name === agent.protocol)
  const options = {...given, protocol, earlier: {id: modelIn(agent.name), address: agent.address}}
  if (given.target || agent.name.includes(HIDDEN) || agent.name === workspace.config.agent.target) return options
  const target = agent.kind === 'builtin' ? 'builtin' : agent.name.trim()
  if (mayReopen(workspace, target)) return {...options, target, cwd: workspace.root}
  throw new InputError(
    'untrusted',
    `Run ${id} names the agent ${JSON.stringify(agent.name)}, which you haven't run from this folder. A stored run can't start a command or get a credential by itself. To go on with that agent, name it with --agent.`,
  )
}

function modelIn(agentName: string): string {
  return agentName.replace(/^builtin with /, '')
}
