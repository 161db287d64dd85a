import {unique} from '../../base/collections.js'
import {bare} from '../../text/terms.js'
import {scored, unscored} from '../scorer.js'
import {codeScorer} from './code-scorer.js'
import {say} from './rationale.js'

export const route = codeScorer({
  name: 'route',
  appliesTo: ({expectations}) => expectations.expected_routes !== undefined,
  score(testCase, {routes}, context) {
    if (!routes) return unscored("the agent doesn't show where it sends a question")
    const expected = unique(testCase.expectations.expected_routes ?? [])
    const details = {missing: without(expected, routes), extra: without(unique(routes), expected)}
    const all = expected.length + details.extra.length
    const value = all === 0 ? 1 : (expected.length - details.missing.length) / all
    return scored(value, say(testCase, context, value === 1 ? 'route_right' : 'route', details), details)
  },
})

/** Platforms respell a sub-agent's name, as in `HR docs` and `hr-docs`. */
function without(names: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others.map(bare))
  return names.filter((name) => !known.has(bare(name)))
}
