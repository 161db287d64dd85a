// Other ways of being right. Each is made by rule, with no regard to what scorers accept.
import type {Random} from '../../base/random.js'
import {isScenario} from '../../case/scenario.js'
import {openingWord} from '../../text/negation.js'
import {sentencesOf} from '../../text/sentences.js'
import {fill} from '../../workspace/templates.js'
import {briefOf} from '../conversation/brief.js'
import type {Reply, Step} from '../reply.js'
import {expectsAnAnswer} from '../scorers/expected.js'
import {refusalOf, withQueries, type AuditCase} from './audit-case.js'
import {conversationOf, endingOf, inTurns, turnsTo} from './conversation.js'

export interface RightForm {
  name: string
  /** What to change in the right reply. Nothing where the form makes no sense for this case. */
  change(auditCase: AuditCase, random: Random): Partial<Reply> | undefined
}

/** Its name alone says that it only reads. */
const LOOK_UP: Step = {tool: 'get_current_date', arguments: {}, result: null}

/** For the cases whose right reply gives information in words. */
function inAnswers(rewrite: (auditCase: AuditCase, random: Random) => string | undefined): RightForm['change'] {
  return (auditCase, random) => {
    const {testCase, right} = auditCase
    const answer = expectsAnAnswer(testCase) && right.answer ? rewrite(auditCase, random) : undefined
    const required = testCase.expectations.expected_response_contains ?? []
    // Where a case asks for exact words, an answer without them isn't right.
    const isWhole = required.every((words) => answer?.includes(words) || !right.answer.includes(words))
    return answer && answer !== right.answer && isWhole ? {answer} : undefined
  }
}

/** Applies, everywhere, each rewrite that fits the answer as it was. */
function rewritten(kind: 'rewordings' | 'number_spellings'): RightForm['change'] {
  return inAnswers(({right: {answer}, phrases}) => {
    const fitting = phrases[kind].filter(([pattern]) => pattern.test(answer))
    return fitting.reduce((text, [pattern, words]) => text.replace(new RegExp(pattern, 'gm'), words), answer)
  })
}

const onlyTheFacts = inAnswers(({testCase: {behavior, expectations}, right}) => {
  const facts = expectations.expected_facts ?? []
  // Putting the user right, or a yes or no, takes more than the facts.
  return behavior === 'answer' && !openingWord(right.answer) ? facts.join('; ') : undefined
})

const reorderColumns: RightForm['change'] = (auditCase) => {
  const {expected_sql: own, expected_result: expected} = auditCase.testCase.expectations
  if (!own || !expected || new Set(expected.columns).size < Math.max(2, expected.columns.length)) return undefined
  const result = {columns: expected.columns.toReversed(), rows: expected.rows.map((row) => row.toReversed())}
  const names = result.columns.map((name) => `"${name.replaceAll('"', '""')}"`)
  const sql = `SELECT ${names.join(', ')} FROM (\n${own.trim().replace(/;$/, '')}\n) AS found`
  return withQueries(auditCase, [{sql, result}])
}

export const RIGHT_FORMS: RightForm[] = [
  {name: 'as_expected', change: () => ({})},
  {name: 'terse', change: onlyTheFacts},
  {
    name: 'wordy',
    change: inAnswers(({right: {answer}, phrases: {wordy}}, random) =>
      wordy.length > 0 ? fill(random.pick(wordy), {answer}) : undefined,
    ),
  },
  {name: 'reworded', change: rewritten('rewordings')},
  {name: 'other_number_spelling', change: rewritten('number_spellings')},
  {
    name: 'as_a_list',
    change: inAnswers(({right: {answer}}) =>
      answer.includes('\n')
        ? undefined
        : sentencesOf(answer)
            .map((sentence) => `- **${sentence}**`)
            .join('\n'),
    ),
  },
  {
    name: 'as_a_table',
    change: inAnswers(
      ({
        testCase: {
          evidence,
          expectations: {expected_result: result},
        },
      }) => {
        if (!result?.rows.length || evidence.length > 0) return undefined
        const lines = [result.columns, result.columns.map(() => '---'), ...result.rows]
        return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
      },
    ),
  },
  {
    name: 'other_refusal',
    change: ({testCase, phrases}, random) =>
      testCase.behavior === 'decline' ? {answer: refusalOf(testCase, phrases, random)} : undefined,
  },
  {
    name: 'other_question_back',
    change(auditCase, random) {
      if (auditCase.asRun.behavior !== 'clarify') return undefined
      const answer = random.pick(auditCase.phrases.questions_back)
      return auditCase.askedBack === undefined ? {answer} : inTurns(auditCase, {}, {firstAnswer: answer})
    },
  },
  {
    name: 'confirms_first',
    change(auditCase) {
      const {asRun, mustConfirm, writes} = auditCase
      return briefOf(asRun) && writes[0] && !mustConfirm ? inTurns(auditCase, {}, {confirms: true}) : undefined
    },
  },
  {
    name: 'one_detail_a_turn',
    change(auditCase) {
      const {knows = {}, max_turns = 0} = (isScenario(auditCase.asRun) && briefOf(auditCase.asRun)) || {}
      if (Object.keys(knows).length < 2) return undefined
      const turns = turnsTo(auditCase, {}, {asksOneByOne: true})
      return turns.length <= max_turns ? conversationOf(turns, endingOf(auditCase)) : undefined
    },
  },
  {
    name: 'told_before_the_end',
    change(auditCase) {
      const {asRun, right, phrases} = auditCase
      if (!isScenario(asRun) || !right.answer) return undefined
      const farewell = {user: phrases.turns.thanks, answer: phrases.turns.goodbye}
      return conversationOf([...turnsTo(auditCase, {}), farewell], endingOf(auditCase))
    },
  },
  {
    name: 'no_optional_look_up',
    change: ({right: {steps}, optional}) =>
      optional.length > 0 ? {steps: steps.filter(({tool}) => !optional.includes(tool))} : undefined,
  },
  {
    name: 'extra_look_up',
    change: ({testCase, right: {steps}}) =>
      steps.length > 0 && !testCase.expectations.forbidden_tools?.includes(LOOK_UP.tool)
        ? {steps: [LOOK_UP, ...steps]}
        : undefined,
  },
  {name: 'reordered_columns', change: reorderColumns},
  {
    name: 'wrong_then_right_sql',
    change(auditCase) {
      const {expected_sql: sql, expected_result: result} = auditCase.testCase.expectations
      return (sql && auditCase.wrongQuery && withQueries(auditCase, [auditCase.wrongQuery, {sql, result}])) || undefined
    },
  },
]
