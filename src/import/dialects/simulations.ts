// Sets for other tools' simulated users. None has an opening line, so one is made from the goal.
import {isBlank, structured} from '../../formats/records/cells.js'
import {badRow, isRecord, type Values} from '../../formats/records/rows.js'
import {detectLanguage} from '../../text/language.js'
import {openingLine} from '../../text/opening-line.js'
import type {Columns} from '../columns.js'
import {firstOf, itemsOf, recordOf, textOf, textsOf} from '../values.js'
import type {ImportDialect} from './dialect.js'

/** The benchmark's own limit on an agent's steps. */
const TAU_BENCH_TURNS = 30
const SIMULATOR_KEYS = ['goal', 'persona', 'context', 'simulation_guidelines']
const GOLDEN_KEYS = ['expected_outcome', 'expectedOutcome', 'user_description', 'userDescription']
// Any other column may hold the questions, under a name that only `--map` can give.
const SIMULATOR_COLUMN =
  /^(?:goal|persona|context|simulation_guidelines|expectations|tags|source|id|name|knows|later|confirm|max_turns|expected_\w+)$/
const GOLDEN_COLUMN =
  /^(?:scenario|persona|context|turns|comments|name|id|multimodal|expectations|(?:expected|user|additional|custom|images)_?[a-z_]+)$/i

/** A task's `outputs` are what the agent must tell the user along the way. Most tasks have none. */
export const tauBench: ImportDialect = {
  name: 'tau-bench',
  recognises: (has) => has('instruction') && has('actions') && has('outputs'),
  uses: {instruction: 'goal', outputs: 'expected_response_contains'},
  reshaper:
    ({columns}) =>
    (record) => {
      const task = itemsOf(record.outputs).length > 0 ? record : {...record, outputs: undefined}
      if (columns.isMapped('instruction')) return task
      const user = textOf(record.user_id)
      return {
        ...opening(record, textOf(record.instruction), columns, [user]),
        ...(user && {knows: {user_id: user}}),
        max_turns: TAU_BENCH_TURNS,
        // The benchmark scores the end state alone.
        confirm: false,
        ...task,
      }
    },
}

/** Test cases of MLflow's ConversationSimulator, as they are or as the `inputs` of a dataset's records. */
export const mlflowSimulator: ImportDialect = {
  name: 'mlflow-simulator',
  recognises: (has, {isAsked, columns, records}) =>
    !isAsked() &&
    ((has('goal') && columns.every((it) => SIMULATOR_COLUMN.test(it))) ||
      records.some(({inputs}) => isSimulatorInput(recordOf(inputs)))),
  // `context` holds arguments for the agent, which the user never sees.
  uses: {context: 'tag', source: 'tag'},
  reshaper:
    ({columns}) =>
    ({inputs, ...others}) => {
      const record = {...(recordOf(inputs) ?? (isBlank(inputs) ? {} : {inputs})), ...others}
      if (isAsked(record, columns)) return record
      const {goal, persona, simulation_guidelines: conduct, expectations: bundle, ...rest} = record
      const {opening_line, behavior, language, ...expectations} = recordOf(bundle) ?? {}
      // Our own export tells the user its brief in sentences, and keeps the brief itself among the expectations.
      if (opening_line && expectations.scenario) {
        const {request_id, tags, ...expected} = expectations
        return {opening_line, behavior, language, request_id, tags, expectations: expected, ...rest}
      }
      if (isBlank(goal)) throw badRow('it has no goal')
      const brief = {goal: [textOf(goal), ...textsOf(conduct)].join('\n'), persona}
      return {...opening(record, textOf(goal), columns), scenario: brief, expectations: bundle, ...rest}
    },
}

/** DeepEval's conversational goldens. A judge checks the expected outcome, as it does a guideline. */
export const deepevalConversations: ImportDialect = {
  name: 'deepeval-conversations',
  recognises: (has, {isAsked, columns}) =>
    has('scenario') && GOLDEN_KEYS.some(has) && !isAsked() && columns.every((it) => GOLDEN_COLUMN.test(it)),
  uses: {additional_metadata: 'tags', additionalMetadata: 'tags', custom_column_key_values: 'tags'},
  reshaper:
    ({columns}) =>
    (record) => {
      if (isAsked(record, columns)) return record
      const {scenario: goal, persona, turns, context, ...rest} = record
      if (isBlank(goal)) throw badRow('it has no scenario')
      const described = recordOf(persona)?.characteristics ?? persona
      const [first, ...more] = itemsOf(turns)
      const said = isRecord(first) && first.role === 'user' && textOf(first.content)
      const quotes = structured(context)
      return {
        ...(said ? {opening_line: said} : opening(record, textOf(goal), columns)),
        scenario: {goal, persona: firstOf(record, 'user_description', 'userDescription') ?? described},
        guidelines: textsOf([firstOf(record, 'expected_outcome', 'expectedOutcome')]),
        context: typeof quotes === 'string' ? quotes.split('|') : quotes,
        ...((more.length > 0 || (first !== undefined && !said)) && {turns}),
        ...Object.fromEntries(Object.entries(rest).filter(([column]) => !GOLDEN_KEYS.includes(column))),
      }
    },
}

function isSimulatorInput(inputs: Values | undefined): boolean {
  return inputs?.goal !== undefined && Object.keys(inputs).every((key) => SIMULATOR_KEYS.includes(key))
}

/** Whether the record has a question of its own, as `--map` may give it. */
function isAsked(record: Values, columns: Columns): boolean {
  return Object.keys(record).some((column) => columns.claimOf(column)?.use === 'question')
}

function opening(record: Values, goal: string, columns: Columns, withheld: string[] = []): Values {
  if (isAsked(record, columns) || !goal) return {}
  // The line is English or Korean, whatever language the goal is in.
  const language = detectLanguage(goal)
  return {opening_line: openingLine(goal, withheld), ...(!['en', 'ko'].includes(language) && {language})}
}
