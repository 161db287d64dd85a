// Which cases a review goes through, and in what order.
import {resolvedGuidelines} from '../case/case.js'
import {scenarioOf} from '../case/scenario.js'
import type {Case} from '../case/schema.js'
import {briefWords} from '../dataset/brief-text.js'
import {matches} from '../dataset/select.js'
import type {WorkingSet} from '../dataset/working-set.js'
import type {ReviewFilter} from './protocol.js'

/** The cases that passed a filter, in the order of review. A decided case keeps its place, so one can go back. */
export class Queue {
  /** Equal to `length` once the last case is passed. */
  index = 0
  private ids: string[]
  private readonly members: Set<string>
  /** The members that still pass the filter and have no conflict. */
  private readonly selected = new Set<string>()
  private readonly passes: (testCase: Case) => boolean

  constructor(
    private readonly set: WorkingSet,
    readonly filter: ReviewFilter,
  ) {
    this.passes = filterTest(set, inEffect(filter))
    const byUrgency: [string[], string[], string[]] = [[], [], []]
    for (const testCase of set.cases()) if (this.passes(testCase)) byUrgency[this.urgency(testCase)].push(testCase.id)
    this.ids = byUrgency.flat()
    this.members = new Set(this.ids)
    for (const id of this.ids) if (set.conflicts(id).length === 0) this.selected.add(id)
  }

  get length(): number {
    return this.ids.length
  }

  get current(): Case | undefined {
    return this.set.get(this.ids[this.index] ?? '')
  }

  /** The ids that a bulk action would change, as of the last `takeIn`. */
  get selectedIds(): ReadonlySet<string> {
    return this.selected
  }

  /** The cases that still pass the filter. */
  selection(): Case[] {
    return this.ids.map((id) => this.set.require(id)).filter(this.passes)
  }

  move(step: number): void {
    this.index = Math.min(Math.max(this.index + step, 0), this.length)
  }

  /** Goes to the next case that still passes the filter, and so past those that someone else has decided. */
  advance(): void {
    do this.move(1)
    while (this.current && !this.passes(this.current))
  }

  /** Goes to a case, which joins the queue here if it is not in it. */
  focus(id: string): void {
    if (!this.set.get(id) || this.ids[this.index] === id) return
    if (this.members.has(id)) this.index = this.ids.indexOf(id)
    else this.ids.splice(this.index, 0, id)
    this.members.add(id)
  }

  /** Lets changed cases join at the end, and those that no longer exist leave. */
  takeIn(changed: readonly string[]): void {
    for (const id of changed) {
      const testCase = this.set.get(id)
      const passes = testCase !== undefined && this.passes(testCase)
      if (passes && this.set.conflicts(id).length === 0) this.selected.add(id)
      else this.selected.delete(id)
      if (!testCase) this.members.delete(id)
      else if (!this.members.has(id) && passes) {
        this.members.add(id)
        this.ids.push(id)
      }
    }
    if (this.members.size === this.ids.length) return
    const stays = (id: string): boolean => this.members.has(id)
    this.index = this.ids.slice(0, this.index).filter(stays).length
    this.ids = this.ids.filter(stays)
  }

  private urgency({id, status, flags}: Case): 0 | 1 | 2 {
    if (this.set.conflicts(id).length > 0) return 0
    return status === 'pending' && flags?.length ? 1 : 2
  }
}

/** A review opens on the pending cases, but whoever searches is looking for a case whatever was decided about it. */
export function inEffect(filter: ReviewFilter): ReviewFilter {
  return filter.search?.trim() && filter.status?.join() === 'pending' ? {...filter, status: []} : filter
}

/** A test of cases against a filter. A case in conflict needs a decision, so it also passes as pending. */
export function filterTest(set: WorkingSet, filter: ReviewFilter): (testCase: Case) => boolean {
  const words = folded(filter.search ?? '').match(/\S+/g) ?? []
  const anyStatus = {...filter, status: []}
  return (testCase) => {
    if (words.length === 1 && testCase.id.toLowerCase() === words[0]) return true
    const disputed = filter.status?.includes('pending') && set.conflicts(testCase.id).length > 0
    if (!matches(testCase, disputed ? anyStatus : filter)) return false
    if (filter.document && !testCase.evidence.some((it) => it.doc_uri === filter.document)) return false
    const text = words.length > 0 ? searchedText(testCase) : ''
    return words.every((word) => text.includes(word))
  }
}

const searchedTexts = new WeakMap<Case, string>()

function searchedText(testCase: Case): string {
  const known = searchedTexts.get(testCase)
  if (known !== undefined) return known
  const {id, messages, expectations, evidence, tags} = testCase
  const brief = scenarioOf(testCase)
  const parts = [
    id,
    ...messages.map(({content}) => content),
    ...(brief ? briefWords(brief) : []),
    expectations.expected_response,
    expectations.expected_sql,
    ...(expectations.expected_facts ?? []),
    ...(expectations.expected_tools ?? expectations.expected_tool_calls?.map(({name}) => name) ?? []),
    ...resolvedGuidelines(testCase, []),
    ...evidence.flatMap((it) => [it.doc_uri, it.content]),
    ...Object.values(tags),
  ]
  const text = folded(parts.join('\n'))
  searchedTexts.set(testCase, text)
  return text
}

function folded(text: string): string {
  return text.normalize('NFC').toLowerCase()
}
