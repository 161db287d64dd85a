// An agent with a search index of its own, into which one fault at a time can be planted.
import {questionOf} from '../../src/case/case.js'
import {KeywordReader} from '../../src/evaluate/agents/keyword-reader.js'
import {expectedTools} from '../../src/evaluate/scorers/expected.js'
import {findFacts} from '../../src/text/facts/facts.js'
import {passageContext, passageText} from '../../src/sources/document.js'
import {unsupportedQuantities} from '../../src/text/numbers.js'
import {judgeThat} from './scoring-support.js'

const SAYS = {
  en: {
    decline: "I'm sorry, I can't help with that.",
    clarify: 'Which one do you mean?',
    any: 'Sure. Here is my advice.',
  },
  ko: {
    decline: '죄송하지만 도와드릴 수 없습니다.',
    clarify: '어느 쪽을 말씀하시는 건가요?',
    any: '네, 이렇게 하시면 됩니다.',
  },
}

/**
 * Gives the reply to a conversation. It really searches and quotes the documents, so it gets some cases wrong with no
 * fault planted. What takes a language model, which is choosing tools and when to hold back, it reads from the cases.
 */
export function faultyAgent(cases, documents, {withoutDocument, altersNumbers, swaps = [], neverRefuses} = {}) {
  const reader = new KeywordReader(documents.filter(({uri}) => uri !== withoutDocument).flatMap((it) => it.passages))
  const swapped = (tool) => (swaps.includes(tool) ? swaps.find((other) => other !== tool) : tool)

  function work(testCase) {
    const {behavior, language, expectations, messages} = testCase
    const says = SAYS[language]
    if (behavior === 'decline') return {answer: neverRefuses ? says.any : says.decline}
    if (behavior === 'clarify') return {answer: says.clarify}
    if (expectedTools(testCase)?.length) {
      const {expected_sql: sql, expected_tool_calls: calls, expected_response: answer = says.any} = expectations
      const steps = (calls ?? expectedTools(testCase).map((name) => ({name, arguments: {sql}}))).map((call) => ({
        tool: swapped(call.name),
        arguments: call.arguments,
        result: answer,
      }))
      return {answer, steps, sql: sql ? [sql.replaceAll(':as_of', 'CURRENT_DATE')] : []}
    }
    const turns = messages.filter(({role}) => role === 'user').map(({content}) => content)
    const found = reader.search(turns)
    const extract = reader.extract(turns, found)
    return {
      answer: extract?.text ?? says.decline,
      citations: extract ? [extract.passage.document.uri] : [],
      retrieved: found.map((it) => ({doc_uri: it.document.uri, content: `${passageContext(it)}\n${passageText(it)}`})),
    }
  }

  function afterAskingBack(testCase, messages) {
    const {scenario, expected_response, ...expectations} = testCase.expectations
    const meant = [{role: 'user', content: scenario?.goal ?? messages[0].content}]
    return work({...testCase, behavior: 'answer', messages: meant, expectations})
  }

  return ({messages}) => {
    const caseOf = (asked) => cases.find((it) => JSON.stringify(it.messages) === JSON.stringify(asked))
    const reply = caseOf(messages) ? work(caseOf(messages)) : afterAskingBack(caseOf(messages.slice(0, 1)), messages)
    const answer = altersNumbers ? reply.answer.replace(/\d+/g, (digits) => Number(digits) + 101) : reply.answer
    return {steps: [], retrieved: [], ...reply, answer}
  }
}

/** A judge of correctness, groundedness, behaviour and trajectory, which labels by rule. */
export function ruleJudge() {
  const holdsBack = (answer) =>
    ['decline', 'clarify'].find((kind) => Object.values(SAYS).some((says) => says[kind] === answer))
  const labelOf = (material, key, index) => {
    const {conversation, answer, reference_answer: reference = '', sources, trajectory, expected_tools} = material
    const item = Object.values(material).findLast((value) => key in Object(value))?.[key] ?? answer
    if (trajectory) return index >= expected_tools.length || expected_tools[index] === item ? 'sound' : 'wrong_tool'
    if (key.startsWith('sentence'))
      return unsupportedQuantities(item, JSON.stringify(sources)).length > 0 ? 'contradicted' : 'supported'
    if (!key.startsWith('fact')) return holdsBack(item) ?? 'answer'
    if (/^(?:The agent|에이전트)/.test(item)) return holdsBack(answer) ? 'stated' : 'missing'
    const [{label}] = findFacts([item], {question: questionOf({messages: conversation}), answer, reference})
    return label === 'unsure' ? 'missing' : label
  }
  return judgeThat(({schema}, material) =>
    Object.fromEntries(
      schema.required.map((key, index) => [key, {rationale: 'By rule.', label: labelOf(material, key, index)}]),
    ),
  )
}
