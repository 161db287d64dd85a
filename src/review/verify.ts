// An edit of SQL or tool calls has to be tried against the sources before it is saved.
import {InputError} from '../base/errors.js'
import {sameValue} from '../base/hash.js'
import type {Case, Expectations} from '../case/schema.js'
import {loadCorpus} from '../sources/corpus.js'
import {openDatabase} from '../sql/database.js'
import type {Workspace} from '../workspace/workspace.js'
import {withoutSql, withRerunSql} from './rerun-sql.js'
import {withCheckedCalls} from './tool-calls.js'

/** Whether `verified` has anything to do. `before` is absent for a new case. */
export function needsVerifying(before: Case | undefined, edited: Case): boolean {
  const old = before?.expectations ?? {}
  return changesSql(old, edited) || changesCalls(old, edited)
}

/**
 * The edited case, ready to save: changed SQL has run and set the result, answer and facts, and changed tool calls
 * fit their tools. Otherwise it throws an InputError that says why not.
 */
export async function verified(workspace: Workspace, before: Case | undefined, edited: Case): Promise<Case> {
  const old = before?.expectations ?? {}
  const runsSql = changesSql(old, edited) && sqlOf(edited.expectations) !== ''
  const kept = changesSql(old, edited) && !runsSql ? withoutSql(edited) : edited
  if (!runsSql && !changesCalls(old, edited)) return kept

  const {tables, tools} = await loadCorpus(workspace, workspace.config.sources)
  const checked = changesCalls(old, edited) ? withCheckedCalls(old, kept, tools) : kept
  if (!runsSql) return checked
  if (tables.length === 0) {
    throw new InputError(
      'no_tables',
      'The SQL was not run: the sources hold no table. List one under "sources" in casemill.yaml.',
    )
  }
  const database = openDatabase(tables, workspace)
  try {
    return await withRerunSql(old, checked, database, workspace.config.sql_tool)
  } finally {
    await database.close()
  }
}

function changesSql(old: Expectations, {expectations}: Case): boolean {
  return sqlOf(old) !== sqlOf(expectations) || (sqlOf(old) !== '' && old.as_of !== expectations.as_of)
}

function changesCalls(old: Expectations, {expectations}: Case): boolean {
  return (
    expectations.expected_tool_calls !== undefined &&
    !sameValue(old.expected_tool_calls, expectations.expected_tool_calls)
  )
}

function sqlOf({expected_sql: sql = ''}: Expectations): string {
  return sql.trim()
}
