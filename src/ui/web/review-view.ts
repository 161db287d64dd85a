import {compareText, unique} from '../../base/collections.js'
import {stableId} from '../../base/hash.js'
import type {Case} from '../../case/schema.js'
import {CATEGORY_BEHAVIORS, DROP_REASONS} from '../../case/vocabulary.js'
import {toForm} from '../../review/case-form.js'
import type {Labels} from '../../review/labels.js'
import {guidelinePresets} from '../../review/presets.js'
import type {ReviewSession} from '../../review/session.js'
import {wordingOf} from '../../review/wording.js'
import {fieldName, valueText} from '../review/case-pane.js'
import {describeFilter} from '../review/filtering.js'
import type {CaseView, ReviewView} from './page/wire.js'
import type {Seat} from './room.js'
import {askedSections, expectedSections, historySections, section, sourcesOf} from './sections.js'

/** Changes when the case on show does, and is the same after a restart. */
export function seenMark({current, conflicts}: ReviewSession): string {
  return stableId([current, conflicts], 16)
}

export async function reviewView(seat: Seat, labels: Labels): Promise<ReviewView> {
  const session = seat.review()
  const {current, position, counts, filter, census} = session
  seat.holds = current?.id
  const categories = unique([...CATEGORY_BEHAVIORS.keys(), ...census.of('category').keys()])
  return {
    case: current ? await caseView(seat, current, labels) : null,
    position,
    counts,
    filter,
    filter_text: describeFilter(filter, labels),
    selected: session.selection().length,
    undoable: session.lastDeed?.events[0] ?? null,
    explainable: session.lastDeed?.action === 'drop',
    categories: categories.map((value) => ({
      value,
      label: labels.name('category', value),
      count: census.of('category').get(value) ?? 0,
    })),
    documents: [...census.of('document')]
      .sort(([a], [b]) => compareText(a, b))
      .map(([value, count]) => ({value, label: value, count})),
    reasons: DROP_REASONS.map((value) => ({value, label: labels.name('reason', value)})),
  }
}

async function caseView(seat: Seat, shown: Case, labels: Labels): Promise<CaseView> {
  const session = seat.review()
  const {id, status, language, flags = [], tags, drop_reason: reason} = shown
  const own = shown.expectations.guidelines ?? []
  const presets = guidelinePresets(seat.room.templates, language).map(({text}) => text)
  return {
    id,
    seen: seenMark(session),
    status,
    category: labels.name('category', shown.category),
    language,
    warnings: flags.map(({code, message}) => message || code),
    sections: [
      ...section('text', labels.name('field', 'drop_reason'), [reason && labels.name('reason', reason)]),
      ...askedSections(shown, labels),
      ...expectedSections(shown, session.set.sharedGuidelines(), labels),
      ...section('text', labels.name('field', 'tags'), [
        Object.entries(tags)
          .map((tag) => tag.join(': '))
          .join(' · '),
      ]),
    ],
    sources: await sourcesOf(shown, seat.room.excerpts, labels),
    conflicts: session.conflicts.map(({field, options}) => ({
      field,
      title: labels.text('title.conflict', {field: fieldName(field, labels)}),
      sides: options.map(({by, value}) => ({by, text: valueText(field, value, labels)})),
    })),
    guidelines: unique([...presets, ...own]).map((text) => ({text, on: own.includes(text)})),
    history: historySections(session.set, shown, labels),
    wording: wordingOf(shown),
    form: toForm(shown),
    also: seat.rivalsFor(id),
  }
}
