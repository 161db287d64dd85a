import {addTo, compareText, tally, unique} from '../../base/collections.js'
import type {Change} from '../journal/event.js'
import {fieldsWritten, isContentField} from '../journal/fields.js'
import type {WorkingSet} from '../working-set.js'
import type {FrozenCase} from './frozen-case.js'

/** By name, how many of these cases each person kept, edited, added or gave guidelines. What was undone is left out. */
export function reviewersOf(set: WorkingSet, cases: readonly FrozenCase[]): Record<string, Record<string, number>> {
  const work = new Map<string, string[]>()
  for (const {case: testCase} of cases) {
    const entries = set.journal.entries.case.get(testCase.id) ?? []
    const undone = new Set(entries.map(({event}) => event.undoes))
    const deeds = new Map<string, string[]>()
    for (const {event, change} of entries) {
      if (event.undoes || undone.has(event.id) || (change.create && testCase.origin.kind !== 'manual')) continue
      for (const deed of deedsIn(change)) addTo(deeds, event.by, deed)
    }
    for (const [name, all] of deeds) for (const deed of unique(all)) addTo(work, name, deed)
  }
  return Object.fromEntries(
    [...work].sort(([a], [b]) => compareText(a, b)).map(([name, all]) => [name, tally(all.sort())]),
  )
}

function deedsIn(change: Change): string[] {
  if (change.create) return ['added']
  return [
    ...(change.set?.status === 'kept' ? ['kept'] : []),
    ...([...fieldsWritten(change).keys()].some(isContentField) ? ['edited'] : []),
    ...(change.add_guidelines?.length ? ['guidelines'] : []),
  ]
}
