import {STATUSES, type Case} from '../../case/schema.js'
import {
  categoryOptions,
  documentOptions,
  guidelineOptions,
  presetOptions,
  reasonOptions,
  scopeOptions,
} from '../../review/keymap.js'
import type {GuidelineOption, GuidelineScope, MenuOption, ReviewAction, ReviewFilter} from '../../review/protocol.js'
import type {ReviewSession} from '../../review/session.js'
import {conflictViews, historySections} from '../../review/change-view.js'
import {oneLine} from '../../text/printable.js'
import type {Labels} from '../../workspace/labels.js'
import {Templates} from '../../workspace/templates.js'
import type {CaseForms} from './case-forms.js'
import {Menu, numbered, Pager, prompt, type Dialog, type MenuChoice, type Next} from './dialogs.js'
import {sectionLines, spaced} from './panes.js'

/** The menus of the review screen. Each ends by asking for an action. */
export class ReviewDialogs {
  private readonly templates: Templates

  constructor(
    private readonly session: ReviewSession,
    private readonly labels: Labels,
    private readonly act: (action: ReviewAction) => Next,
    private readonly forms: CaseForms,
  ) {
    this.templates = new Templates(session.set.workspace.root)
  }

  /** The dialog of a command of the keymap. */
  open(command: string): Next {
    const {session, labels, act} = this
    const {filter} = session
    const shown = session.current as Case
    switch (command) {
      case 'keep':
      case 'drop':
      case 'resolve':
        return this.conflict()
      case 'edit':
      case 'evidence':
      case 'details':
        return this.forms[command](shown)
      case 'guidelines':
        return this.guidelines(shown)
      case 'add':
        return this.forms.add()
      case 'filter':
        return this.filter()
      case 'search':
        return prompt(
          labels.text('title.search'),
          (search) => act({type: 'filter', filter: {...filter, search}}),
          filter.search,
        )
      case 'bulk':
        return this.bulk()
      case 'history': {
        const sections = historySections(session.set, shown, labels)
        return new Pager(labels.text('title.history', {id: shown.id}), (width) =>
          spaced(sections.map((section) => sectionLines(section, width))),
        )
      }
    }
  }

  reasons(use: (reason: string) => Next): MenuChoice[] {
    return this.orTyped(reasonOptions(this.labels), 'title.reason', use)
  }

  private orTyped(options: MenuOption[], title: string, use: (text: string) => Next): MenuChoice[] {
    const choices = options.map(({value, label}) => ({label, pick: () => use(value)}))
    return [...numbered(choices), this.typeOwn(title, use)]
  }

  private typeOwn(title: string, use: (text: string) => Next): MenuChoice {
    const pick = (): Dialog => prompt(this.labels.text(title), (text) => (text ? use(text) : undefined))
    return {key: 't', label: this.labels.text('choice.type'), pick}
  }

  /** With three reviewers or more, a choice may leave another to be made. */
  private conflict(): Next {
    const {current, set} = this.session
    const [conflict] = current ? conflictViews(set, current, this.labels) : []
    if (!conflict) return
    const choices = conflict.sides.map(({by, text}, side) => ({
      label: oneLine(text),
      note: by,
      pick: () => this.act({type: 'resolve', side}) ?? this.conflict(),
    }))
    return new Menu(this.labels.text('title.conflict', {field: conflict.name}), numbered(choices))
  }

  private guidelines(shown: Case): Dialog {
    const {labels, act} = this
    const options = guidelineOptions(this.templates, shown, this.session.set.sharedGuidelines())
    const noteOf = ({scope}: GuidelineOption): string => (scope === 'case' ? '' : labels.name('scope', scope))
    const toggles = options.map((it) => ({
      label: `${it.on ? '[x]' : '[ ]'} ${it.text}`,
      note: noteOf(it),
      // One key must not take a guideline from every case.
      pick: () => (it.scope === 'case' ? act({type: 'guideline', text: it.text, on: !it.on}) : this.guideline(it)),
    }))
    const applying = options
      .filter(({on}) => on)
      .map((it) => ({label: it.text, note: noteOf(it), pick: () => this.guideline(it)}))
    const share = (text: string): Dialog =>
      scopeMenu(labels, (scope) => act({type: 'guideline', text, on: true, scope}))
    const menu = (key: string, label: string, choices: MenuChoice[]): MenuChoice => ({
      key,
      label: labels.text(label),
      pick: () => new Menu(labels.text('title.guidelines'), choices),
    })
    const choices = [
      this.typeOwn('title.guideline', (text) => act({type: 'guideline', text, on: true})),
      menu('s', 'choice.share', this.orTyped(presetOptions(this.templates, [shown]), 'title.guideline', share)),
      ...(applying.length > 0 ? [menu('e', 'choice.change', numbered(applying))] : []),
    ]
    return new Menu(labels.text('title.guidelines'), [...choices, ...numbered(toggles)])
  }

