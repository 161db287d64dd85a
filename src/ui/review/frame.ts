import {footer, header, STATUS_TONES} from './bars.js'
import {casePane} from './case-pane.js'
import type {Desk} from './desk.js'
import {fit, span, widthOf, type Line} from './lines.js'
import {endOfQueue} from './reading.js'
import {sourcePane} from './source-pane.js'

const SIDE_BY_SIDE_FROM = 76
/** A border and a space on either side. */
const MARGINS = 4

interface Pane {
  title: Line
  width: number
  lines: Line[]
  /** Stays put when the others scroll. */
  pinned?: boolean
}

/** The whole screen: `height` lines of `width` cells. */
export function frame(desk: Desk, width: number, height: number): Line[] {
  const {dialog} = desk
  const bottom = footer(desk, width)
  const room = Math.max(height - bottom.length - 3, 1)
  const inner = Math.max(width - MARGINS, 4)
  const below = dialog && !dialog.tall && !dialog.besideSource ? dialog.lines(inner, Math.max(room - 5, 2)) : undefined
  const rows = Math.max(room - (below ? below.length + 1 : 0), 0)
  const panes = panesOf(desk, inner, rows)

  const step = Math.max(rows - 2, 1)
  const overflow = (pane: Pane): number => (pane.pinned ? 0 : Math.max(pane.lines.length - rows, 0))
  desk.page = Math.min(desk.page, Math.ceil(Math.max(...panes.map(overflow)) / step))
  const top = (pane: Pane): number => Math.min(desk.page * step, overflow(pane))
  const more = (pane: Pane): Line => {
    const marks = [top(pane) > 0 && '↑ PgUp', top(pane) < overflow(pane) && '↓ PgDn'].filter(Boolean)
    return marks.length > 0 ? [span(marks.join(' '), 'warn')] : []
  }

  const lines = [
    header(desk, width),
    rule('╭┬╮', panes),
    ...Array.from({length: rows}, (_, row) =>
      boxed(panes.map((pane) => fit(pane.lines[top(pane) + row] ?? [], pane.width))),
    ),
    ...(dialog && below
      ? [
          rule('├─┤', [{title: [span(dialog.title, 'strong')], width: inner}]),
          ...below.map((line) => boxed([fit(line, inner)])),
          rule('╰─╯', [{title: [], width: inner}]),
        ]
      : [
          rule(
            '╰┴╯',
            panes.map((pane) => ({...pane, title: more(pane)})),
          ),
        ]),
    ...bottom,
  ]
  return lines.slice(0, height).map((line) => fit(line, width))
}

function panesOf(desk: Desk, inner: number, rows: number): Pane[] {
  const {session, labels, dialog, excerpts} = desk
  const shown = session.current
  const dialogPane = (width: number): Pane | undefined =>
    dialog && {title: [span(dialog.title, 'strong')], width, lines: dialog.lines(width, rows), pinned: true}
  const alone = dialog?.tall && dialogPane(inner)
  if (alone) return [alone]
  if (!shown) return [{title: [], width: inner, lines: endOfQueue(session, labels, inner)}]

  const split = shown.evidence.length > 0 && inner + MARGINS >= SIDE_BY_SIDE_FROM
  const stacked = shown.evidence.length > 0 && !split
  const width = split ? Math.floor((inner - 3) / 2) : inner
  const context = {shared: session.set.sharedGuidelines(), conflicts: session.conflicts, labels}
  const first: Pane = (dialog?.besideSource && dialogPane(width)) || {
    title: [
      span(labels.name('status', shown.status), STATUS_TONES[shown.status]),
      span(` · ${labels.name('category', shown.category)}`),
      span(` · ${shown.id}`, 'faint'),
    ],
    width,
    lines: casePane(shown, context, width),
  }

  // Too tall for the screen, a case gives up its blank lines first.
  if (!first.pinned && (stacked || first.lines.length > rows))
    first.lines = first.lines.filter((line) => line.length > 0)
  if (shown.evidence.length === 0) return [first]
  const title = [span(labels.text('pane.source'))]
  const source = (across: number, down: number): Line[] =>
    sourcePane(excerpts.of(shown.evidence), labels, across, desk.wholePassage ? Infinity : down)
  if (split) return [first, {title, width: inner - width - 3, lines: source(inner - width - 3, rows)}]
  return [{...first, lines: [...first.lines, titled(title, inner), ...source(inner, rows - first.lines.length - 1)]}]
}

function boxed(cells: Line[]): Line {
  return [span('│', 'faint'), ...cells.flatMap((cell) => [span(' '), ...cell, span(' '), span('│', 'faint')])]
}

function rule([left = '', middle = '', right = '']: string, panes: Pick<Pane, 'title' | 'width'>[]): Line {
  const parts = panes.flatMap(({title, width}, index) => [
    span(index > 0 ? middle : left, 'faint'),
    ...titled(title, width + 2),
  ])
  return [...parts, span(right, 'faint')]
}

function titled(title: Line, width: number): Line {
  if (title.length === 0) return [span('─'.repeat(width), 'faint')]
  const used = Math.min(widthOf(title), width - 3)
  return [span('─ ', 'faint'), ...fit(title, used), span(` ${'─'.repeat(width - used - 3)}`, 'faint')]
}
