import type {Cause} from '../cause.js'
import type {DiagnosisContext} from '../context.js'
import type {Failure} from '../failure.js'
import {agentError} from './agent-error.js'
import {wrongArguments} from './arguments.js'
import {answeredOutOfScope, notClarified, premiseAccepted, refusedInScope, unsafe} from './behavior.js'
import {irrelevantChunks, misledByChunks} from './chunks.js'
import {CONVERSATION_CAUSES} from './conversation.js'
import {generation, offTopic, untraced} from './generation.js'
import {guidelineBroken, other, uncited} from './manner.js'
import {notRetrieved} from './retrieval.js'
import {wrongRoute} from './route.js'
import {misreportedResult, wrongSql} from './sql.js'
import {ignoredResult, needlessSteps} from './steps.js'
import {staleCase, tooLiteral} from './test-faults.js'
import {missingTool, unexpectedWrite, wrongTool} from './tools.js'

/** In the order in which an agent works, since an early fault brings on the later ones. The first that fits is the cause. */
export const CAUSES: readonly Cause[] = [
  agentError,
  unsafe,
  ...CONVERSATION_CAUSES,
  unexpectedWrite,
  staleCase,
  answeredOutOfScope,
  notClarified,
  wrongRoute,
  missingTool,
  wrongTool,
  wrongArguments,
  notRetrieved,
  refusedInScope,
  misreportedResult,
  wrongSql,
  ignoredResult,
  premiseAccepted,
  misledByChunks,
  offTopic,
  generation,
  untraced,
  needlessSteps,
  guidelineBroken,
  uncited,
  tooLiteral,
  irrelevantChunks,
  other,
]

export function causeOf(failure: Failure, context: DiagnosisContext): Cause {
  return CAUSES.find((cause) => cause.fits(failure, context)) ?? other
}
