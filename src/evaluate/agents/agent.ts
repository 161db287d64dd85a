import type {Case} from '../../case/schema.js'
import type {Model} from '../../models/model.js'
import type {StoredModel, Servers} from '../../models/servers.js'
import type {ProtocolName} from '../../workspace/agent-schema.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {ReplyReader} from '../replies/read.js'
import type {Reply} from '../reply.js'
import type {Session} from './session.js'

export const MAX_REPLY_BYTES = 8 * 2 ** 20

/** All that an agent may know of a case. It never sees what is expected. */
export type Question = Pick<Case, 'id' | 'language' | 'messages' | 'tags'>

export interface AskContext {
  /** From 1. */
  repeat: number
  /** The question may make the agent change something, so it must not be sent twice. */
  writes: boolean
  /** A recording of several turns is wanted turn by turn. */
  wantsTurns?: boolean
  /** Fires on Ctrl-C, and when the time is up. */
  signal: AbortSignal
  /** The same for every turn of one conversation. */
  session: Session
  /** Takes the `performance.now()` at which a stream's first text arrived. */
  onFirstToken(at: number): void
  /** Stops the clock, where more is to be fetched after the agent has replied. */
  onReplied(): void
}

export interface Agent {
  /** Fit to print and to store: it holds no secret. */
  readonly name: string
  readonly protocol?: ProtocolName
  /** The server that answers, where the name doesn't say. It is stored too. */
  readonly address?: string
  /** Says where the questions and documents go, where the name doesn't. */
  readonly note?: string
  /** Where the usual ones don't suit. The config's win. */
  readonly limits?: {concurrency?: number; timeoutSeconds?: number}
  /** Only a question's last turn reaches it, so it is asked once for each of the user's turns. */
  readonly takesOneTurn?: boolean
  /** It ties a conversation's turns together by itself, so the config's session doesn't apply. */
  readonly ownsSession?: boolean
  /** What went wrong beside the answers so far. */
  warnings?(): string[]
  /** Sees all the questions before any is asked, and returns warnings. */
  prepare?(questions: readonly Question[], repeat: number): string[]
  /**
   * Throws AgentFailure when this question got no answer, and a CasemillError, which stops the run, when no other
   * would get one either.
   */
  ask(question: Question, asking: AskContext): Promise<Reply>
  /** For an answer that was given earlier, the time that it took then. */
  recordedLatency?(question: Question, repeat: number): number | null
}

export interface AgentSettings {
  workspace: Workspace
  /** Whether the user named the agent, rather than the config. */
  isTyped: boolean
  /** Where a relative path or a command starts from. */
  folder: string
  /** From `--protocol`. It wins over the config's protocol and request. */
  protocol?: ProtocolName
  servers: Servers
  /** The agent's model in the run that is being resumed. */
  earlier?: StoredModel
  reader: ReplyReader
  /** Opens a model by its id, or else the workspace's. Nothing for `rules`. */
  openModel(id?: string, earlier?: StoredModel): Promise<Model | undefined>
}

export interface AgentKind {
  kind: string
  /** How it is written, for messages. */
  form: string
  /** It can change nothing, so no case is held back from it. */
  isHarmless?: boolean
  matches(target: string): boolean
  /** Asks nothing yet. */
  open(target: string, settings: AgentSettings): Agent | Promise<Agent>
}

/** What follows `exec:` or `file:`. */
export function afterPrefix(target: string): string {
  return target.slice(target.indexOf(':') + 1).trim()
}
