import {unique} from '../base/collections.js'
import {sameValue} from '../base/hash.js'
import {questionOf} from '../case/case.js'
import {byBriefPart} from './brief-text.js'
import {contentOf, type FrozenCase} from './versions/frozen-case.js'

export interface CaseLabel {
  id: string
  category: string
  question: string
}

/** A null side is an absent one. */
export interface FieldChange {
  field: string
  from: unknown
  to: unknown
}

export interface Difference {
  added: CaseLabel[]
  removed: CaseLabel[]
  changed: (CaseLabel & {changes: FieldChange[]})[]
  unchanged: number
}

/** Compares what the digest covers, so two sets differ here exactly when their digests do. */
export function diffCases(before: readonly FrozenCase[], after: readonly FrozenCase[]): Difference {
  const left = new Map(before.map((frozen) => [frozen.case.id, frozen]))
  const difference: Difference = {added: [], removed: [], changed: [], unchanged: 0}
  for (const frozen of after) {
    const earlier = left.get(frozen.case.id)
    left.delete(frozen.case.id)
    const changes = earlier && changesBetween(earlier, frozen)
    if (!changes) difference.added.push(labelOf(frozen))
    else if (changes.length > 0) difference.changed.push({...labelOf(frozen), changes})
    else difference.unchanged += 1
  }
  return {...difference, removed: Array.from(left.values(), labelOf)}
}

function labelOf({case: testCase}: FrozenCase): CaseLabel {
  return {id: testCase.id, category: testCase.category, question: questionOf(testCase)}
}

function changesBetween(before: FrozenCase, after: FrozenCase): FieldChange[] {
  const [from, to] = [fieldsOf(before), fieldsOf(after)]
  return unique([...from.keys(), ...to.keys()])
    .filter((field) => !sameValue(from.get(field), to.get(field)))
    .map((field) => ({field, from: from.get(field) ?? null, to: to.get(field) ?? null}))
}

function fieldsOf(frozen: FrozenCase): Map<string, unknown> {
  const {expectations, tags, ...top} = contentOf(frozen)
  const under = (prefix: string, values: object): [string, unknown][] =>
    Object.entries(values).map(([name, value]) => [prefix + name, value])
  return new Map([
    ...under('', top),
    ...under('expectations.', expectations).flatMap(byBriefPart),
    ...under('tags.', tags),
  ])
}
