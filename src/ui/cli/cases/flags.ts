import {Args, Flags, type Interfaces} from '@oclif/core'
import {BEHAVIORS} from '../../../case/schema.js'
import type {BriefTexts} from '../../../dataset/brief-text.js'
import {selectorFlags} from '../flags.js'

export const repeatable = {multiple: true, multipleNonGreedy: true} as const

/** What `case add` and `case edit` both set. */
export const contentFlags = {
  answer: Flags.string({summary: 'The expected answer.', helpValue: 'TEXT'}),
  fact: Flags.string({
    summary: 'A fact that a right answer states. Repeat for more.',
    helpValue: 'TEXT',
    ...repeatable,
  }),
  sql: Flags.string({
    summary: 'The expected SQL. It is run, and its result gives the answer and facts.',
    helpValue: 'SQL',
  }),
  'tool-call': Flags.string({
    summary: "An expected call, checked against the tool's schema. Repeat for more.",
    helpValue: `'NAME {JSON}'`,
    ...repeatable,
  }),
  quote: Flags.string({
    summary: 'Words of a document that the answer rests on. Repeat for more.',
    helpValue: 'TEXT',
    ...repeatable,
  }),
  turn: Flags.string({
    summary: 'What was said before the question. Repeat for each turn.',
    helpValue: '"user|assistant: TEXT"',
    ...repeatable,
  }),
  behavior: Flags.option({summary: "What a good agent does. The default is the category's.", options: BEHAVIORS})(),
}

const ofBrief = {helpGroup: 'SIMULATED USER', helpValue: 'TEXT'}

/** The brief of a scenario's user, or of one who answers when the agent asks back. */
export const briefFlags = {
  goal: Flags.string({summary: 'What the simulated user wants.', ...ofBrief}),
  persona: Flags.string({summary: 'What the simulated user is like.', ...ofBrief}),
  knows: Flags.string({
    summary: 'A value that the user tells when asked. Repeat for more. NAME= takes one away.',
    ...ofBrief,
    helpValue: 'NAME=VALUE',
    ...repeatable,
  }),
  later: Flags.string({
    summary: 'What the user says when asked to confirm, or when a request is done. Repeat for each line.',
    ...ofBrief,
    helpValue: '"confirm|done: TEXT"',
    ...repeatable,
  }),
  confirm: Flags.string({summary: 'Whether the agent must ask before it writes.', ...ofBrief, helpValue: 'yes|no'}),
  'max-turns': Flags.string({summary: 'How often the user may speak.', ...ofBrief, helpValue: 'N'}),
}

/** The parts that were given, but for `--knows`. Nothing if none was. */
export function briefOfFlags(
  flags: Partial<Interfaces.InferredFlags<typeof briefFlags>>,
): Partial<BriefTexts> | undefined {
  const {goal, persona, later, confirm, 'max-turns': turns} = flags
  const brief = {goal, persona, later: later?.join('\n'), confirm, max_turns: turns}
  return Object.values(brief).some((text) => text !== undefined) ? brief : undefined
}

export const guidelineArgs = {text: Args.string({description: 'The guideline, in quotes.'})}

export const guidelinePlaceFlags = {
  case: Flags.string({summary: 'Select the case with this id.', helpValue: 'ID', ...repeatable}),
  ...selectorFlags,
  scope: Flags.string({
    summary: 'Shared by every case in the scope, later ones too.',
    helpValue: 'dataset|category:NAME',
  }),
}

export const presetFlag = Flags.string({
  summary: "A ready-made guideline, in each case's language.",
  helpValue: 'NAME',
  delimiter: ',',
  ...repeatable,
})
