// Finds the SQL in an agent's calls. A search for "select a seat from the map" must not pass for a query.
import {decoded} from '../../base/json.js'
import type {Step} from '../reply.js'

const SQL_NAME = /sql|statement/i
const QUERY_NAME = /query/i
const LONGEST_OPENING = 2000

/** In order. `sqlTool` is the tool that is known to run SQL. */
export function queriesIn(steps: readonly Step[], sqlTool: string): string[] {
  return steps.flatMap(({tool, arguments: given, result}) => {
    const sent = queriesUnder(given, tool === sqlTool ? 'sql' : tool)
    return sent.length > 0 ? sent : [...queriesUnder(decoded(result), ''), ...fencedQueries(result ?? '')]
  })
}

export function fencedQueries(text: string): string[] {
  const fenced = text.split('```').filter((_, index) => index % 2 === 1)
  return fenced.filter((block) => /^sql\s/i.test(block)).map((block) => block.slice('sql'.length).trim())
}

/** `name` is the key that holds the value, or a name above it that speaks of SQL. */
function queriesUnder(value: unknown, name: string): string[] {
  if (typeof value === 'string') return isQuery(value, name) ? [value.trim()] : []
  if (typeof value !== 'object' || value === null) return []
  const keepsName = SQL_NAME.test(name) || Array.isArray(value)
  return Object.entries(value).flatMap(([key, member]) => queriesUnder(member, keepsName ? name : key))
}

function isQuery(text: string, name: string): boolean {
  if (!SQL_NAME.test(name) && !QUERY_NAME.test(name)) return false
  const opening = text.slice(0, LONGEST_OPENING).replace(/--.*|\/\*[^]*?\*\//g, ' ')
  if (!/^[\s(]*(?:select|with)\b/i.test(opening)) return false
  return SQL_NAME.test(name) || /\bSELECT\b/.test(opening) || (/\bfrom\b/i.test(opening) && /[*(=_]/.test(opening))
}
