// What the looks of a spreadsheet's row say about it.
import {badRow, type RowLooks, type Values} from '../formats/records/rows.js'
import type {Columns, Use} from './columns.js'

/** These are read as values, however the sheet shows them. */
const STORED: readonly Use[] = ['as_of', 'max_steps', 'max_turns']

/** The row without its struck-out cells. Throws for a row that its author took out, or that is no question. */
export function asMeant(record: Values, looks: RowLooks, columns: Columns): Values {
  const {hidden, isTotal, struck, failed, hiddenColumns, stored} = looks
  if (hidden) throw badRow('the row is hidden, by hand or by a filter')
  if (isTotal) throw badRow('it is a row of totals')
  // A hidden "Answer" gives way to a visible "Answer (revised)".
  const visible = new Set(columns.usesOf(Object.keys(record).filter((it) => !hiddenColumns.includes(it))).values())
  const isReplaced = (column: string): boolean => {
    const use = columns.claimOf(column)?.use
    return (use === 'question' || use === 'answer') && visible.has(use) && !columns.isMapped(column)
  }
  const replaced = hiddenColumns.filter(isReplaced)
  const meant = Object.fromEntries(Object.entries(record).filter(([column]) => !replaced.includes(column)))
  for (const [column, use] of columns.usesOf(Object.keys(meant))) {
    const isEssential = use === 'question' || use === 'answer'
    if (isEssential && failed.includes(column)) throw badRow(`the formula of its ${use} gives an error or no result`)
    if (struck.includes(column)) {
      if (isEssential) throw badRow(`its ${use} is struck out`)
      meant[column] = ''
    } else if (STORED.includes(use)) meant[column] = stored[column] ?? record[column]
  }
  return meant
}
