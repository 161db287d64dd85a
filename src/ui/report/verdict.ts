import {meanText, minText, type ThresholdCheck} from '../../evaluate/gate/verdict.js'
import {timeText} from '../run/summary.js'
import {moment, type Page} from './format.js'

/** The top of the page. The gate's reasons are worded anew, since its own are in English only. */
export function verdictView(page: Page): object {
  const {run, decision, diagnosis, summary, words} = page
  const {dataset, version, digest, agent, judge, created_at, repeat, skipped} = run.manifest
  const {verdict, thresholds, checks, cases, min_cases, examples} = decision
  const tile = (key: string, value: string | number): object => ({label: words.text(`tile.${key}`), value})
  const fact = (key: string, value: string): object => ({label: words.text(`fact.${key}`), value})
  const note = (key: string, count: number): string[] => (count > 0 ? [words.text(`note.${key}`, {count})] : [])
  const status = thresholds.length === 0 && verdict === 'pass' ? 'none' : verdict
  const unmet = checks.filter((it) => it.status !== 'pass')
  return {
    status,
    headline: words.text(`verdict.${status}`),
    reasons: [
      ...unmet.map(({name, reason}) =>
        words.name('check', name) ? words.text(`check.${name}`, {count: cases, min_cases}) : reason,
      ),
      ...thresholds.filter((it) => it.status !== 'pass').map((it) => reasonOf(it, page)),
    ],
    tiles: [
      tile('cases', cases),
      tile('full_marks', cases - diagnosis.failed - diagnosis.unscored),
      tile('failed', diagnosis.failed),
      ...(diagnosis.unscored > 0 ? [tile('unscored', diagnosis.unscored)] : []),
      tile('agent_errors', decision.agent_errors.length),
      ...(summary.latency_ms ? [tile('latency', timeText(summary.latency_ms.median))] : []),
    ],
    facts: [
      fact('agent', agent.name),
      fact('judge', judge ?? words.text('fact.no_judge')),
      fact('dataset', `${dataset} ${version} (${digest.slice(0, 12)})`),
      fact('run', run.id),
      fact('started', moment(created_at)),
    ],
    notes: [
      ...note('repeat', repeat > 1 ? repeat : 0),
      ...note('examples', examples),
      ...note('skipped', skipped.length),
      ...diagnosis.warnings,
    ],
  }
}

function reasonOf({name, status, mean, min, unscored}: ThresholdCheck, {words}: Page): string {
  if (status === 'fail' && mean !== null) {
    return words.text('check.below', {name, mean: meanText(mean, min), min: minText(min)})
  }
  return words.text(unscored > 0 ? 'check.unscored' : 'check.no_cases', {name, count: unscored})
}
