// Why the gate didn't pass, and what to do next. The gate's own sentences are in English only, so these are worded anew.
import {groupBy, unique} from '../../base/collections.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import {rescoreCommand} from '../../evaluate/compare/compare.js'
import {meanText, minText, type GateCheck} from '../../evaluate/gate/checks.js'
import {coveredBy, metricIn, type GroupCheck, type ThresholdCheck} from '../../evaluate/gate/threshold-checks.js'
import {decidedCount} from '../../evaluate/gate/verdict.js'
import {scoresOf} from '../../evaluate/metrics.js'
import {UNWANTED_WRITES} from '../../evaluate/gate/call-checks.js'
import {ALLOWED_CALLS, OUTCOME} from '../../evaluate/outcome.js'
import type {LabelValues} from '../../workspace/labels.js'
import {groupName, thresholdName, type ReportPage} from './format.js'
import {gapKind, gapText, type GapKind} from './gaps.js'
import {idsOf, splitBy} from './selections.js'

const FELL = / against the baseline$/

export interface VerdictReason {
  text: string
  next?: string
  command?: string
  /** The selection of the cases that it is about. */
  to?: string
}

/** Those that made the verdict come first. */
export function reasonsOf(page: ReportPage): VerdictReason[] {
  const {verdict, checks} = page.decision
  const [failures, gaps] = [failuresOf(page), gapsOf(page)]
  const others = checks.filter(({status}) => status === 'incomplete').flatMap((it) => checkGap(it, page))
  return verdict === 'fail' ? [...failures, ...others, ...gaps] : [...others, ...gaps, ...failures]
}

function failuresOf(page: ReportPage): VerdictReason[] {
  const {decision, words, selections, reference} = page
  const isFailed = ({status}: GateCheck): boolean => status === 'fail'
  const costing = (name: string, title: string): string =>
    selections.of(
      [title, words.text('selection.short')],
      decision.failing.flatMap((it) => (it.thresholds.includes(name) ? it.case : [])),
    )
  const failed = decision.checks.filter(isFailed)
  const fallen = failed.flatMap(({name}) => (FELL.test(name) ? groupName(name.replace(FELL, ''), words) : []))
  const broke = reference?.comparison?.broke.map((it) => it.case) ?? []
  return [
    ...failed
      .filter(({name}) => !FELL.test(name))
      .map(({name, reason}) => ({
        text: words.name('check', name, reason ?? ''),
        to: [ALLOWED_CALLS, UNWANTED_WRITES].includes(name) ? costing(name, `\`${name}\``) : '',
      })),
    ...decision.thresholds.filter(isFailed).map((it) => {
      const name = thresholdName(it, page)
      const text = words.text('check.below', {name, mean: meanText(it.mean ?? 0, it.min), min: minText(it.min)})
      return {text, to: costing(it.name, name)}
    }),
    ...partGroups(page)
      .filter(isFailed)
      .map(({group, cases: count, failed}) => {
        const name = groupName(group, words)
        return {text: words.text('check.group_failed', {name, count, failed}), to: costing(group, name)}
      }),
    ...(fallen[0]
      ? [{text: words.text('check.fell', {name: fallen}), to: selections.of(words.text('change.broke'), broke)}]
      : []),
  ]
}

/** A group that holds every case would only repeat the whole. */
function partGroups({decision}: ReportPage): GroupCheck[] {
  return decision.groups.filter(({cases}) => cases < decision.cases)
}

function command(text: string, {run: {manifest}}: ReportPage): string {
  return `casemill ${text}${manifest.dataset === 'main' ? '' : ` --dataset ${manifest.dataset}`}`
}

function told(key: string, page: ReportPage, values: LabelValues = {}, typed?: string): VerdictReason {
  const {words} = page
  const next = words.text(`next.${key}`, values)
  return {text: words.text(`check.${key}`, values), next, command: typed && command(typed, page)}
}

function checkGap({name, reason}: GateCheck, page: ReportPage): VerdictReason[] {
  const {run, decision, words, counted} = page
  const {thresholds, min_cases} = decision
  switch (name) {
    case 'finished':
      return [unfinished(page)]
    case 'whole':
      return [told(name, page, {}, 'run')]
    case 'purged':
      return [told(name, page, {}, 'export')]
    case 'sources':
      return [told(name, page, {}, `check ${run.manifest.version}`)]
    case 'latency':
      return [told('untimed', page)]
    case 'baseline':
      return baselineGap(page)
    case 'min_cases': {
      const count = decidedCount(counted, thresholds)
      if (counted.length < min_cases) return [told(name, page, {count, min_cases})]
      const text = words.text('check.min_cases', {count, min_cases})
      return isCutShort(page) ? [] : [unscoredReason(text, OUTCOME, counted, page)]
    }
    default:
      return [{text: reason ?? name}]
  }
}

