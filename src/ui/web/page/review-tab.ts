import {addCase, editCase, editEverything} from './case-forms.js'
import {
  bulkActions,
  chooseFilter,
  chooseGuidelines,
  reasonChoices,
  search,
  settleConflict,
  sideChoices,
} from './case-menus.js'
import {choiceButton, openDialog, type Choice} from './dialogs.js'
import {button, h, type Child} from './dom.js'
import {buttonsAt, type Command} from './keys.js'
import {alsoOpen, badges, ending, sections, sources, warnings} from './parts.js'
import {Tab} from './tab.js'
import type {CaseView, ReviewAction, ReviewView} from './wire.js'
import {say} from './words.js'

export class ReviewTab extends Tab<ReviewView, ReviewAction> {
  readonly name = 'review'

  held(): string | undefined {
    return this.view?.case?.id
  }

  protected commandsFor(view: ReviewView): Command[] {
    const {case: shown, position, counts, filter, undoable} = view
    const does = (action: ReviewAction, enabled = true): Pick<Command, 'enabled' | 'run'> => ({
      enabled,
      run: () => this.act(action),
    })
    const onCase = (run: (tab: this, it: CaseView) => unknown, when = true): Pick<Command, 'enabled' | 'run'> => ({
      enabled: Boolean(shown) && when,
      run: () => shown && run(this, shown),
    })
    const decide = (type: 'keep' | 'drop') => (tab: this, it: CaseView) =>
      it.conflicts.some(({field}) => field !== 'status') ? settleConflict(tab, it) : tab.act({type})
    const history = (_tab: this, it: CaseView): void =>
      openDialog(say('title.history', {id: it.id}), sections(it.history))
    return [
      ...this.reasons(view).map(({key = '', pick}): Command => ({
        name: '',
        keys: [key],
        place: 'none',
        enabled: true,
        run: pick,
      })),
      {name: 'drop', keys: ['n'], place: 'main', tone: 'bad', decides: true, ...onCase(decide('drop'))},
      {name: 'skip', keys: ['s'], place: 'main', ...does({type: 'skip'}, Boolean(shown))},
      {name: 'keep', keys: ['y'], place: 'main', tone: 'good', decides: true, ...onCase(decide('keep'))},
      {name: 'resolve', keys: ['c'], place: 'none', ...onCase(settleConflict, Boolean(shown?.conflicts.length))},
      {name: 'edit', keys: ['e'], place: 'card', ...onCase(editCase)},
      {name: 'guidelines', keys: ['g'], place: 'card', ...onCase(chooseGuidelines)},
      {name: 'form', keys: ['E'], place: 'card', ...onCase(editEverything)},
      {name: 'history', keys: ['h'], place: 'card', ...onCase(history)},
      {name: 'undo', keys: ['u'], place: 'last', ...does({type: 'undo', event: undoable ?? ''}, Boolean(undoable))},
      {name: 'previous', keys: ['ArrowLeft', 'k'], place: 'pager', ...does({type: 'previous'}, position.index > 0)},
      {name: 'next', keys: ['ArrowRight', 'j'], place: 'pager', ...does({type: 'next'}, Boolean(shown))},
      {name: 'filter', keys: ['f'], place: 'tools', enabled: true, run: () => chooseFilter(this, view)},
      {name: 'search', keys: ['/'], place: 'tools', enabled: true, run: () => search(this, view)},
      {name: 'bulk', keys: ['b'], place: 'tools', enabled: view.selected > 0, run: () => bulkActions(this, view)},
      {name: 'add', keys: ['a'], place: 'tools', enabled: true, run: () => addCase(this, view)},
      {
        name: 'end_search',
        keys: ['Escape'],
        place: 'tools',
        ...does({type: 'filter', filter: {...filter, search: ''}}, Boolean(filter.search)),
      },
      {
        name: 'pending',
        keys: ['Enter'],
        place: 'end',
        tone: 'accent',
        ...does({type: 'pending'}, !shown && counts.pending > 0),
      },
    ]
  }

  protected context({case: shown, filter}: ReviewView): object {
    return {filter, shown: shown ? {id: shown.id, seen: shown.seen} : undefined}
  }

  protected beside(view: ReviewView): {tools: Child; notice: Child} {
    const reasons = this.reasons(view).map(({key, label, pick}) => button('chip', label, pick, key))
    return {
      tools: h('span.filter', {}, say('web.showing', {filter: view.filter_text})),
      notice: reasons.length > 0 && [h('span', {}, say('hint.why')), reasons],
    }
  }

  protected body({case: shown, counts, position}: ReviewView, commands: Command[]): Child {
    if (!shown) {
      const finished = counts.pending === 0
      const text = say(finished ? 'web.finished' : 'web.pending', counts)
      return ending(finished, say(position.length > 0 ? 'end.reached' : 'end.empty'), text, buttonsAt(commands, 'end'))
    }
    const conflicts = shown.conflicts.map((conflict) =>
      h(
        'section.conflict',
        {},
        h('h3', {}, conflict.title),
        h('div.menu', {}, sideChoices(this, conflict).map(choiceButton)),
      ),
    )
    // With no passage to show, the query or the calls take its place.
    const apart = shown.sources.length > 0 ? [] : shown.sections.filter(({kind}) => kind === 'code' || kind === 'table')
    const card = h(
      'article.card',
      {},
      badges(shown.status, say(`status.${shown.status}`), shown.category, shown.id),
      warnings([...alsoOpen(shown.also), ...shown.warnings]),
      conflicts,
      sections(
        shown.sections.filter((it) => !apart.includes(it)),
        shown.language,
      ),
      h('div.buttons', {}, buttonsAt(commands, 'card')),
    )
    return [
      card,
      shown.sources.length + apart.length > 0 &&
        h('aside.card', {}, sections(apart), sources(shown.sources, shown.language)),
    ]
  }

  /** The ways to say why, right after a drop. */
  private reasons(view: ReviewView): Choice[] {
    return this.lastDone === 'drop' && view.explainable ? reasonChoices(this, view) : []
  }
}
