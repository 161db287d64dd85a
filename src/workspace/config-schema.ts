import {z} from 'zod'
import {languageName} from '../text/language.js'

const text = z.string().trim().min(1)

/** One value where a list is due is a list of one. */
function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.preprocess((value) => (value === undefined ? [] : [value].flat()), z.array(item)).default([])
}

const sourceSchema = z.preprocess(
  (value) => (typeof value === 'string' || typeof value === 'number' ? {path: String(value)} : value),
  z.strictObject({path: text.transform((path) => path.replaceAll('\\', '/')), encoding: text.optional()}),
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

export const configSchema = z.strictObject({
  agent: z.strictObject({description: text.optional()}).default({}),
  sources: listOf(sourceSchema),
  /** Of new questions and of the review screen. Without it, each question follows its document. */
  language: languageSchema.optional(),
  model: text.optional(),
  checker: text.optional(),
  base_url: text.optional(),
  concurrency: z.int().min(1).max(256).optional(),
  timeout_seconds: z.number().positive().max(86_400).optional(),
  prices: z.record(z.string(), priceSchema).default({}),
  count: z.int().min(1).max(100_000).default(80),
  mix: z.record(z.string(), z.number().nonnegative()).optional(),
  personas: listOf(text),
  question_guidelines: listOf(text),
  like: text.optional(),
})

export type Config = z.infer<typeof configSchema>
export type Source = z.infer<typeof sourceSchema>
export type Price = z.infer<typeof priceSchema>

export function parseLanguage(code: string): string | undefined {
  return languageSchema.safeParse(code).data
}
