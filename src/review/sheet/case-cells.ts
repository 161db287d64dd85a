// A case as a row of the review sheet.
import {questionOf} from '../../case/case.js'
import {scenarioOf} from '../../case/scenario.js'
import type {Case, SharedGuideline} from '../../case/schema.js'
import {CATEGORY_BEHAVIORS, DROP_REASONS} from '../../case/vocabulary.js'
import {BRIEF_PARTS, briefTexts, type BriefPart} from '../../dataset/brief-text.js'
import {oneLine} from '../../text/printable.js'
import type {Labels} from '../../workspace/labels.js'
import type {CaseSection} from '../protocol.js'
import {caseSections, rowParts, warningsOf} from '../view.js'
import type {WorkbookColumn} from './workbook.js'

/** Of a cell that is only for reading. Excel shows no more than a screenful of a row anyway. */
const MAX_SHOWN_CHARACTERS = 8000

const IN_COLUMNS = ['drop_reason', 'messages', 'expected_facts', 'tags', 'meant', ...BRIEF_PARTS]

export const DECISIONS = ['kept', 'dropped'] as const

/** The columns of a brief. Their names are not ones that an expert would give a column of notes. */
const BRIEF_KEYS = BRIEF_PARTS.map((part) => `brief_${part}` as const)

export const KEYS = [
  'id',
  'question',
  ...BRIEF_KEYS,
  'answer',
  'decision',
  'reason',
  'evidence',
  'facts',
  'guidelines',
  'category',
  'details',
  'comment',
  'reviewer',
] as const

export type SheetKey = (typeof KEYS)[number]

/** The columns of a brief are there only if one of the cases has one. */
export function caseColumns(labels: Labels, cases: readonly Case[]): WorkbookColumn<SheetKey>[] {
  const named = (group: string, names: Iterable<string>): string[] => [...names].map((name) => labels.name(group, name))
  const looks: Record<SheetKey, Omit<WorkbookColumn<SheetKey>, 'key'>> = {
    id: {width: 12, shaded: true},
    question: {width: 42},
    brief_goal: {width: 42},
    brief_persona: {width: 18},
    brief_knows: {width: 30},
    brief_later: {width: 36},
    brief_confirm: {width: 12, choices: named('brief_form', ['yes', 'no'])},
    brief_max_turns: {width: 10},
    answer: {width: 42},
    decision: {width: 11, choices: named('decision', DECISIONS), strict: true},
    reason: {width: 15, choices: named('reason', DROP_REASONS)},
    evidence: {width: 60, shaded: true},
    facts: {width: 24},
    guidelines: {width: 32},
    category: {width: 14, choices: named('category', CATEGORY_BEHAVIORS.keys())},
    details: {width: 40, shaded: true},
    comment: {width: 24},
    reviewer: {width: 14},
  }
  const unused: SheetKey[] = cases.some(scenarioOf) ? [] : BRIEF_KEYS
  return KEYS.filter((key) => !unused.includes(key)).map((key) => ({key, wrap: true, ...looks[key]}))
}

export function caseCells(
  testCase: Case,
  shared: readonly SharedGuideline[],
  labels: Labels,
): Record<SheetKey, string> {
  const {id, status, drop_reason, category, expectations, tags} = testCase
  const brief = Object.entries(briefTexts(scenarioOf(testCase), labels.language))
  return {
    id,
    question: questionOf(testCase),
    ...(Object.fromEntries(brief.map(([part, text]) => [`brief_${part}`, text])) as Record<
      `brief_${BriefPart}`,
      string
    >),
    answer: expectations.expected_response ?? '',
    decision: status === 'pending' ? '' : labels.name('decision', status),
    reason: labels.name('reason', drop_reason ?? ''),
    evidence: shortened(evidenceOf(testCase)),
    facts: listCell(expectations.expected_facts),
    guidelines: listCell(expectations.guidelines),
    category: labels.name('category', category),
    details: shortened(detailsOf(testCase, shared, labels)),
    comment: tags.comment ?? '',
    reviewer: '',
  }
}

function listCell(items: readonly string[] = []): string {
  return items.map(oneLine).join('\n')
}

function evidenceOf({evidence}: Case): string {
  const quotes = evidence.map(({content, doc_uri, locator}) => {
    const place = [doc_uri, locator].filter(Boolean).join(' › ')
    return place ? `${content}\n(${place})`.trim() : content
  })
  return quotes.join('\n\n')
}

/** All else that keeping the case vouches for: what has no column of its own. */
function detailsOf(testCase: Case, shared: readonly SharedGuideline[], labels: Labels): string {
  const line = (field: string, text: string): string => `${labels.name('field', field)}: ${text}`
  const linesOf = (section: CaseSection): string[] => {
    const {field, rows} = section
    const texts = (some: string[][]): string[] => some.map((row) => rowParts(section, row).join(''))
    if (field === 'earlier_turns') return texts(rows)
    if (field === 'guidelines') return texts(rows.filter(([, note]) => note)).map((text) => line('guideline', text))
    if (section.kind !== 'answer') return IN_COLUMNS.includes(field) ? [] : [sectionText(section)]
    return testCase.behavior === 'answer' ? [] : [line('behavior', labels.name('behavior', testCase.behavior))]
  }
  const flags = warningsOf(testCase, labels).map((text) => line('flags', text))
  return [...caseSections(testCase, shared, labels).flatMap(linesOf), ...flags].join('\n')
}

export function sectionText({title, note, rows}: CaseSection): string {
  return `${title}${note ? ` (${note})` : ''}: ${rows.map((row) => row.join(' | ')).join('\n')}`
}

export function shortened(text: string): string {
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS).replace(/\p{Cs}$/u, '')}…` : text
}
