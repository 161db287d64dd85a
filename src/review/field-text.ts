// The name and the value of any field of a case, in a reviewer's words.
import type {Evidence, Message} from '../case/schema.js'
import {briefPartLines} from '../dataset/brief-text.js'
import {toolCallText, type ToolCall} from '../sources/tools/calls.js'
import type {Labels} from '../workspace/labels.js'
import type {CaseSection} from './protocol.js'

export type SectionRows = readonly (string | string[] | undefined)[]

/** Nothing where there is no text. */
export function section(
  field: string,
  kind: CaseSection['kind'],
  title: string,
  rows: SectionRows = [],
): CaseSection[] {
  const filled = rows.flatMap((row) => (row ? [typeof row === 'string' ? [row] : row] : []))
  return filled.length > 0 ? [{field, kind, title, rows: filled}] : []
}

export function fieldSection(
  labels: Labels,
  field: string,
  kind: CaseSection['kind'],
  rows?: SectionRows,
): CaseSection[] {
  return section(field, kind, labels.name('field', field), rows)
}

export function plainText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

export function fieldName(field: string, labels: Labels): string {
  return labels.name('field', field.replace(/^expectations\.(?:scenario\.)?/, ''))
}

/** The value of any field, as a person would say it. */
export function valueText(field: string, value: unknown, labels: Labels): string {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return labels.text('pane.nothing')
  if (field === 'messages') return (value as Message[]).map(({content}) => content).join(' → ')
  const ofBrief = briefPartLines(field, value, labels.language)
  if (ofBrief) return ofBrief.join('; ') || labels.text('pane.nothing')
  if (field.endsWith('expected_tool_calls')) return (value as ToolCall[]).map(toolCallText).join('; ')
  if (field.endsWith('expected_result')) return valueText('', (value as {rows: unknown[]}).rows, labels)
  if (Array.isArray(value)) {
    const items = value.map((it) => valueText('', it, labels))
    return items.join(items.some((item) => item.includes(',')) ? '; ' : ', ')
  }
  if (typeof value !== 'string') return (value as Partial<Evidence> | null)?.content ?? JSON.stringify(value)
  const group = {
    status: 'status',
    category: 'category',
    behavior: 'behavior',
    drop_reason: 'reason',
    language: 'language',
  }[field]
  return typeof group === 'string' ? labels.name(group, value) : value
}
