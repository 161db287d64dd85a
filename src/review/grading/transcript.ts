// A conversation as an expert reads it before grading, so nothing here tells what the scorers made of it.
import type {Reply, Step} from '../../dataset/runs/reply.js'
import {turnsOf} from '../../dataset/runs/turns.js'
import {toolCallText} from '../../sources/tools/calls.js'
import {indexOfCodePoint} from '../../text/code-points.js'
import {oneLine} from '../../text/printable.js'
import type {Labels} from '../../workspace/labels.js'
import type {CaseSection} from '../protocol.js'

const LONGEST_RESULT = 600
/** Excel holds no more than 32,767 characters in a cell. */
const LONGEST_CELL = 32_000

/** A section for each turn, and one for how it ended. Empty for an answer to a single question. */
export function transcriptSections(reply: Reply, labels: Labels): CaseSection[] {
  if (!reply.conversation) return []
  const stepRows = ({tool, arguments: values, result}: Step): string[][] => [
    [toolCallText({name: tool, arguments: values ?? undefined}), labels.text('grading.call'), 'call'],
    ...(result ? [[cut(oneLine(result), LONGEST_RESULT), labels.text('grading.result'), 'result']] : []),
  ]
  const turns = turnsOf(reply).map(({number, user, steps, answer}): CaseSection => ({
    field: 'turn',
    kind: 'transcript',
    title: labels.text('grading.turn', {number}),
    rows: [
      [user, labels.name('role', 'user'), 'user'],
      ...(steps ?? []).flatMap(stepRows),
      [answer.trim() || labels.text('pane.nothing'), labels.name('role', 'assistant'), 'agent'],
    ],
  }))
  // Whether the user took the end for their goal or for a refusal is a verdict too.
  const ending = labels.name('ended', reply.conversation.ending, labels.text('ended.by_user'))
  return [...turns, {field: 'ending', kind: 'text', title: labels.text('grading.ending'), rows: [[ending]]}]
}

/** The same as one cell of a workbook. If it is too long, the longest lines give way, so that every turn is there. */
export function transcriptCell(sections: readonly CaseSection[]): string {
  const textAt = (longest: number): string =>
    sections
      .map(({title, rows}) => {
        const lines = rows.map(([text = '', note]) => `${note ? `${note}: ` : ''}${cut(text, longest)}`)
        return [`[${title}]`, ...lines].join('\n')
      })
      .join('\n\n')
  let longest = LONGEST_CELL
  while (longest > 1 && textAt(longest).length > LONGEST_CELL) longest = Math.floor(longest / 2)
  return textAt(longest)
    .slice(0, LONGEST_CELL)
    .replace(/\p{Cs}$/u, '')
}

function cut(text: string, longest: number): string {
  const end = text.length > longest ? indexOfCodePoint(text, longest) : text.length
  return end < text.length ? `${text.slice(0, end)}…` : text
}
