// What the parts of the report share.
import {snakeCase} from '../../base/wording.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import type {Threshold} from '../../evaluate/gate/thresholds.js'
import type {RunFindings} from '../../evaluate/report/gather.js'
import {indexOfCodePoint} from '../../text/code-points.js'
import type {Labels} from '../../workspace/labels.js'
import type {Selections} from './selections.js'

export interface ReportPage extends RunFindings {
  words: Labels
  /** The names of categories and behaviours, as review shows them. */
  labels: Labels
  /** The id of the element that shows a case. It is a number, so that no text of a user's is ever in a link. */
  anchors: ReadonlyMap<string, string>
  selections: Selections
  /** The results without the examples, and those of each group. */
  counted: readonly CaseResult[]
  groups: ReadonlyMap<string, readonly CaseResult[]>
}

/** A sentence in pieces, for `rich.mustache`. As `{{.}}` in a template, it is the plain sentence. */
export interface TextWithCode {
  parts: {piece: string; isCode: boolean}[]
  toString(): string
}

export const LONGEST_ANSWER = 8000
/** A part is a step, a passage or a rationale. */
export const LONGEST_PART = 1200
export const MOST_PARTS = 30
export const MARKUP_OF_PART = 100
/** What is set in code type: `casemill ask` between backticks, a flag such as --resume, and a name such as fact_match. */
const CODE = /(`[^`\n]+`|(?<![\w-])--[a-z][a-z-]*|\b[a-z]+_[a-z_]+\b)/

export const NO_VALUE = '–'

export function share(value: number | null | undefined): string {
  return value?.toFixed(2) ?? NO_VALUE
}

/** For a position or a width in CSS. */
export function percent(value: number): string {
  return (value * 100).toFixed(1)
}

export function moment(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`
}

export function duration(milliseconds: number, words: Labels): string {
  return words.text('case.seconds', {seconds: (milliseconds / 1000).toFixed(milliseconds < 1000 ? 3 : 1)})
}

export function rich(text: string): TextWithCode {
  const parts = text.split(CODE).flatMap((piece, index) => {
    const isCode = index % 2 === 1
    return piece ? {piece: isCode ? piece.replaceAll('`', '') : piece, isCode} : []
  })
  return {parts, toString: () => parts.map(({piece}) => piece).join('')}
}

/** Of a group, or of a metric. Names that aren't words of the page's language are between backticks. */
export function groupName(group: string, words: Labels): string {
  const [, route] = /^route:(.*)/.exec(group) ?? []
  if (route) return words.text('group.route', {route: `\`${route}\``})
  // The metric `route` has the name of the label for a route's group.
  return (group !== 'route' && words.name('group', group, '')) || `\`${group}\``
}

export function thresholdName({metric, category}: Threshold, {words, labels}: ReportPage): string {
  const name = groupName(metric, words)
  return category === null ? name : `${name} (${labels.name('category', category, groupName(category, words))})`
}

export function clipped(text: string, longest: number): string {
  const end = text.length > longest ? indexOfCodePoint(text, longest) : text.length
  return end < text.length ? `${text.slice(0, end)} …` : text
}

/** The least mean that passes: a category's own, or without a category, that of the whole run. */
export function thresholdOf({decision}: RunFindings, metric: string, category?: string): number | undefined {
  const wanted = category === undefined ? null : snakeCase(category)
  return decision.thresholds.find((it) => it.metric === metric && (it.category && snakeCase(it.category)) === wanted)
    ?.min
}

/** Those with a threshold, then those that reach the most cases. */
export function leadingMetrics({decision}: RunFindings, most: number): string[] {
  const gated = decision.thresholds.map(({metric}) => metric)
  const placeOf = (name: string): number => (gated.includes(name) ? gated.indexOf(name) : gated.length)
  return Object.entries(decision.metrics)
    .filter(([, {scored}]) => scored > 0)
    .sort(([a, ofA], [b, ofB]) => placeOf(a) - placeOf(b) || ofB.scored - ofA.scored)
    .slice(0, most)
    .map(([name]) => name)
}
