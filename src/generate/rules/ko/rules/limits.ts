// Scenarios at a stated limit, and just to either side of it.
import {asSpoken} from '../clauses.js'
import {toQuestion, toRequest} from '../endings.js'
import {figureFact, figureOf, type Figure} from '../figure.js'
import {howMany, QUANTITY, stepOf, valueOf, withValue} from '../quantity.js'
import {parts, type Draft, type StatementRule} from '../rule.js'
import type {Statement} from '../statement.js'
import type {Say, WordingName} from '../wording.js'

type Boundary = 'at' | 'under' | 'over'

const THRESHOLD = new RegExp(
  `^(?<before>[^\\d]*[이가]) (?<quantity>${QUANTITY})(?: (?<range>이상|이하|미만|이내)(?<bound>이?면|인|일)|[을를] (?<exceeds>초과하|넘으?)(?<ending>면|는))(?<after> [^\\d]+)$`,
)

function amountAt(quantity: string, boundary: Boundary): string {
  const steps = {under: -1, at: 0, over: 1}[boundary]
  return withValue(quantity, valueOf(quantity) + steps * stepOf(quantity))
}

function hasNeighbours(quantity: string): boolean {
  return Number.isInteger(valueOf(quantity)) && valueOf(quantity) > 1
}

/** How to ask about a figure, and on which side of it the answer turns to no. */
function scenarioOf({kind, quantity, bound, noun, after}: Figure): [WordingName, Boundary] | undefined {
  if (kind === 'deadline')
    return [quantity.endsWith('일') && !/주일|영업|근무/.test(quantity) ? 'edgeDeadline' : 'edgeLate', 'over']
  if (kind === 'notice') return ['edgeNotice', 'under']
  if (kind === 'cap') return ['edgeValue', 'over']
  if (kind === 'value' && after.endsWith('야 한다')) return ['edgeValue', bound.includes('이상') ? 'under' : 'over']
  if (kind === 'limit' && !noun && !/[을를] /.test(after) && howMany(quantity) !== '몇 번')
    return ['edgeAmount', 'over']
  return undefined
}

function aroundFigure(statement: Statement, say: Say): Draft[] {
  const figure = figureOf(statement)
  const [wording, beyond] = (figure && hasNeighbours(figure.quantity) && scenarioOf(figure)) || []
  if (!figure || !wording || !beyond) return []
  const asked = wording === 'edgeValue' ? '' : toRequest(figure.after)
  if (asked === undefined) return []
  const no = statement.exception.length > 0 ? 'answerNoAsARule' : 'answerNo'
  const boundaries: Boundary[] = wording === 'edgeLate' ? [beyond] : [beyond, 'at']
  return boundaries.map((boundary) => {
    const amount = (boundary === 'at' ? '딱 ' : '') + amountAt(figure.quantity, boundary)
    return {
      category: 'edge',
      rule: 'limit',
      boundary,
      question: asSpoken(say(wording, {before: figure.before, amount, asked})),
      verdict: say(boundary === 'at' ? 'answerYes' : no),
      facts: [figureFact(figure)],
      confidence: boundary === 'at' ? 0.8 : 0.86,
    }
  })
}

/** "병가가 3일 이상이면 진단서를 내야 한다": is 3일 in, and is 2일? */
function aroundThreshold({text, mood, list}: Statement, say: Say): Draft[] {
  const found = parts<'before' | 'quantity' | 'range' | 'bound' | 'exceeds' | 'ending' | 'after'>(THRESHOLD, text)
  if (!found || list.length > 0 || !hasNeighbours(found.quantity) || !['must', 'may', 'does'].includes(mood)) return []
  if (/또는|거나|이고|및/.test(found.before + found.after)) return []
  const {before, quantity, after} = found
  const range = found.range || '초과'
  const bound = /면/.test(found.bound + found.ending) ? '(이)면' : found.bound || '인'
  const inclusive = range !== '초과' && range !== '미만'
  const neighbour = range === '이상' || range === '미만' ? 'under' : 'over'
  return (['at', neighbour] as const).map((boundary) => {
    const amount = (boundary === 'at' ? '딱 ' : '') + amountAt(quantity, boundary)
    return {
      category: 'edge',
      rule: 'threshold',
      boundary,
      question: asSpoken(say('edgeThreshold', {before, amount, bound, asked: toQuestion(after)})),
      verdict: say((boundary === 'at') === inclusive ? 'answerYes' : 'answerOutside'),
      facts: [`${quantity} ${range}`],
      confidence: boundary === 'at' ? 0.92 : 0.84,
    }
  })
}

export const limits: StatementRule = (statement, say) => [
  ...aroundFigure(statement, say),
  ...aroundThreshold(statement, say),
]
