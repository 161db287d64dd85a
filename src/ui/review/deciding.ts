// Keeping, dropping, settling conflicts, guidelines and undo, for one case or for all that the filter shows.
import {unique} from '../../base/collections.js'
import {questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import {DROP_REASONS} from '../../case/vocabulary.js'
import {withGuidelines} from '../../review/changes.js'
import {guidelinePresets} from '../../review/presets.js'
import {fieldName, valueText} from './case-pane.js'
import type {Desk} from './desk.js'
import type {Dialog, Next} from './dialog.js'
import {prompt} from './form.js'
import {span} from './lines.js'
import {Menu, numbered, type Choice} from './menu.js'

export function decide(desk: Desk, shown: Case, action: 'keep' | 'drop'): Next {
  const {session, labels} = desk
  if (session.conflicts.some(({field}) => field !== 'status')) return settleConflict(desk)
  const earlier = session.lastDeed
  if (session.decide(action) === 'contested') {
    desk.notice = span(labels.text('done.contested'), 'warn')
    return
  }
  desk.notice = span(labels.text(`done.${action}`, {question: questionOf(shown)}), action === 'keep' ? 'good' : 'bad')
  desk.asksWhy = action === 'drop' && session.lastDeed !== earlier
}

/** The ways to say why the last case was dropped. */
export function reasonsForLastDrop(desk: Desk): Choice[] {
  return reasonChoices(desk, (reason) => {
    desk.session.explainDrop(reason)
    desk.notice = span(desk.labels.text('done.reason', {reason: desk.labels.name('reason', reason)}), 'bad')
  })
}

export function settleConflict(desk: Desk): Next {
  const {session, labels} = desk
  const [conflict] = session.conflicts
  if (!conflict) return
  const choices = conflict.options.map(({value, by}) => ({
    label: valueText(conflict.field, value, labels),
    note: by,
    pick: () => {
      session.choose(conflict, value)
      desk.notice = span(labels.text('done.resolve', {by}), 'good')
      return settleConflict(desk)
    },
  }))
  return new Menu(labels.text('title.conflict', {field: fieldName(conflict.field, labels)}), numbered(choices))
}

export function chooseGuidelines(desk: Desk, shown: Case): Dialog {
  const own = shown.expectations.guidelines ?? []
  return guidelineMenu(desk, own, shown.language, (text, remove) => {
    desk.session.put('guideline', remove ? withGuidelines(shown, [], [text]) : withGuidelines(shown, [text], []))
    desk.notice = span(desk.labels.text(remove ? 'done.guideline_removed' : 'done.guideline', {text}), 'good')
  })
}

export function undoLast(desk: Desk): void {
  const {session, labels} = desk
  const undone = session.undo()
  if (!undone) return
  const values = {action: labels.name('action', undone.deed.action), count: undone.deed.cases.length}
  const key = values.count > 1 ? 'done.undo_bulk' : 'done.undo'
  desk.notice = span(labels.text(undone.reverted ? key : 'done.overtaken', values), 'warn')
}

export function bulkActions(desk: Desk): Dialog {
  const {session, labels} = desk
  const cases = session.selection()
  const count = cases.length
  const confirm = (question: string, act: () => number, text = ''): Dialog => {
    const pick = (): void => void (desk.notice = span(labels.text('done.bulk', {count: act()}), 'good'))
    return new Menu(labels.text(question, {count, text}), [
      {key: 'n', label: labels.text('choice.no'), pick: () => {}},
      {key: 'y', label: labels.text('choice.yes', {count}), pick},
    ])
  }
  const keep = (): Dialog => confirm('title.confirm_keep', () => session.decideAll('keep', cases))
  const drop = (reason?: string): Dialog =>
    confirm('title.confirm_drop', () => session.decideAll('drop', cases, reason))
  const why = (): Dialog =>
    new Menu(labels.text('title.reason'), [
      {label: labels.text('choice.no_reason'), pick: drop},
      ...reasonChoices(desk, drop),
    ])
  const guide = (): Dialog =>
    guidelineMenu(desk, [], cases[0]?.language ?? labels.language, (text) =>
      confirm('title.confirm_guideline', () => session.addGuidelineToAll(cases, text), text),
    )
  return new Menu(labels.text('title.bulk', {count}), [
    {key: 'y', label: labels.text('choice.keep_all'), pick: keep},
    {key: 'n', label: labels.text('choice.drop_all'), pick: why},
    {key: 'g', label: labels.text('choice.guide_all'), pick: guide},
  ])
}

function reasonChoices({labels}: Desk, use: (reason: string) => Next): Choice[] {
  const typed = (): Dialog => prompt(labels.text('title.reason'), (text) => (text ? use(text) : undefined))
  return [
    ...numbered(DROP_REASONS.map((reason) => ({label: labels.name('reason', reason), pick: () => use(reason)}))),
    {key: 't', label: labels.text('choice.type'), pick: typed},
  ]
}

function guidelineMenu(
  desk: Desk,
  own: string[],
  language: string,
  use: (text: string, remove: boolean) => Next,
): Dialog {
  const {labels, templates} = desk
  const texts = unique([...guidelinePresets(templates, language).map(({text}) => text), ...own])
  const toggles = texts.map((text) => ({
    label: `${own.includes(text) ? '[x]' : '[ ]'} ${text}`,
    pick: () => use(text, own.includes(text)),
  }))
  const typed = (): Dialog => prompt(labels.text('title.guideline'), (text) => (text ? use(text, false) : undefined))
  return new Menu(labels.text('title.guidelines'), [
    ...numbered(toggles),
    {key: 't', label: labels.text('choice.type'), pick: typed},
  ])
}
