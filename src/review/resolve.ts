import {unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import type {Case} from '../case/schema.js'
import {ANSWER, FACTS, fromFields, toFields} from '../dataset/journal/fields.js'
import type {Selector} from '../dataset/select.js'
import type {Conflict, WorkingSet} from '../dataset/working-set.js'
import {chooseCases, saveCases, type Outcome} from './bulk.js'
import {edited, kept, tidy} from './changes.js'

export interface Preference {
  /** Counted from 1, as `case show` numbers them. */
  side?: number
  /** The author whose side wins. */
  by?: string
  /** Only this field, by the name that `case show` gives it. */
  field?: string
}

/** A field by the name that people know it by. */
export function fieldLabel(field: string): string {
  if (field === 'messages') return 'question'
  if (field === ANSWER) return 'answer'
  return field === FACTS ? 'facts' : field.replace(/^expectations\./, '')
}

/** Ends the conflicts of the selected cases, in one action. `selected` counts the cases that had one. */
export function resolveConflicts(set: WorkingSet, selector: Selector, pick: Preference): Outcome {
  const chosen = chooseCases(set, selector)
  const open = chosen.flatMap(({id}) => set.conflicts(id))
  const isWanted = ({field}: Conflict): boolean => !pick.field || [field, fieldLabel(field)].includes(pick.field)
  const wanted = open.filter(isWanted)
  if (open.length > 0 && wanted.length === 0) {
    const fields = unique(open.map(({field}) => fieldLabel(field))).join(', ')
    throw new InputError('no_such_conflict', `"${pick.field}" is not in conflict. These fields are: ${fields}.`)
  }
  const cases = chosen
    .map((testCase) => ({testCase, conflicts: set.conflicts(testCase.id).filter(isWanted)}))
    .filter(({conflicts}) => conflicts.length > 0)
    .map(({testCase, conflicts}) => {
      const fields = toFields(testCase)
      for (const conflict of conflicts) fields.set(conflict.field, winner(conflict, pick))
      return consistent(fromFields(fields) as Case, conflicts, set.conflicts(testCase.id))
    })
  return saveCases(set, 'resolve', cases, unique(wanted.map(({field}) => field)))
}

function winner({case: id, field, options}: Conflict, {side, by}: Preference): unknown {
  const isNamed = (author: string): boolean => tidy(author).toLowerCase() === tidy(by ?? '').toLowerCase()
  const [found, another] = options.filter((option, index) => (side ? index + 1 === side : isNamed(option.by)))
  if (found && !another) return found.value
  const sides = options.map((option, index) => `${index + 1} (${option.by})`).join(', ')
  throw new InputError(
    'no_such_side',
    `The ${fieldLabel(field)} of case ${id} has the sides ${sides}. Nothing was changed. Choose one with --side N; to read them, run: casemill case show ${id}`,
  )
}

/** The losing side may have written a reason or facts that nobody disputed, and that no longer fit. */
function consistent(testCase: Case, settled: Conflict[], open: Conflict[]): Case {
  const has = (conflicts: Conflict[], name: string): boolean => conflicts.some(({field}) => field === name)
  const result = has(settled, 'status') && testCase.status === 'kept' ? kept(testCase) : testCase
  if (!has(settled, ANSWER) || has(open, FACTS)) return result
  const {expected_response: answer, ...expectations} = result.expectations
  return edited({...result, expectations}, {answer, facts: expectations.expected_facts})
}
