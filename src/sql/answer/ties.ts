// Finds ties by breaking them both ways: if the rows then differ, the statement's own order didn't decide them.
import {canonicalJson} from '../../base/hash.js'
import type {Dialect, QueryResult} from '../table.js'
import {rewrite, tokenize, type Replacement} from '../tokens.js'
import {itemsOf, selectsOf, type Select} from './clauses.js'

/** `at_limit`: chance decides which rows are in the result. `within`: chance decides only their order. */
export type Tie = 'at_limit' | 'within'

export interface TieSearch {
  dialect: Dialect
  run: (sql: string) => Promise<QueryResult>
  /** Counts a tie that a further sort key settles, since the question doesn't name that key. */
  firstKeyOnly: boolean
}

export async function findTie(
  sql: string,
  result: QueryResult,
  {dialect, run, firstKeyOnly}: TieSearch,
): Promise<Tie | undefined> {
  const tokens = tokenize(sql, dialect)
  const isOutermost = (select: Select): boolean => select.get('select')?.[0]?.depth === 0
  const selects = selectsOf(tokens).filter(
    (it) => isCut(it) || (isOutermost(it) && it.has('order') && result.rows.length > 1),
  )
  if (selects.length === 0) return undefined
  if (selects.some((select) => !select.has('order')))
    return result.rows.length === 1 && isOneRow(selects) ? undefined : 'at_limit'

  const broken = async (direction: string): Promise<string[]> => {
    const replacements = selects.map((select): Replacement => {
      const keys = itemsOf(select.get('order'))
      const end = keys.at(-1)?.at(-1)?.end ?? 0
      const start = firstKeyOnly && isCut(select) ? (keys[0]?.at(-1)?.end ?? end) : end
      const width = isOutermost(select) ? result.columns.length : itemsOf(select.get('select')).length
      const places = Array.from({length: width}, (_, index) => `, ${index + 1} ${direction}`)
      // ORDER BY ALL leaves no ties, and takes no further keys.
      return {start, end, text: keys[0]?.[0]?.text === 'all' ? '' : places.join('')}
    })
    const {rows} = await run(
      rewrite(
        sql,
        replacements.sort((a, b) => a.start - b.start),
      ),
    )
    return rows.map((row) => canonicalJson(row))
  }
  const [up, down] = [await broken('ASC'), await broken('DESC')]
  if (up.join() === down.join()) return undefined
  return up.toSorted().join() === down.toSorted().join() ? 'within' : 'at_limit'
}

function isCut(select: Select): boolean {
  return select.has('limit') || select.has('fetch')
}

/** A LIMIT on one aggregate row cuts nothing. */
function isOneRow(selects: readonly Select[]): boolean {
  const aggregates = (select: Select): boolean =>
    select.get('select')?.some(({text}) => ['count', 'sum', 'avg', 'min', 'max'].includes(text)) ?? false
  return selects.every((select) => aggregates(select) && !select.has('group'))
}
