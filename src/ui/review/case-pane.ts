import {inScope, questionOf} from '../../case/case.js'
import type {Case, Expectations, Message, SharedGuideline} from '../../case/schema.js'
import type {Conflict} from '../../dataset/working-set.js'
import type {Labels} from '../../review/labels.js'
import {resultLines} from '../result-table.js'
import {fit, span, wrap, type Line, type Span, type Tone} from './lines.js'

/** All that a case asks and expects, with what is in doubt about it on top. */
export function casePane(
  testCase: Case,
  {shared, conflicts, labels}: {shared: SharedGuideline[]; conflicts: Conflict[]; labels: Labels},
  width: number,
): Line[] {
  const {flags = [], tags, drop_reason: reason} = testCase
  const {section, text, item} = writers(labels, width)
  const sections = [
    ...conflicts.map(({field, options}) => [
      ...text(labels.text('pane.conflict', {field: fieldName(field, labels)}), 'bad'),
      ...options.flatMap(({by, value}, index) =>
        item([span(`${by}: `, 'faint'), span(valueText(field, value, labels))], span(`${index + 1} `, 'bad')),
      ),
    ]),
    flags.flatMap(({code, message}) => item([span(message || code, 'warn')], span('! ', 'warn'))),
    section('drop_reason', text(reason && labels.name('reason', reason)), 'bad'),
    ...askedSections(testCase, labels, width),
    ...expectedSections(testCase, shared, labels, width),
    text(
      Object.entries(tags)
        .map((tag) => tag.join(': '))
        .join(' · '),
      'faint',
    ),
  ]
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines))
}

export function askedSections(testCase: Case, labels: Labels, width: number): Line[][] {
  const {messages} = testCase
  const {section, text, item} = writers(labels, width)
  const turn = ({role, content}: Message): Line[] =>
    item([span(`${labels.name('role', role)}: `, 'faint'), span(content)])
  const earlier = messages.slice(
    0,
    messages.findLastIndex(({role}) => role === 'user'),
  )
  return [section('earlier_turns', earlier.flatMap(turn)), section('messages', text(questionOf(testCase), 'strong'))]
}

export function expectedSections(testCase: Case, shared: SharedGuideline[], labels: Labels, width: number): Line[][] {
  const {behavior, expectations} = testCase
  const {expected_response, expected_facts, guidelines, expected_sql, expected_result, expected_tool_calls, ...others} =
    expectations
  const {section, text, item} = writers(labels, width)
  const inherited = shared.filter((it) => inScope(it.scope, testCase) && !guidelines?.includes(it.text))
  return [
    [
      ...wrap(
        [span(labels.name('field', 'behavior'), 'accent'), span(` · ${labels.name('behavior', behavior)}`)],
        width,
      ),
      ...text(expected_response, 'good'),
    ],
    section(
      'expected_facts',
      (expected_facts ?? []).flatMap((fact) => item([span(fact)])),
    ),
    section('expected_sql', text(expected_sql)),
    section('expected_result', expected_result ? resultTable(expected_result, labels, width) : []),
    section(
      'expected_tool_calls',
      (expected_tool_calls ?? []).flatMap((call) => [
        ...item([span(call.name, 'strong')]),
        ...Object.entries(call.arguments ?? {}).flatMap(([name, value]) =>
          item([span(`${name}: `, 'faint'), span(JSON.stringify(value))], span('    ')),
        ),
      ]),
    ),
    ...Object.entries(others).map(([field, value]) => section(field, text(valueText(field, value, labels)))),
    section('guidelines', [
      ...(guidelines ?? []).flatMap((own) => item([span(own)])),
      ...inherited.flatMap((it) => item([span(it.text), span(` (${labels.text('pane.shared')})`, 'faint')])),
    ]),
  ]
}

interface Writers {
  section: (field: string, lines: Line[], tone?: Tone) => Line[]
  text: (value?: string, tone?: Tone) => Line[]
  item: (line: Line, mark?: Span) => Line[]
}

function writers(labels: Labels, width: number): Writers {
  return {
    section: (field, lines, tone = 'accent') =>
      lines.length > 0 ? [[span(labels.name('field', field), tone)], ...lines] : [],
    text: (value = '', tone) => (value ? wrap([span(value, tone)], width) : []),
    item: (line, mark = span('• ', 'faint')) => wrap(line, width, [mark]),
  }
}

export function fieldName(field: string, labels: Labels): string {
  return labels.name('field', field.replace(/^expectations\./, ''))
}

/** The value of any field, as a person would say it. */
export function valueText(field: string, value: unknown, labels: Labels): string {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return labels.text('pane.nothing')
  if (field === 'messages') return (value as Message[]).map(({content}) => content).join(' → ')
  if (Array.isArray(value)) return value.map((it) => valueText('', it, labels)).join('; ')
  if (typeof value !== 'string') return JSON.stringify(value)
  const group = {status: 'status', category: 'category', behavior: 'behavior', drop_reason: 'reason'}[field]
  return typeof group === 'string' ? labels.name(group, value) : value
}

function resultTable(result: NonNullable<Expectations['expected_result']>, labels: Labels, width: number): Line[] {
  const lines = resultLines(result).map((text, place) => fit([span(text, place === 0 ? 'strong' : 'plain')], width))
  return [...lines, [span(labels.text('pane.rows', {count: result.rows.length}), 'faint')]]
}
