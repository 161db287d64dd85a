import {groupBy, interleave, sum} from '../../../base/collections.js'
import {listCounts, plural} from '../../../base/wording.js'
import {questionOf} from '../../../case/case.js'
import type {Case} from '../../../case/schema.js'
import type {GenerateForecast} from '../../../generate/dry-run.js'
import type {GenerateResult} from '../../../generate/generate.js'
import {RULES} from '../../../models/open.js'
import {columns} from '../columns.js'
import {contradictionLines} from '../contradictions.js'
import {dollarText} from '../models.js'

const SAMPLES = 6
const LONGEST_SAMPLE = 110

function counted(lead: string, counts: Record<string, number>): string[] {
  return sum(Object.values(counts)) > 0 ? [`${lead}: ${listCounts(counts)}.`] : []
}

export function outcomeLines(outcome: GenerateResult, cases: Case[]): string[] {
  const {added, requested, resumed, skipped, flagged} = outcome
  if (requested === 0) return ['The dataset holds that many cases already. To aim higher, pass a larger --count.']
  const earlier = resumed > 0 ? `, ${resumed} of them in an earlier run` : ''
  const short = cases.filter((it) => questionOf(it).length <= LONGEST_SAMPLE && it.messages.length === 1)
  const samples = [...interleave([...groupBy(short, ({category}) => category).values()])].slice(0, SAMPLES)
  return [
    ...(samples.length > 0 ? ['', ...columns(samples.map((it) => [`  ${it.category}`, questionOf(it)])), ''] : []),
    `Added ${added < requested ? `${added} of ` : ''}${plural(requested, 'case')}${earlier}: ${listCounts(outcome.categories)}.`,
    ...shortfallLines(outcome, 'fall short'),
    ...counted('Other categories were used, because there is not enough source material for', outcome.substituted),
    ...counted('Rejected drafts', outcome.rejected),
    ...(flagged > 0 ? [`Flagged as doubtful: ${flagged}. These come first in review.`] : []),
    ...(skipped.length > 0 ? [`Skipped ${plural(skipped.length, 'file')}. To see why, run: casemill sources`] : []),
    ...contradictionLines(outcome.contradictions),
    ...rulesNote(outcome),
  ]
}

export function forecastLines(forecast: GenerateForecast): string[] {
  const {calls, input_tokens: tokens, max_cost: cost} = forecast.estimate
  const price =
    cost === null ? 'the price is unknown (add it under "prices" in casemill.yaml)' : `at most ${dollarText(cost)}`
  return [
    `Would add ${plural(forecast.requested, 'case')}${forecast.requested > 0 ? `: ${listCounts(forecast.categories)}` : ''}.`,
    ...shortfallLines(forecast, 'would fall short'),
    ...(calls > 0
      ? [`If no draft is rejected: ${plural(calls, 'call')}, about ${plural(tokens, 'token')} in; ${price}.`]
      : []),
    ...rulesNote(forecast),
    'This was a dry run: nothing was sent or written.',
  ]
}

function shortfallLines(
  {shortfall, left_out: leftOut}: Pick<GenerateResult, 'shortfall' | 'left_out'>,
  fall: string,
): string[] {
  const those = (needModel: boolean): Record<string, number> =>
    Object.fromEntries(Object.entries(shortfall).filter(([name]) => leftOut.includes(name) === needModel))
  return [
    ...counted(`The sources hold no more, so these ${fall}`, those(false)),
    ...counted(`These need a model, so they ${fall}`, those(true)),
  ]
}

function rulesNote({model, left_out: leftOut}: Pick<GenerateResult, 'model' | 'left_out'>): string[] {
  if (model !== RULES) return []
  return [
    `These questions are rule-based${leftOut.length > 0 ? `, and rules leave out ${new Intl.ListFormat('en-GB').format(leftOut)}` : ''}.`,
    'For better ones, pass --model openai:NAME, or run a model here: casemill model pull',
  ]
}
