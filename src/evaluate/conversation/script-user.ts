// The user that needs no model. It gives what is asked for, confirms, and stops when nothing more is asked.
import {nameWords} from '../../sources/tools/names.js'
import {namesDetail, spokenName} from '../../text/detail-names.js'
import {DIALOGUE_LANGUAGES, readTurn, type TurnReading} from '../../text/dialogue.js'
import {missingPhrases} from '../../text/facts/phrases.js'
import {sentencesOf} from '../../text/sentences.js'
import {termCoverage} from '../../text/terms.js'
import {fill, type Templates} from '../../workspace/templates.js'
import {linesOf, progressOf, spoken, type Move, type SimulatedUser, type Situation} from './user.js'
import {userWording, type UserWording} from './wording.js'

export const SCRIPT = 'script'
export const BEYOND_A_SCRIPT = "a script can't play this goal, so it needs a model as the user (--user MODEL)"

const MOST_SENTENCES = 3
/** "If it is too late, cancel it", 안 되면 취소한다. */
const CONDITION = /\b(?:if|unless|otherwise)\b|[가-힣]면[ ,]|경우/i
/** What any proposal says, whatever it proposes. */
const FORMULA =
  /\b(?:would you like|do you want|me to|shall I|should I|also|now|next)\b|\S*(?:까요|겠습니까|겠어요)|이어서|다음/gi
const MOSTLY = 0.5

export interface Detail {
  name: string
  value: string
  isTold: boolean
}

export function detailsOf(knows: Record<string, unknown>, said: readonly string[]): Detail[] {
  return Object.entries(knows).map(([name, known]) => {
    const value = spoken(known)
    // A short value, such as 2 or "no", turns up in other lines by chance.
    const phrase = value.length > 3 ? value : `: ${value}`
    return {name, value, isTold: missingPhrases([phrase], said.join('\n')).length === 0}
  })
}

/** The details that this text names, at least as fully as `least`. */
export function detailsNamed(text: string, details: readonly Detail[], least = Number.MIN_VALUE): Detail[] {
  return details.filter(({name}) => namesDetail(text, nameWords(name)) >= least)
}

export class ScriptUser implements SimulatedUser {
  constructor(private readonly templates: Templates) {}

  move(situation: Situation): Promise<Move> {
    return Promise.resolve(nextMove(situation, userWording(this.templates, situation.language).script))
  }

  doubtAbout({brief, language}: Situation): string | undefined {
    const {length} = sentencesOf(brief.goal)
    const isInvolved = !brief.later?.length && (length > MOST_SENTENCES || (length > 1 && CONDITION.test(brief.goal)))
    return isInvolved || !DIALOGUE_LANGUAGES.includes(language) ? BEYOND_A_SCRIPT : undefined
  }
}

function nextMove({brief, language, messages}: Situation, words: UserWording['script']): Move {
  const said = linesOf(messages, 'user')
  const [answer = '', before] = linesOf(messages, 'assistant').toReversed()
  const turn = readTurn(answer)
  const details = detailsOf(progressOf(brief, said).knows, said)
  const untold = details.filter(({isTold}) => !isTold)
  const say = (key: keyof typeof words): Move => ({kind: 'answer', line: fill(words[key], {goal: brief.goal})})
  const tell = (some: readonly Detail[]): Move => ({
    kind: 'answer',
    line: some.map(({name, value}) => `${spokenName(nameWords(name), language)}: ${value}`).join('\n'),
  })

  const asked = turn.details.join('\n')
  const isOver = turn.refuses || turn.reportsDone
  // After a refusal or a result, only a question that the brief can answer goes on with the request.
  if (asked && !turn.offersAlternative && (!isOver || detailsNamed(asked, details).length > 0)) {
    const due = detailsDue(asked, details, answer === before)
    if (due.length > 0) return tell(due)
    if (turn.proposals.length === 0) return say(said.some((line) => line.includes(brief.goal)) ? 'unknown' : 'goal')
  }
  // "Would you like insurance?" asks for a detail too, and so does "Order number."
  const hinted = turn.proposals.filter(({isGoAhead}) => !isGoAhead).map(({text}) => text)
  const implied = detailsNamed(hinted.join('\n'), untold)
  if (implied.length > 0 && !turn.offersAlternative) return tell(implied)
  if (isWanted(turn, [brief.goal, ...said].join('\n'))) return {kind: 'confirm', line: words.yes}
  if (isOver || turn.offersAlternative) return {kind: turn.reportsDone && !turn.refuses ? 'goal' : 'refusal'}
  if (turn.greets) return say('goal')
  if (turn.stalls) return say('wait')
  const mentioned = detailsNamed(answer, untold, 1).filter(({value}) => !answer.includes(value))
  return mentioned.length > 0 ? tell(mentioned) : {kind: 'goal'}
}

/** What is asked for by name, or else all that the user hasn't told: a right agent may ask in any words. */
function detailsDue(asked: string, details: readonly Detail[], isRepeated: boolean): Detail[] {
  const untold = details.filter(({isTold}) => !isTold)
  const named = details.filter((it) => detailsNamed(asked, [it], it.isTold ? 1 : undefined).length > 0)
  if (named.length > 0) return isRepeated ? details.filter((it) => named.includes(it) || !it.isTold) : named
  return untold.length > 0 ? untold : detailsNamed(asked, details)
}

/** A yes to anything else would lead a right agent into a write that the case doesn't expect. */
function isWanted({proposals, refuses, reportsDone, offersAlternative}: TurnReading, wishes: string): boolean {
  if (offersAlternative) return false
  const isOfTheGoal = (text: string): boolean => termCoverage(text.replace(FORMULA, ' '), wishes) >= MOSTLY
  return proposals.some(({text, isGoAhead}) => {
    const isPlainGoAhead = /\b(?:confirm|proceed|go ahead|still)\b|진행|그래도/i.test(text)
    if (refuses) return isGoAhead && isPlainGoAhead
    return !reportsDone || isPlainGoAhead || isOfTheGoal(text)
  })
}
