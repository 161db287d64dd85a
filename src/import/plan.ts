// Which of a file's cases are new to the dataset, which bring a change, and which are there already.
import {addTo} from '../base/collections.js'
import {canonicalJson, sameValue} from '../base/hash.js'
import {caseId} from '../case/case.js'
import {isScenario, scenarioOf} from '../case/scenario.js'
import type {Case, SharedGuideline} from '../case/schema.js'
import {originalOf} from '../dataset/history.js'
import {difference, fromFields, toFields} from '../dataset/journal/fields.js'
import type {FrozenCase} from '../dataset/versions/frozen-case.js'
import type {WorkingSet} from '../dataset/working-set.js'
import {oneLine} from '../text/printable.js'
import type {Candidate, SkippedRow} from './candidates.js'

const ALREADY_THERE = 'it is already in the dataset'

export class Plan {
  readonly added: Case[] = []
  readonly updated: Case[] = []
  readonly skipped: SkippedRow[] = []
  private readonly shared = new Map<string, SharedGuideline>()
  /** The ids of the cases that a row stands for. */
  private readonly taken = new Set<string>()
  /** The dataset's cases by what they hold, or held before a reviewer changed them. */
  private readonly byConversation = new Map<string, Case[]>()
  private readonly byContent = new Map<string, Case>()
  /** By conversation, the first line that has it. */
  private readonly firstLines = new Map<string, number>()

  constructor(
    private readonly set: WorkingSet,
    candidates: readonly Candidate[],
  ) {
    for (const testCase of set.cases()) {
      const original = this.isUntouched(testCase) ? undefined : originalOf(set, testCase.id)
      for (const form of original ? [testCase, original] : [testCase]) {
        addTo(this.byConversation, conversationOf(form), testCase)
        for (const key of revisionKeys(form)) addTo(this.byConversation, key, testCase)
        this.byContent.set(contentOf(form), testCase)
      }
    }
    // Rows that match a case whole come first, so that a changed row can't take another's case.
    const changed: Candidate[] = []
    for (const candidate of this.withoutRepeats(candidates)) {
      const known = candidate.exported ? undefined : this.byContent.get(contentOf(candidate.case))
      if (candidate.exported) this.takeOwn(candidate, candidate.exported)
      else if (known) this.follow(candidate, known, ALREADY_THERE)
      else changed.push(candidate)
    }
    const hasOwnBrief = ({case: testCase}: Candidate): boolean =>
      isScenario(testCase) && this.byConversation.has(conversationOf(testCase))
    for (const candidate of changed.filter(hasOwnBrief)) this.takeChanged(candidate)
    for (const candidate of changed.filter((it) => !hasOwnBrief(it))) this.takeChanged(candidate)
  }

  /** The shared guidelines that come with the added cases, and that the dataset lacks. */
  get guidelines(): SharedGuideline[] {
    const held = new Set(this.set.sharedGuidelines().map(({id}) => id))
    return [...this.shared.values()].filter(({id}) => !held.has(id))
  }

  private withoutRepeats(candidates: readonly Candidate[]): Candidate[] {
    const firsts = new Map<string, Candidate>()
    for (const candidate of candidates) {
      const {case: testCase, exported} = candidate
      const key = exported ? testCase.id : contentOf(testCase)
      const line = firsts.get(key)?.place.line
      if (line === undefined) firsts.set(key, candidate)
      else if (exported) this.skip(candidate, `it has the id of line ${line}; for a new case, empty its "case" cell`)
      else this.skip(candidate, `it repeats line ${line}`)
    }
    return [...firsts.values()]
  }

  /** Our own rows go by id. An edit made in the file applies where the case still is as it was exported. */
  private takeOwn(candidate: Candidate, exported: FrozenCase): void {
    const {id} = candidate.case
    const current = this.set.get(id)
    if (!current) return this.add(candidate)
    this.taken.add(id)
    const [then, now] = [toFields(exported.case), toFields(current)]
    const edits = [...difference(then, toFields(candidate.case))].filter(([key, it]) => !sameValue(now.get(key), it))
    if (edits.length === 0) return this.skip(candidate, ALREADY_THERE, id)
    if (edits.some(([field]) => !sameValue(now.get(field), then.get(field)))) {
      return this.skip(candidate, `case ${id} was changed both here and in the dataset, whose side stays`, id)
    }
    this.updated.push(fromFields(new Map([...now, ...edits])) as Case)
  }

  private takeChanged(candidate: Candidate): void {
    const conversation = conversationOf(candidate.case)
    const known = revisionKeys(candidate.case).reduce(
      (found, key) => found ?? this.nextFree(key),
      this.nextFree(conversation),
    )
    if (known) return this.follow(candidate, known, 'the dataset has its question, with other expectations, which stay')
    const line = this.firstLines.get(conversation)
    const flag = {code: 'duplicate', message: `Line ${line} of the file asks the same, and expects something else.`}
    let {id} = candidate.case
    // The id may belong to a case whose row has changed since.
    while (this.set.get(id)) id = caseId(id)
    this.add({...candidate, case: {...candidate.case, id, ...(line !== undefined && {flags: [flag]})}})
  }

  private nextFree(conversation: string): Case | undefined {
    const cases = this.byConversation.get(conversation) ?? []
    let found = cases.shift()
    while (found && this.taken.has(found.id)) found = cases.shift()
    return found
  }

  /** A case follows the file that it came from, until someone reviews it. */
  private follow(candidate: Candidate, known: Case, otherwise: string): void {
    this.take(candidate, known.id)
    const wanted = {...known, ...candidate.case, id: known.id}
    const follows = sameValue(known.origin, wanted.origin) && this.isUntouched(known)
    if (follows && !sameValue(wanted, known)) this.updated.push(wanted)
    else this.skip(candidate, otherwise, known.id)
  }

  private add(candidate: Candidate): void {
    const {case: testCase, exported} = candidate
    if (this.set.journal.isPurged('case', testCase.id)) return this.skip(candidate, 'its case was purged', testCase.id)
    this.take(candidate, testCase.id)
    this.added.push(testCase)
    for (const guideline of exported?.shared ?? []) this.shared.set(guideline.id, guideline)
  }

  private skip({place}: Candidate, reason: string, id?: string): void {
    this.skipped.push({...place, reason, ...(id && {case: id})})
  }

  private take({case: testCase, place}: Candidate, id: string): void {
    const conversation = conversationOf(testCase)
    this.taken.add(id)
    if (!this.firstLines.has(conversation)) this.firstLines.set(conversation, place.line)
  }

  private isUntouched({id}: Case): boolean {
    const entries = this.set.journal.entries.case.get(id) ?? []
    return entries.every(({event}) => event.action === 'import' && !event.workbook)
  }
}

function wordsOf({messages}: Case): string[] {
  return messages.map(({content}) => oneLine(content.normalize('NFC')).toLowerCase())
}

/** Many scenarios open alike, so the brief is part of what one asks. */
function conversationOf(testCase: Case): string {
  return canonicalJson([wordsOf(testCase), isScenario(testCase) ? scenarioOf(testCase) : null])
}

/** A changed brief is still its file's scenario while the opening line stays, with the goal or what the user knows. */
function revisionKeys(testCase: Case): string[] {
  const brief = isScenario(testCase) ? scenarioOf(testCase) : undefined
  const lasting = [brief?.goal, brief?.knows].filter((part) => part !== undefined)
  return lasting.map((part) => canonicalJson([wordsOf(testCase), testCase.origin, part]))
}

function contentOf(testCase: Case): string {
  return conversationOf(testCase) + canonicalJson(testCase.expectations)
}
