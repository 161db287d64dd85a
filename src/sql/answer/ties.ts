// Finds ties by breaking them both ways: if the rows then differ, the statement's own order didn't decide them.
import {canonicalJson} from '../../base/hash.js'
import type {Dialect, QueryResult} from '../table.js'
import {is, rewrite, tokenize, type Replacement} from '../tokens.js'
import {itemsOf, selectsOf, type Select} from './clauses.js'

/** `at_limit`: chance decides which rows are in the result. `within`: chance decides only their order. */
export type Tie = 'at_limit' | 'within'

export interface TieSearch {
  dialect: Dialect
  /** Must allow one row more than the result has. */
  run: (sql: string) => Promise<QueryResult>
  /** Counts a tie that a further sort key settles, since the question doesn't name that key. */
  firstKeyOnly: boolean
}

export async function findTie(sql: string, result: QueryResult, search: TieSearch): Promise<Tie | undefined> {
  const count = result.rows.length
  const selects = selectsOf(tokenize(sql, search.dialect)).filter(
    (it) => (isCut(it) && !isOneRow(it)) || (isOutermost(it) && it.has('order') && count > 1),
  )
  if (selects.length === 0) return undefined
  if (selects.some((select) => !select.has('order'))) return 'at_limit'

  const broken = async (direction: string): Promise<string[]> => {
    const replacements = selects.flatMap((select) => [
      ...breakTies(select, isOutermost(select) ? result.columns.length : 1, direction, search),
      ...oneMoreGroup(select),
    ])
    const {rows} = await search.run(
      rewrite(
        sql,
        replacements.sort((a, b) => a.start - b.start),
      ),
    )
    return rows.map((row) => canonicalJson(row))
  }
  const [further, backwards] = [await broken('ASC'), await broken('DESC')]
  // Two playlists of one name and length tie too, though they look the same either way.
  if (further[count] === further[count - 1]) return 'at_limit'
  const [up, down] = [further.slice(0, count), backwards.slice(0, count)]
  if (up.join() === down.join()) return undefined
  return up.sort().join() === down.sort().join() ? 'within' : 'at_limit'
}

/** Sorts by each column after the statement's own keys. ORDER BY ALL does so already, and takes no further key. */
function breakTies(select: Select, fewestColumns: number, direction: string, {firstKeyOnly}: TieSearch): Replacement[] {
  const keys = itemsOf(select.get('order'))
  if (is(keys[0]?.[0], 'all')) return []
  const end = keys.at(-1)?.at(-1)?.end ?? 0
  const start = firstKeyOnly && isCut(select) ? (keys[0]?.at(-1)?.end ?? end) : end
  const length = Math.max(fewestColumns, itemsOf(select.get('select')).length)
  return [{start, end, text: Array.from({length}, (_, index) => `, ${index + 1} ${direction}`).join('')}]
}

function oneMoreGroup(select: Select): Replacement[] {
  const [limit, ...rest] = select.get('limit') ?? []
  const isPlain = limit && rest.length === 0 && /^\d+$/.test(limit.text)
  return isPlain && isOutermost(select) && select.has('group') ? [{...limit, text: String(Number(limit.text) + 1)}] : []
}

function isOutermost(select: Select): boolean {
  return select.get('select')?.[0]?.depth === 0
}

function isCut(select: Select): boolean {
  return select.has('limit') || select.has('fetch')
}

/** A LIMIT on one aggregate row cuts nothing. */
function isOneRow(select: Select): boolean {
  const aggregates = select.get('select')?.some((token) => is(token, 'count', 'sum', 'avg', 'min', 'max')) ?? false
  return aggregates && !select.has('group') && !select.has('order')
}
