import {unique} from '../../base/collections.js'
import {plural} from '../../base/wording.js'
import type {Metric} from '../../evaluate/metrics.js'
import type {Job} from '../../evaluate/run/job.js'
import type {RunSummary, Trouble} from '../../evaluate/run/summary.js'
import {columns} from '../columns.js'
import {whereItRuns} from '../models.js'

const MOST_TROUBLES = 5

export function openingLine({run: {manifest}, subject, judge}: Job): string {
  const agent = subject?.description ?? `${manifest.agent.name} (not called: its answers are stored)`
  return `Agent: ${agent}. Judge: ${judge ? whereItRuns(judge) : 'none'}.`
}

export function summaryLines(summary: RunSummary): string[] {
  const {run, version, cases, repeat, state, answered} = summary
  if (answered === 0) return []
  const times = repeat > 1 ? `, ${repeat} times each` : ''
  return [
    `Run ${run} of ${version}: ${plural(cases, 'case')}${times}${state === 'finished' ? '' : ', unfinished'}.`,
    '',
    ...metricLines(summary.metrics),
    '',
    ...(summary.wrong[0] ? [`Answered, but short of full marks: ${casesText(summary.wrong)}.`] : []),
    ...troubleLines('Agent errors, which score 0', summary.agent_errors),
    ...troubleLines('Judge errors, which have no score', summary.judge_errors),
    ...troubleLines('Could not be scored', summary.unscored),
    ...leftOutLines(summary),
    ...usageLines(summary),
  ]
}

function metricLines(metrics: Record<string, Metric>): string[] {
  const rows = Object.entries(metrics)
    .filter(([, {scored, unscored}]) => scored + unscored > 0)
    .map(([name, {mean, low, high, scored, unscored, not_applicable}]) => [
      name,
      mean?.toFixed(2) ?? '-',
      mean === null ? '-' : `${low?.toFixed(2)} to ${high?.toFixed(2)}`,
      scored,
      unscored,
      not_applicable,
    ])
  if (rows.length === 0) return ['None of the scorers applies to these cases, so nothing was scored.']
  return columns([['metric', 'mean', '95% interval', 'scored', 'unscored', 'not applicable'], ...rows])
}

function troubleLines(title: string, troubles: readonly Trouble[]): string[] {
  if (troubles.length === 0) return []
  const lines = troubles
    .slice(0, MOST_TROUBLES)
    .map(
      ({reason, cases, metrics}) =>
        `  ${plural(cases.length, 'case')}${metrics ? ` on ${metrics.join(', ')}` : ''}: ${reason}`,
    )
  const more =
    troubles.length > MOST_TROUBLES ? [`  and ${troubles.length - MOST_TROUBLES} more; --json lists all.`] : []
  return [`${title}: ${casesText(unique(troubles.flatMap(({cases}) => cases)))}.`, ...lines, ...more]
}

function casesText(ids: readonly string[]): string {
  return `${plural(ids.length, 'case')} (${ids.slice(0, 3).join(', ')}${ids.length > 3 ? ', …' : ''})`
}

function leftOutLines({needs_judge, skipped}: RunSummary): string[] {
  const lines = []
  if (needs_judge[0]) lines.push(`Not scored without a judge (--judge MODEL): ${needs_judge.join(', ')}.`)
  if (skipped[0]) lines.push(`Not run without --allow-writes: ${casesText(skipped.map((it) => it.case))}.`)
  return lines
}

function usageLines({latency_ms: latency, tokens}: RunSummary): string[] {
  const parts = []
  if (latency) parts.push(`${timeText(latency.median)} at the median, 95% within ${timeText(latency.p95)}`)
  if (tokens) parts.push(tokensText(tokens))
  return parts.length > 0 ? [`Agent: ${parts.join('; ')}.`] : []
}

export function timeText(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`
}

export function tokensText({input, output}: {input: number; output: number}): string {
  return `${plural(input, 'token')} in, ${output.toLocaleString('en-US')} out`
}
