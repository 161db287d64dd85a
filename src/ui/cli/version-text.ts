import {plural} from '../../base/wording.js'
import type {Message} from '../../case/schema.js'
import {briefPartLines} from '../../dataset/brief-text.js'
import type {CaseLabel, FieldChange} from '../../dataset/diff.js'
import type {VersionComparison} from '../../dataset/versions/compare.js'
import type {Frozen} from '../../dataset/versions/freeze.js'
import type {Quote} from '../../dataset/versions/frozen-case.js'
import {WORKING} from '../../dataset/versions/tags.js'
import {oneLine} from '../../text/printable.js'

export function sizeText({rows, unreviewed}: {rows: number; unreviewed: number}): string {
  if (unreviewed === 0) return plural(rows, 'case')
  return `${plural(rows, 'case')}, ${unreviewed === rows ? 'all' : unreviewed.toLocaleString('en-US')} unreviewed`
}

/** In the reader's time zone, to the minute. */
export function timeText(iso: string): string {
  const time = new Date(iso)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')
}

export function frozenLines({version, created, pendingLeftOut}: Frozen, table: string): string[] {
  const size = sizeText(version.manifest.counts)
  return [
    created ? `Exported ${version.name}: ${size}.` : `No change since ${version.name} (${size}), so no new version.`,
    `Table: ${table}`,
    ...(pendingLeftOut > 0
      ? [`${plural(pendingLeftOut, 'pending case')} stayed out. To review, run: casemill review`]
      : []),
  ]
}

export function* comparisonLines({from, to, added, removed, changed, unchanged}: VersionComparison): Generator<string> {
  const label = (sign: string, {id, question}: CaseLabel): string => `${sign} ${id}  ${oneLine(question)}`
  for (const it of added) yield label('+', it)
  for (const it of removed) yield label('-', it)
  for (const it of changed) yield* [label('~', it), ...it.changes.flatMap(changeLines)]
  const [before, after] = [from, to].map((name) => (name === WORKING ? 'the working set' : name))
  yield added.length + removed.length + changed.length === 0
    ? `No difference between ${before} and ${after}.`
    : `\nFrom ${before} to ${after}: ${added.length} added, ${removed.length} removed, ${changed.length} changed, ${unchanged} the same.`
}

function changeLines({field, from, to}: FieldChange): string[] {
  let [before, after] = [itemsOf(field, from), itemsOf(field, to)]
  const [old, fresh] = [new Set(before), new Set(after)]
  const [gone, come] = [before.filter((item) => !fresh.has(item)), after.filter((item) => !old.has(item))]
  // If only the order or the number of repeats changed, both lists are shown whole.
  if (gone.length + come.length > 0) [before, after] = [gone, come]
  const indented = (sign: string) => (item: string) => `      ${sign} ${item.replaceAll('\n', '\n        ')}`
  return [`    ${oneLine(field)}`, ...before.map(indented('-')), ...after.map(indented('+'))]
}

function itemsOf(field: string, value: unknown): string[] {
  if (value === null) return []
  if (field === 'evidence') return (value as Quote[]).map(({doc_uri, content}) => `${doc_uri}: ${content}`)
  if (field === 'messages') return (value as Message[]).map(({role, content}) => `${role}: ${content}`)
  const ofBrief = briefPartLines(field, value, 'en')
  if (ofBrief) return ofBrief
  const items: unknown[] = Array.isArray(value) && value.length > 0 ? value : [value]
  return items.map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
}
