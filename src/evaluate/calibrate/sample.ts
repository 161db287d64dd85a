import type {Case} from '../../case/schema.js'
import type {RunManifest} from '../../dataset/runs/manifest.js'
import {ALLOWED_CALLS, CONVERSATION} from '../outcome.js'
import type {Reply} from '../reply.js'
import type {Score} from '../scorer.js'

const ACTIONS = [CONVERSATION, 'tool_selection', 'tool_arguments', ALLOWED_CALLS]

/** An answer with a person's verdict on it. */
export interface GradedSample {
  /** A case's id, or a file's line. */
  id: string
  testCase: Case
  reply: Reply
  /** On the answer as a whole. */
  passed: boolean | undefined
  /** Verdicts for single judges, which come before that one. */
  byMetric?: ReadonlyMap<string, boolean>
  comment?: string
  corrected?: string
  /** What the run gave it. */
  scores?: ReadonlyMap<string, Score>
}

export interface Samples {
  /** `grades`, or the name of the labelled file. */
  source: string
  run?: {id: string; manifest: RunManifest}
  samples: GradedSample[]
  /** Answers on which the experts disagree. They are left out. */
  disputed: string[]
  skipped: {line: number; reason: string}[]
}

export function humanVerdict({byMetric, passed}: GradedSample, metric: string): boolean | undefined {
  return byMetric?.get(metric) ?? passed
}

/** A conversation that an expert failed, and that code fails for what the agent did. The grade says nothing of its words. */
export function failsForActions({reply, passed, scores}: GradedSample): boolean {
  const hasFailed = (score: Score | undefined): boolean => score?.status === 'scored' && score.value < 1
  return reply.conversation !== undefined && passed === false && ACTIONS.some((name) => hasFailed(scores?.get(name)))
}
