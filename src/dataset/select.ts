import {unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import type {Case, Status} from '../case/schema.js'
import type {WorkingSet} from './working-set.js'

/** Each part that is given narrows the choice. Within a part, any value may match; of tags, all must. */
export interface Selector {
  ids?: readonly string[]
  all?: boolean
  status?: readonly Status[]
  category?: readonly string[]
  /** `name` or `name=value`. */
  tag?: readonly string[]
}

export function selects({ids, all, status, category, tag}: Selector): boolean {
  return Boolean(all) || [ids, status, category, tag].some((part) => part?.length)
}

export function matches(
  testCase: Pick<Case, 'status' | 'category' | 'tags'>,
  {status, category, tag = []}: Selector,
): boolean {
  if (status?.length && !status.includes(testCase.status)) return false
  if (category?.length && !category.includes(testCase.category)) return false
  return tag
    .map(parseTag)
    .every(
      ([name, value]) => Object.hasOwn(testCase.tags, name) && (value ?? testCase.tags[name]) === testCase.tags[name],
    )
}

/** `split=examples`, or as the docs write it, `split: examples`. */
export function parseTag(text: string): [name: string, value: string | undefined] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? /^([^:=]+)(?::(.*))?$/s.exec(text) ?? []
  if (!name?.trim()) throw new InputError('bad_tag', `"${text}" is not a tag. Write it as name=value.`)
  return [name.trim().normalize('NFC'), value?.trim().normalize('NFC')]
}

/** An empty selector selects every case. An unknown id is an error. */
export function selectCases(set: WorkingSet, selector: Selector): Case[] {
  const candidates = selector.ids?.length ? unique(selector.ids).map((id) => set.require(id)) : set.cases()
  return candidates.filter((testCase) => matches(testCase, selector))
}
