import type {Reply} from '../reply.js'

const SQL_BLOCK = /```sql\s([^`]*(?:`(?!``)[^`]*)*)```/gi

/** The SQL in the agent's steps, or else in its answer. Null when it may have run some that we can't see. */
export function queriesOf({sql, steps, answer}: Reply): string[] | null {
  if (sql?.length) return sql
  const shown = Array.from(answer.matchAll(SQL_BLOCK), ([, query = '']) => query.trim())
  if (shown.length > 0) return shown
  // A tool such as a Genie space runs SQL out of sight.
  return steps?.length === 0 ? [] : null
}
