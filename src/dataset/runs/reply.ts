// What an agent said and did, whatever its protocol. Throughout, `[]` means "none" and null means "we can't see".
import {z} from 'zod'

/** One top-level tool call. */
export const stepSchema = z.object({
  /** The dataset's name for the tool, after the config's mapping. */
  tool: z.string(),
  /** Null where the agent names the tool and hides the arguments. */
  arguments: z.record(z.string(), z.unknown()).nullable(),
  /** What the tool returned, as text. */
  result: z.string().nullable(),
  /** The protocol marks the result as an error. */
  failed: z.boolean().optional(),
  /** The agent asked for approval of this call. It counts as the intended call, and was never approved. */
  approval_request: z.boolean().optional(),
  /** What the agent thought or said just before the call. */
  reasoning: z.string().optional(),
  /** In a conversation, the turn in which the call was made, from 1. */
  turn: z.int().min(1).optional(),
})

/** A passage that the agent retrieved. `doc_uri` is as the agent spells it; `content` is empty if it gave only that. */
export const retrievedSchema = z.object({doc_uri: z.string().nullable(), content: z.string()})

/** A source that the reply cites in a field of its own. Those named in the answer's text are not listed. */
export const citationSchema = z.object({doc_uri: z.string(), title: z.string().optional()})

/** How a conversation ended. The user `strayed` if they left their brief, and an agent's error leaves it `broken`. */
export const ENDINGS = ['goal', 'refusal', 'max_turns', 'strayed', 'recorded', 'broken'] as const

/** A talk with a simulated user. The reply around it holds the calls of all its turns, and their answers joined. */
const conversationSchema = z.object({
  /** `agrees` marks a line with which the user let the agent act. */
  turns: z.array(z.object({user: z.string(), agrees: z.boolean().optional(), answer: z.string()})),
  ending: z.enum(ENDINGS),
  /** Why a failure might be the user's doing. */
  doubt: z.string().optional(),
})

export const TRAIL_PARTS = ['steps', 'retrieved', 'routes', 'sql'] as const

export const replySchema = z.object({
  answer: z.string(),
  steps: z.array(stepSchema).nullable(),
  retrieved: z.array(retrievedSchema).nullable(),
  citations: z.array(citationSchema),
  /** The sub-agents that the question was handed to, in order. */
  routes: z.array(z.string()).nullable(),
  /** The queries found in tool calls and their outputs, in order. */
  sql: z.array(z.string()).nullable(),
  tokens: z.object({input: z.number(), output: z.number()}).nullable(),
  /** Parts that are null only because the reply doesn't mention them. `loadResults` settles what that means. */
  unmentioned: z.array(z.enum(TRAIL_PARTS)).optional(),
  conversation: conversationSchema.optional(),
})

/** The agent timed out, crashed, or sent what can't be read. The case has failed. */
const agentErrorSchema = z.object({
  code: z.string(),
  message: z.string(),
  /** The conversation up to the failure. Its last turn has no answer. */
  before: replySchema.optional(),
})

/** An agent that streams has a time to its first token. */
const timing = {latency_ms: z.number().nullable(), first_token_ms: z.number().optional()}

/** One try at one case: it has a `reply` or an `error`. Recorded answers may have no latency. */
export const answerSchema = z.union([
  z.object({...timing, reply: replySchema, error: z.undefined().optional()}),
  z.object({...timing, error: agentErrorSchema, reply: z.undefined().optional()}),
])

export type Step = z.infer<typeof stepSchema>
export type Retrieved = z.infer<typeof retrievedSchema>
export type Citation = z.infer<typeof citationSchema>
export type Ending = (typeof ENDINGS)[number]
export type Reply = z.infer<typeof replySchema>
export type Answer = z.infer<typeof answerSchema>
