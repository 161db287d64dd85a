import {plural} from '../../base/wording.js'
import type {JudgeStanding} from '../../dataset/calibrations.js'
import type {GateResult} from '../../evaluate/gate/gate.js'
import {meanText, minText} from '../../evaluate/gate/verdict.js'
import type {Metric} from '../../evaluate/metrics.js'
import {asMarkdown, listing, type Block} from './blocks.js'
import {comparisonBlocks} from './comparison.js'

const HEADLINES = {pass: 'Gate passed', fail: 'Gate failed', incomplete: 'Gate incomplete'}
const STATUSES = {pass: 'pass', fail: 'FAIL', incomplete: 'INCOMPLETE'}

export function headline({verdict}: GateResult): string {
  return HEADLINES[verdict]
}

export function subjectOf({run, dataset, version, cases, agent, judge}: GateResult): string {
  return `Run ${run} of ${dataset} ${version}: ${plural(cases, 'case')}. Agent: ${agent}. Judge: ${judge ?? 'none'}.`
}

export function intervalText({low, high}: Metric): string {
  return low === null || high === null ? '-' : `${low.toFixed(2)} to ${high.toFixed(2)}`
}

/** All but the verdict and its reasons. */
export function gateBlocks(result: GateResult): Block[] {
  const {thresholds, baseline, failing} = result
  const header = ['metric', 'mean', 'needs', '95% interval', 'scored', 'unscored', 'n/a', 'result']
  const rows = thresholds.map((it) => [
    it.name,
    it.mean === null ? '-' : meanText(it.mean, it.min),
    minText(it.min),
    intervalText(it),
    ...[it.scored, it.unscored, it.not_applicable],
    STATUSES[it.status],
  ])
  const costly = failing.map((it) => [it.case, it.thresholds.join(', '), it.question])
  return [
    {lines: [subjectOf(result)]},
    ...(rows[0] ? [{table: [header, ...rows]}] : []),
    {lines: notes(result)},
    ...listing('Cases that lost marks', ['case', 'on', 'question'], costly),
    ...(baseline ? comparisonBlocks(baseline) : []),
  ]
}

export function gateMarkdown(result: GateResult): string {
  return asMarkdown(headline(result), [{lines: result.reasons}, ...gateBlocks(result), ...calibrationTable(result)])
}

/** Figures and reasons only: a chat channel may have readers who shouldn't see the questions. */
export function gateMessage(result: GateResult): string {
  const means = result.thresholds.flatMap(({name, mean, min, status}) =>
    status === 'pass' && mean !== null ? `${name} ${meanText(mean, min)}` : [],
  )
  const met = means[0] ? [`Met: ${means.join(', ')}.`] : []
  return [`casemill: ${headline(result)}. ${subjectOf(result)}`, ...result.reasons, ...met].join('\n')
}

function notes({agent_errors, examples, skipped}: GateResult): string[] {
  const counts = {
    'Agent errors, which score 0': agent_errors.length,
    'Left out as "split: examples"': examples,
    'Not run without --allow-writes': skipped.length,
  }
  return Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${what}: ${plural(count, 'case')}.` : []))
}

function calibrationTable({calibrations}: GateResult): Block[] {
  const header = ['judge', 'answers', 'agreement', 'kappa', 'false passes', 'measured']
  return calibrations[0] ? [{title: 'Judges against people', table: [header, ...calibrations.map(standingRow)]}] : []
}

function standingRow({metric, calibration, current}: JudgeStanding): (string | number)[] {
  if (!calibration) return [metric, '-', '-', '-', '-', 'never']
  const {pairs, agreement, kappa, false_passes, created_at, source, judge} = calibration
  const when = `${created_at.slice(0, 10)} on ${source}${current ? '' : `, with another model or prompt (${judge})`}`
  return [metric, pairs, agreement?.toFixed(2) ?? '-', kappa?.toFixed(2) ?? '-', false_passes, when]
}
