import {z} from 'zod'

export const STATUSES = ['pending', 'kept', 'dropped'] as const
export const BEHAVIORS = ['answer', 'decline', 'clarify', 'correct'] as const

const text = z.string().regex(/\S/, 'must not be empty')
const strings = z.array(z.string())

export const messageSchema = z.looseObject({role: text, content: z.string()})

export const evidenceSchema = z.looseObject({
  doc_uri: z.string(),
  /** The exact quote. It is the anchor; the offsets hold only for the text with `text_hash`. */
  content: z.string(),
  locator: z.string().optional(),
  start: z.int().nonnegative().optional(),
  end: z.int().nonnegative().optional(),
  text_hash: z.string().optional(),
  file_hash: z.string().optional(),
  prefix: z.string().optional(),
  suffix: z.string().optional(),
})

/** An absent key means "not tested". */
export const expectationsSchema = z.looseObject({
  expected_response: z.string().optional(),
  expected_facts: strings.optional(),
  /** The answer to each reading of an ambiguous question. An agent that gives them all needn't ask back. */
  expected_readings: strings.optional(),
  guidelines: z.array(text).optional(),
  expected_response_contains: strings.optional(),
  expected_tools: strings.optional(),
  expected_tool_calls: z
    .array(
      z.looseObject({
        name: text,
        arguments: z.record(z.string(), z.unknown()).optional(),
        /** The names of the arguments, or of fields within them, that come from a look-up. Read it with `lookedUpOf`. */
        looked_up: z.unknown().optional(),
      }),
    )
    .optional(),
  forbidden_tools: strings.optional(),
  expected_routes: strings.optional(),
  max_steps: z.int32().nonnegative().optional(),
  expected_sql: z.string().optional(),
  expected_sql_contains: strings.optional(),
  expected_result: z
    .looseObject({columns: strings, types: strings, rows: z.array(z.array(z.unknown())), ordered: z.boolean()})
    .optional(),
  as_of: z.string().optional(),
  /** The simulated user's brief. Read it with `scenarioOf`. */
  scenario: z.unknown().optional(),
})

export const originSchema = z.looseObject({
  /** `generated`, `manual`, `imported` or `harvested`. */
  kind: text,
  model: z.string().optional(),
  /** A short hash of the prompt or patterns that wrote the case. */
  template: z.string().optional(),
  job: z.string().optional(),
  /** The rule that wrote it, so that review can teach which rules to use less. */
  rule: z.string().optional(),
  /** For a `multi_route` case, the ids of the cases that it joins. */
  parts: strings.optional(),
  /** For an imported case, the name of its file. */
  file: z.string().optional(),
  /** For a harvested case, where its request was logged. */
  request: z.string().optional(),
})

/** The tags that casemill writes and reads. Users may add any others. */
export type Tags = Record<string, string> & {
  /** Which kind of its category a case is, such as `typos` for `edge`. */
  variant?: string
  /** Who the question was written for, from the config's `personas`. */
  persona?: string
  /** Present if the case expects a tool that changes something. */
  writes?: string
  /** The argument that a tool case leaves out on purpose. */
  missing?: string
  /** Why a logged request was harvested. */
  harvest?: string
  /** A reviewer's comment from the workbook. */
  comment?: string
  /** The reason that a reviewer gave in the workbook for a case that they kept. */
  reason?: string
}

const tagsSchema: z.ZodType<Tags> = z.record(z.string(), z.string())

export const caseSchema = z.looseObject({
  id: text,
  category: text,
  status: z.enum(STATUSES),
  language: text,
  messages: z
    .array(messageSchema)
    .refine((messages) => messages.some((it) => it.role === 'user' && it.content.trim()), 'must hold a question'),
  behavior: z.enum(BEHAVIORS),
  expectations: expectationsSchema,
  evidence: z.array(evidenceSchema),
  /** Other passages that hold the same answer. Each section of them earns the marks that the evidence would. */
  alternative_evidence: z.array(evidenceSchema).optional(),
  tags: tagsSchema,
  origin: originSchema,
  depends_on: z.array(z.looseObject({kind: text, uri: text, hash: text})).optional(),
  /** Doubts that a check raised. A pending case with flags comes first in review, beside their `quotes`. */
  flags: z
    .array(z.looseObject({code: text, message: z.string(), quotes: z.array(evidenceSchema).optional()}))
    .optional(),
  drop_reason: z.string().optional(),
})

export type Case = z.infer<typeof caseSchema>
export type Status = Case['status']
export type Behavior = Case['behavior']
export type Message = z.infer<typeof messageSchema>
export type Evidence = z.infer<typeof evidenceSchema>
export type Expectations = z.infer<typeof expectationsSchema>
export type Origin = z.infer<typeof originSchema>
export type Flag = NonNullable<Case['flags']>[number]

/** A guideline for many cases. Its scope is `dataset` or `category:NAME`. */
export interface SharedGuideline {
  id: string
  text: string
  scope: string
}

/** The first thing wrong with a would-be case, as `path: what`; nothing if it is sound. */
export function caseProblem(value: unknown): string | undefined {
  const issue = caseSchema.safeParse(value).error?.issues[0]
  return issue && `${issue.path.join('.')}: ${issue.message}`
}
