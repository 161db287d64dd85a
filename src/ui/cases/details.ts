import {plural} from '../../base/wording.js'
import {questionOf} from '../../case/case.js'
import type {Case, Message} from '../../case/schema.js'
import type {HistoryItem} from '../../dataset/history.js'
import type {Conflict} from '../../dataset/working-set.js'
import type {Dossier} from '../../review/dossier.js'
import {fieldLabel} from '../../review/resolve.js'
import {toolCallText} from '../../review/tool-calls.js'
import {truncate} from '../columns.js'
import {resultLines} from '../result-table.js'

const LABEL_WIDTH = 12
const CHANGE_WIDTH = 100

/** One case in full, as `case show` prints it. */
export function caseDetails(testCase: Case, dossier: Dossier): string[] {
  const {id, status, drop_reason: reason, category, language, behavior, messages, origin} = testCase
  const {expected_response: answer, expected_facts: facts, guidelines = [], ...rest} = testCase.expectations
  const {expected_sql: sql, expected_result: result, expected_tool_calls: calls = [], ...others} = rest
  const state = status === 'dropped' && reason ? `dropped (${reason})` : status
  return [
    [id, state, category, language, `should ${behavior}`].join(' · '),
    ...section(
      'Question',
      messages.length > 1 ? messages.map((it) => `${it.role}: ${it.content}`) : [questionOf(testCase)],
    ),
    ...section('Answer', answer ? [answer] : []),
    ...section('Facts', facts ?? []),
    ...section('SQL', sql ? [sql] : []),
    ...section('Result', result ? [...resultLines(result), `(${plural(result.rows.length, 'row')})`] : []),
    ...section('Tool calls', calls.map(toolCallText)),
    ...section(
      'Expects',
      Object.entries(others).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    ),
    ...section('Guidelines', [...guidelines, ...dossier.shared_guidelines.map((it) => `${it.text} (${it.scope})`)]),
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
    ...section('Flags', testCase.flags?.map(({code, message}) => `${code}: ${message}`) ?? []),
    ...section('Origin', [origin.model ? `${origin.kind} by ${origin.model}` : origin.kind]),
    ...section('Originally', originalWording(testCase, dossier.original)),
    ...section('History', dossier.history.flatMap(historyLines)),
    ...dossier.conflicts.flatMap((conflict) => section('Conflict', conflictLines(conflict))),
    ...(dossier.conflicts.length > 0 ? [`To choose, run: casemill case resolve ${id} --side N`] : []),
  ]
}

function section(label: string, items: string[]): string[] {
  return items
    .flatMap((item) => item.split('\n'))
    .map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + line)
}

function originalWording(now: Case, original: Case | undefined): string[] {
  if (!original) return []
  const answer = original.expectations.expected_response
  return [
    ...(questionOf(original) === questionOf(now) ? [] : [`question: ${questionOf(original)}`]),
    ...(!answer || answer === now.expectations.expected_response ? [] : [`answer: ${answer}`]),
  ]
}

function historyLines({at, by, action, changes}: HistoryItem): string[] {
  const short = (field: string, value: unknown): string => truncate(spell(field, value), CHANGE_WIDTH)
  return [
    `${moment(at)}  ${by}  ${action}`,
    ...changes.map(({field, from, to}) => `  ${fieldLabel(field)}: ${short(field, from)} → ${short(field, to)}`),
  ]
}

function conflictLines({field, options}: Conflict): string[] {
  const sides = options.map(({value, by, at}, index) => `  ${index + 1}. ${by}, ${moment(at)}: ${spell(field, value)}`)
  return [fieldLabel(field), ...sides]
}

function spell(field: string, value: unknown): string {
  if (value === undefined) return '(none)'
  if (field === 'messages') return (value as Message[]).map(({content}) => content).join(' / ')
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** In local time. Swedish writes dates the ISO way. */
export function moment(at: string): string {
  const date = new Date(at)
  return Number.isNaN(date.getTime()) ? at : date.toLocaleString('sv-SE', {dateStyle: 'short', timeStyle: 'short'})
}
