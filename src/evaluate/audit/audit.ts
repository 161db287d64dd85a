// Would this set fail a broken agent, and pass a right one?
import {groupBy, unique} from '../../base/collections.js'
import {InputError, Interrupted} from '../../base/errors.js'
import {inParallel} from '../../base/parallel.js'
import type {Case} from '../../case/schema.js'
import type {Workspace} from '../../workspace/workspace.js'
import {openContext} from '../context.js'
import type {RunScorers} from '../run/job.js'
import {allowedCalls} from '../scorers/allowed-calls.js'
import {expectsAnAnswer} from '../scorers/expected.js'
import {auditCaseOf, type AuditCase} from './audit-case.js'
import {AuditScorer} from './examiner.js'
import type {WrongMaterial} from './fault.js'
import {findingsOf, type AuditFindings} from './findings.js'
import {tryCase, type Trial} from './trial.js'
import {wrongQueryOf} from './wrong-query.js'

export interface AuditOptions extends RunScorers {
  seed?: number
  signal?: AbortSignal
  onProgress?: (progress: {done: number; total: number}) => void
}

/** `cases` have their guidelines resolved. No agent is called, and the same seed plants the same faults. */
export async function audit(
  workspace: Workspace,
  cases: readonly Case[],
  options: AuditOptions,
): Promise<AuditFindings> {
  const {judge, seed = 1, signal, onProgress} = options
  if (cases.length === 0)
    throw new InputError('no_cases', 'There is no case to audit. To make some, run: casemill generate')
  // As in a run, a forbidden call or an unexpected write counts, whichever scorers were asked for.
  const scorers = unique([...options.scorers, allowedCalls])
  const needsJudge = scorers.find((scorer) => scorer.needsJudge)
  if (needsJudge && !judge) {
    throw new InputError(
      'no_judge',
      `The scorer ${needsJudge.name} needs a model. Name one with --judge, or leave it out of --scorers.`,
    )
  }

  const context = openContext(workspace, {judge, signal})
  try {
    const auditCases = await Promise.all(cases.map((testCase) => auditCaseOf(testCase, context)))
    const setup = {examiner: new AuditScorer(context), scorers, material: materialOf(auditCases), model: judge, seed}
    const trials = new Map<AuditCase, Trial>()
    await inParallel(auditCases, judge?.concurrency ?? 1, async (auditCase) => {
      // Code scorers never wait, so Ctrl-C and the progress bar need this turn of the event loop.
      await new Promise(setImmediate)
      if (signal?.aborted) throw new Interrupted()
      auditCase.wrongQuery = await wrongQueryOf(auditCase.testCase, seed, context)
      trials.set(auditCase, await tryCase(auditCase, setup))
      onProgress?.({done: trials.size, total: auditCases.length})
    })
    return findingsOf(
      auditCases.flatMap((auditCase) => trials.get(auditCase) ?? []),
      scorers,
    )
  } finally {
    await context.close()
  }
}

function materialOf(auditCases: readonly AuditCase[]): WrongMaterial {
  const answering = auditCases.filter(({testCase, right}) => expectsAnAnswer(testCase) && right.answer)
  const byLanguage = groupBy(answering, ({testCase}) => testCase.language)
  const replies = auditCases.map(({right}) => right)
  return {
    answers: new Map(
      Array.from(byLanguage, ([language, some]) => [language, unique(some.map(({right}) => right.answer))]),
    ),
    documents: unique(replies.flatMap(({citations}) => citations.map(({doc_uri}) => doc_uri))),
    tools: unique(replies.flatMap(({steps}) => steps.map(({tool}) => tool))),
    routes: unique(replies.flatMap(({routes}) => routes ?? [])),
  }
}
