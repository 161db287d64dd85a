import {scored} from '../scorer.js'
import {matchCalls, STEPS_HIDDEN} from './calls.js'
import {codeScorer} from './code-scorer.js'
import {expectedTools} from './expected.js'
import {say} from './rationale.js'

export const toolSelection = codeScorer({
  name: 'tool_selection',
  appliesTo: (testCase) => expectedTools(testCase) !== undefined,
  score(testCase, {steps}, context) {
    if (!steps) return STEPS_HIDDEN
    const expected = expectedTools(testCase) ?? []
    const {matched, missing, extra} = matchCalls(expected, steps)
    const details = {missing, extra}
    if (expected.length === 0) {
      return scored(Number(steps.length === 0), say(testCase, context, 'no_tool_expected', details), details)
    }
    const counts = {found: matched.length, all: expected.length}
    return scored(counts.found / counts.all, say(testCase, context, 'tool_selection', {...counts, ...details}), details)
  },
})
