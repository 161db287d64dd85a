// What changed in a case, as people read it: its history, its conflicts, and what an edit brings with it.
import {unique} from '../base/collections.js'
import {sameValue} from '../base/hash.js'
import {inScope, questionOf} from '../case/case.js'
import type {Case, SharedGuideline} from '../case/schema.js'
import {byBriefPart, changesByBriefPart} from '../dataset/brief-text.js'
import {historyOf, originalOf, type HistoryItem} from '../dataset/history.js'
import {isGuidelineField, toFields} from '../dataset/journal/fields.js'
import {caseOfSide, sidesOf} from '../dataset/sides.js'
import type {Conflict, WorkingSet} from '../dataset/working-set.js'
import {oneLine} from '../text/printable.js'
import type {Labels} from '../workspace/labels.js'
import type {Changed} from './change.js'
import {fieldName, section, valueText} from './field-text.js'
import type {CaseSection, ConflictView} from './protocol.js'
import type {ChangePreview} from './query-protocol.js'
import {flagTexts} from './view.js'

/** All that is known about a case, besides the case itself. */
export interface CaseBackground {
  case: string
  original: Case | undefined
  shared_guidelines: SharedGuideline[]
  conflicts: Conflict[]
  history: HistoryItem[]
}

export function backgroundOf(set: WorkingSet, testCase: Case): CaseBackground {
  const {id} = testCase
  return {
    case: id,
    original: originalOf(set, id),
    shared_guidelines: set.sharedGuidelines().filter(({scope}) => inScope(scope, testCase)),
    conflicts: set.conflicts(id),
    history: historyOf(set, id),
  }
}

export function historySections(set: WorkingSet, shown: Case, labels: Labels): CaseSection[] {
  const original = originalOf(set, shown.id) ?? shown
  const wording = [questionOf(original), original.expectations.expected_response]
  return [
    ...section('original', 'text', labels.text('pane.original'), wording).map((it) => ({
      ...it,
      note: original.origin.model,
    })),
    ...historyOf(set, shown.id).map((item): CaseSection => ({
      field: 'history',
      kind: 'list',
      title: labels.name('action', item.action),
      note: `${item.by} · ${localTime(item.at)}`,
      rows: changeTexts(item, labels).map(({field, from, to}) => [`${from} → ${to}`, fieldName(field, labels)]),
    })),
  ]
}

/** What an event changed. The hashes of tables and tools mean nothing to a reviewer, so they are left out. */
export function changeTexts({changes}: HistoryItem, labels: Labels): {field: string; from: string; to: string}[] {
  return changes
    .filter(({field}) => field !== 'depends_on' && field !== 'flags')
    .flatMap(changesByBriefPart)
    .map(({field, from, to}) => ({field, from: valueText(field, from, labels), to: valueText(field, to, labels)}))
}

/** The one choice that a case in conflict needs: each side with the fields in which the sides differ. */
export function conflictViews(set: WorkingSet, {id}: Case, labels: Labels): ConflictView[] {
  const sides = sidesOf(set, id)
  if (sides.length === 0) return []
  const values = sides.map((side) => {
    const testCase = caseOfSide(set, id, side)
    const fields = [...toFields(testCase)].filter(([field]) => !isGuidelineField(field)).flatMap(byBriefPart)
    const quotes = testCase.evidence.map(({content}) => content)
    return new Map([...fields, ['guidelines', testCase.expectations.guidelines], ['evidence', quotes]])
  })
  const disputed = set.conflicts(id).map(({field}) => field)
  const differing = unique(values.flatMap((it) => [...it.keys()])).filter(
    (field) =>
      !['flags', 'depends_on', 'language'].includes(field) &&
      values.some((it) => !sameValue(it.get(field), values[0]?.get(field))),
  )
  const fields = differing.length > 0 ? differing : disputed
  const textOf = (own: Map<string, unknown> | undefined): string =>
    fields
      .map(
        (field) =>
          (fields.length > 1 ? `${fieldName(field, labels)}: ` : '') + valueText(field, own?.get(field), labels),
      )
      .join('\n')
  return [
    {
      field: disputed[0] ?? '',
      name: fields.map((field) => fieldName(field, labels)).join(', '),
      sides: sides.map(({by}, index) => ({by, text: textOf(values[index])})),
    },
  ]
}

export function previewOf({besides, doubts}: Pick<Changed, 'besides' | 'doubts'>, labels: Labels): ChangePreview {
  const text = (field: string, value: unknown): string => (value === undefined ? '' : valueText(field, value, labels))
  return {
    changes: besides.flatMap(changesByBriefPart).map(({field, from, to}) => ({
      field,
      name: fieldName(field, labels),
      from: text(field, from),
      to: text(field, to),
    })),
    doubts: flagTexts(doubts, labels),
  }
}

/** `Facts: 20 days → 25 days`, for plain text. */
export function changeLine({name, from, to}: ChangePreview['changes'][number], labels: Labels): string {
  return labels.text(from && to ? 'besides.changed' : to ? 'besides.added' : 'besides.removed', {name, from, to})
}

/** A line for each change and doubt that edits brought with them, under the id of its case. */
export function effectLines(
  changed: readonly Pick<Changed, 'testCase' | 'besides' | 'doubts'>[],
  labels: Labels,
): string[] {
  return changed.flatMap((it) => {
    const {changes, doubts} = previewOf(it, labels)
    const lines = [...changes.map((change) => changeLine(change, labels)), ...doubts.map((text) => `! ${text}`)]
    return lines.length > 0
      ? [labels.text('besides.of_case', {id: it.testCase.id}), ...lines.map((line) => `  ${oneLine(line)}`)]
      : []
  })
}

/** In local time. Swedish writes dates the ISO way. */
export function localTime(at: string): string {
  const date = new Date(at)
  return Number.isNaN(date.getTime()) ? at : date.toLocaleString('sv-SE', {dateStyle: 'short', timeStyle: 'short'})
}
