import type {Excerpt} from '../../review/excerpts.js'
import type {Labels} from '../../review/labels.js'
import {span, widthOf, wrap, type Line} from './lines.js'

/** The passages, with a bar beside each quoted line. Lines far from a quote fold away until all fits in `height`. */
export function sourcePane(excerpts: Excerpt[], labels: Labels, width: number, height: number): Line[] {
  const parts = excerpts.map(({uri, locator, state, pieces}, index) => {
    const warns = state === 'changed' || state === 'unreadable'
    const head = [
      ...(index > 0 ? [[]] : []),
      ...wrap([span(lastSteps(uri, '/', width), 'accent')], width),
      ...(locator ? wrap([span(lastSteps(locator, ' › ', width), 'faint')], width) : []),
      ...(warns ? wrap([span(labels.text(`pane.${state}`), 'warn')], width, [span('! ', 'warn')]) : []),
    ]
    const body = wrap(
      pieces.map(({text, quoted}) => span(text, quoted ? 'quote' : 'plain')),
      width - 2,
    )
    return {head, body, distances: distancesToQuote(body)}
  })
  const folded = (reach: number): Line[] =>
    parts.flatMap(({head, body, distances}) => [
      ...head,
      ...body.flatMap((line, index): Line[] => {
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

function distancesToQuote(body: Line[]): number[] {
  const quoted = body.map((line) => line.some(({tone}) => tone === 'quote'))
  const since = (flags: boolean[]): number[] => {
    let distance = Infinity
    return flags.map((flag) => (distance = flag ? 0 : distance + 1))
  }
  const until = since(quoted.toReversed()).reverse()
  return since(quoted).map((distance, index) => Math.min(distance, until[index] ?? Infinity))
}
