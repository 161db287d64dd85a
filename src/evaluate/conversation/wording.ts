import {z} from 'zod'
import type {Templates} from '../../workspace/templates.js'

const wordingSchema = z.strictObject({
  play: z.string(),
  check: z.string(),
  script: z.record(z.enum(['yes', 'affirm', 'wait', 'goal', 'unknown', 'no_change', 'no_extra']), z.string()),
  judges: z.record(z.enum(['whole', 'refuses']), z.string()),
})

export type UserWording = z.infer<typeof wordingSchema>

export function userWordingFile(templates: Templates, language: string): string {
  return templates.localized('prompts/*/user.yaml', language)
}

/** What the simulated user is told or says, and what judges are told about a scenario. */
export function userWording(templates: Templates, language: string): UserWording {
  return templates.yaml(userWordingFile(templates, language), wordingSchema)
}
