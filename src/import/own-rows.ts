// A row of one of our own exports, which someone may have edited since.
import {sameValue} from '../base/hash.js'
import {questionOf} from '../case/case.js'
import {isScenario, scenarioOf} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import {readBrief} from '../dataset/brief.js'
import {typedIn} from '../dataset/changes.js'
import {difference, fromFields, toFields} from '../dataset/journal/fields.js'
import {reconciled} from '../dataset/reconcile.js'
import type {FrozenCase} from '../dataset/versions/frozen-case.js'
import {fromRow, toRow} from '../dataset/versions/rows.js'
import {unguardFormula} from '../formats/formula-guard.js'
import {isBlank, structured} from '../formats/records/cells.js'
import {badRow, type Values} from '../formats/records/rows.js'
import type {CaseReader, Reading} from './reading.js'
import {textOf} from './values.js'

export interface OwnRow {
  exported: FrozenCase
  /** With what was changed in the other columns. */
  case: Case
}

export function readOwnRow(record: Values, reader: CaseReader): OwnRow {
  const exported = fromRow(record, 'casemill export')
  const written = new Map<string, unknown>(Object.entries({...toRow(exported), scenario: scenarioOf(exported.case)}))
  let testCase = exported.case
  for (const [column, cell] of Object.entries(record)) {
    const stored = written.get(column)
    const before = stored instanceof Map ? (Object.fromEntries(stored) as Values) : stored
    const after = typeof cell === 'string' ? unguardFormula(cell) : cell
    if (column === 'case' || isUnchanged(before, cell) || isUnchanged(before, after)) continue
    // Text that is no brief would become a tag, and leave a scenario without its user.
    if (column === 'scenario' && before && (isScenario(testCase) || !isBlank(after))) readBrief(after)
    testCase = withChange(testCase, reader.read({[column]: before}), reader.read({[column]: after}))
  }
  return {exported, case: testCase}
}

function isUnchanged(before: unknown, after: unknown): boolean {
  if (before === after || sameValue(structured(before), structured(after))) return true
  const [was, is] = [textOf(before), textOf(after)]
  // A spreadsheet saves 007 as 7.
  return was === is || (was !== '' && is !== '' && Number(was) === Number(is))
}

function withChange(testCase: Case, before: Reading, after: Reading): Case {
  const changed = <K extends keyof Reading>(key: K): Reading[K] | undefined =>
    sameValue(before[key], after[key]) ? undefined : after[key]
  const messages = changed('messages')
  if (messages && !questionOf({messages})) throw badRow('it has no question')

  const {expected_response: answer = '', expected_facts: facts = []} = after.expectations
  const expectations = difference(
    toFields({expectations: before.expectations}),
    toFields({expectations: after.expectations}),
  )
  const reworded = typedIn(testCase, {
    question: messages?.length === 1 && before.messages.length === 1 ? questionOf({messages}) : undefined,
    answer: answer === (before.expectations.expected_response ?? '') ? undefined : answer,
    facts: sameValue(facts, before.expectations.expected_facts ?? []) ? undefined : facts,
    category: changed('category'),
    behavior: changed('behavior'),
  })
  const tags = new Map(Object.entries(testCase.tags))
  for (const [name, value] of difference(before.tags, after.tags)) {
    if (typeof value === 'string') tags.set(name, value)
    else tags.delete(name)
  }
  return reconciled(testCase, {
    ...(fromFields(new Map([...toFields(reworded), ...expectations])) as Case),
    ...(messages && Math.max(messages.length, before.messages.length) > 1 && {messages}),
    language: changed('language') ?? testCase.language,
    evidence: changed('evidence') ?? testCase.evidence,
    tags: Object.fromEntries(tags),
  })
}
