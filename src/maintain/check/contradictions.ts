import {tally} from '../../base/collections.js'
import {canonicalJson} from '../../base/hash.js'
import {DuplicateIndex} from '../../case/duplicates.js'
import {withoutFollowUp} from '../../case/follow-up.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Expectations} from '../../case/schema.js'
import {openingWord} from '../../text/negation.js'
import {findQuantities, sameQuantity, unsupportedQuantities} from '../../text/numbers.js'
import type {Finding} from './finding.js'

/** Cases that ask what an earlier one asks: duplicates if they expect the same, else contradictions. */
export function twinFindings(cases: readonly Case[]): Finding[] {
  const index = new DuplicateIndex<Case>()
  return cases.flatMap((testCase): Finding[] => {
    const twin = index.findTwin(testCase)
    index.add(testCase)
    if (!twin) return []
    const difference = disagreement(testCase, twin)
    const pair = {case: testCase.id, other: twin.id}
    return difference
      ? [{...pair, code: 'contradiction', message: `It asks what ${twin.id} asks, but ${difference}.`}]
      : [{...pair, code: 'duplicate', message: `It asks what ${twin.id} asks.`}]
  })
}

/** Expectations of one case that no answer could meet together. */
export function selfContradictions(testCase: Case): Finding[] {
  const {id, expectations} = testCase
  return [...impossibleTools(expectations), ...impossibleFacts(withoutFollowUp(testCase).expectations)].map(
    (message) => ({
      case: id,
      code: 'contradiction',
      message,
    }),
  )
}

function disagreement(one: Case, other: Case): string | undefined {
  if (one.behavior !== other.behavior) return `expects the agent to ${one.behavior}, not ${other.behavior}`
  const [tools, otherTools] = [one, other].map(({expectations}) => expectations.expected_tools?.toSorted().join(', '))
  if (tools !== undefined && otherTools !== undefined && tools !== otherTools) {
    return `expects the tools [${tools}], not [${otherTools}]`
  }
  const [calls, otherCalls] = [one, other].map(({expectations}) =>
    expectations.expected_tool_calls?.map(canonicalJson).sort().join(),
  )
  if (isScenario(one) && calls !== undefined && otherCalls !== undefined && calls !== otherCalls)
    return 'expects other calls'
  const [answer, otherAnswer] = [answerOf(one), answerOf(other)]
  const figuresDiffer =
    unsupportedQuantities(answer, otherAnswer).length > 0 && unsupportedQuantities(otherAnswer, answer).length > 0
  const verdicts = new Set([openingWord(answer), openingWord(otherAnswer)])
  return figuresDiffer || (verdicts.has('yes') && verdicts.has('no'))
    ? `expects "${answer}", not "${otherAnswer}"`
    : undefined
}

function answerOf({expectations}: Case): string {
  return expectations.expected_response ?? expectations.expected_facts?.join('; ') ?? ''
}

function* impossibleTools(expectations: Expectations): Generator<string> {
  const {expected_tools: tools, forbidden_tools: forbidden = [], max_steps: maxSteps} = expectations
  const calls = expectations.expected_tool_calls?.map(({name}) => name) ?? []
  const needed = tools ?? calls
  for (const name of forbidden)
    if (needed.includes(name) || calls.includes(name)) yield `${name} is both expected and forbidden.`
  if (maxSteps !== undefined && needed.length > maxSteps)
    yield `It expects ${needed.length} calls, but max_steps is ${maxSteps}.`
  for (const [name, count] of Object.entries(tally(calls))) {
    if (needed.filter((it) => it === name).length < count)
      yield `expected_tool_calls has a call of ${name} that expected_tools lacks.`
  }
}

/** A fact may add a figure to the answer, but not give another one of the same unit in its place. */
function* impossibleFacts({
  expected_response: answer = '',
  expected_facts: facts = [],
}: Expectations): Generator<string> {
  const stated = findQuantities(facts.join('\n'))
  const onlyInAnswer = findQuantities(answer).filter(
    (it) => !it.implied && !stated.some((fact) => sameQuantity(it, fact)),
  )
  for (const fact of facts) {
    const clashes = unsupportedQuantities(fact, answer).some(
      ({unit}) => unit && onlyInAnswer.some((it) => it.unit === unit),
    )
    if (clashes) yield `The fact "${fact}" has another figure than the answer "${answer}".`
  }
}
