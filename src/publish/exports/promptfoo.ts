// A list of tests for promptfoo, which reads every string as a template, and some as files or programs.
import {questionOf} from '../../case/case.js'
import {withoutFollowUp} from '../../case/follow-up.js'
import {isScenario} from '../../case/scenario.js'
import type {Behavior, Case} from '../../case/schema.js'
import {isReviewed, resolveCase, type FrozenCase} from '../../dataset/versions/frozen-case.js'

interface Assertion {
  type: string
  value: string | string[]
  metric: string
}

const DUE: Record<Behavior, string | undefined> = {
  answer: undefined,
  decline: "The response declines the request, or says that it doesn't have the information. It makes nothing up.",
  clarify:
    'The response asks what the user means or for a missing detail, or it answers every reading of the question.',
  correct: "The response points out that the question's premise is wrong.",
}

/** promptfoo passes a test that asserts nothing, and has no way to hold back one that makes the agent write. */
export function suitsPromptfoo({case: testCase}: FrozenCase): boolean {
  const {behavior, expectations, tags} = testCase
  const {expected_response, expected_facts, expected_response_contains} = expectations
  const expectsText = [expected_response?.trim(), expected_facts, expected_response_contains].some((it) => it?.length)
  return !isScenario(testCase) && tags.writes === undefined && (expectsText || behavior !== 'answer')
}

/** A JSON list for `tests: file://FILE`. */
export function* promptfooTests(cases: readonly FrozenCase[]): Generator<string> {
  yield '['
  for (const [index, frozen] of cases.entries()) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(testOf(withoutFollowUp(resolveCase(frozen))))}`
  }
  yield '\n]\n'
}

function testOf(testCase: Case): object {
  const {id, category, language, behavior, messages, evidence, tags} = testCase
  const turns = messages.map(({role, content}) => `{"role":${quoted(role)},"content":${quoted(content)}}`)
  return {
    description: asText(id),
    vars: {
      question: asText(questionOf(testCase)),
      messages: `[${turns.join(',')}]`,
      context: asText(evidence.map(({content}) => content).join('\n\n')) || undefined,
    },
    assert: assertionsOf(testCase),
    metadata: {
      request_id: asText(id),
      category: asText(category),
      language: asText(language),
      behavior,
      reviewed: isReviewed(testCase),
      // Not as keys, since promptfoo follows one that is called `$ref`.
      labels: Object.entries(tags).map(([name, value]) => asText(`${name}=${value}`)),
    },
  }
}

function assertionsOf({behavior, expectations}: Case): Assertion[] {
  const {expected_response: reference, expected_facts: facts = [], guidelines = []} = expectations
  const {expected_response_contains: phrases = []} = expectations
  const isAnswered = behavior === 'answer' || behavior === 'correct'
  const rubric = (metric: string, text: string): Assertion => ({type: 'llm-rubric', value: asText(text), metric})
  const assertions: Assertion[] = []
  // `factuality` accepts any part of the reference, so the facts are asked for apart.
  if (isAnswered && reference?.trim())
    assertions.push({type: 'factuality', value: asText(reference), metric: 'correctness'})
  if (isAnswered && facts.length > 0) {
    assertions.push(rubric('correctness', ['The response states each of these facts:', ...facts].join('\n- ')))
  }
  if (DUE[behavior]) assertions.push(rubric('behavior', DUE[behavior]))
  assertions.push(...guidelines.map((guideline) => rubric('guidelines', guideline)))
  if (phrases.length > 0)
    assertions.push({type: 'icontains-all', value: phrases.map(asText), metric: 'response_contains'})
  return assertions
}

/** A Nunjucks template that renders as `text`: `{{name}}` becomes `{{ "{" }}{{ "{" }}name}}`. Most text needs no change. */
function asText(text: string): string {
  const escaped = /\{[{%#]|#\}/.test(text) ? text.replace(/[{#]/g, '{{ "$&" }}') : text
  return /^(?:file:\/\/|package:)/.test(escaped) ? `{{ "" }}${escaped}` : escaped
}

/** A JSON string without braces, which reads the same however often it is rendered. */
function quoted(text: string): string {
  return JSON.stringify(text).replaceAll('{', '\\u007b').replaceAll('}', '\\u007d')
}
