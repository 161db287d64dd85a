import type {Table} from '../table.js'
import {is, type Token} from '../tokens.js'

export interface Reference {
  table: Table
  column: string
}

/** The columns that `part` of a statement names. A bare name counts for each of the statement's tables that has it. */
export function referencesIn(
  part: readonly Token[],
  statement: readonly Token[],
  tables: readonly Table[],
): Reference[] {
  const aliases = aliasesIn(statement, tables)
  return part.flatMap((token, index) => {
    if (!isName(token) || is(part[index + 1], '(', '.') || is(part[index - 1], 'as', 'from', 'join')) return []
    const owner = is(part[index - 1], '.') ? aliases.get(part[index - 2]?.text ?? '') : undefined
    return (owner ? [owner] : tables).flatMap((table) =>
      table.columns.filter(({name}) => name.toLowerCase() === token.text).map(({name}) => ({table, column: name})),
    )
  })
}

/** A table's name without its catalog and schema, which a statement may leave out. */
export function shortName({name, storage}: Table): string {
  return storage.kind === 'warehouse' ? (storage.path.at(-1) ?? name) : name
}

function aliasesIn(tokens: readonly Token[], tables: readonly Table[]): Map<string, Table> {
  const aliases = new Map<string, Table>()
  for (const [index, token] of tokens.entries()) {
    const table = tables.find((it) => isName(token) && shortName(it).toLowerCase() === token.text)
    const alias = tokens[index + (is(tokens[index + 1], 'as') ? 2 : 1)]
    if (table) aliases.set(token.text, table)
    if (table && alias && isName(alias)) aliases.set(alias.text, table)
  }
  return aliases
}

function isName({kind}: Token): boolean {
  return kind === 'word' || kind === 'quoted'
}
