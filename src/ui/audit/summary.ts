import {groupBy} from '../../base/collections.js'
import {plural} from '../../base/wording.js'
import type {Findings, Share, Weakness} from '../../upkeep/audit/findings.js'
import {columns, truncate} from '../columns.js'

const SHOWN = 5
const TEXT_WIDTH = 100
const HEADINGS: Record<Weakness, string> = {
  catches_nothing: 'Cases that catch no wrong answer or call',
  fails_right_answer: 'Cases that fail their own right answer',
  needs_no_sources: 'Questions that the model answered with no sources',
}

export function percent(share: number | null): string {
  return share === null ? '-' : `${Math.floor(share * 100 + 1e-9)}%`
}

function table(heading: string, shares: Record<string, Share>): string[] {
  const rows = Object.entries(shares).map(([name, it]) => [name, it.planted, it.caught, percent(it.share).padStart(5)])
  return ['', ...columns([[heading, 'planted', 'caught', 'share'], ...rows])]
}

function section<T>(heading: string, items: readonly T[], linesOf: (item: T) => string[]): string[] {
  if (items.length === 0) return []
  const lines = items.slice(0, SHOWN).flatMap(linesOf)
  const more = items.length > SHOWN ? [`and ${items.length - SHOWN} more; --json lists them all`] : []
  return ['', `${heading} (${items.length}):`, ...[...lines, ...more].map((line) => `  ${line}`)]
}

export function auditLines(findings: Findings): string[] {
  const {cases, planted, caught, share, specific, unseen, missed, weak} = findings
  const byCode = groupBy(weak, ({code}) => code)
  const blind = columns(unseen.map(({fault, needs}) => [fault, `needs ${needs.join(' or ')}`])).map(
    (line) => `  ${line}`,
  )
  return [
    `${plural(cases, 'case')} caught ${caught} of the ${plural(planted, 'planted fault')} that these scorers can see: ${percent(share)}.`,
    `Of those that test a case's own facts, calls or behaviour, ${specific.caught} of ${specific.planted}: ${percent(specific.share)}.`,
    ...table('fault', findings.by_fault),
    ...table('category', findings.by_category),
    ...(blind.length > 0 ? ['', "Faults that these scorers can't see, and that would pass:", ...blind] : []),
    ...section('Wrong replies that passed', missed, ({case: id, fault, reply}) => [
      `${id}  ${fault}: ${truncate(reply.answer ?? JSON.stringify(reply), TEXT_WIDTH)}`,
    ]),
    ...Object.entries(HEADINGS).flatMap(([code, heading]) =>
      section(heading, byCode.get(code) ?? [], ({case: id, question, message}) => [
        `${id}  ${truncate(question, TEXT_WIDTH)}`,
        ...(code === 'fails_right_answer' ? [`  ${truncate(message, 2 * TEXT_WIDTH)}`] : []),
      ]),
    ),
    '',
  ]
}
