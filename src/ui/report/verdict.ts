import type {CaseResult} from '../../dataset/runs/results.js'
import {SCRIPT} from '../../evaluate/conversation/script-user.js'
import {outcomeOf} from '../../evaluate/outcome.js'
import {duration, moment, rich, type ReportPage} from './format.js'
import {reasonsOf} from './reasons.js'

/** The top of the page. */
export function verdictView(page: ReportPage): object {
  const {run, decision, diagnosis, summary, words, selections, counted} = page
  const {dataset, version, digest, agent, judge, user, created_at, repeat, skipped} = run.manifest
  const {scenarios} = summary
  const {verdict, thresholds, examples} = decision
  const tile = (key: string, fits: (result: CaseResult) => boolean, isAlwaysShown = false): object[] => {
    const label = words.text(`tile.${key}`)
    const members = counted.filter(fits)
    return members[0] || isAlwaysShown ? [{label, tone: key, ...selections.figure(label, members)}] : []
  }
  const outcomeTile = (outcome: string): object[] =>
    tile(outcome, (it) => outcomeOf(it.case, it.attempts) === outcome, outcome !== 'unscored' && summary.answered > 0)
  const fact = (key: string, value: string, isCode = true): object => ({
    label: words.text(`fact.${key}`),
    value,
    isCode,
  })
  const note = (key: string, count: number): string[] => (count > 0 ? [words.text(`note.${key}`, {count})] : [])
  const status = thresholds.length === 0 && verdict === 'pass' ? 'none' : verdict
  const reasons = reasonsOf(page)
  const notes = [
    ...note('repeat', repeat > 1 ? repeat : 0),
    ...(scenarios && repeat > 1
      ? [words.text('note.scenarios', {count: scenarios.cases, passed: scenarios.passed_every_time})]
      : []),
    ...note('examples', examples),
    ...note('skipped', skipped.length),
    ...diagnosis.warnings,
  ]
  return {
    status,
    headline: words.text(`verdict.${status}`),
    reasons: reasons.map(({text, next = '', command = '', to = ''}, index) => {
      const isRepeated = reasons.slice(index + 1).some((later) => later.next === next)
      return {...rich(text), to, next: next && !isRepeated && {...rich(next), command}}
    }),
    tiles: [
      ...tile('cases', () => true, true),
      ...['passed', 'failed', 'unscored'].flatMap(outcomeTile),
      ...tile('agent_errors', ({attempts}) => attempts.some(({answer}) => answer?.error)),
      ...tile('unanswered', ({attempts}) => attempts.some(({answer}) => !answer)),
    ],
    facts: [
      fact('agent', agent.name),
      fact('judge', judge ?? words.text('fact.no_judge'), judge !== null),
      ...(user ? [fact('user', user === SCRIPT ? words.text('fact.script') : user, user !== SCRIPT)] : []),
      fact('dataset', `${dataset} ${version} (${digest.slice(0, 12)})`),
      fact('run', run.id),
      fact('started', moment(created_at)),
      ...(summary.latency_ms ? [fact('latency', duration(summary.latency_ms.median, words), false)] : []),
    ],
    notes: notes.map(rich),
  }
}
