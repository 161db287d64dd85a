// Boxes, scrolling and the place of a dialog.
import type {Surface} from './desk.js'
import type {Dialog} from './dialog.js'
import {fit, span, widthOf, type Line} from './lines.js'

const SIDE_BY_SIDE_FROM = 76
/** A border and a space on either side. */
const MARGINS = 4

export interface Pane {
  title: Line
  width: number
  lines: Line[]
  /** Stays put when the others scroll. */
  pinned?: boolean
}

export interface Parts {
  header: Line
  footer: Line[]
  panes(inner: number, rows: number): Pane[]
}

export function fitsSideBySide(inner: number): boolean {
  return inner + MARGINS >= SIDE_BY_SIDE_FROM
}

export function dialogPane(dialog: Dialog, width: number, rows: number): Pane {
  return {title: [span(dialog.title, 'strong')], width, lines: dialog.lines(width, rows), pinned: true}
}

/** The whole screen: `height` lines of `width` cells. */
export function layOut(desk: Surface, parts: Parts, width: number, height: number): Line[] {
  const {dialog} = desk
  const bottom = parts.footer
  const room = Math.max(height - bottom.length - 3, 1)
  const inner = Math.max(width - MARGINS, 4)
  const below = dialog && !dialog.tall && !dialog.besideSource ? dialog.lines(inner, Math.max(room - 5, 2)) : undefined
  const rows = Math.max(room - (below ? below.length + 1 : 0), 0)
  const panes = dialog?.tall ? [dialogPane(dialog, inner, rows)] : parts.panes(inner, rows)

  const step = Math.max(rows - 2, 1)
  const overflow = (pane: Pane): number => (pane.pinned ? 0 : Math.max(pane.lines.length - rows, 0))
  desk.page = Math.min(desk.page, Math.ceil(Math.max(...panes.map(overflow)) / step))
  const top = (pane: Pane): number => Math.min(desk.page * step, overflow(pane))
  const more = (pane: Pane): Line => {
    const marks = [top(pane) > 0 && '↑ PgUp', top(pane) < overflow(pane) && '↓ PgDn'].filter(Boolean)
    return marks.length > 0 ? [span(marks.join(' '), 'warn')] : []
  }

  const lines = [
    parts.header,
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

export function titled(title: Line, width: number): Line {
  if (title.length === 0) return [span('─'.repeat(width), 'faint')]
  const used = Math.min(widthOf(title), width - 3)
  return [span('─ ', 'faint'), ...fit(title, used), span(` ${'─'.repeat(width - used - 3)}`, 'faint')]
}
