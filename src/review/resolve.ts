import {unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {ANSWER, FACTS} from '../dataset/journal/fields.js'
import type {Selector} from '../dataset/select.js'
import {choiceOf, sidesOf, type Side} from '../dataset/sides.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {tidy} from '../text/printable.js'
import {chooseCases, type BulkOutcome} from './bulk.js'

export interface Preference {
  /** Counted from 1, as `case show` numbers them. */
  side?: number
  /** The author whose side wins. */
  by?: string
  /** Only this field and those that are tied to it, such as an answer's facts. */
  field?: string
}

/** A field by the name that people know it by. */
export function fieldLabel(field: string): string {
  if (field === 'messages') return 'question'
  if (field === ANSWER) return 'answer'
  return field === FACTS ? 'facts' : field.replace(/^expectations\.(?:scenario\.)?/, '')
}

/** Ends the conflicts of the selected cases, in one action. `selected` counts the cases that had one. */
export function resolveConflicts(set: WorkingSet, selector: Selector, pick: Preference): BulkOutcome {
  const chosen = chooseCases(set, selector)
  const open = chosen.flatMap(({id}) => set.conflicts(id))
  const isWanted = ({field}: {field: string}): boolean => !pick.field || [field, fieldLabel(field)].includes(pick.field)
  const wanted = open.filter(isWanted)
  if (open.length > 0 && wanted.length === 0) {
    const fields = unique(open.map(({field}) => fieldLabel(field))).join(', ')
    throw new InputError('no_such_conflict', `"${pick.field}" is not in conflict. These fields are: ${fields}.`)
  }
  const choices = chosen.flatMap(({id}) => {
    const sides = sidesOf(set, id, pick.field ? (field) => isWanted({field}) : undefined)
    return sides.length > 0 ? choiceOf(set, id, winner(id, sides, pick)) : []
  })
  const edit = {cases: choices.flatMap((it) => it.cases), choices: choices.flatMap((it) => it.choices)}
  const changes = set.commit('resolve', edit)?.changes ?? []
  return {selected: choices.length, cases: changes.flatMap((change) => set.get(change.case ?? '') ?? [])}
}

function winner(id: string, sides: Side[], {side, by}: Preference): Side {
  const isNamed = (author: string): boolean => tidy(author).toLowerCase() === tidy(by ?? '').toLowerCase()
  const [found, another] = sides.filter((it, index) => (side ? index + 1 === side : isNamed(it.by)))
  if (found && !another) return found
  const listed = sides.map((it, index) => `${index + 1} (${it.by})`).join(', ')
  throw new InputError(
    'no_such_side',
    `Case ${id} has the sides ${listed}. Nothing was changed. Choose one with --side N; to read them, run: casemill case show ${id}`,
  )
}
