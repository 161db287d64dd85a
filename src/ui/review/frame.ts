import {footer, header, STATUS_TONES} from './bars.js'
import {casePane} from './case-pane.js'
import type {Desk} from './desk.js'
import {dialogPane, fitsSideBySide, layOut, titled, type Pane} from './layout.js'
import {span, type Line} from './lines.js'
import {endOfQueue} from './reading.js'
import {sourcePane} from './source-pane.js'

/** The whole screen: `height` lines of `width` cells. */
export function frame(desk: Desk, width: number, height: number): Line[] {
  const panes = (inner: number, rows: number): Pane[] => panesOf(desk, inner, rows)
  return layOut(desk, {header: header(desk, width), footer: footer(desk, width), panes}, width, height)
}

function panesOf(desk: Desk, inner: number, rows: number): Pane[] {
  const {session, labels, dialog, excerpts} = desk
  const shown = session.current
  if (!shown) return [{title: [], width: inner, lines: endOfQueue(session, labels, inner)}]

  const split = shown.evidence.length > 0 && fitsSideBySide(inner)
  const stacked = shown.evidence.length > 0 && !split
  const width = split ? Math.floor((inner - 3) / 2) : inner
  const context = {shared: session.set.sharedGuidelines(), conflicts: session.conflicts, labels}
  const first: Pane = (dialog?.besideSource && dialogPane(dialog, width, rows)) || {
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
