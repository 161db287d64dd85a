// A simulated user's brief, as sections of a case.
import {DEFAULT_MAX_TURNS, isScenario, scenarioOf} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import {knowledgeLines} from '../dataset/brief-text.js'
import type {Labels} from '../workspace/labels.js'
import {fieldSection} from './field-text.js'
import type {CaseSection} from './protocol.js'

/** Nothing for a case without a brief. */
export function briefSections(testCase: Case, labels: Labels): CaseSection[] {
  const brief = scenarioOf(testCase)
  if (!brief) return []
  const {goal, persona, knows, later = [], confirm, max_turns: turns} = brief
  const isWhole = isScenario(testCase)
  const laterLines = later.map(({when, say, knows: learnt}) => {
    const values = knowledgeLines(learnt).join('; ')
    return [values ? `${say}\n${labels.text('brief.learns', {values})}` : say, labels.name('moment', when)]
  })
  const saysConfirm = confirm !== undefined || (isWhole && testCase.expectations.expected_tool_calls?.length)
  const terms = [
    saysConfirm ? labels.text(`brief.confirm_${confirm ?? 'default'}`) : '',
    isWhole || turns ? labels.text('brief.turns', {count: turns ?? DEFAULT_MAX_TURNS}) : '',
  ]
  return [
    ...fieldSection(labels, isWhole ? 'goal' : 'meant', 'text', [goal]),
    ...fieldSection(labels, 'persona', 'text', [persona]),
    ...fieldSection(labels, 'knows', 'list', knowledgeLines(knows)),
    ...fieldSection(labels, 'later', 'list', laterLines),
    ...fieldSection(labels, 'conversation', 'text', [terms.filter(Boolean).join(' ')]),
  ]
}
