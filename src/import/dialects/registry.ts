import {autorag} from './autorag.js'
import {casemill} from './casemill.js'
import {databricks} from './databricks.js'
import {deepeval} from './deepeval.js'
import type {ImportDialect, Sample} from './dialect.js'
import {langfuse, langsmith, phoenix} from './examples.js'
import {giskard} from './giskard.js'
import {mlflow} from './mlflow.js'
import {promptfoo} from './promptfoo.js'
import {ragas} from './ragas.js'
import {deepevalConversations, mlflowSimulator, tauBench} from './simulations.js'
import {alpaca, sharegpt} from './training-sets.js'

const DIALECTS: ImportDialect[] = [
  casemill,
  promptfoo,
  langfuse,
  phoenix,
  langsmith,
  mlflowSimulator,
  mlflow,
  databricks,
  autorag,
  giskard,
  ragas,
  tauBench,
  alpaca,
  sharegpt,
  deepevalConversations,
  deepeval,
]

/** Hand-kept sheets and flat trajectory rows need only the glossary. */
const PLAIN: ImportDialect = {name: 'plain', recognises: () => true}

/** The first dialect that knows these columns. */
export function dialectOf(sample: Sample): ImportDialect {
  const names = new Set(sample.columns)
  return DIALECTS.find((dialect) => dialect.recognises((column) => names.has(column), sample)) ?? PLAIN
}
