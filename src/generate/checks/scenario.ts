// Checks that a scenario's brief is fair: it gives nothing away, and a script can play it.
import {unique} from '../../base/collections.js'
import {scenarioOf, type Scenario} from '../../case/scenario.js'
import {wordsOfUser} from '../../examination/solvable.js'
import {leavesOf} from '../../sources/tools/arguments.js'
import {mentions} from '../../sources/tools/stated-values.js'
import {couldBeIn} from '../../text/language.js'
import {unsupportedQuantities} from '../../text/numbers.js'
import {foretellsOutcome} from '../../text/policy-wording.js'
import type {Context} from '../context.js'
import {messagesOf, type DraftCase, type Rejection} from '../draft.js'
import {cellsOf} from '../plan/tools/tool-record.js'
import {callsOf} from '../plan/tools/tool-draft.js'
import {rejectIf, type DraftCheck} from './check.js'
import {evidenceOf} from './grounding.js'
import {namesATool} from './tools.js'
import {declines} from './wording.js'

const LONGEST_GOAL = 400
/** A shorter cell, such as a count, may stand in any text by chance. */
const SHORTEST_TELLING_CELL = 3

function rejectBriefIf(
  rejection: Rejection,
  isFaulty: (brief: Scenario, draft: DraftCase, context: Context) => boolean,
): DraftCheck {
  return (draft, context) => {
    const brief = scenarioOf({expectations: draft.expectations ?? {}})
    if (!brief) return 'incomplete'
    return isFaulty(brief, draft, context) ? rejection : undefined
  }
}

function spokenIn(draft: DraftCase): string {
  return wordsOfUser({messages: messagesOf(draft), expectations: draft.expectations ?? {}})
}

function wholeBrief({goal, persona}: Scenario, draft: DraftCase): string {
  return [goal, persona, spokenIn(draft)].join('\n')
}

const hasShortGoal = rejectBriefIf('too_long', ({goal}) => goal.length > LONGEST_GOAL)

const staysInItsLanguage = rejectBriefIf('wrong_language', ({goal, later = []}, {language}) =>
  [goal, ...later.map(({say}) => say)].some((text) => !couldBeIn(language, text)),
)

const namesNoTool = rejectBriefIf('names_the_tool', (brief, draft, {corpus}) =>
  namesATool(wholeBrief(brief, draft), corpus.tools),
)

const keepsItsOutcome = rejectBriefIf('gives_outcome_away', (brief, draft) =>
  foretellsOutcome(wholeBrief(brief, draft)),
)

const leavesSomethingToAsk = rejectBriefIf('tells_all_at_once', ({knows = {}}, {question}) =>
  leavesOf(knows).every(({value}) => mentions(question, String(value))),
)

const hasItsLaterLine = rejectBriefIf('wrong_turns', ({later = [], confirm}, {variant}) => {
  const moments = later.map(({when}) => when).join()
  if (variant === 'change_of_mind') return moments !== 'done' && !(moments === 'asked_to_confirm' && confirm)
  return moments !== (variant === 'two_requests' ? 'done' : '')
})

/** The last call has what the user settled on, and not what they took back. */
const followsTheChange = rejectBriefIf('wrong_turns', ({knows = {}, later: [line] = []}, draft) => {
  if (draft.variant !== 'change_of_mind' || !line) return false
  const passed = leavesOf(callsOf(draft).at(-1)?.arguments).map(({value}) => String(value))
  const changed = Object.entries(line.knows ?? {}).filter(([name, value]) => knows[name] !== value)
  const isPassed = (value: unknown): boolean => passed.some((it) => mentions(String(value), it))
  const isStale = ([name, value]: [string, unknown]): boolean =>
    passed.includes(String(knows[name])) && !isPassed(value)
  return changed.length === 0 || changed.some(isStale)
})

const isAboutItsRecords = rejectIf('not_in_rows', (draft) => {
  const spoken = spokenIn(draft)
  const cells = cellsOf(draft.records ?? [])
  const keys = (draft.records ?? []).flatMap(({keys: own, rows}) =>
    Object.values(own).flatMap(([table, column]) => (rows[table] ?? []).map((row) => String(row[column]))),
  )
  const isNamed = (cell: string): boolean => mentions(spoken, cell)
  return (
    cells.length > 0 && !keys.some(isNamed) && !cells.some((it) => it.length >= SHORTEST_TELLING_CELL && isNamed(it))
  )
})

/** The numbers that a scenario states, and that no cited rule, row or word of the user has. */
export function unknownFigures(draft: DraftCase): string[] {
  const claims = [...draft.facts, ...draft.guidelines, draft.behavior === 'decline' ? draft.answer : ''].join('\n')
  const known = [evidenceOf(draft), spokenIn(draft), ...cellsOf(draft.records ?? [])]
  return unique(unsupportedQuantities(claims, known.join('\n')).map(({start, end}) => claims.slice(start, end)))
}

const figuresAreKnown = rejectIf('unsupported_number', (draft) => unknownFigures(draft).length > 0)

const refusesByARule: DraftCheck = (draft, context) => {
  if (draft.behavior !== 'decline') return undefined
  return draft.citations.length === 0 ? 'no_evidence' : declines(draft, context)
}

export const SCENARIO_CHECKS: DraftCheck[] = [
  hasShortGoal,
  staysInItsLanguage,
  namesNoTool,
  keepsItsOutcome,
  leavesSomethingToAsk,
  hasItsLaterLine,
  followsTheChange,
  isAboutItsRecords,
  refusesByARule,
  figuresAreKnown,
]
