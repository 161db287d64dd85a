import type {Advice} from '../../evaluate/diagnose/cause.js'
import type {Diagnosis} from '../../evaluate/diagnose/diagnose.js'
import type {RankedCause} from '../../evaluate/diagnose/rank.js'
import {oneLine} from '../../text/printable.js'
import type {Labels} from '../../workspace/labels.js'
import {columns, truncate} from './columns.js'

const MOST_CAUSES = 5
const MOST_ADVICE = 3
const MOST_IDS = 3
const DETAIL_INDENT = '     '
const WIDEST_QUOTE = 160

export interface DiagnosisView {
  words: Labels
  /** The one cause to show, in full. */
  only?: string
  datasetFlag: string
}

export function diagnosisLines(diagnosis: Diagnosis, view: DiagnosisView): string[] {
  const {run, dataset, version, baseline, cases: count, passed, failed, short, unscored, missed, causes} = diagnosis
  const {words, only, datasetFlag} = view
  const opening = words.text(baseline ? 'summary.broke' : 'summary.failed', {
    ...{run, dataset, version, baseline, passed, count},
    failed: baseline ? failed + short : failed,
  })
  if (only) {
    const cause = causes.find((it) => it.cause === only)
    if (!cause) return [opening, words.text('summary.none', {cause: only})]
    return [opening, ...causeLines(cause, causes.indexOf(cause), view), '', ...caseLines(cause, words)]
  }
  const next = (key: string, values: object = {}): string => words.text(key, {run, ...values}) + datasetFlag
  return [
    opening,
    ...(short > 0 && !baseline ? [words.text('summary.short', {count: short})] : []),
    ...(missed[0] && causes[0] ? [words.text('summary.missed', {missed})] : []),
    ...(unscored > 0 ? [next('summary.unscored', {count: unscored})] : []),
    ...(causes[0] ? ['', ...rankingLines(diagnosis, words)] : []),
    ...causes.slice(0, MOST_CAUSES).flatMap((cause, index) => causeLines(cause, index, view)),
    '',
    ...(causes[0] ? [next('summary.more', {cause: (causes[MOST_CAUSES] ?? causes[0]).cause})] : []),
    next('summary.report'),
  ]
}

function rankingLines({causes, missed}: Diagnosis, words: Labels): string[] {
  const header = ['cause', 'cases', ...(missed[0] ? ['blocking'] : []), 'name'].map((it) => words.text(`summary.${it}`))
  const rows = causes.map(({title, count, blocking, cause}, index) => [
    ...[`${index + 1}. ${title}`, count],
    ...(missed[0] ? [blocking] : []),
    cause,
  ])
  return columns([header, ...rows])
}

function causeLines({title, count, fix, advice}: RankedCause, index: number, view: DiagnosisView): string[] {
  const {words, only} = view
  const shown = only ? advice : advice.slice(0, MOST_ADVICE)
  const left = advice.length - shown.length
  return [
    '',
    `${index + 1}. ${title} (${words.text('summary.count', {count})})`,
    `   ${fix}`,
    ...shown.flatMap((it) => adviceLines(it, view)),
    ...(left > 0 ? [`   ${words.text('summary.more_advice', {count: left})}`] : []),
  ]
}

/** Text to paste stands on lines of its own, with no mark before it, so that it can be copied as it is. */
function adviceLines({finding, cases, quotes = [], paste}: Advice, {words, datasetFlag}: DiagnosisView): string[] {
  const ids = [...cases.slice(0, MOST_IDS), ...(cases.length > MOST_IDS ? [`+${cases.length - MOST_IDS}`] : [])]
  const details = [
    ...columns(
      quotes.map(({label, text}) => [`${label}:`, truncate(text, WIDEST_QUOTE)]),
      DETAIL_INDENT.length,
    ),
    ...(paste ? [`${paste.into}:`, ...paste.text.split('\n').map((line) => `    ${line}`)] : []),
    ...(paste?.example ? [words.text('summary.example', {case: paste.example}) + datasetFlag] : []),
  ]
  return [
    ...(details[0] ? [''] : []),
    `   - ${oneLine(finding)} (${ids.join(', ')})`,
    ...details.map((line) => DETAIL_INDENT + line),
  ]
}

function caseLines({cases}: RankedCause, words: Labels): string[] {
  return cases.flatMap((it) => [
    `${it.case}  ${truncate(it.question, WIDEST_QUOTE)}`,
    `    ${it.metrics.join(', ')}: ${oneLine(it.why)}`,
    ...(it.turn ? [`    ${words.text('quote.first_wrong_turn')}: ${it.turn}`] : []),
  ])
}
