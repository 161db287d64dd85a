// A case, as the parts that the page lays out.
import {inScope, questionOf} from '../../case/case.js'
import type {Case, SharedGuideline} from '../../case/schema.js'
import {historyOf, originalOf} from '../../dataset/history.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import type {Excerpts} from '../../review/excerpts.js'
import type {Labels} from '../../review/labels.js'
import {toolCallText} from '../../review/tool-calls.js'
import {fieldName, valueText} from '../review/case-pane.js'
import type {Section, Source} from './page/wire.js'

const MOST_ROWS = 50

/** Nothing where there is no text. */
export function section(kind: Section['kind'], title: string, rows: (string | string[] | undefined)[] = []): Section[] {
  const filled = rows.flatMap((row) => (row ? [typeof row === 'string' ? [row] : row] : []))
  return filled.length > 0 ? [{kind, title, rows: filled}] : []
}

export function askedSections(testCase: Case, labels: Labels): Section[] {
  const {messages} = testCase
  const earlier = messages.slice(
    0,
    messages.findLastIndex(({role}) => role === 'user'),
  )
  const turns = earlier.map(({role, content}) => [content, labels.name('role', role)])
  return [
    ...section('list', labels.name('field', 'earlier_turns'), turns),
    ...section('question', labels.name('field', 'messages'), [questionOf(testCase)]),
  ]
}

export function expectedSections(testCase: Case, shared: readonly SharedGuideline[], labels: Labels): Section[] {
  const {
    expected_response,
    expected_facts,
    guidelines = [],
    expected_sql,
    expected_result,
    expected_tool_calls,
    ...others
  } = testCase.expectations
  const title = (field: string): string => labels.name('field', field)
  const behavior = labels.name('behavior', testCase.behavior)
  const inherited = shared.filter((it) => inScope(it.scope, testCase) && !guidelines.includes(it.text))
  const cellText = (cell: unknown): string => (typeof cell === 'string' ? cell : JSON.stringify(cell))
  const {columns, rows = []} = expected_result ?? {}
  return [
    ...(expected_response
      ? section('answer', `${title('behavior')} · ${behavior}`, [expected_response])
      : section('answer', title('behavior'), [behavior])),
    ...section('list', title('expected_facts'), expected_facts),
    ...section('code', title('expected_sql'), [expected_sql]),
    ...section('table', `${title('expected_result')} · ${labels.text('pane.rows', {count: rows.length})}`, [
      columns,
      ...rows.slice(0, MOST_ROWS).map((row) => row.map(cellText)),
    ]),
    ...section('code', title('expected_tool_calls'), expected_tool_calls?.map(toolCallText)),
    ...Object.entries(others).flatMap(([field, value]) =>
      section('text', title(field), [valueText(field, value, labels)]),
    ),
    ...section('list', title('guidelines'), [
      ...guidelines,
      ...inherited.map(({text}) => [text, labels.text('pane.shared')]),
    ]),
  ]
}

export async function sourcesOf({evidence}: Case, excerpts: Excerpts, labels: Labels): Promise<Source[]> {
  await excerpts.load(evidence)
  return excerpts.of(evidence).map(({state, ...source}) => ({
    ...source,
    ...((state === 'changed' || state === 'unreadable') && {warning: labels.text(`pane.${state}`)}),
  }))
}

export function historySections(set: WorkingSet, shown: Case, labels: Labels): Section[] {
  const original = originalOf(set, shown.id) ?? shown
  return [
    ...section('text', labels.text('pane.original'), [questionOf(original), original.expectations.expected_response]),
    ...historyOf(set, shown.id).map(({at, by, action, changes}): Section => ({
      kind: 'list',
      title: [labels.name('action', action), by, at.slice(0, 10)].join(' · '),
      // The hashes of tables and tools mean nothing to a reviewer.
      rows: changes
        .filter(({field}) => field !== 'depends_on')
        .map(({field, from, to}) => [
          `${valueText(field, from, labels)} → ${valueText(field, to, labels)}`,
          fieldName(field, labels),
        ]),
    })),
  ]
}
