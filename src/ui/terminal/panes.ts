// Draws the sections and the sources of a case.
import type {CaseSection, SourceView} from '../../review/protocol.js'
import {rowParts} from '../../review/view.js'
import {resultLines} from '../cli/columns.js'
import {fit, span, widthOf, wrap, type ScreenLine, type Tone} from './lines.js'

const TEXT_TONES: Record<string, Tone> = {messages: 'strong', expected_response: 'good', tags: 'faint'}
const TURN_TONES: Record<string, Tone> = {user: 'strong', call: 'warn', result: 'faint'}

export function sectionLines(section: CaseSection, width: number): ScreenLine[] {
  const {field, kind, title, note, rows, narrow} = section
  const heading = [span(title, field === 'drop_reason' ? 'bad' : 'accent'), span(note ? `  ${note}` : '', 'faint')]
  const lines =
    kind === 'table'
      ? resultLines(rows).map((text, index) => fit([span(text, index === 0 ? 'strong' : 'plain')], width))
      : (narrow ?? rows).flatMap((row) => {
          const [before, text, after] = rowParts(section, row)
          if (kind === 'transcript') return wrap([span(text, TURN_TONES[row[2] ?? ''])], width, [span(before, 'faint')])
          const line = [span(before, 'faint'), span(text, TEXT_TONES[field]), span(after, 'faint')]
          return wrap(line, width, kind === 'list' ? [span('• ', 'faint')] : [])
        })
  return [...wrap(heading, width), ...lines]
}

/** The blocks that have lines, with a blank line between them. */
export function spaced(blocks: ScreenLine[][]): ScreenLine[] {
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines))
}

/** The passages, with a bar beside each quoted line. Lines far from a quote fold away until all fits in `height`. */
export function sourcePane(sources: SourceView[], width: number, height: number): ScreenLine[] {
  const parts = sources.map(({uri, locator, warning, pieces}, index) => {
    const head = [
      ...(index > 0 ? [[]] : []),
      ...wrap([span(lastSteps(uri, '/', width), 'accent')], width),
      ...(locator ? wrap([span(lastSteps(locator, ' › ', width), 'faint')], width) : []),
      ...(warning ? wrap([span(warning, 'warn')], width, [span('! ', 'warn')]) : []),
    ]
    const body = wrap(
      pieces.map(({text, quoted}) => span(text, quoted ? 'quote' : 'plain')),
      width - 2,
    )
    return {head, body, distances: distancesToQuote(body)}
  })
  const folded = (reach: number): ScreenLine[] =>
    parts.flatMap(({head, body, distances}) => [
      ...head,
      ...body.flatMap((line, index): ScreenLine[] => {
        const [previous = 0, distance = 0] = [distances[index - 1], distances[index]]
        if (distance <= reach) return [[distance === 0 ? span('▌ ', 'warn') : span('  '), ...line]]
        return previous <= reach ? [[span('  ⋯', 'faint')]] : []
      }),
    ])

  let lines = folded(Infinity)
  for (let reach = Math.max(height, 0); lines.length > height && reach >= 0; reach -= 1) lines = folded(reach)
  return lines
}

/** A path without as many of its first steps as it takes to fit on a line. The last always stays. */
function lastSteps(path: string, separator: string, width: number): string {
  const steps = path.split(separator)
  const tails = steps.map((_, index) => [...(index > 0 ? ['…'] : []), ...steps.slice(index)].join(separator))
  return tails.find((tail) => widthOf([span(tail)]) <= width) ?? tails.at(-1) ?? path
}

function distancesToQuote(body: ScreenLine[]): number[] {
  const quoted = body.map((line) => line.some(({tone}) => tone === 'quote'))
  const since = (flags: boolean[]): number[] => {
    let distance = Infinity
    return flags.map((flag) => (distance = flag ? 0 : distance + 1))
  }
  const until = since(quoted.toReversed()).reverse()
  return since(quoted).map((distance, index) => Math.min(distance, until[index] ?? Infinity))
}
