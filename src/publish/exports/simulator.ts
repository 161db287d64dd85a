// Scenarios as test cases of MLflow's ConversationSimulator.
import {inAscii} from '../../base/json.js'
import {questionOf} from '../../case/case.js'
import {scenarioOf} from '../../case/scenario.js'
import {knowledgeLines} from '../../dataset/brief-text.js'
import type {FrozenCase} from '../../dataset/versions/frozen-case.js'
import {toRecord} from '../../dataset/versions/rows.js'
import {fillLabel, Labels, type LabelValues} from '../../workspace/labels.js'
import type {Templates} from '../../workspace/templates.js'

export interface SimulatorCase {
  /** All that the simulated user is told. */
  inputs: {goal: string; persona?: string; simulation_guidelines: string[]}
  /** Only scorers get these. */
  expectations: Record<string, unknown>
}

/** A JSON list for `ConversationSimulator(test_cases=…)`. */
export function* simulatorTests(cases: readonly FrozenCase[], templates: Templates): Generator<string> {
  const simulated = simulatorCases(templates)
  yield '['
  for (const [index, frozen] of cases.entries()) {
    const {inputs, expectations} = simulated(frozen)
    // Python opens a file in the system's encoding, which on Korean Windows is CP949.
    yield `${index > 0 ? ',' : ''}\n${inAscii(JSON.stringify({expectations, ...inputs}))}`
  }
  yield '\n]\n'
}

/** Makes a function that tells a scenario's brief in sentences, in the scenario's language. */
export function simulatorCases(templates: Templates): (scenario: FrozenCase) => SimulatorCase {
  const wordings = new Map<string, Record<string, string>>()
  return (frozen) => {
    const {id, language, behavior, tags} = frozen.case
    const words = wordings.get(language) ?? Labels.of(templates, 'simulator', language).group('user')
    wordings.set(language, words)
    const say = (name: string, values: LabelValues = {}): string => fillLabel(words[name] ?? '', values)
    const opening = questionOf(frozen.case)
    const {goal = opening, persona, knows, later = []} = scenarioOf(frozen.case) ?? {}
    const guidelines = [
      say('opening', {line: opening}),
      ...knowledgeLines(knows).map((value) => say('knows', {value})),
      ...later.flatMap((line) => [
        say(line.when, {line: line.say}),
        ...knowledgeLines(line.knows).map((value) => say('learns', {value})),
      ]),
      ...['no_invention', 'confirms', 'stops'].map((name) => say(name)),
    ]
    // The simulator ends a conversation once the goal is reached, so the goal has to hold the later wishes too.
    const wishes = later.map((line) => say(`goal_${line.when}`, {line: line.say}))
    return {
      inputs: {goal: [goal, ...wishes].join('\n'), ...(persona && {persona}), simulation_guidelines: guidelines},
      expectations: {request_id: id, opening_line: opening, ...toRecord(frozen).expectations, behavior, language, tags},
    }
  }
}