  private guideline({text, scope}: GuidelineOption): Dialog {
    const {labels, act} = this
    const replace = (by: {text?: string; scope?: GuidelineScope}): Next =>
      act({type: 'guideline', text, scope, ...by, on: true, replaces: {text, scope}})
    const reword = (): Dialog =>
      prompt(labels.text('title.guideline'), (typed) => (typed ? replace({text: typed}) : undefined), text)
    return new Menu(`${labels.name('scope', scope)}: ${text}`, [
      {key: 'e', label: labels.text('choice.reword'), pick: reword},
      {key: 's', label: labels.text('choice.rescope'), pick: () => scopeMenu(labels, (to) => replace({scope: to}))},
      {key: 'x', label: labels.text('choice.remove'), pick: () => act({type: 'guideline', text, scope, on: false})},
    ])
  }

  private filter(): Dialog {
    const {session, labels} = this
    const choice = (label: string, part: ReviewFilter, count?: number): MenuChoice => ({
      label,
      note: count?.toString(),
      pick: () => this.act({type: 'filter', filter: {...session.filter, ...part}}),
    })
    const among = (
      key: string,
      title: string,
      options: MenuOption[],
      part: (value?: string) => ReviewFilter,
    ): MenuChoice => {
      const used = options.filter(({count}) => count).map(({value, label, count}) => choice(label, part(value), count))
      const label = labels.text(title)
      return {key, label, pick: () => new Menu(label, [choice(labels.text('choice.any'), part()), ...used])}
    }
    return new Menu(labels.text('title.filter'), [
      ...numbered([
        ...STATUSES.map((it) => choice(labels.name('status', it), {status: [it]}, session.counts[it])),
        choice(labels.text('choice.any_status'), {status: []}, session.tallies.total),
      ]),
      among('c', 'choice.category', categoryOptions(session, labels), (name) => ({category: name ? [name] : []})),
      among('d', 'choice.document', documentOptions(session), (document) => ({document})),
      {key: 'x', label: labels.text('choice.clear'), pick: () => this.act({type: 'filter', filter: {}})},
    ])
  }

  private bulk(): Dialog {
    const {session, labels} = this
    const cases = session.selection()
    const count = cases.length
    const confirm = (verb: 'keep' | 'drop' | 'guideline', text = ''): Dialog => {
      const act = (scope?: GuidelineScope): Next => this.act({type: 'bulk', verb, count, text, scope})
      const reached = verb === 'guideline' ? count : session.toDecide(cases).length
      const shared = [
        {key: 'c', label: labels.text('choice.share_categories'), pick: () => act('category')},
        {key: 'd', label: labels.text('choice.share_dataset'), pick: () => act('dataset')},
      ]
      return new Menu(labels.text(`title.confirm_${verb}`, {count: reached, text}), [
        {key: 'n', label: labels.text('choice.no'), pick: () => {}},
        {key: 'y', label: labels.text('choice.yes', {count: reached}), pick: () => act()},
        ...(verb === 'guideline' ? shared : []),
      ])
    }
    const drop = (reason?: string): Dialog => confirm('drop', reason)
    const why = (): Dialog =>
      new Menu(labels.text('title.reason'), [
        {label: labels.text('choice.no_reason'), pick: drop},
        ...this.reasons(drop),
      ])
    const guide = (): Dialog =>
      new Menu(
        labels.text('title.guideline'),
        this.orTyped(presetOptions(this.templates, cases), 'title.guideline', (text) => confirm('guideline', text)),
      )
    return new Menu(labels.text('title.bulk', {count}), [
      {key: 'y', label: labels.text('choice.keep_all'), pick: () => confirm('keep')},
      {key: 'n', label: labels.text('choice.drop_all'), pick: why},
      {key: 'g', label: labels.text('choice.guide_all'), pick: guide},
    ])
  }
}

export function scopeMenu(labels: Labels, use: (scope: GuidelineScope) => Next): Dialog {
  const choices = scopeOptions(labels).map(({value, label}) => ({label, pick: () => use(value)}))
  return new Menu(labels.text('title.scope'), numbered(choices))
}
