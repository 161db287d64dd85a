// The brief of a simulated user: what they want, what they know, and what they say later.
import {z} from 'zod'
import type {Case} from './schema.js'

export const SCENARIO = 'scenario'
export const DEFAULT_MAX_TURNS = 10
export const MOST_TURNS = 50

const text = z.string().regex(/\S/, 'must not be empty')
const knowledge = z.record(text, z.unknown())

const laterLineSchema = z.strictObject({
  /** In place of the first "yes", or once the request before it is settled. */
  when: z.enum(['asked_to_confirm', 'done']),
  say: text,
  /** What the user knows from then on. It replaces a value of the same name. */
  knows: knowledge.optional(),
})

export const scenarioSchema = z.strictObject({
  goal: text,
  persona: z.string().optional(),
  /** Told only when the agent asks. */
  knows: knowledge.optional(),
  /** A change of mind or a further request, in the order in which they come. */
  later: z.array(laterLineSchema).optional(),
  /** False where the agent may write without asking the user to confirm. */
  confirm: z.boolean().optional(),
  /** How often the user speaks, with the opening line. */
  max_turns: z.int().min(1).max(MOST_TURNS).optional(),
})

export type Scenario = z.infer<typeof scenarioSchema>
export type LaterLine = z.infer<typeof laterLineSchema>

/**
 * The case's brief. On a case of another category it is what the user answers if the agent asks back. Expectations
 * take any key, so a stored `scenario` of another shape is the user's own, and no brief.
 */
export function scenarioOf({expectations}: Pick<Case, 'expectations'>): Scenario | undefined {
  return expectations.scenario === undefined ? undefined : scenarioSchema.safeParse(expectations.scenario).data
}

/** Whether the whole conversation is the test. */
export function isScenario(testCase: Pick<Case, 'category' | 'expectations'>): boolean {
  return testCase.category === SCENARIO && scenarioOf(testCase) !== undefined
}

/** The first thing wrong with a would-be brief, as `scenario.path: what`; nothing if it is sound. */
export function scenarioProblem(value: unknown): string | undefined {
  const issue = scenarioSchema.safeParse(value).error?.issues[0]
  return issue && `${[SCENARIO, ...issue.path].join('.')}: ${issue.message}`
}
