// Yes-or-no questions about what is allowed, forbidden or required.
import {asSpoken} from '../clauses.js'
import {toQuestion, toRequest, type Mood} from '../endings.js'
import {wordCount, type StatementRule} from '../rule.js'

// A "yes" is easy to guess, so it makes a weaker test than a "no".
const CONFIDENCE: Partial<Record<Mood, number>> = {forbidden: 0.84, not: 0.66, may: 0.6, must: 0.55}
const TANGLED =
  /\d|[가-힣](?:하고|하며|되며|지만|므로|으며|않고),? |외에는|[^ ]만 |않고는|없으면|않으면|어떠한|어떤|전혀|아무|반드시|노력|적절|필요한|수도/
const LONGEST_STATEMENT = 70

export const permissions: StatementRule = ({text, mood, list, exception}, say) => {
  const confidence = CONFIDENCE[mood]
  if (!confidence || list.length > 0 || TANGLED.test(text)) return []
  if (wordCount(text) < 3 || text.length > (mood === 'forbidden' ? LONGEST_STATEMENT : 50)) return []
  const affirmed = /[하되]지 않는다$/.test(text) ? text.replace(/지 않는다$/, '나요') : undefined
  const asked = mood === 'not' ? affirmed : mood === 'must' ? toQuestion(text) : toRequest(text)
  if (!asked) return []
  const no = mood === 'forbidden' && exception.length > 0 ? 'answerNoAsARule' : 'answerNo'
  return [
    {
      rule: mood === 'forbidden' || mood === 'not' ? 'prohibition' : 'permission',
      question: asSpoken(say('whether', {asked})),
      verdict: say(mood === 'may' || mood === 'must' ? 'answerYes' : no),
      facts: [text],
      confidence,
    },
  ]
}
