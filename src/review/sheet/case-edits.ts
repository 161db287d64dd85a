// What an expert did to a row of the review sheet, as a change to its case.
import {sameValue} from '../../base/hash.js'
import {questionOf} from '../../case/case.js'
import {scenarioOf} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {CATEGORY_BEHAVIORS, DROP_REASONS} from '../../case/vocabulary.js'
import {BRIEF_PARTS, briefTexts, type BriefTexts} from '../../dataset/brief-text.js'
import {dropped, kept, typedIn} from '../../dataset/changes.js'
import {badRow} from '../../formats/records/rows.js'
import {unescapeXlsxText} from '../../formats/xlsx-text.js'
import {folded, oneLine, printable, tidy} from '../../text/printable.js'
import type {Vocabulary} from '../../workspace/labels.js'
import {DECISIONS, type SheetKey} from './case-cells.js'
import type {ReturnedRow} from './workbook.js'

type Decision = (typeof DECISIONS)[number]

/** What people type where the drop-down was lost, or pasted over. */
const OTHER_WORDS: Record<Decision, string[]> = {
  kept: ['y', 'yes', 'o', 'ok', 'accept', '유지', '승인', '예'],
  dropped: ['n', 'no', 'x', 'reject', 'delete', '삭제', '아니요'],
}

/** Whether two texts differ only by what a spreadsheet program does on saving: to line ends, and to a workbook's escapes. */
export function sameText(a: string, b: string): boolean {
  const comparable = (text: string): string => printable(tidy(unescapeXlsxText(text))).trim()
  return a === b || comparable(a) === comparable(b)
}

export class RowReader {
  private readonly decision: (typed: string) => Decision | undefined
  private readonly reason: (typed: string) => string | undefined
  private readonly category: (typed: string) => string | undefined

  constructor(vocabulary: Vocabulary) {
    const labelled = vocabulary.reader(DECISIONS, 'decision')
    this.decision = (typed) => labelled(typed) ?? DECISIONS.find((it) => OTHER_WORDS[it].includes(folded(typed)))
    this.reason = vocabulary.reader(DROP_REASONS, 'reason')
    this.category = vocabulary.reader(CATEGORY_BEHAVIORS.keys(), 'category')
  }

  /** `shown` is the case that the row was written from. A cell that still says the same leaves its text untouched. */
  typed(row: ReturnedRow<SheetKey>, shown: Case): Case {
    const {cells} = row
    const {expected_response = '', expected_facts, guidelines = []} = shown.expectations
    const ifChanged = (text: string | undefined, before: string): string | undefined =>
      text === undefined || sameText(text, before) ? undefined : text
    const category = ifChanged(cells.category, shown.category)?.trim()
    const reworded = typedIn(shown, {
      question: ifChanged(cells.question, questionOf(shown)),
      answer: ifChanged(cells.answer, expected_response),
      brief: changedBrief(cells, shown),
      facts: changedList(cells.facts, expected_facts),
      guidelines: changedList(cells.guidelines, guidelines),
      category: category ? (this.category(category) ?? category) : undefined,
    })
    return this.decided(cells, {...reworded, tags: tagsOf(row, shown)})
  }

  private decided({decision: typed = '', reason: why = ''}: ReturnedRow<SheetKey>['cells'], testCase: Case): Case {
    const reason = this.reason(why) ?? tidy(why)
    const isNewReason = reason !== '' && !sameText(why, testCase.drop_reason ?? '') && reason !== testCase.drop_reason
    // A reason for dropping says enough.
    if (!typed.trim()) return isNewReason ? dropped(testCase, reason) : testCase
    const decision = this.decision(typed)
    if (!decision) throw badRow(`the decision "${tidy(typed)}" is neither keep nor drop`)
    if (decision === 'dropped') return dropped(testCase, isNewReason ? reason : undefined)
    return kept(isNewReason ? {...testCase, tags: {...testCase.tags, reason}} : testCase)
  }
}

/** The parts of the brief whose cells say something else than was written into them. */
export function changedBrief(cells: ReturnedRow<SheetKey>['cells'], shown?: Case): Partial<BriefTexts> {
  const written = ['en', 'ko'].map((language) => briefTexts(shown && scenarioOf(shown), language))
  const typed = BRIEF_PARTS.map((part) => [part, cells[`brief_${part}`]] as const)
  return Object.fromEntries(
    typed.filter(([part, text]) => text !== undefined && written.every((it) => !sameText(it[part], text))),
  )
}

/** The items of a cell, one a line, if they are no longer those that were written into it. */
function changedList(cell: string | undefined, before: readonly string[] = []): string[] | undefined {
  if (cell === undefined) return undefined
  const lines = tidy(cell).split('\n').map(oneLine).filter(Boolean)
  const written = before.filter((item) => !sameText(item, ''))
  const items = lines.map((line) => written.find((it) => sameText(oneLine(it), line)) ?? line.replace(/^[-•*] /, ''))
  return sameValue(items, written) ? undefined : items
}

function tagsOf({cells, added}: ReturnedRow<SheetKey>, {tags}: Case): Case['tags'] {
  const isSame = cells.comment === undefined || sameText(cells.comment, tags.comment ?? '')
  const typed = isSame ? added : [...added, ['comment', cells.comment ?? ''] as const]
  const all = new Map(Object.entries(tags))
  for (const [name, text] of typed) {
    if (text.trim()) all.set(tidy(name), tidy(text))
    else all.delete(name)
  }
  return Object.fromEntries(all)
}
