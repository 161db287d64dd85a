// The page's actions, done with the session that the terminal uses.
import {InputError} from '../../base/errors.js'
import {caseId, questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import {fromForm} from '../../review/case-form.js'
import {edited, newCase, withGuidelines} from '../../review/changes.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import {verified} from '../../review/verify.js'
import type {Notice, ReviewAction} from './page/wire.js'

type Action<Type> = Extract<ReviewAction, {type: Type}>

export class ReviewActions {
  constructor(
    private readonly session: ReviewSession,
    private readonly labels: Labels,
  ) {}

  /** `shown` is the case on the page, which every action but those on the queue as a whole has. */
  async perform(action: ReviewAction, shown: Case): Promise<Notice | void> {
    const {session} = this
    switch (action.type) {
      case 'show':
        return session.refresh()
      case 'skip':
        return session.skip()
      case 'next':
      case 'previous':
        return session.move(action.type === 'next' ? 1 : -1)
      case 'filter':
        return session.setFilter(action.filter)
      case 'pending':
        return session.goToPending()
      case 'keep':
      case 'drop':
        return this.decide(action.type, shown)
      case 'reason':
        session.explainDrop(action.reason)
        return this.say('bad', 'done.reason', {reason: this.labels.name('reason', action.reason)})
      case 'edit':
        return this.edit(shown, edited(shown, action.wording), Boolean(action.wording.facts?.length))
      case 'form':
        return this.edit(shown, fromForm(action.text, shown), false)
      case 'add':
        return this.add(action)
      case 'guideline':
        session.put(
          'guideline',
          action.on ? withGuidelines(shown, [action.text]) : withGuidelines(shown, [], [action.text]),
        )
        return this.say('good', action.on ? 'done.guideline' : 'done.guideline_removed', {text: action.text})
      case 'resolve':
        return this.resolve(action)
      case 'bulk':
        return this.bulk(action)
      case 'undo':
        return this.undo()
    }
  }

  private decide(verb: 'keep' | 'drop', shown: Case): Notice {
    if (this.session.conflicts.some(({field}) => field !== 'status'))
      throw new InputError('conflict', this.labels.text('web.settle_first'))
    if (this.session.decide(verb) === 'contested') return this.say('warn', 'done.contested')
    return this.say(verb === 'keep' ? 'good' : 'bad', `done.${verb}`, {question: questionOf(shown)})
  }

  private async edit(shown: Case, typed: Case, hadFacts: boolean): Promise<Notice> {
    const testCase = await verified(this.session.set.workspace, shown, typed)
    if (!this.session.put('edit', testCase)) return this.say('plain', 'done.nothing')
    if (this.session.conflicts.length > 0) return this.say('warn', 'done.contested')
    const lostFacts = hadFacts && !testCase.expectations.expected_facts
    return lostFacts ? this.say('warn', 'done.facts_removed') : this.say('good', 'done.edit')
  }

  private async add({category, wording, nonce}: Action<'add'>): Promise<Notice> {
    const {set} = this.session
    const typed = {...newCase({...wording, category}), id: caseId(['web', set.author, nonce])}
    this.session.put('add', await verified(set.workspace, undefined, typed))
    return this.say('good', 'done.add')
  }

  private resolve({field, side}: Action<'resolve'>): Notice {
    const conflict = this.session.conflicts.find((it) => it.field === field)
    const option = conflict?.options[side]
    if (!conflict || !option) throw new InputError('no_such_side', 'The case has no such conflict or side.')
    this.session.choose(conflict, option.value)
    return this.say('good', 'done.resolve', {by: option.by})
  }

  private bulk({verb, text = ''}: Action<'bulk'>): Notice {
    const {session} = this
    const cases = session.selection()
    const count = verb === 'guideline' ? session.addGuidelineToAll(cases, text) : session.decideAll(verb, cases, text)
    return this.say('good', 'done.bulk', {count})
  }

  private undo(): Notice | void {
    const undone = this.session.undo()
    if (!undone) return
    const values = {action: this.labels.name('action', undone.deed.action), count: undone.deed.cases.length}
    const key = values.count > 1 ? 'done.undo_bulk' : 'done.undo'
    return this.say('warn', undone.reverted ? key : 'done.overtaken', values)
  }

  private say(tone: Notice['tone'], key: string, values?: Record<string, string | number>): Notice {
    return {tone, text: this.labels.text(key, values)}
  }
}
