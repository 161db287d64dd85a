// The header and the footer.
import type {Labels} from '../../review/labels.js'
import {reasonsForLastDrop} from './deciding.js'
import type {Desk, Surface} from './desk.js'
import {describeFilter} from './filtering.js'
import {activeBindings, type Binding} from './keymap.js'
import {separated, span, spread, widthOf, wrap, type Line} from './lines.js'

export const STATUS_TONES = {kept: 'good', dropped: 'bad', pending: 'warn'} as const

type Hint = [cap: string, label: string]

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

export function footer(desk: Desk, width: number): Line[] {
  const {labels} = desk
  const reasons = desk.asksWhy ? reasonsForLastDrop(desk).map(({key = '', label}): Hint => [key, label]) : []
  const why: Hint[] = desk.asksWhy ? [[labels.text('hint.why'), labels.text('hint.optional')]] : []
  return footerWith(desk, [...why, ...reasons, ...keyHints(activeBindings(desk), labels)], width)
}

export function keyHints(bindings: readonly Omit<Binding, 'when' | 'run'>[], labels: Labels): Hint[] {
  return bindings
    .filter(({quiet}) => !quiet)
    .map(({cap, name}) => [cap.split(' ')[0] ?? cap, labels.text(`hint.${name}`)])
}

/** The last action, then the keys that work now. Only a failure may take more than one row. */
export function footerWith({notice, dialog, labels}: Surface, keys: Hint[], width: number): Line[] {
  const ofDialog =
    dialog && [...dialog.hints, ['Esc', 'hint.close'] as const].map(([cap, label]): Hint => [cap, labels.text(label)])
  const lead = [span(' ')]
  const said =
    notice?.tone === 'alarm' ? wrap([notice], width, lead).slice(0, ALARM_ROWS) : [notice ? [...lead, notice] : []]
  const hints = (ofDialog ?? keys).map(([cap, label]) => [span(` ${cap}`, 'accent'), span(` ${label} `, 'faint')])
  let rows = packed(hints, width)
  // The last two, help and quit, stay however narrow the screen is.
  while (rows.length > HINT_ROWS && hints.length > 2) {
    hints.splice(-3, 1)
    rows = packed(hints, width)
  }
  return [...said, rows[0] ?? [], rows[1] ?? []]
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
