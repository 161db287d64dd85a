import fs from 'node:fs'
import {unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {didYouMean} from '../../base/wording.js'
import type {Case} from '../../case/schema.js'
import type {RunManifest} from '../../dataset/runs/manifest.js'
import {Servers} from '../../models/servers.js'
import {backoff, pause, TRIES_ON_FAULT} from '../../remote/retry.js'
import type {AgentConfig} from '../../workspace/agent-schema.js'
import {commandPermission, isUrlTarget, variablesIn} from '../../workspace/permissions.js'
import type {Workspace} from '../../workspace/workspace.js'
import {ReplyReader} from '../replies/read.js'
import type {Answer} from '../reply.js'
import {caseWrites} from '../writing-cases.js'
import type {Agent, AgentSettings, Question} from './agent.js'
import {Conversation} from './conversation.js'
import {AGENT_KINDS} from './registry.js'
import {checkSessions, historyWarnings, sendsSession, Session} from './session.js'

const DEFAULT_CONCURRENCY = 8
const DEFAULT_TIMEOUT_SECONDS = 120
/** Faults of the way to the agent, such as a gateway's. A 500 is the agent's own, and a 503 has been waited out. */
const TRANSIENT = /^(?:dropped|http_(?:408|502|504|52\d))$/

export interface AgentOptions extends Pick<AgentSettings, 'protocol' | 'earlier' | 'openModel'> {
  /** By default, as the environment and the config name them. */
  servers?: Servers
  /** As typed in `cwd`. Without it, the config's. */
  target?: string
  cwd: string
  concurrency?: number
  timeoutSeconds?: number
}

/** An agent of any kind, with its limits. */
export class AgentUnderTest {
  constructor(
    private readonly agent: Agent,
    readonly identity: RunManifest['agent'],
    readonly concurrency: number,
    private readonly timeoutSeconds: number,
    private readonly writes: (testCase: Case | Question) => Promise<boolean>,
    private readonly config: AgentConfig,
  ) {}

  /** For the first line of output. */
  get description(): string {
    const {name, protocol, note} = this.agent
    return [name, protocol && `${protocol} protocol`, note].filter(Boolean).join(', ')
  }

  /** Its answers were given earlier, so no user can reply to them. */
  get isRecorded(): boolean {
    return this.agent.recordedLatency !== undefined
  }

  /** Whether a turn reaches it with those before it, or with a session that connects them. */
  get connectsTurns(): boolean {
    return !this.agent.takesOneTurn || Boolean(this.agent.ownsSession) || sendsSession(this.config)
  }

  /** Warnings about these cases. */
  prepare(cases: readonly Case[], repeat: number): string[] {
    const own = this.agent.prepare?.(cases.map(questionFrom), repeat) ?? []
    return this.agent.takesOneTurn && !this.agent.ownsSession ? [...own, ...historyWarnings(cases, this.config)] : own
  }

  /** Warnings about the answers so far. */
  warnings(): string[] {
    return this.agent.warnings?.() ?? []
  }

  /** A reply or the agent's error. Throws only what should stop a run, such as a wrong key or Ctrl-C. */
  answer(testCase: Case | Question, repeat = 1, signal?: AbortSignal, wantsTurns = false): Promise<Answer> {
    return this.converse(testCase, (conversation) => conversation.open(testCase.messages), repeat, signal, wantsTurns)
  }

  /**
   * Gives `talk` a new conversation. If that ends in a passing fault, `talk` starts over in another, since the agent
   * may remember half a turn.
   */
  async converse<Result extends Answer>(
    testCase: Case | Question,
    talk: (conversation: Conversation) => Promise<Result>,
    repeat = 1,
    signal?: AbortSignal,
    wantsTurns = false,
  ): Promise<Result> {
    const writes = await this.writes(testCase)
    for (let tries = 1; ; tries++) {
      const settings = {
        repeat,
        writes,
        wantsTurns,
        signal,
        session: new Session(this.config),
        timeoutSeconds: this.timeoutSeconds,
      }
      const answer = await talk(new Conversation(this.agent, questionFrom(testCase), settings))
      if (writes || tries >= TRIES_ON_FAULT || !TRANSIENT.test(answer.error?.code ?? '')) return answer
      await pause(backoff(tries), signal)
    }
  }
}

/** `cases` only lend the names of their routes, by which calls of sub-agents are recognised. */
export async function openAgent(
  workspace: Workspace,
  options: AgentOptions,
  cases: readonly Case[] = [],
): Promise<AgentUnderTest> {
  const {config, root} = workspace
  const target = options.target?.trim() || config.agent.target
  const found = target && AGENT_KINDS.find((kind) => kind.matches(target))
  if (!found) throw unknownAgent(target)

  const isTyped = Boolean(options.target?.trim())
  if (!isTyped) workspace.trust.require(commandPermission(target))

  const routes = unique([
    ...config.sources.flatMap(({route}) => route ?? []),
    ...cases.flatMap(({expectations}) => expectations.expected_routes ?? []),
  ])
  const folder = options.target ? options.cwd : root
  const servers = options.servers ?? new Servers(workspace)
  const reader = new ReplyReader(config, routes)
  const agent = await found.open(target, {...options, workspace, isTyped, folder, servers, reader})
  const sessions = agent.ownsSession ? {} : {...config.agent, target}
  if (agent.takesOneTurn) checkSessions(sessions)
  const {name, protocol, address} = agent
  if (needsOwner(workspace, name)) workspace.trust.remember(['agent', name, fs.realpathSync(folder)])
  return new AgentUnderTest(
    agent,
    {kind: found.kind, name, ...(protocol && {protocol}), ...(address && {address})},
    options.concurrency ?? config.agent.concurrency ?? agent.limits?.concurrency ?? DEFAULT_CONCURRENCY,
    options.timeoutSeconds ?? config.agent.timeout_seconds ?? agent.limits?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
    // Nothing is known of a question that was only typed.
    async (asked) => !found.isHarmless && (!('expectations' in asked) || caseWrites(asked, workspace)),
    sessions,
  )
}

/**
 * Whether the agent that a stored run names may be opened. A run arrives with a cloned repository, so its command or
 * its address gets to run, or gets a credential, only if this user has opened that agent here before.
 */
export function mayReopen(workspace: Workspace, name: string): boolean {
  return !needsOwner(workspace, name) || workspace.trust.remembers(['agent', name, workspace.root])
}

function needsOwner({config}: Workspace, target: string): boolean {
  const sendsCredential = variablesIn(target).length > 0 || config.agent.headers !== undefined
  return commandPermission(target) !== undefined || (isUrlTarget(target) && sendsCredential)
}

/** The cases that may make this agent change something. A run asks them only with `--allow-writes`. */
export async function writingCases(
  workspace: Workspace,
  {target}: Pick<AgentOptions, 'target'>,
  cases: readonly Case[],
): Promise<Set<Case>> {
  const named = target?.trim() || workspace.config.agent.target || ''
  if (AGENT_KINDS.find((kind) => kind.matches(named))?.isHarmless) return new Set()
  const writes = await Promise.all(cases.map((testCase) => caseWrites(testCase, workspace)))
  return new Set(cases.filter((_, index) => writes[index]))
}

function questionFrom({id, language, messages, tags}: Question): Question {
  return {id, language, tags, messages: messages.map(({role, content}) => ({role, content}))}
}

/** What was typed is not repeated, since it may hold a key. */
function unknownAgent(target: string | undefined): InputError {
  const forms = AGENT_KINDS.map(({form}) => form).join(', ')
  if (!target) {
    return new InputError('no_agent', `Name the agent with --agent, or as agent.target in casemill.yaml: ${forms}.`)
  }
  const prefix = target.split(':')[0] ?? ''
  const hint = didYouMean(
    prefix,
    ['builtin', 'databricks', 'exec', 'file', 'genie'].filter((name) => name !== prefix),
  )
  return new InputError('bad_agent', `That names no agent.${hint} Use ${forms}. A URL starts with http:// or https://.`)
}
