// What the trials add up to. The keys are those of `audit --json`.
import {groupBy, tally} from '../../base/collections.js'
import {questionOf} from '../../case/case.js'
import type {Flag} from '../../case/schema.js'
import type {Reply} from '../../evaluate/reply.js'
import type {Scorer} from '../../evaluate/scorer.js'
import {fill} from '../../workspace/templates.js'
import type {Fault} from './fault.js'
import type {Phrases} from './phrases.js'
import {FAULTS, type Planted, type Trial} from './trial.js'

export type Weakness = keyof Phrases['reasons']
export const WEAKNESSES: readonly string[] = [
  'catches_nothing',
  'fails_right_answer',
  'needs_no_sources',
] satisfies Weakness[]

export interface Share {
  planted: number
  caught: number
  /** Null when nothing was planted. */
  share: number | null
}

/** The totals leave out the faults that no scorer in use can see. */
export interface Findings extends Share {
  cases: number
  scorers: string[]
  /** Of those, the faults that only a case's own facts, calls or behaviour can catch. */
  specific: Share
  by_fault: Record<string, Share & {caught_by: Record<string, number>}>
  by_category: Record<string, Share>
  unseen: {fault: string; planted: number; needs: readonly string[]}[]
  missed: {case: string; fault: string; reply: Partial<Reply>}[]
  weak: (Flag & {case: string; question: string})[]
  /** How many questions the model was asked without sources. */
  closed_book: number
  errors: Record<string, number>
}

export function findingsOf(trials: readonly Trial[], scorers: readonly Scorer[]): Findings {
  const names = scorers.map(({name}) => name)
  const byFault = groupBy(
    trials.flatMap(({planted}) => planted),
    ({fault}) => fault,
  )
  const faults = FAULTS.filter((fault) => byFault.has(fault))
  const ofFault = (fault: Fault): Planted[] => byFault.get(fault) ?? []
  const seen = faults.filter((it) => it.seenBy.some((name) => names.includes(name)) || ofFault(it).some(isCaught))
  const visibleIn = (some: readonly Trial[]): Planted[] =>
    some.flatMap(({planted}) => planted).filter(({fault}) => seen.includes(fault))
  const byCategory = groupBy(trials, ({specimen}) => specimen.testCase.category)

  return {
    cases: trials.length,
    scorers: names,
    ...shareOf(visibleIn(trials)),
    specific: shareOf(visibleIn(trials).filter(({fault}) => !fault.general)),
    by_fault: Object.fromEntries(
      seen.map((it) => [
        it.name,
        {...shareOf(ofFault(it)), caught_by: tally(ofFault(it).flatMap((one) => one.caughtBy ?? []))},
      ]),
    ),
    by_category: Object.fromEntries(Array.from(byCategory, ([name, some]) => [name, shareOf(visibleIn(some))])),
    unseen: faults
      .filter((fault) => !seen.includes(fault))
      .map((fault) => ({fault: fault.name, planted: ofFault(fault).length, needs: fault.seenBy})),
    missed: trials.flatMap((trial) =>
      visibleIn([trial])
        .filter((planted) => !isCaught(planted))
        .map(({fault, change}) => ({case: trial.specimen.testCase.id, fault: fault.name, reply: change})),
    ),
    weak: trials.flatMap((trial) => weaknessesOf(trial, visibleIn([trial]))),
    closed_book: trials.filter(({needsNoSources}) => needsNoSources !== undefined).length,
    errors: tally(trials.flatMap(({errors}) => errors)),
  }
}

function isCaught({caughtBy}: Planted): boolean {
  return caughtBy !== undefined
}

function shareOf(planted: readonly Planted[]): Share {
  const caught = planted.filter(isCaught).length
  return {planted: planted.length, caught, share: planted.length > 0 ? caught / planted.length : null}
}

function weaknessesOf(
  {specimen, objections, needsNoSources, errors}: Trial,
  visible: readonly Planted[],
): Findings['weak'] {
  const {testCase, phrases} = specimen
  const own = visible.filter(({fault}) => !fault.general)
  const found: Record<Weakness, boolean> = {
    catches_nothing: errors.length + objections.length === 0 && own.length > 0 && !own.some(isCaught),
    fails_right_answer: objections.length > 0,
    needs_no_sources: needsNoSources === true,
  }
  const values = {faults: own.map(({fault}) => fault.name).join(', '), objections}
  return (Object.keys(found) as Weakness[])
    .filter((code) => found[code])
    .map((code) => ({
      case: testCase.id,
      question: questionOf(testCase),
      code,
      message: fill(phrases.reasons[code], values).trim(),
    }))
}
