// Runs a case's SQL, and gives all that the case takes from it.
import {unique} from '../../base/collections.js'
import type {Case} from '../../case/schema.js'
import {SqlError, type Database} from '../database.js'
import {isIdName} from '../keys.js'
import {dialectOf, tableDependency, type QueryResult, type Table} from '../table.js'
import {is, tokenize, type Token} from '../tokens.js'
import {referencesIn, shortName} from './references.js'
import {findTie} from './ties.js'

export interface SqlAnswer {
  expectations: {expected_sql: string; expected_result: QueryResult; expected_sql_contains: string[]; as_of?: string}
  dependsOn: NonNullable<Case['depends_on']>
  tables: Table[]
  tokens: Token[]
}

export interface AnswerOptions {
  /** The date for `:as_of`. It is recorded only if the SQL uses it. */
  asOf: string
  maxRows: number
  /** Whether a person wrote it, who can say in the question how ties are settled. */
  byHand?: boolean
}

/** Throws a SqlError unless the SQL runs and has one right result: not empty, and with no tie at a limit. */
export async function answerBySql(
  database: Database,
  sql: string,
  {asOf, maxRows, byHand}: AnswerOptions,
): Promise<SqlAnswer> {
  const tables = await database.tablesIn(sql)
  if (!tables[0]) throw new SqlError('sql_reads_no_table', 'The SQL reads no table, so it tests nothing.')
  const result = await database.query(sql, {asOf, maxRows})
  if (result.rows.flat().every((value) => value === null)) {
    throw new SqlError('empty_result', 'The SQL finds nothing. Check its filters against the data.')
  }
  const dialect = dialectOf(tables[0])
  const run = (probe: string): Promise<QueryResult> => database.query(probe, {asOf, maxRows: maxRows + 1})
  const tie = await findTie(sql, result, {dialect, run, firstKeyOnly: !byHand})
  if (tie === 'at_limit') {
    throw new SqlError(
      'tie_at_limit',
      'The SQL has no single right result: its ORDER BY leaves open which rows the LIMIT keeps. Change the limit, or settle the tie in both the question and the ORDER BY.',
    )
  }
  const tokens = tokenize(sql, dialect)
  return {
    expectations: {
      expected_sql: sql,
      expected_result: {...result, ordered: result.ordered && !tie},
      expected_sql_contains: fragmentsOf(tokens, tables),
      ...(tokens.some(({kind}) => kind === 'parameter') && {as_of: asOf}),
    },
    dependsOn: tables.map(tableDependency),
    tables,
    tokens,
  }
}

/**
 * What any right query must hold: the tables that give more than a key, and the columns that are added up or averaged.
 * Keywords, literals and join paths can all be written another way.
 */
function fragmentsOf(tokens: readonly Token[], tables: readonly Table[]): string[] {
  const named = referencesIn(tokens, tokens, tables).filter(({column}) => !isIdName(column))
  const needed = tables.filter((table) => named.some((it) => it.table === table))
  const measured = tokens.flatMap((token, index) => {
    if (!is(token, 'sum', 'avg') || !is(tokens[index + 1], '(')) return []
    const rest = tokens.slice(index + 2)
    const argument = rest.slice(
      0,
      rest.findIndex(({depth}) => depth <= token.depth),
    )
    return argument.some((it) => is(it, 'case')) ? [] : referencesIn(argument, tokens, tables)
  })
  return unique([
    ...(needed.length > 0 ? needed : tables.slice(0, 1)).map(shortName),
    ...measured.map(({column}) => column),
  ])
}
