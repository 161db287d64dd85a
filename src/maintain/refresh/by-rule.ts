// Carries a source's edit to every text of a case, and notes what only a person can settle.
import {unique} from '../../base/collections.js'
import {questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Evidence, Expectations, Message} from '../../case/schema.js'
import {findFigures, repeats, sameDimension, sameKind} from '../../text/figures.js'
import {openingWord} from '../../text/negation.js'
import {splitSentences} from '../../text/sentences.js'
import {countShared} from '../../text/similarity.js'
import {terms} from '../../text/terms.js'
import type {TextField} from './changes.js'
import {Patch, type Carried} from '../../text/patch.js'

/** A text that may still be out of date, or, if `replaced`, one in whose place the new evidence stands. */
export interface Unsettled {
  field: TextField
  text: string
  replaced?: true
}

export interface Patched {
  messages: Message[]
  expectations: Expectations
  unsettled: Unsettled[]
}

export function patchOf(before: readonly Evidence[], after: readonly Evidence[]): Patch {
  const textOf = (quotes: readonly Evidence[]): string => quotes.map(({content}) => content).join('\n')
  return new Patch(textOf(before), textOf(after))
}

function userText({messages}: Case): string {
  return messages.flatMap(({role, content}) => (role === 'user' ? content : [])).join('\n')
}

/** Whether the answer is a yes, a no or a correction about a figure of the kind that changed. */
export function verdictMayTurn(testCase: Case, {changedFigures}: Patch): boolean {
  const isVerdict = testCase.behavior === 'correct' || openingWord(testCase.expectations.expected_response ?? '')
  const asked = findFigures(userText(testCase))
  return (
    Boolean(isVerdict) &&
    asked.some((it) =>
      changedFigures.some(
        (figure) =>
          sameKind(it, figure) || sameDimension(it, figure) || (figure.kind === 'bare' && it.kind !== 'label'),
      ),
    )
  )
}

/** Where an answer or a fact can't be mended, the new evidence takes its place. Any other text stays, with a note. */
export function patchCase(testCase: Case, patch: Patch): Patched {
  const {expectations, behavior, messages} = testCase
  const unsettled: Unsettled[] = []
  const mayTurn = verdictMayTurn(testCase, patch)
  const known = findFigures(`${patch.before}\n${userText(testCase)}`)
  // "Two weeks" for the source's "14 days" is a figure that no edit can be carried over to.
  const hasOwnFigure = (text: string): boolean =>
    findFigures(text).some(
      (figure) =>
        patch.changedFigures.some(
          (it) => sameDimension(figure, it) || (it.kind === 'bare' && figure.kind === 'unit'),
        ) && known.every((it) => repeats(figure, it) === 'no'),
    )
  const asked = findFigures(userText(testCase))
  // What repeats the user's figure, or says yes or no, may turn with the verdict.
  const isAboutVerdict = (text: string): boolean =>
    mayTurn &&
    (openingWord(text) !== undefined ||
      findFigures(text).some((figure) => asked.some((it) => repeats(figure, it) !== 'no')))
  const mend = (field: TextField, old: string, {text, doubt}: Carried = patch.carry(old)): string => {
    if (doubt || hasOwnFigure(old)) unsettled.push({field, text})
    return text
  }
  // A question back or a refusal states no fact that the evidence could stand in for, and a scenario's rule is no answer.
  const statesFacts = !isScenario(testCase) && (behavior === 'answer' || behavior === 'correct')
  const mendOrReplace = (field: TextField, old: string): string => {
    const carried = patch.carry(old)
    const isUnmended = carried.text === old && (carried.doubt !== undefined || hasOwnFigure(old))
    const isPlainFigure = field === 'expected_facts' && carried.text !== old && !isAboutVerdict(old)
    if (
      !statesFacts ||
      !(patch.turnsRound || (mayTurn && !isPlainFigure) || isUnmended || carried.doubt === 'outdated')
    )
      return mend(field, old, carried)
    if (old !== patch.before) unsettled.push({field, text: old, replaced: true})
    return field === 'expected_facts' ? closestSentence(old, patch.after) : patch.after
  }
  const each = (field: 'expected_facts' | 'expected_response_contains' | 'guidelines', how = mend): Expectations => {
    const texts = expectations[field]
    return texts ? {[field]: unique(texts.map((text) => how(field, text)))} : {}
  }
  const mendRule: typeof mend = (field, old) => {
    const carried = patch.carry(old)
    // Such as the phrase "not allowed".
    const mayHaveTurned =
      (patch.turnsRound || mayTurn) && field === 'expected_response_contains' && carried.text === old
    return mend(field, old, mayHaveTurned || isAboutVerdict(old) ? {...carried, doubt: 'unsure'} : carried)
  }

  const {expected_response: answer} = expectations
  const patched = {
    ...expectations,
    ...(answer && {expected_response: mendOrReplace('expected_response', answer)}),
    ...each('expected_facts', mendOrReplace),
    ...each('expected_response_contains', mendRule),
    ...each('guidelines', mendRule),
  }
  const last = messages.findLastIndex(({role}) => role === 'user')
  const turns = messages.map((message, index) => {
    const {role, content} = message
    if (role === 'assistant') return {...message, content: mend('earlier_turns', content)}
    const carried = patch.carryFigures(content)
    // The question never changes, and neither does a figure that a verdict is about.
    if (index !== last && !mayTurn) return {...message, content: mend('earlier_turns', content, carried)}
    if (!mayTurn && (carried.doubt || carried.text !== content))
      unsettled.push({field: 'messages', text: questionOf(testCase)})
    return message
  })
  return {messages: turns, expectations: patched, unsettled}
}

/** An answer must state every fact, so one fact doesn't become the whole of the evidence. */
function closestSentence(fact: string, evidence: string): string {
  const wanted = new Set(terms(fact))
  const sentences = evidence
    .split('\n')
    .flatMap((line) => splitSentences(line).map(({start, end}) => line.slice(start, end)))
  const shared = sentences.map((sentence) => countShared(wanted, new Set(terms(sentence))))
  const most = Math.max(0, ...shared)
  return most > 0 ? (sentences[shared.indexOf(most)] ?? evidence) : evidence
}
