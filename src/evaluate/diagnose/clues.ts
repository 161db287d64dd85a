import {openContext} from '../context.js'
import type {Corpus} from '../../sources/corpus.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {Failure} from './failure.js'
import {behaviorMatch} from '../scorers/behavior-match.js'
import {retrievalRecall} from '../scorers/retrieval-recall.js'
import {route} from '../scorers/route.js'
import {toolArguments} from '../scorers/tool-arguments.js'
import {toolSelection} from '../scorers/tool-selection.js'

/** A run may have scored answers only. The scorers that read the trace are free, so they are asked now. */
export async function gatherClues(workspace: Workspace, corpus: Corpus, failures: readonly Failure[]): Promise<void> {
  const context = {...openContext(workspace), corpus: () => Promise.resolve(corpus)}
  const scorers = [behaviorMatch(context.templates, []), retrievalRecall, route, toolSelection, toolArguments]
  for (const failure of failures) {
    const {testCase, attempt, reply} = failure
    if (attempt.answer?.error || !(failure.isWrong || failure.failed('groundedness', 'trajectory'))) continue
    for (const scorer of scorers) {
      if (attempt.scores.has(scorer.name) || !scorer.appliesTo(testCase)) continue
      failure.addClue(scorer.name, await scorer.score(testCase, reply, context))
    }
  }
}
