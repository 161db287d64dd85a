// The body that asks an agent one question.
import {InputError} from '../../base/errors.js'
import {isObject} from '../../base/json.js'
import {didYouMean} from '../../base/wording.js'
import {earlierMessages, questionOf} from '../../case/case.js'
import type {ProtocolName} from '../../workspace/agent-schema.js'
import type {AgentSettings, Question} from './agent.js'
import type {Session} from './session.js'

export type RequestBuilder = (question: Question, session: Session) => object

export interface RequestForm {
  write: RequestBuilder
  protocol?: ProtocolName
  /** It has no place for earlier turns. */
  takesOneTurn?: boolean
}

export const PROTOCOLS: Record<ProtocolName, RequestBuilder> = {
  chat: ({messages}) => ({messages}),
  'chat-agent': ({messages}) => ({messages}),
  responses: ({messages}) => ({input: messages}),
}

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g
const VALUES = new Map<string, (question: Question, session: Session) => unknown>([
  ['question', questionOf],
  ['messages', ({messages}) => messages],
  ['history', earlierMessages],
  ['session', (_, {id}) => id],
  ['language', ({language}) => language],
  ['id', ({id}) => id],
])

/** The form of request that the user chose, if any: by `--protocol`, else by the config's template or protocol. */
export function chosenRequest(settings: AgentSettings): RequestForm | undefined {
  const {request, protocol: configured} = settings.workspace.config.agent
  if (request && !settings.protocol) return templateForm(request)
  const protocol = settings.protocol ?? configured
  return protocol && {write: PROTOCOLS[protocol], protocol}
}

function templateForm(template: object): RequestForm {
  const names = Array.from(JSON.stringify(template).matchAll(PLACEHOLDER), ([, name = '']) => name)
  const unknown = names.find((name) => !VALUES.has(name))
  if (unknown !== undefined) {
    const known = [...VALUES.keys()]
    throw badTemplate(`has {{${unknown}}}, which is none of ${known.join(', ')}.${didYouMean(unknown, known)}`)
  }
  if (!names.includes('question') && !names.includes('messages')) {
    throw badTemplate('never sends the question. Put "{{question}}" or "{{messages}}" in it, in quotes.')
  }
  return {
    write: (question, session) => filled(template, (name) => VALUES.get(name)?.(question, session)) as object,
    takesOneTurn: !names.includes('messages') && !names.includes('history'),
  }
}

/** Values go into the parsed template, so no question can change the body's shape. */
function filled(node: unknown, valueOf: (name: string) => unknown): unknown {
  if (Array.isArray(node)) return node.map((item) => filled(item, valueOf))
  if (isObject(node)) return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, filled(item, valueOf)]))
  if (typeof node !== 'string') return node
  const [first] = node.matchAll(PLACEHOLDER)
  if (first?.[0] === node) return valueOf(first[1] ?? '')
  return node.replace(PLACEHOLDER, (_, name: string) => {
    const value = valueOf(name) ?? ''
    return typeof value === 'string' ? value : JSON.stringify(value)
  })
}

function badTemplate(problem: string): InputError {
  return new InputError('bad_config', `agent.request in casemill.yaml ${problem}`)
}
