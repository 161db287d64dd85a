import {tally} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import type {Case, Status} from '../case/schema.js'
import {undo} from '../dataset/history.js'
import type {Conflict, Edit, WorkingSet} from '../dataset/working-set.js'
import {Census} from './census.js'
import {dropped, kept, withGuidelines} from './changes.js'
import type {Filter} from './filter.js'
import {Queue} from './queue.js'

export type Action = 'keep' | 'drop' | 'edit' | 'add' | 'guideline' | 'resolve'

/** One thing that the reviewer did, and that one undo takes back. */
export interface Deed {
  action: Action
  cases: string[]
  events: string[]
}

/**
 * One person's pass through a dataset. Each method saves first and moves afterwards, so a failed save throws and
 * leaves the position alone. Others' work is taken in only just before a case is shown, never before a save: a
 * decision then follows exactly what its maker saw, and one made on outdated wording is noticed.
 */
export class ReviewSession {
  readonly census: Census
  private queue: Queue
  private readonly deeds: Deed[] = []

  constructor(
    readonly set: WorkingSet,
    filter: Filter = {status: ['pending']},
  ) {
    this.census = new Census(set)
    this.queue = new Queue(set, filter)
  }

  /** Nothing at the end of the queue. */
  get current(): Case | undefined {
    return this.queue.current
  }

  get conflicts(): Conflict[] {
    return this.current ? this.set.conflicts(this.current.id) : []
  }

  get position(): {index: number; length: number} {
    return {index: this.queue.index, length: this.queue.length}
  }

  get filter(): Filter {
    return this.queue.filter
  }

  get counts(): Record<Status, number> {
    const count = (status: Status): number => this.census.of('status').get(status) ?? 0
    return {kept: count('kept'), dropped: count('dropped'), pending: count('pending')}
  }

  /** The language of most cases. */
  get mainLanguage(): string {
    return [...this.census.of('language')].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'en'
  }

  get lastDeed(): Deed | undefined {
    return this.deeds.at(-1)
  }

  /** How many cases each action changed, leaving out what was undone. */
  summary(): Partial<Record<Action, number>> {
    const actions = new Map<string, Action>()
    for (const {action, cases} of this.deeds) {
      const group = action === 'drop' ? 'keep' : action
      for (const id of cases) actions.set(`${group} ${id}`, action)
    }
    return tally(actions.values())
  }

  setFilter(filter: Filter): void {
    this.refresh()
    this.queue = new Queue(this.set, filter)
  }

  /** Starts over with the filter's pending cases, or if it has none, with all that are pending. */
  goToPending(): void {
    this.setFilter(this.filter)
    if (!this.filter.status?.includes('pending') || !this.current) this.setFilter({status: ['pending']})
  }

  /** Takes in what others saved. Call it only when the screen is about to be drawn anew. */
  refresh(): void {
    try {
      this.set.refresh()
    } finally {
      this.queue.takeIn(this.census.update())
    }
  }

  move(step: number): void {
    this.queue.move(step)
    this.refresh()
  }

  /** Goes to a case, whether or not it passes the filter. */
  show(id: string): void {
    this.refresh()
    this.queue.focus(id)
  }

  skip(): void {
    this.refresh()
    this.queue.advance()
  }

  /** Keeps or drops, and advances. If someone changed the case meanwhile so that it needs another look, stays. */
  decide(action: 'keep' | 'drop', reason?: string): 'decided' | 'contested' {
    const shown = this.shown()
    const decided = action === 'keep' ? kept(shown) : dropped(shown, reason)
    this.save(action, {cases: [decided]})
    const now = this.set.get(shown.id)
    if (!now) return 'decided'
    if (now.status !== decided.status || this.conflicts.length > 0) return 'contested'
    this.queue.advance()
    return 'decided'
  }

  /** Gives the reason for the drop that was just made. One undo takes back both. */
  explainDrop(reason: string): void {
    const deed = this.lastDeed
    if (deed?.action !== 'drop') return
    const cases = deed.cases.flatMap((id) => this.set.get(id) ?? []).filter(({status}) => status === 'dropped')
    const event = this.set.commit('drop', {cases: cases.map((it) => dropped(it, reason))})
    if (event) deed.events.push(event.id)
  }

  /** Saves a case as it should be, and shows it. Returns whether anything differed. */
  put(action: 'edit' | 'add' | 'guideline', testCase: Case): boolean {
    const changed = this.save(action, {cases: [testCase]})
    this.queue.focus(testCase.id)
    return changed > 0
  }

  choose({case: id, field}: Conflict, value: unknown): void {
    this.save('resolve', {choices: [{case: id, field, value}]})
  }

  /** What a bulk action would change. A case in conflict needs a choice of its own, and is left out. */
  selection(): Case[] {
    return this.queue.selection().filter(({id}) => this.set.conflicts(id).length === 0)
  }

  /** Returns how many cases changed. */
  decideAll(action: 'keep' | 'drop', cases: readonly Case[], reason?: string): number {
    const changed = this.save(action, {cases: cases.map((it) => (action === 'keep' ? kept(it) : dropped(it, reason)))})
    this.queue = new Queue(this.set, this.filter)
    return changed
  }

  addGuidelineToAll(cases: readonly Case[], text: string): number {
    return this.save('guideline', {cases: cases.map((it) => withGuidelines(it, [text], []))})
  }

  /** Takes back the last deed, and shows its case. `reverted` is false if others have since overwritten all of it. */
  undo(): {deed: Deed; reverted: boolean} | undefined {
    const deed = this.lastDeed
    if (!deed) return undefined
    this.refresh()
    const reversals = deed.events.toReversed().map((event) => undo(this.set, event))
    this.deeds.pop()
    this.refresh()
    if (deed.cases.length > 1) this.queue = new Queue(this.set, this.filter)
    else this.queue.focus(deed.cases[0] ?? '')
    return {deed, reverted: reversals.some(Boolean)}
  }

  private shown(): Case {
    if (this.current) return this.current
    throw new InputError('no_case_shown', 'No case is shown, so there is nothing to decide.')
  }

  private save(action: Action, edit: Edit): number {
    const event = this.set.commit(action, edit)
    const cases = event?.changes.flatMap((change) => change.case ?? []) ?? []
    if (event) this.deeds.push({action, cases, events: [event.id]})
    // An added case belongs where the reviewer stands, not at the end of the queue.
    if (action === 'add') this.queue.focus(cases[0] ?? '')
    this.refresh()
    return cases.length
  }
}
