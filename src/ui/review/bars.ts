// The header and the footer.
import {reasonsForLastDrop} from './deciding.js'
import type {Desk} from './desk.js'
import {describeFilter} from './filtering.js'
import {activeBindings} from './keymap.js'
import {separated, span, spread, widthOf, wrap, type Line} from './lines.js'

export const STATUS_TONES = {kept: 'good', dropped: 'bad', pending: 'warn'} as const

const HINT_ROWS = 2
const ALARM_ROWS = 5
const BAR_WIDTH = 20

export function header({session, labels}: Desk, width: number): Line {
  const {counts, position, filter, set, census} = session
  const place = [Math.min(position.index + 1, position.length), position.length].map((it) => it.toLocaleString('en-US'))
  const left = [
    span(` ${set.name} `, 'chosen'),
    span(` ${place.join('/')} `, 'strong'),
    span(describeFilter(filter, labels), 'faint'),
  ]
  const tallies = (['kept', 'dropped', 'pending'] as const).map((status) => [
    span(labels.text(`count.${status}`, {count: counts[status]}), STATUS_TONES[status]),
  ])
  const done = Math.floor((BAR_WIDTH * (census.total - counts.pending)) / Math.max(census.total, 1))
  const bar = width >= 100 ? [span('━'.repeat(done), 'good'), span(`${'─'.repeat(BAR_WIDTH - done)}  `, 'faint')] : []
  return spread(left, [span(' '), ...bar, ...separated(tallies, span(' · ', 'faint')), span(' ')], width)
}

/** The last action, then the keys that work now. Only a failure may take more than one row. */
export function footer(desk: Desk, width: number): Line[] {
  const {notice} = desk
  const lead = [span(' ')]
  const said =
    notice?.tone === 'alarm' ? wrap([notice], width, lead).slice(0, ALARM_ROWS) : [notice ? [...lead, notice] : []]
  const hints = hintsOf(desk).map(([cap, label]) => [span(` ${cap}`, 'accent'), span(` ${label} `, 'faint')])
  let rows = packed(hints, width)
  // The last two, help and quit, stay however narrow the screen is.
  while (rows.length > HINT_ROWS && hints.length > 2) {
    hints.splice(-3, 1)
    rows = packed(hints, width)
  }
  return [...said, rows[0] ?? [], rows[1] ?? []]
}

function hintsOf(desk: Desk): [string, string][] {
  const {dialog, labels} = desk
  if (dialog) return [...dialog.hints, ['Esc', 'hint.close'] as const].map(([cap, label]) => [cap, labels.text(label)])
  const keys = activeBindings(desk).filter(({quiet}) => !quiet)
  const hints = keys.map(({cap, name}): [string, string] => [cap.split(' ')[0] ?? cap, labels.text(`hint.${name}`)])
  if (!desk.asksWhy) return hints
  const reasons = reasonsForLastDrop(desk).map(({key = '', label}): [string, string] => [key, label])
  return [[labels.text('hint.why'), labels.text('hint.optional')], ...reasons, ...hints]
}

function packed(hints: Line[], width: number): Line[] {
  const rows: Line[] = []
  for (const hint of hints) {
    const last = rows.at(-1)
    if (last && widthOf(last) + widthOf(hint) <= width) last.push(...hint)
    else rows.push([...hint])
  }
  return rows
}
