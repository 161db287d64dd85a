// What the page may send. Nothing else reaches a session.
import {z} from 'zod'
import {InputError} from '../../base/errors.js'
import {BEHAVIORS, STATUSES} from '../../case/schema.js'
import {VERDICTS} from '../../dataset/runs/grades.js'
import type {GradingRequest, ReviewRequest} from '../../review/protocol.js'
import type {ReviewQuery} from '../../review/query-protocol.js'

const text = z.string()
const texts = z.array(text)
const worded = text.regex(/\S/, 'must not be empty')

const filter = z.object({
  status: z.array(z.enum(STATUSES)).optional(),
  category: texts.optional(),
  tag: z.array(text.regex(/^\s*[^\s:=]/, 'must be NAME or NAME=VALUE')).optional(),
  document: text.optional(),
  search: text.max(500).optional(),
})

const shown = z.object({id: text, seen: text})
const scope = z.enum(['case', 'category', 'dataset'])
const nonce = text.max(200).optional()

const wording = z.object({
  question: text,
  answer: text,
  facts: texts,
  sql: text.optional(),
  toolCalls: text.optional(),
  brief: z.object({goal: text, persona: text, knows: text, later: text, confirm: text, max_turns: text}).optional(),
  category: text.optional(),
  behavior: z.enum(BEHAVIORS).optional(),
  turns: z.array(z.object({role: worded, content: text})).optional(),
  guidelines: texts.optional(),
  evidence: z.array(z.object({uri: text, text, start: z.int().nonnegative().optional()})).optional(),
})

const caseChange = z.discriminatedUnion('type', [
  z.object({type: z.literal('edit'), wording: wording.partial()}),
  z.object({type: z.literal('form'), text}),
  z.object({type: z.literal('add'), category: text, wording, nonce: worded}),
])

export const reviewRequest: z.ZodType<ReviewRequest> = z.object({
  action: z.discriminatedUnion('type', [
    z.object({type: z.enum(['show', 'keep', 'drop', 'skip', 'next', 'previous', 'pending'])}),
    z.object({type: z.literal('filter'), filter}),
    z.object({type: z.literal('open'), id: text}),
    z.object({type: z.literal('reason'), reason: worded, event: text}),
    z.object({type: z.literal('undo'), event: text}),
    ...caseChange.options,
    z.object({
      type: z.literal('guideline'),
      text: worded,
      on: z.boolean(),
      scope: scope.optional(),
      replaces: z.object({text, scope}).optional(),
    }),
    z.object({type: z.literal('resolve'), field: text.optional(), side: z.int()}),
    z.object({
      type: z.literal('bulk'),
      verb: z.enum(['keep', 'drop', 'guideline']),
      count: z.int(),
      text: text.optional(),
      cases: z.array(shown).optional(),
      scope: scope.optional(),
    }),
  ]),
  shown: shown.optional(),
  filter: filter.optional(),
  nonce,
})

export const reviewQuery: z.ZodType<ReviewQuery> = z.discriminatedUnion('type', [
  z.object({type: z.literal('preview'), action: caseChange, shown: shown.optional()}),
  z.object({type: z.literal('draft'), question: text, category: text.optional(), document: text.optional()}),
  z.object({type: z.literal('sources'), search: text.max(500)}),
  z.object({type: z.literal('document'), uri: text}),
  z.object({
    type: z.literal('list'),
    filter,
    offset: z.int().nonnegative().optional(),
    limit: z.int().positive().max(500).optional(),
  }),
  z.object({type: z.literal('gaps')}),
])

export const gradingRequest: z.ZodType<GradingRequest> = z.object({
  action: z.discriminatedUnion('type', [
    z.object({type: z.enum(['show', 'skip', 'next', 'previous', 'restart'])}),
    z.object({type: z.literal('guideline'), scope: scope.optional()}),
    z.object({type: z.literal('grade'), verdict: z.enum(VERDICTS)}),
    z.object({type: z.literal('remark'), comment: text.optional(), corrected_answer: text.optional()}),
    z.object({type: z.literal('undo'), undoable: z.int()}),
  ]),
  shown: z.object({run: text, key: text.optional()}).optional(),
  nonce,
})

export function checked<T>(schema: z.ZodType<T>, body: unknown): T {
  const {data, error} = schema.safeParse(body)
  if (!error) return data
  const [issue] = error.issues
  throw new InputError('bad_request', `The request can't be read (${issue?.path.join('.')}: ${issue?.message}).`)
}
