import {questionOf} from '../../../case/case.js'
import type {Case} from '../../../case/schema.js'
import {flagsNow} from '../../../dataset/doubts.js'
import type {HistoryItem} from '../../../dataset/history.js'
import type {WorkingSet} from '../../../dataset/working-set.js'
import type {CaseSection, ConflictView} from '../../../review/protocol.js'
import {fieldLabel} from '../../../review/resolve.js'
import {backgroundOf, changeTexts, conflictViews, localTime} from '../../../review/change-view.js'
import {caseSections, flagTexts, rowParts} from '../../../review/view.js'
import type {Labels} from '../../../workspace/labels.js'
import {resultLines, truncate} from '../columns.js'

const LABEL_WIDTH = 12
const CHANGE_WIDTH = 100
/** These are written as the flags take them: in the first line, or as `name=value`. */
const WRITTEN_APART = ['drop_reason', 'behavior', 'tags']

/** One case in full, as `case show` prints it. */
export function caseDetails(set: WorkingSet, testCase: Case, labels: Labels): string[] {
  const {id, status, drop_reason: reason, category, language, behavior, origin} = testCase
  const {shared_guidelines: shared, original, history, conflicts} = backgroundOf(set, testCase)
  const state = status === 'dropped' && reason ? `dropped (${reason})` : status
  const linesOf = (part: CaseSection): string[] =>
    part.kind === 'table'
      ? [...resultLines(part.rows), `(${part.note})`]
      : part.rows.map(([text = '', note = '']) => {
          const scope = part.field === 'guidelines' && note && shared.find((it) => it.text === text)?.scope
          return rowParts(part, [text, scope || note]).join('')
        })
  const titleOf = ({field, kind, title, note}: CaseSection): string =>
    kind === 'answer' ? labels.name('field', field) : note && kind !== 'table' ? `${title} (${note})` : title
  return [
    [id, state, category, language, `should ${behavior}`].join(' · '),
    ...caseSections(testCase, shared, labels)
      .filter(({field}) => !WRITTEN_APART.includes(field))
      .flatMap((part) => section(titleOf(part), linesOf(part))),
    ...section(
      'Evidence',
      testCase.evidence.flatMap(({doc_uri: uri, locator, content}) => [
        locator ? `${uri} › ${locator}` : uri,
        content.replace(/^/gm, '  '),
      ]),
    ),
    ...section(
      'Tags',
      Object.entries(testCase.tags).map(([name, value]) => `${name}=${value}`),
    ),
    ...section(
      'Flags',
      flagsNow(set, testCase).map((flag) => `${flag.code}: ${flagTexts([flag], labels).join()}`),
    ),
    ...section('Origin', [origin.model ? `${origin.kind} by ${origin.model}` : origin.kind]),
    ...section('Originally', originalWording(testCase, original)),
    ...section(
      'History',
      history.flatMap((item) => historyLines(item, labels)),
    ),
    ...section('Conflict', conflictViews(set, testCase, labels).flatMap(conflictLines)),
    ...(conflicts.length > 0 ? [`To choose, run: casemill case resolve ${id} --side N`] : []),
  ]
}

/** A label that is too long for its column gets a line of its own. */
function section(label: string, items: string[]): string[] {
  const lines = [...(label.length < LABEL_WIDTH ? [] : ['']), ...items.flatMap((item) => item.split('\n'))]
  return lines.map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + line)
}

function originalWording(now: Case, original: Case | undefined): string[] {
  if (!original) return []
  const answer = original.expectations.expected_response
  return [
    ...(questionOf(original) === questionOf(now) ? [] : [`question: ${questionOf(original)}`]),
    ...(!answer || answer === now.expectations.expected_response ? [] : [`answer: ${answer}`]),
  ]
}

function historyLines(item: HistoryItem, labels: Labels): string[] {
  const changes = changeTexts(item, labels).map(
    ({field, from, to}) => `  ${fieldLabel(field)}: ${truncate(from, CHANGE_WIDTH)} → ${truncate(to, CHANGE_WIDTH)}`,
  )
  return [`${localTime(item.at)}  ${item.by}  ${item.action}`, ...changes]
}

function conflictLines({name, sides}: ConflictView): string[] {
  return [name, ...sides.map(({by, text}, index) => `  ${index + 1}. ${by}: ${text.replaceAll('\n', '\n     ')}`)]
}
