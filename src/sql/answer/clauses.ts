// Finds the parts of a statement among its tokens. The database has already accepted the statement.
import {is, type Token} from '../tokens.js'

const KEYWORDS = [
  'select',
  'from',
  'where',
  'group',
  'having',
  'qualify',
  'window',
  'order',
  'limit',
  'offset',
  'fetch',
]
const SET_OPERATORS = ['union', 'except', 'intersect']

/** One SELECT, of a statement that may hold several: the tokens of each clause, by its first keyword. */
export type Select = Map<string, Token[]>

export function selectsOf(tokens: readonly Token[]): Select[] {
  return tokens.flatMap((token, index) => (is(token, 'select') ? [selectAt(tokens, index)] : []))
}

/** The items of a comma-separated clause. */
export function itemsOf(clause: readonly Token[] = []): Token[][] {
  const items: Token[][] = clause.length > 0 ? [[]] : []
  for (const token of clause) {
    if (is(token, ',') && token.depth === clause[0]?.depth) items.push([])
    else items.at(-1)?.push(token)
  }
  return items
}

function selectAt(tokens: readonly Token[], start: number): Select {
  const select: Select = new Map()
  const depth = tokens[start]?.depth ?? 0
  let clause: Token[] = []
  for (let index = start; index < tokens.length; index++) {
    const [before, token] = [tokens[index - 1], tokens[index] as Token]
    const isOwn = token.depth === depth
    if (token.depth < depth || (isOwn && is(token, ...SET_OPERATORS))) break
    if (isOwn && is(token, ...KEYWORDS) && !is(before, '.', 'distinct', 'as')) select.set(token.text, (clause = []))
    else if (!(is(token, 'by') && clause.length === 0)) clause.push(token)
  }
  return select
}
