import {unique} from '../../../base/collections.js'
import {listCounts, plural} from '../../../base/wording.js'
import {groupTitle, type GroupRate, type PassRate} from '../../../evaluate/groups.js'
import type {Metric} from '../../../evaluate/metrics.js'
import {OUTCOME, roleOf} from '../../../evaluate/outcome.js'
import type {PlannedRun} from '../../../evaluate/run/dry-run.js'
import type {RunJob} from '../../../evaluate/run/job.js'
import type {ErrorGroup, RunSummary} from '../../../evaluate/run/summary.js'
import {columns} from '../columns.js'
import {dollarText, whereItRuns} from '../models.js'

const MOST_TROUBLES = 5
const ROLES = {decides: 'decides', stands_in: 'stands in', gated_apart: 'gated apart', explains: 'explains'}

export function openingLine({run: {manifest}, subject, judge, user}: RunJob): string {
  const agent = subject?.description ?? `${manifest.agent.name} (not called: its answers are stored)`
  const played = subject && manifest.user ? ` User: ${user ? whereItRuns(user) : 'a script'}.` : ''
  return `Agent: ${agent}. Judge: ${judge ? whereItRuns(judge) : 'none'}.${played}`
}

export function summaryLines(summary: RunSummary): string[] {
  const {run, version, selection, repeat, state, answered, outcome, groups} = summary
  if (answered === 0) return []
  const remarks = [
    selection && `only ${selection}`,
    repeat > 1 && `${repeat} times each`,
    state !== 'finished' && state,
  ]
  const remark = remarks.some(Boolean) ? ` (${remarks.filter(Boolean).join(', ')})` : ''
  const failures = [
    ...(summary.wrong[0] ? [`Failed: ${casesText(summary.wrong)}.`] : []),
    ...troubleLines('Agent errors, which fail their cases', summary.agent_errors),
    ...troubleLines('Judge errors', summary.judge_errors),
    ...troubleLines('Unscored', summary.undecided),
  ]
  const sections = [
    [`Run ${run} of ${version}${remark}: ${outcomeLine(outcome)}`, ...scenarioLines(summary)],
    groups.length > 1 ? columns([GROUP_HEADER, ...groups.map(groupRow)]) : [],
    failures,
    metricLines(summary.metrics),
    [...leftOutLines(summary), ...usageLines(summary)],
  ]
  return sections.flatMap((lines, index) => (lines[0] && index > 0 ? ['', ...lines] : lines))
}

function scenarioLines({scenarios, repeat}: RunSummary): string[] {
  if (!scenarios || repeat === 1) return []
  const {cases, passed_every_time: always, passed_at_least_once: once} = scenarios
  return [`${always} of ${plural(cases, 'scenario')} passed all ${repeat} times, and ${once} at least once.`]
}

/** `latest` is the run that a command takes when none is named. */
export function nextStep({run, selection, wrong}: RunSummary, latest: string): string {
  const named = run === latest ? '' : ` ${run}`
  if (!selection) return `Next, see whether it may ship: casemill gate${named}`
  return wrong[0]
    ? `Next, see why cases failed: casemill diagnose${named}`
    : 'The gate needs a run of the whole version: casemill run'
}

function metricLines(metrics: Record<string, Metric>): string[] {
  const rows = Object.entries(metrics)
    .filter(([name, {scored, unscored}]) => name !== OUTCOME && scored + unscored > 0)
    .sort(([a], [b]) => Object.keys(ROLES).indexOf(roleOf(a)) - Object.keys(ROLES).indexOf(roleOf(b)))
    .map(([name, {mean, low, high, scored, unscored}]) => [
      name,
      mean?.toFixed(2) ?? '-',
      mean === null ? '-' : `${low?.toFixed(2)} to ${high?.toFixed(2)}`,
      scored,
      unscored,
      ROLES[roleOf(name)],
    ])
  if (rows.length === 0) return ['None of the scorers applies to these cases, so nothing was scored.']
  return columns([['metric', 'mean', '95% interval', 'scored', 'unscored', 'role'], ...rows])
}

function troubleLines(title: string, troubles: readonly ErrorGroup[]): string[] {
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

function usageLines({latency_ms: latency, first_token_ms: firstToken, tokens}: RunSummary): string[] {
  const parts = []
  if (latency) parts.push(`${timeText(latency.median)} at the median, 95% within ${timeText(latency.p95)}`)
  if (firstToken) parts.push(`first token after ${timeText(firstToken.median)} at the median`)
  if (tokens) parts.push(tokensText(tokens))
  return parts.length > 0 ? [`Agent: ${parts.join('; ')}.`] : []
}

export function timeText(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`
}

export function tokensText({input, output}: {input: number; output: number}): string {
  return `${plural(input, 'token')} in, ${output.toLocaleString('en-US')} out`
}

// The few lines with which every account of a run opens.

export function outcomeLine({cases, passed, failed, unscored}: PassRate): string {
  const open = unscored > 0 ? `, and ${unscored} could not be scored` : ''
  return `${passed} of ${plural(cases, 'case')} passed. ${failed || 'None'} failed${open}.`
}

export const GROUP_HEADER = ['group', 'passed', 'failed', 'unscored', 'pass rate']

export function groupRow(rate: PassRate | GroupRate): (string | number)[] {
  const title = 'group' in rate ? groupTitle(rate.group) : 'All cases'
  return [title, rate.passed, rate.failed, rate.unscored, rate.rate?.toFixed(2) ?? '-']
}

export function runForecastLines({forecast, judge}: PlannedRun): string[] {
  const {version, cases, categories, skipped, agent_calls: agentCalls, user, estimate, based_on: basedOn} = forecast
  const {calls, input_tokens: tokens, max_cost: cost} = estimate
  const price =
    cost === null ? 'the price is unknown (add it under "prices" in casemill.yaml)' : `up to about ${dollarText(cost)}`
  const basis =
    agentCalls === 0
      ? 'Verdicts that are cached are left out.'
      : basedOn
        ? `That is for new answers like those of run ${basedOn}. An answer that was judged before costs nothing.`
        : 'That is for answers like the expected ones. The passages that the agent retrieves will add to it.'
  const lines = [
    `Would ${agentCalls === 0 ? 'rescore' : 'run'} ${plural(cases, 'case')} of ${version}: ${listCounts(categories)}.`,
    skipped.length > 0 && `Held back because they may change something: ${plural(skipped.length, 'case')}.`,
    `Agent: ${plural(agentCalls, 'call')}.`,
    user &&
      `User (${user.name}): if the agent asks back in ${plural(user.cases, 'case')}, up to ${plural(user.most_turns, 'more call')} of the agent${user.most_calls ? ` and ${user.most_calls} of the model, which the price below leaves out` : ''}.`,
    judge
      ? `Judge (${whereItRuns(judge)}): ${plural(calls, 'call')}, about ${plural(tokens, 'token')} in; ${price}.`
      : 'Judge: none.',
    judge && basis,
    'This was a dry run: nothing was sent or stored.',
  ]
  return lines.filter((line) => typeof line === 'string')
}