/** Such a run lacks scores everywhere, and one reason says it all. */
function isCutShort({decision}: ReportPage): boolean {
  return decision.checks.some(({name, status}) => name === 'finished' && status !== 'pass')
}

function unfinished(page: ReportPage): VerdictReason {
  const {summary, words, selections, results} = page
  const resume = 'run --resume'
  const unasked = results.filter(({attempts}) => attempts.some(({answer}) => !answer))
  if (unasked[0]) {
    const hasReply = results.some(({attempts}) => attempts.some(({answer}) => answer?.reply))
    const reason = told(hasReply ? 'stopped' : 'unreachable', page, {count: unasked.length}, resume)
    return {...reason, to: selections.of(words.text('tile.unanswered'), idsOf(unasked))}
  }
  const [fault] = summary.judge_errors
  if (!fault) return told('finished', page, {}, resume)
  const ids = unique(summary.judge_errors.flatMap(({cases}) => cases))
  const reason = told('judge_failed', page, {count: ids.length, reason: gapText(fault.reason, words)}, resume)
  return {...reason, to: selections.of(words.text('outcome.unscored'), ids)}
}

function baselineGap(page: ReportPage): VerdictReason[] {
  const {reference, run, counted} = page
  if (!reference?.comparison) {
    return [{...told('baseline_scoring', page), command: rescoreCommand(reference?.run ?? 'RUN', run)}]
  }
  if (isCutShort(page)) return []
  const {may_be_worse, cases} = reference.comparison
  if (!may_be_worse) return [told('baseline_cases', page, {count: cases, all: counted.length}, 'baseline RUN')]
  const [metric = OUTCOME] = Object.entries(reference.comparison.metrics).find(([, it]) => it.gated && it.lost) ?? []
  return [unscoredReason(page.words.text('check.baseline_lost'), metric, counted, page)]
}

/** The thresholds and groups that can't be told. */
function gapsOf(page: ReportPage): VerdictReason[] {
  if (isCutShort(page)) return []
  const {decision, words, groups} = page
  const isOpen = ({status}: GateCheck): boolean => status === 'incomplete'
  const open = partGroups(page).filter(isOpen)
  const names = (some: GroupCheck[]): string[] => some.map(({group}) => groupName(group, words))
  const [notRun, unscored] = [open.filter(({cases}) => cases === 0), open.filter(({cases}) => cases > 0)]
  const thresholds = decision.thresholds.filter(isOpen)
  const isAllOpen = thresholds.some(({name}) => name === OUTCOME)
  const members = unique(unscored.flatMap(({group}) => groups.get(group) ?? []))
  const count = splitBy(OUTCOME, members).unscored.length
  return [
    ...thresholds.map((it) => thresholdGap(it, page)),
    ...(unscored[0] && !isAllOpen
      ? [unscoredReason(words.text('check.unscored', {name: names(unscored), count}), OUTCOME, members, page)]
      : []),
    ...(notRun[0] ? [told('group_not_run', page, {name: names(notRun)}, 'run --allow-writes')] : []),
  ]
}

function thresholdGap(threshold: ThresholdCheck, page: ReportPage): VerdictReason {
  const {run, words, counted} = page
  const {metric, unscored: count} = threshold
  const name = thresholdName(threshold, page)
  if (!metricIn(run, metric)) {
    return told('not_scored', page, {name}, `run --rescore ${run.id}${run.manifest.judge ? '' : ' --judge MODEL'}`)
  }
  if (count === 0) return told('no_cases', page, {name})
  return unscoredReason(words.text('check.unscored', {name, count}), metric, coveredBy(threshold, counted), page)
}

/** Adds the commonest reason why these cases lack a score, and its remedy. */
function unscoredReason(text: string, metric: string, results: readonly CaseResult[], page: ReportPage): VerdictReason {
  const {words, selections, run} = page
  const {unscored} = splitBy(metric, results)
  const reasons = unscored.flatMap((it) => scoresOf(it, metric)).flatMap((it) => ('reason' in it && it.reason) || [])
  const [[reason = ''] = []] = [...groupBy(reasons, gapKind).values()].sort((a, b) => b.length - a.length)
  const kind = gapKind(reason)
  const [rescore, replay] = [`run --rescore ${run.id} --judge MODEL`, 'run --user MODEL']
  const remedies: Partial<Record<GapKind, string>> = {judge: rescore, refused: rescore, script: replay, strayed: replay}
  const remedy = remedies[kind]
  return {
    text: reason ? words.text('check.because', {text, reason: gapText(reason, words)}) : text,
    next: words.text(`next.${kind}`),
    command: remedy ? command(remedy, page) : '',
    to: selections.of([groupName(metric, words), words.text('outcome.unscored')], idsOf(unscored)),
  }
}
