// The pages that are only read: help, a case's history, and the end of the queue.
import {questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import {historyOf, originalOf} from '../../dataset/history.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import {padEnd} from '../columns.js'
import {fieldName, valueText} from './case-pane.js'
import type {Dialog} from './dialog.js'
import {span, wrap, type Line} from './lines.js'
import {Pager} from './pager.js'
import type {Desk} from './desk.js'

export function helpPage(bindings: readonly {cap: string; name: string}[], labels: Labels): Dialog {
  return new Pager(labels.text('title.help'), (width) => [
    ...bindings.flatMap(({cap, name}) =>
      wrap([span(labels.text(`help.${name}`))], width, [span(padEnd(cap, 12), 'accent')]),
    ),
    ...wrap([span(labels.text('help.note'), 'faint')], width),
  ])
}

export function historyPage({session: {set}, labels}: Desk, shown: Case): Dialog {
  const original = originalOf(set, shown.id) ?? shown
  const history = historyOf(set, shown.id)
  const time = new Intl.DateTimeFormat(labels.language, {dateStyle: 'medium', timeStyle: 'short'})
  const when = (at: string): string => (Number.isNaN(Date.parse(at)) ? at : time.format(new Date(at)))
  return new Pager(labels.text('title.history', {id: shown.id}), (width) => [
    [span(labels.text('pane.original'), 'accent'), span(`  ${original.origin.model ?? ''}`, 'faint')],
    ...wrap([span(questionOf(original), 'strong')], width),
    ...wrap([span(original.expectations.expected_response ?? '')], width),
    [],
    ...history.flatMap(({at, by, action, changes}) => [
      [span(labels.name('action', action), 'accent'), span(`  ${by} · ${when(at)}`, 'faint')],
      ...changes.flatMap(({field, from, to}) => {
        const before = span(`${fieldName(field, labels)}: ${valueText(field, from, labels)} → `, 'faint')
        return wrap([before, span(valueText(field, to, labels))], width, [span('  ')])
      }),
    ]),
  ])
}

export function endOfQueue({counts, position}: ReviewSession, labels: Labels, width: number): Line[] {
  const finished = counts.pending === 0
  const headline = position.length > 0 ? 'end.reached' : 'end.empty'
  return [
    [],
    ...wrap([span(labels.text(headline), 'strong')], width),
    [],
    ...wrap([span(labels.text(finished ? 'end.finished' : 'end.pending', counts), finished ? 'good' : 'warn')], width),
  ]
}
