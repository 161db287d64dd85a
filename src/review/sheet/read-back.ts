// Applies a review workbook that an expert filled in.
import {groupBy, unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {caseId, questionOf} from '../../case/case.js'
import {briefKey} from '../../case/duplicates.js'
import type {Case} from '../../case/schema.js'
import {blankCase} from '../../dataset/changes.js'
import {lackOf} from '../../dataset/doubts.js'
import type {Change} from '../../dataset/journal/event.js'
import type {EventHeader} from '../../dataset/journal/journal.js'
import type {WorkingSet} from '../../dataset/working-set.js'
import {badRow, faultOf, type Row} from '../../formats/records/rows.js'
import {folded, oneLine, tidy} from '../../text/printable.js'
import {Vocabulary} from '../../workspace/labels.js'
import {changeOf, type Changed} from '../change.js'
import {fieldLabel} from '../resolve.js'
import {Branch} from './branch.js'
import {KEYS, type SheetKey} from './case-cells.js'
import {changedBrief, RowReader, sameText} from './case-edits.js'
import {returnedRows, type ReturnedRow, type WorkbookStamp} from './workbook.js'

type SheetRow = ReturnedRow<SheetKey>

export interface SheetOutcome {
  header: EventHeader
  /** For `WorkingSet.write`. */
  changes: Change[]
  /** What each edit brought with it. */
  changed: Changed[]
  skipped: {line: number; reason: string}[]
  conflicts: {line: number; case: string; disputed: string[]; unseen: string[]}[]
}

export interface Names {
  /** Wins over the names in the sheet. */
  given?: string
  /** For a sheet that names nobody. */
  fallback: () => string
}

/** The changes that a returned workbook makes. Nothing is saved. */
export function readBack(set: WorkingSet, stamp: WorkbookStamp, records: readonly Row[], names: Names): SheetOutcome {
  requireDataset(set, stamp)
  const vocabulary = new Vocabulary(set.workspace, stamp.language)
  const rows = returnedRows(records, KEYS, vocabulary)
  const by = reviewerOf(rows, names)
  return new ReadBack(set, {action: 'import', by, workbook: stamp.id}, new RowReader(vocabulary)).run(rows)
}

export function requireDataset(set: WorkingSet, stamp: WorkbookStamp): void {
  if (stamp.dataset !== set.name) {
    throw new InputError(
      'wrong_dataset',
      `The workbook was written from dataset "${stamp.dataset}". Nothing was changed. Add: --dataset ${stamp.dataset}`,
    )
  }
}

export function reviewerOf(rows: readonly {cells: {reviewer?: string}}[], names: Names): string {
  const typed = unique(rows.map(({cells}) => oneLine(tidy(cells.reviewer ?? ''))).filter(Boolean))
  return tidy(names.given ?? '') || typed.join(', ') || names.fallback()
}

/** Whether these are a review workbook's columns, for a file that has no stamp. */
export function lostItsStamp(headers: readonly string[], vocabulary: Vocabulary): boolean {
  const keys = new Set(headers.map(vocabulary.reader(KEYS, 'column')))
  return (['id', 'decision', 'reason', 'details', 'reviewer'] as const).every((key) => keys.has(key))
}

class ReadBack {
  private readonly outcome: SheetOutcome
  /** By `askedIn`, the case that asks it. */
  private readonly asked: Map<string, string>
  private readonly added = new Set<string>()

  constructor(
    private readonly set: WorkingSet,
    private readonly header: EventHeader,
    private readonly reader: RowReader,
  ) {
    this.outcome = {header, changes: [], changed: [], skipped: [], conflicts: []}
    this.asked = new Map(set.cases().map((testCase) => [askedIn(testCase), testCase.id]))
  }

  run(rows: readonly SheetRow[]): SheetOutcome {
    const byId = groupBy(rows, (row) => (row.cells.id ?? row.state.split(' ')[0] ?? '').trim())
    const additions = byId.get('') ?? []
    byId.delete('')
    for (const [id, sharing] of byId) {
      // A row that was copied to write a new case brings the id along.
      const known = this.set.get(id)
      const asking = sharing.filter(({cells}) => known && sameText(cells.question ?? '', questionOf(known)))
      const own =
        asking.find(({cells}) => Object.keys(changedBrief(cells, known)).length === 0) ?? asking[0] ?? sharing[0]
      for (const row of sharing) {
        if (row === own && (known || row.state)) this.attempt(row, () => this.update(id, row))
        else additions.push(row)
      }
    }
    for (const row of additions.filter(isFilledIn)) this.attempt(row, () => this.add(row))
    this.outcome.skipped.sort((a, b) => a.line - b.line)
    return this.outcome
  }

  private attempt({line}: SheetRow, work: () => void): void {
    const reason = faultOf(work)
    if (reason) this.outcome.skipped.push({line, reason})
  }

  private update(id: string, row: SheetRow): void {
    const [stateId, ...heads] = row.state.split(' ')
    if (stateId !== id) throw badRow('its id was changed, or the hidden last column was not moved with the row')
    if (!this.set.get(id)) throw badRow('its case is not in the dataset')
    const branch = new Branch(this.set, id, heads, this.header)
    const shown = branch.shown()
    if (!shown) throw badRow('it was written from changes that this journal lacks; pull or merge them first')
    if (row.cells.question?.trim() === '')
      throw badRow('its question was emptied; to drop a case, choose that decision')
    const changed = changeOf(this.set, shown, this.reader.typed(row, shown))
    const wanted = changed.testCase
    const asksSame = sameText(questionOf(wanted), questionOf(shown)) && briefKey(wanted) === briefKey(shown)
    const asker = asksSame ? id : this.asked.get(askedIn(wanted))
    if (asker && asker !== id)
      throw badRow(`it now has the question of case ${asker}, as when one column is sorted alone`)
    this.save(row, branch, changed)
  }

  private add(row: SheetRow): void {
    const question = tidy(row.cells.question ?? '')
    if (!question) throw badRow('it has no question')
    const start = blankCase({question, brief: changedBrief(row.cells)})
    const typed = this.reader.typed(row, start)
    const id = caseId(['sheet', this.header.workbook, askedIn(typed)])
    const asker = this.asked.get(askedIn(typed))
    if (asker && asker !== id) throw badRow(`case ${asker} already asks its question`)
    if (this.added.has(id)) throw badRow('another new row has the same question')
    if (this.set.journal.isPurged('case', id)) throw badRow('its case was purged')
    const changed = changeOf(this.set, {...start, id}, {...typed, id})
    // A row that tests nothing yet waits for review, rather than be lost.
    const lack = changed.testCase.status === 'kept' && lackOf(changed.testCase)
    const flags = lack ? [{code: lack, message: question}] : []
    const testCase: Case = lack ? {...changed.testCase, status: 'pending', flags} : changed.testCase
    this.save(row, new Branch(this.set, id, [], this.header), {testCase, besides: [], doubts: testCase.flags ?? []})
    this.added.add(id)
  }

  private save({line}: SheetRow, branch: Branch, changed: Changed): void {
    const wanted = changed.testCase
    const change = branch.changeTo(wanted)
    if (!change) return
    this.outcome.changes.push(change)
    this.outcome.changed.push(changed)
    const clash = branch.clashOf(change)
    if (!clash) return
    const [disputed, unseen] = [clash.disputed.map(fieldLabel), clash.unseen.map(fieldLabel)]
    this.outcome.conflicts.push({line, case: wanted.id, disputed, unseen})
  }
}

/** Scenarios that open alike are told apart by their briefs. */
function askedIn(testCase: Case): string {
  return folded(questionOf(testCase)) + (briefKey(testCase) ?? '')
}

/** A spare row may hold no more than the expert's name. */
function isFilledIn({cells: {reviewer, ...cells}, added}: SheetRow): boolean {
  return added.length > 0 || Object.values(cells).some((text) => text.trim())
}
