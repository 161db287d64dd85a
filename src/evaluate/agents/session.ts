import {randomUUID} from 'node:crypto'
import {unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {firstText, isObject, objectIn} from '../../base/json.js'
import {plural} from '../../base/wording.js'
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import type {AgentConfig} from '../../workspace/agent-schema.js'
import {jsonPath} from '../replies/parts.js'

export const SESSION_PLACEHOLDER = /\{\{\s*session\s*\}\}/g

export function mentionsSession(setting: unknown): boolean {
  return JSON.stringify(setting ?? '').search(SESSION_PLACEHOLDER) >= 0
}

/** What `{{session}}` stands for in one conversation. */
export class Session {
  /** Nothing before the first reply, where the agent makes the id. */
  id: string | number | undefined

  constructor(private readonly config: AgentConfig) {
    // LangGraph's server takes only a UUID.
    this.id = config.response?.session ? undefined : randomUUID()
  }

  /**
   * Takes over the id in a reply. A server that doesn't know ours may start a session of its own and return that under
   * the same key, and would then forget every turn.
   */
  follow(body: unknown): void {
    this.id = this.idIn(body) ?? this.idInEvents(body) ?? this.id
  }

  private idIn(value: unknown): Session['id'] {
    const {response, request} = this.config
    const returned = response?.session
      ? [jsonPath(response.session)(value)].flat()
      : sessionKeysIn(request).map((key) => objectIn(value)[key])
    return returned.find((id) => typeof id === 'number') ?? firstText(...returned)
  }

  /** A value that differs from event to event names the event, and not the session. */
  private idInEvents(body: unknown): Session['id'] {
    const events = Object.values(objectIn(objectIn(body).stream)).flat()
    const ids = unique(events.map((event) => this.idIn(event))).filter((id) => id !== undefined && id !== this.id)
    return ids.length === 1 ? ids[0] : undefined
  }
}

export function checkSessions(config: AgentConfig): void {
  if (!config.response?.session || sendsSession(config)) return
  throw new InputError(
    'bad_config',
    'agent.response.session in casemill.yaml reads an id that is never sent back. Put "{{session}}" in agent.request, in agent.headers or in the address.',
  )
}

/** What an agent that is sent one turn at a time may never learn of these cases. */
export function historyWarnings(cases: readonly Case[], config: AgentConfig): string[] {
  const count = (has: (roles: string[]) => boolean): number =>
    cases.filter(({messages}) => has(messages.map(({role}) => role))).length
  const hasTurns = (it: Case): boolean => isScenario(it) || it.messages.filter(({role}) => role === 'user').length > 1
  const long = sendsSession(config) ? 0 : cases.filter(hasTurns).length
  const prefaced = count((roles) => roles[0] !== 'user' || roles.includes('system'))
  return [
    long > 0 &&
      `${plural(long, 'case has', 'cases have')} several turns. They are sent one at a time, and nothing tells the agent that they belong together. Put "{{session}}", "{{history}}" or "{{messages}}" in agent.request.`,
    prefaced > 0 &&
      `${plural(prefaced, 'case has', 'cases have')} a system message, or one before the user's first, and agent.request sends only the user's turns. Put "{{history}}" or "{{messages}}" in it to send them all.`,
  ].filter((warning) => typeof warning === 'string')
}

export function sendsSession({target, headers, request}: AgentConfig): boolean {
  return mentionsSession([target, headers, request])
}

function sessionKeysIn(template: unknown): string[] {
  return Object.entries(objectIn(template)).flatMap(([key, value]) => {
    if (isObject(value)) return sessionKeysIn(value)
    return mentionsSession(value) && /session|thread|conversation|chat/i.test(key) ? key : []
  })
}
