import {z} from 'zod'

export const PROTOCOL_NAMES = ['chat', 'chat-agent', 'responses'] as const
export type ProtocolName = (typeof PROTOCOL_NAMES)[number]

const RESPONSE_PARTS = [
  'answer',
  'steps',
  'messages',
  'retrieved',
  'citations',
  'routes',
  'sql',
  'trace',
  'session',
] as const

const text = z.string().trim().min(1)

/** The `agent:` section of the config. */
export const agentSchema = z.strictObject({
  description: text.optional(),
  /** What `--agent` takes. */
  target: text.optional(),
  protocol: z.enum(PROTOCOL_NAMES).optional(),
  /** A value may name environment variables, as in `Bearer ${AGENT_TOKEN}`, and `{{session}}`. */
  headers: z.record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), z.coerce.string()).optional(),
  /** The body to send, with `{{question}}`, `{{messages}}`, `{{history}}`, `{{session}}`, `{{language}}` or `{{id}}` in its texts. */
  request: z.record(z.string(), z.unknown()).optional(),
  /** The JSON path of each part of the reply. */
  response: z.partialRecord(z.enum(RESPONSE_PARTS), text).optional(),
  /** The dataset's name for each of the agent's tools or sub-agents. */
  tool_names: z.record(z.string(), text).optional(),
  /** Whether a call of each tool changes something, where its definition or its name misleads. */
  writes: z.record(z.string(), z.boolean()).optional(),
  /** Whether a reply that lists no tool calls made none. By default the run's other replies decide. */
  shows_steps: z.boolean().optional(),
  /** False if it may write in a scenario without asking the user to confirm. A scenario's own `confirm` wins. */
  confirms: z.boolean().optional(),
  concurrency: z.int().min(1).max(256).optional(),
  timeout_seconds: z.number().positive().max(86_400).optional(),
})

export type AgentConfig = z.infer<typeof agentSchema>
