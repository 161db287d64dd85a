import {Flags, type Interfaces} from '@oclif/core'
import type {AgentOptions} from '../../../evaluate/agents/open.js'
import type {RunOptions} from '../../../evaluate/run/job.js'
import {PROTOCOL_NAMES} from '../../../workspace/agent-schema.js'
import type {Workspace} from '../../../workspace/workspace.js'
import {repeatable} from '../cases/flags.js'
import {chooseModel} from '../choose-model.js'
import {callFlags, type Models} from '../models.js'
import {mlflowFlags} from '../../report/flags.js'

const LONGEST_TIMEOUT_SECONDS = 86_400

export const seconds = Flags.custom<number>({
  parse: (typed) => {
    const value = Number(typed.replace(/s$/, ''))
    return value > 0 && value <= LONGEST_TIMEOUT_SECONDS
      ? Promise.resolve(value)
      : Promise.reject(new Error(`"${typed}" is not a number of seconds up to a day, such as 60.`))
  },
})

export const agentFlags = {
  agent: Flags.string({
    summary:
      "A URL, databricks:ENDPOINT, databricks:apps/NAME, genie:SPACE_ID, a model, exec:COMMAND, file:ANSWERS.jsonl or builtin. By default the config's.",
    helpValue: 'AGENT',
  }),
  protocol: Flags.option({summary: 'How the agent is asked.', options: PROTOCOL_NAMES})(),
  timeout: seconds({summary: 'How long one reply may take. By default, 120.', helpValue: 'SECONDS'}),
  model: Flags.string({
    summary: "The builtin agent's model, and the default judge. By default the config's.",
    helpValue: 'MODEL',
  }),
  'base-url': callFlags['base-url'],
}

const part = {exclusive: ['resume', 'rescore'], helpGroup: 'FILTER'}
const names = {...part, ...repeatable, helpValue: 'NAME', delimiter: ','} as const

export const runFlags = {
  ...agentFlags,
  category: Flags.string({summary: 'Run only this category. A partial run never passes the gate.', ...names}),
  route: Flags.string({summary: 'Run only the cases for this sub-agent.', ...names}),
  tag: Flags.string({summary: 'Run only the cases with this tag.', helpValue: 'NAME=VALUE', ...part, ...repeatable}),
  failed: Flags.string({summary: 'Run only the cases that failed in this run.', helpValue: 'RUN', ...part}),
  judge: Flags.string({summary: "The model that judges, or none. By default the config's.", helpValue: 'MODEL'}),
  user: Flags.string({
    summary:
      'The model that plays the user in conversations, or script. By default the judge, and without one the script.',
    helpValue: 'MODEL',
    exclusive: ['rescore'],
  }),
  scorers: Flags.string({
    summary: "The metrics to score. By default the config's, else all but the explaining judges.",
    helpValue: 'a,b',
    delimiter: ',',
    ...repeatable,
  }),
  repeat: Flags.integer({summary: 'Ask each case this many times, and average.', min: 1, max: 100, helpValue: 'N'}),
  'allow-writes': Flags.boolean({summary: 'Also run the cases that ask the agent to change things.'}),
  'dry-run': Flags.boolean({
    summary: 'Show the cases, calls and cost. Nothing is sent or stored.',
    exclusive: ['resume'],
  }),
  resume: Flags.boolean({summary: 'Continue the latest unfinished run.'}),
  rescore: Flags.string({
    summary: "Score a run's answers again, as a new run, without calling the agent.",
    helpValue: 'RUN',
    exclusive: ['resume', 'agent', 'protocol', 'repeat', 'allow-writes'],
  }),
  ...callFlags,
  ...mlflowFlags,
}

type Parsed<T> = Omit<Interfaces.InferredFlags<T>, 'json'>

export function agentOptions(workspace: Workspace, flags: Parsed<typeof agentFlags>, models: Models): AgentOptions {
  return {
    target: flags.agent,
    cwd: process.cwd(),
    protocol: flags.protocol,
    servers: models.servers,
    timeoutSeconds: flags.timeout,
    openModel: async (id, earlier) => models.open(id ?? (await chooseModel(workspace, flags.model, false)), earlier),
  }
}

export function runOptions(workspace: Workspace, flags: Parsed<typeof runFlags>, models: Models): RunOptions {
  return {
    agent: {...agentOptions(workspace, flags, models), concurrency: flags.concurrency},
    judge: flags.judge,
    user: flags.user,
    scorers: flags.scorers,
    repeat: flags.repeat,
    allowWrites: flags['allow-writes'],
    filters: {category: flags.category, route: flags.route, tag: flags.tag, failed: flags.failed},
  }
}
