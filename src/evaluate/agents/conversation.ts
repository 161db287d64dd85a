import type {Message} from '../../case/schema.js'
import {AgentFailure, type Answer} from '../reply.js'
import type {Agent, AskContext, Question} from './agent.js'
import type {Session} from './session.js'

export interface ConversationSettings extends Pick<AskContext, 'repeat' | 'writes' | 'wantsTurns'> {
  session: Session
  /** For each turn. */
  timeoutSeconds: number
  signal?: AbortSignal
}

/**
 * One talk with an agent, whether that keeps the earlier turns itself or is sent them each time. Its methods return a
 * reply or the agent's error, and throw only what should stop a run, such as a wrong key or Ctrl-C.
 */
export class Conversation {
  /** What both sides have said. */
  readonly messages: Message[] = []

  constructor(
    private readonly agent: Agent,
    private readonly about: Omit<Question, 'messages'>,
    private readonly settings: ConversationSettings,
  ) {}

  get mayWrite(): boolean {
    return this.settings.writes
  }

  get sessionId(): Session['id'] {
    return this.settings.session.id
  }

  /** Whether the agent remembers the earlier turns itself. */
  get keepsSession(): boolean {
    return this.agent.takesOneTurn ?? false
  }

  /** Takes up a conversation that another process began. */
  resume(messages: readonly Message[], session: Session['id']): void {
    this.messages.push(...messages)
    this.settings.session.id = session
  }

  /** Sends one more turn of the user's. Ctrl-C waits for one that `mustFinish`, since its write would go unseen. */
  say(content: string, mustFinish = false): Promise<Answer> {
    this.messages.push({role: 'user', content})
    return this.ask(mustFinish)
  }

  /**
   * Opens with a case's messages, and gives the answer to the last. An agent that keeps its own history gets the user's
   * turns one at a time, and its own replies take the place of those in the case.
   */
  async open(messages: readonly Message[]): Promise<Answer> {
    if (!this.agent.takesOneTurn) {
      this.messages.push(...messages.map(({role, content}) => ({role, content})))
      return this.ask()
    }
    const turns = messages.filter(({role}) => role === 'user').map(({content}) => content)
    for (const [index, turn] of turns.slice(0, -1).entries()) {
      const {error, latency_ms} = await this.say(turn)
      if (error) return {latency_ms, error: {...error, message: `In turn ${index + 1}: ${error.message}`}}
    }
    return this.say(turns.at(-1) ?? '')
  }

  private async ask(mustFinish = false): Promise<Answer> {
    const {agent} = this
    const {timeoutSeconds, signal: interrupt, ...asking} = this.settings
    const signal = mustFinish ? undefined : interrupt
    const {repeat, session} = asking
    const question = {...this.about, messages: [...this.messages]}
    const deadline = new AbortController()
    const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000)
    const start = performance.now()
    let end: number | undefined
    const onReplied = (): void => {
      end = performance.now()
      clearTimeout(timer)
    }
    const latency = (): number | null =>
      agent.recordedLatency ? agent.recordedLatency(question, repeat) : Math.round((end ?? performance.now()) - start)
    const timing: Pick<Answer, 'first_token_ms'> = {}
    const onFirstToken = (at: number): void => void (timing.first_token_ms = Math.round(at - start))
    try {
      if (agent.takesOneTurn && session.id === undefined && this.messages.length > 1) throw noSession()
      const either = AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])])
      const reply = await agent.ask(question, {...asking, onFirstToken, onReplied, signal: either})
      this.messages.push({role: 'assistant', content: reply.answer})
      return {latency_ms: latency(), ...timing, reply}
    } catch (error) {
      const failure = deadline.signal.aborted && !signal?.aborted ? timedOut(timeoutSeconds) : error
      if (!(failure instanceof AgentFailure)) throw failure
      return {latency_ms: latency(), error: {code: failure.code, message: failure.message}}
    } finally {
      clearTimeout(timer)
    }
  }
}

function timedOut(seconds: number): AgentFailure {
  return new AgentFailure('timeout', `No reply within ${seconds} s. --timeout sets the limit.`)
}

function noSession(): AgentFailure {
  return new AgentFailure(
    'no_session',
    'The reply to the first turn has no id where agent.response.session in casemill.yaml points, so the next turn would have started a new conversation.',
  )
}
