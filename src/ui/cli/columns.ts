import stringWidth from 'string-width'
import {oneLine, printable} from '../../text/printable.js'

const RESULT_CELL_WIDTH = 32
const graphemes = new Intl.Segmenter()

/** One line of at most `width` terminal cells. Hangul takes two a syllable. */
export function truncate(text: string, width: number): string {
  const line = oneLine(printable(text)).slice(0, Math.max(width, 0) * 16)
  if (stringWidth(line) <= width) return line
  let kept = ''
  let used = 0
  for (const {segment} of graphemes.segment(line)) {
    used += stringWidth(segment)
    if (used >= width) break
    kept += segment
  }
  return `${kept}…`
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - stringWidth(text), 0))
}

/** Rows as aligned lines, numbers to the right. In a terminal, the last column is cut to fit behind `indent`. */
export function columns(rows: readonly (readonly (string | number)[])[], indent = 0): string[] {
  const texts = rows.map((row) => row.map((cell) => oneLine(printable(String(cell)))))
  const widths: number[] = []
  for (const row of texts)
    row.forEach((text, index) => (widths[index] = Math.max(widths[index] ?? 0, stringWidth(text))))
  const numeric = widths.map((_, index) => rows.some((row) => typeof row[index] === 'number'))
  return texts.map((row) => {
    const cells = row.map((text, index) => {
      const gap = ' '.repeat((widths[index] ?? 0) - stringWidth(text))
      return numeric[index] ? gap + text : text + gap
    })
    const last = cells.pop() ?? ''
    const lead = cells.map((cell) => `${cell}  `).join('')
    const room = process.stdout.isTTY ? Math.max(process.stdout.columns - indent - stringWidth(lead), 20) : Infinity
    return (lead + (stringWidth(last.trimEnd()) > room ? truncate(last, room) : last)).trimEnd()
  })
}

/** A query's result in aligned lines, with long cells cut. The first row is the header. */
export function resultLines(rows: readonly string[][]): string[] {
  const table = rows.map((row) => row.map((cell) => truncate(cell, RESULT_CELL_WIDTH)))
  const widths = (table[0] ?? []).map((_, index) => Math.max(...table.map((row) => stringWidth(row[index] ?? ''))))
  return table.map((row) =>
    row
      .map((cell, index) => padEnd(cell, widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
