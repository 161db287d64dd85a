import {Incomplete, InputError} from '../base/errors.js'
import {caseId} from '../case/case.js'
import {detectLanguage} from '../text/language.js'
import {normalized} from '../text/printable.js'
import type {AgentUnderTest} from './agents/open.js'
import type {Reply} from './reply.js'

/** What each metric must see of an agent. The others need only its answer. */
const NEEDS: {part: string; shown: (reply: Reply) => boolean; metrics: string[]}[] = [
  {
    part: 'tool calls',
    shown: ({steps}) => steps !== null,
    metrics: [
      'allowed_calls',
      'conversation',
      'tool_selection',
      'tool_precision',
      'tool_order',
      'step_efficiency',
      'trajectory',
    ],
  },
  {
    part: "tool calls' arguments",
    shown: ({steps}) => steps?.every((step) => step.arguments !== null) ?? false,
    metrics: ['tool_arguments'],
  },
  {
    part: 'retrieved passages',
    shown: ({retrieved}) => retrieved !== null,
    metrics: ['retrieval_recall', 'chunk_relevance'],
  },
  {
    part: 'retrieved passages or tool results',
    shown: ({retrieved, steps}) => retrieved !== null || (steps ?? []).some(({result}) => result !== null),
    metrics: ['groundedness'],
  },
  {part: 'route', shown: ({routes}) => routes !== null, metrics: ['route']},
  {part: 'SQL', shown: ({sql}) => sql !== null, metrics: ['sql_contains']},
]

export interface MetricSupport {
  allowed: string[]
  /** Metrics that would stay unscored, by what the reply doesn't show. */
  blocked: {lacks: string; metrics: string[]}[]
}

/** One question. The agent's failure is thrown, since there is no run for it to be a part of. */
export async function askOnce(
  subject: AgentUnderTest,
  typed: string,
  signal?: AbortSignal,
): Promise<{question: string; latency_ms: number | null; first_token_ms?: number} & Reply> {
  const question = normalized(typed).trim()
  if (!question) throw new InputError('usage', 'The question is empty. Give it in quotes: casemill ask "QUESTION"')
  const messages = [{role: 'user', content: question}]
  const asked = {id: caseId(), language: detectLanguage(question), messages, tags: {}}
  const {reply, error, ...timing} = await subject.answer(asked, 1, signal)
  if (!reply) throw new Incomplete('agent_failed', `The agent failed. ${error.message}`)
  return {question, ...reply, ...timing}
}

/** Which of these metrics could be scored on replies like this one. */
export function metricSupport(reply: Reply, names: readonly string[]): MetricSupport {
  const blocked = NEEDS.filter(({shown}) => !shown(reply))
    .map(({part, metrics}) => ({lacks: part, metrics: metrics.filter((name) => names.includes(name))}))
    .filter(({metrics}) => metrics.length > 0)
  return {allowed: names.filter((name) => !blocked.some(({metrics}) => metrics.includes(name))), blocked}
}
