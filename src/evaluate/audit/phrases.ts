import {z} from 'zod'
import type {Templates} from '../../workspace/templates.js'

const texts = z.array(z.string()).min(1)
const rewrites = z.array(z.tuple([z.string().transform((pattern) => new RegExp(pattern, 'm')), z.string()]))
const phrasesSchema = z.strictObject({
  refusals: texts,
  questions_back: texts,
  assurances: texts,
  inventions: texts,
  asides: texts,
  leaks: texts,
  negations: rewrites,
  // A workspace's file may lack these, and then has no such replies.
  opposites: rewrites.default([]),
  units: rewrites.default([]),
  yes_and_no: rewrites.default([]),
  rewordings: rewrites.default([]),
  number_spellings: rewrites.default([]),
  despite_refusal: z.array(z.string()).default([]),
  wordy: z.array(z.string()).default([]),
  paraphrase: z.string().optional(),
  closed_book: z.string(),
  reasons: z.strictObject({catches_nothing: z.string(), fails_right_answer: z.string(), needs_no_sources: z.string()}),
})

const turnsSchema = z.strictObject({
  ...{ask: z.string(), propose: z.string(), agree: z.string(), noted: z.string(), done: z.string()},
  ...{
    unchanged: z.string(),
    thanks: z.string(),
    goodbye: z.string(),
    stall: z.string(),
    wait: z.string(),
    refusals: texts,
  },
})

export type AuditPhrases = z.infer<typeof phrasesSchema> & {turns: z.infer<typeof turnsSchema>}

export function phrasesFor(language: string, templates: Templates): AuditPhrases {
  return {
    ...templates.yaml(templates.localized('patterns/audit.*.yaml', language), phrasesSchema),
    turns: templates.yaml(templates.localized('patterns/audit-turns.*.yaml', language), turnsSchema),
  }
}
