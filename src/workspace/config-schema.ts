import {z} from 'zod'
import {languageName} from '../text/language.js'
import {agentSchema} from './agent-schema.js'

export const DEFAULT_WEBHOOK_ENV = 'CASEMILL_WEBHOOK_URL'

const text = z.string().trim().min(1)

/** One value where a list is due is a list of one. */
function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.preprocess((value) => (value === undefined ? [] : [value].flat()), z.array(item)).default([])
}

/** Whether a source lives somewhere other than in a local file. */
export function isAddress(path: string): boolean {
  return /^(?:databricks|mcp):/.test(path)
}

const sourceSchema = z.preprocess(
  (value) => (typeof value === 'string' || typeof value === 'number' ? {path: String(value)} : value),
  z.strictObject({
    /** A file, folder or glob, or an address that starts with `databricks:` or `mcp:`. */
    path: text.transform((path) => (isAddress(path) ? path : path.replaceAll('\\', '/'))),
    encoding: text.optional(),
    /** The sub-agent that owns this source. */
    route: text.optional(),
    /** What a spreadsheet is, where we would guess wrong. */
    kind: z.enum(['table', 'prose']).optional(),
    description: text.optional(),
    /** What each column means, by `column` or `table.column`. */
    columns: z.record(z.string(), text).optional(),
    /** Columns that no model sees and no question uses, named the same way. */
    hide: z.preprocess((value) => [value].flat(), z.array(text)).optional(),
    /** Columns to use although they hold personal data. */
    show: z.preprocess((value) => [value].flat(), z.array(text)).optional(),
    /** How to read `01/02/2026` and `1.234`, where the file doesn't show. */
    date_order: z.enum(['dmy', 'mdy', 'ymd']).optional(),
    decimal: z.enum(['.', ',']).optional(),
    /** The environment variable that holds an MCP server's bearer token. */
    token_env: text.optional(),
  }),
)

const languageSchema = z
  .string()
  .transform((code) => code.toLowerCase().replace(/[-_].*/, ''))
  .refine(languageName, 'must be a language code, such as en or ko')

/** US dollars for a million tokens. */
const priceSchema = z.strictObject({
  input: z.number().nonnegative(),
  output: z.number().nonnegative(),
  cached_input: z.number().nonnegative().optional(),
})

/** `0.8` or `80%` as a number from 0 to 1. */
export function parseShare(typed: unknown): number | undefined {
  const [, digits, percent] = /^(\d*\.?\d+)\s*(%?)$/.exec(String(typed).trim()) ?? []
  const share = Number(percent ? `${digits}e-2` : digits)
  return share <= 1 ? share : undefined
}

/** The least mean of each metric. */
const thresholdsSchema = z.record(
  z.string(),
  z.preprocess((value) => parseShare(value) ?? NaN, z.number('must be a share from 0 to 1, such as 0.8 or 80%')),
)

/** `default` sends none, and leaves it to the server. */
const effortSchema = z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'default'])
export type ReasoningEffort = z.infer<typeof effortSchema>

export const configSchema = z.strictObject({
  agent: agentSchema.default({}),
  sources: listOf(sourceSchema),
  /** Of new questions and of the review screen. Without it, each question follows its document. */
  language: languageSchema.optional(),
  model: text.optional(),
  checker: text.optional(),
  /** The model that judges answers. By default, `model`. */
  judge: text.optional(),
  base_url: text.optional(),
  concurrency: z.int().min(1).max(256).optional(),
  timeout_seconds: z.number().positive().max(86_400).optional(),
  /** For every model, or by a model's id. */
  reasoning_effort: z
    .union(
      [effortSchema, z.record(z.string(), effortSchema)],
      `must be one of ${effortSchema.options.join(', ')}, or give one of them for each model`,
    )
    .optional(),
  prices: z.record(z.string(), priceSchema).default({}),
  count: z.int().min(1).max(100_000).default(80),
  mix: z.record(z.string(), z.number().nonnegative()).optional(),
  personas: listOf(text),
  question_guidelines: listOf(text),
  like: text.optional(),
  /** The name of the agent's tool that runs SQL. */
  sql_tool: text.default('query_sql'),
  /** The metrics of a run. With none named, all of them. */
  scorers: listOf(text),
  /** JavaScript modules, each of which adds a metric. */
  custom_scorers: listOf(text),
  /** What groundedness is judged on when the agent shows neither passages nor tool results. */
  groundedness_fallback: z.enum(['none', 'evidence']).default('none'),
  /** What the gate asks of a run. They take the place of all the default thresholds. */
  thresholds: thresholdsSchema.optional(),
  /** Further thresholds, each on the cases of one category. Apart, because `safety` is a metric and a category. */
  category_thresholds: z.record(z.string(), thresholdsSchema).default({}),
  /** The same for the cases of one sub-agent. */
  route_thresholds: z.record(z.string(), thresholdsSchema).default({}),
  /** The most seconds that the 95th percentile of the agent's replies may take. */
  max_latency: z.number().positive().optional(),
  min_cases: z.int().min(1).default(50),
  /** The environment variable that holds the webhook's address, which is a secret. */
  webhook_env: text
    .regex(/^[A-Za-z_]\w*$/, 'must name an environment variable that holds the address, such as SLACK_WEBHOOK_URL')
    .default(DEFAULT_WEBHOOK_ENV),
})

export type Config = z.infer<typeof configSchema>
export type Source = z.infer<typeof sourceSchema>
export type Price = z.infer<typeof priceSchema>

export function parseLanguage(code: string): string | undefined {
  return languageSchema.safeParse(code).data
}
