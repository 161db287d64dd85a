// Answers that an expert graded. A judge is shown them, to learn how strict to be.
import {z} from 'zod'
import type {Templates} from '../../workspace/templates.js'

const exampleSchema = z.strictObject({
  question: z.string(),
  answer: z.string(),
  /** What the answer was graded against: the expected answer, or the sources. */
  reference: z.string().optional(),
  passed: z.boolean(),
  comment: z.string().optional(),
})
const fileSchema = z.strictObject({examples: z.array(exampleSchema).default([])})

export type GradedExample = z.infer<typeof exampleSchema>

/** Under the workspace's `templates/`. One file serves every language. */
export function examplesFile(judge: string): string {
  return `judge-examples/${judge}.yaml`
}

export function readExamples(templates: Templates, judge: string): GradedExample[] {
  return templates.has(examplesFile(judge)) ? templates.yaml(examplesFile(judge), fileSchema).examples : []
}
