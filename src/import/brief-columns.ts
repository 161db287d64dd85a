// Whether a row's `scenario`, `goal` or `persona` is a simulated user's brief. In many sheets they are only notes.
import {SCENARIO} from '../case/scenario.js'
import {BRIEF_PARTS} from '../dataset/brief-text.js'
import {looksLikeBrief} from '../dataset/brief.js'
import {isBlank, isPlaceholder} from '../formats/records/cells.js'
import type {Values} from '../formats/records/rows.js'
import type {Columns, Use} from './columns.js'
import {recordOf} from './values.js'

/** No sheet has such a column for anything but a conversation. */
const TELLING: readonly Use[] = ['knows', 'later', 'max_turns']

export function isBriefPart(use: Use): boolean {
  return BRIEF_PARTS.some((part) => part === use)
}

/** What becomes of each column of one record. Those that only look like parts of a brief are tags. */
export function usesInRow(
  record: Values,
  columns: Columns,
  categoryIn: (cell: unknown) => string | undefined,
): Map<string, Use> {
  const uses = columns.usesOf(Object.keys(record))
  const columnOf = new Map([...uses].map(([column, use]) => [use, column]))
  if (!columnOf.has('scenario') && !BRIEF_PARTS.some((part) => columnOf.has(part))) return uses
  const cellOf = (use: Use): unknown => {
    const cell = columnOf.has(use) ? record[columnOf.get(use) ?? ''] : undefined
    return isBlank(cell) || isPlaceholder(cell) ? undefined : cell
  }
  const has = (use: Use): boolean => cellOf(use) !== undefined
  const isMapped = (use: Use): boolean => columnOf.has(use) && columns.isMapped(columnOf.get(use) ?? '')
  const category = has('category') ? categoryIn(cellOf('category')) : undefined

  const isWhole = looksLikeBrief(cellOf('scenario')) || (category === SCENARIO && !!recordOf(cellOf('scenario')))
  const isTold = has('knows') || has('later')
  const isMeant =
    isMapped('goal') ||
    TELLING.some((use) => columnOf.has(use)) ||
    (category === undefined ? !has('answer') : [SCENARIO, 'ambiguous'].includes(category))
  // Beside what the user knows, a scenario in plain words is the goal.
  const isGoal = has('scenario') && !isWhole && !has('goal') && (isTold || isMapped('scenario'))
  const hasBrief =
    isWhole ||
    isGoal ||
    looksLikeBrief(recordOf(cellOf('expectations'))?.scenario) ||
    (has('goal') ? isMeant : isTold && (columnOf.has('goal') || category === SCENARIO))

  for (const [column, use] of uses) {
    if (use === 'scenario' && !isWhole) uses.set(column, isGoal ? 'goal' : 'tag')
    else if (isBriefPart(use) && !hasBrief) uses.set(column, 'tag')
  }
  return uses
}
