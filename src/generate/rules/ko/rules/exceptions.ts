// Asks whether a rule holds in the very case that its 다만 exempts.
import {asSpoken, splitActor} from '../clauses.js'
import {toPlain, toQuestion} from '../endings.js'
import {withoutPadding} from '../padding.js'
import {parts, type StatementRule} from '../rule.js'

const PROVISO = /^(?:다만|단),? (?<condition>.{4,50}?)(?<ending> (?:경우|때)에는|이면|하면) (?<outcome>.+)$/
const AS_CASE: Record<string, string> = {이면: '인 경우', 하면: '하는 경우'}
const LIFTS = /^(?:그러하지 않다|예외(?:이다|로 한다)|제외한다)$/
const CASES_ASKED = 2

export const exceptions: StatementRule = ({text, mood, list, exception: [proviso, ...items]}, say) => {
  const found =
    proviso && parts<'condition' | 'ending' | 'outcome'>(PROVISO, toPlain(withoutPadding(proviso.text)) ?? '')
  if (!found || list.length > 0 || /경우|때에|[^려]면 /.test(text) || mood === 'is') return []
  const {condition, ending, outcome} = found
  const cases =
    items.length > 0
      ? items.map((item) => withoutPadding(item.text)).filter((item) => item.endsWith(' 경우') && item.length < 45)
      : [condition + (AS_CASE[ending] ?? ' 경우')]
  const asked = toQuestion(splitActor(text).rest).replace(/지 못하나요$/, '면 안 되나요')
  const lifted = LIFTS.test(outcome)
  return cases.slice(0, CASES_ASKED).map((exempt) => ({
    category: 'edge',
    rule: 'exception',
    boundary: 'exception',
    question: asSpoken(say('edgeException', {condition: exempt, asked})),
    verdict: say('answerException'),
    facts: [lifted ? '예외에 해당한다' : outcome],
    confidence: lifted ? 0.9 : 0.82,
  }))
}
