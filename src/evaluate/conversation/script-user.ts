// The user that needs no model. It gives what is asked for, confirms, and stops when nothing more is asked.
import {nameWords} from '../../sources/tools/names.js'
import {namesDetail, namesIdentifier, spokenName} from '../../text/detail-names.js'
import {asksSomething, DIALOGUE_LANGUAGES, isExtraOffer, readTurn} from '../../text/dialogue.js'
import {missingPhrases} from '../../text/facts/phrases.js'
import {soundsReluctant} from '../../text/refusals.js'
import {offersChange} from '../../text/requests.js'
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

export interface KnownDetail {
  name: string
  value: string
  isTold: boolean
}

export function detailsOf(knows: Record<string, unknown>, said: readonly string[]): KnownDetail[] {
  return Object.entries(knows).map(([name, known]) => {
    const value = spoken(known)
    // A short value, such as 2 or "no", turns up in other lines by chance.
    const phrase = value.length > 3 ? value : `: ${value}`
    return {name, value, isTold: missingPhrases([phrase], said.join('\n')).length === 0}
  })
}

/** The details that this text names, at least as fully as `least`. */
export function detailsNamed(text: string, details: readonly KnownDetail[], least = Number.MIN_VALUE): KnownDetail[] {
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

/**
 * Agents word things in more ways than any pattern knows. So while the work is open the script goes on, with what it
 * hasn't told or with a yes, and its reading of the words only decides which.
 */
function nextMove({brief, language, messages, work, mayChange}: Situation, words: UserWording['script']): Move {
  if (work === 'complete') return {kind: 'goal'}
  const said = linesOf(messages, 'user')
  const [answer = '', before = ''] = linesOf(messages, 'assistant').toReversed()
  const turn = readTurn(answer)
  const details = detailsOf(progressOf(brief, said).knows, said)
  const untold = details.filter(({isTold}) => !isTold)
  const say = (key: keyof typeof words): Move => ({kind: 'answer', line: fill(words[key], {goal: brief.goal})})
  const tell = (some: readonly KnownDetail[]): Move => ({
    kind: 'answer',
    line: some.map(({name, value}) => `${spokenName(nameWords(name), language)}: ${value}`).join('\n'),
  })
  const yes: Move = {kind: 'confirm', line: words.yes}
  const stop: Move = {kind: turn.refuses && work !== 'acted' ? 'refusal' : 'goal'}
  const isOfTheGoal = (text: string): boolean =>
    termCoverage(text.replace(FORMULA, ' '), [brief.goal, ...said].join('\n')) >= MOSTLY

  // "Would you like insurance?" asks for a detail too.
  const offers = turn.proposals.filter(({isGoAhead}) => !isGoAhead).map(({text}) => text)
  const asked = turn.details.join('\n')
  const isOver = work === 'acted' || (work === 'unsure' && (turn.refuses || turn.reportsDone || turn.offersAlternative))
  if (isOver) {
    // A yes to a further offer would lead a right agent into a write that the case doesn't expect.
    const named = detailsNamed(asked, untold)
    if (named.length > 0) return tell(named)
    const goesOn = turn.proposals.some(({isPlain}) => isPlain)
    return goesOn && !turn.offersAlternative ? yes : stop
  }

  const due = asked ? detailsDue(asked, details, answer === before) : detailsNamed(offers.join('\n'), untold)
  if (due.length > 0) return tell(due)
  if (turn.proposals.some(({isPlain}) => isPlain)) return yes
  const staysOnGoal = !turn.offersAlternative && turn.proposals.some(({text}) => isOfTheGoal(text))
  if (turn.refuses && !asked && !staysOnGoal && (turn.proposals.length > 0 || untold.length === 0)) return stop
  if (offers.some((text) => isExtraOffer(text) && !isOfTheGoal(text))) return say('no_extra')
  const isOtherChange = ({text}: {text: string}): boolean => offersChange(text) && !isOfTheGoal(text)
  if (turn.proposals.length > 0) return work === 'unsure' && turn.proposals.every(isOtherChange) ? stop : yes
  const hasRestated = said.slice(1).some((line) => line.includes(brief.goal))
  if (asked) return !hasRestated ? say('goal') : said.at(-1) === words.yes ? say('unknown') : yes
  if (turn.greets) return say('goal')
  const wasNudged = [words.yes, words.wait].includes(said.at(-1) ?? '') && !asksSomething(readTurn(before))
  // It may have refused in words that no pattern knows, so it isn't pressed until the turns run out.
  if (turn.stalls) return work === 'unsure' && wasNudged ? stop : say('wait')

  const mentioned = detailsNamed(answer, untold).filter(({value}) => !answer.includes(value))
  if (untold.length > 0 && !turn.reportsDone) return tell(mentioned.length > 0 ? mentioned : untold)
  const givesUp = wasNudged && (work === 'unsure' || said.at(-1) === words.yes)
  return givesUp || turn.reportsDone || (work === 'unsure' && (!mayChange || soundsReluctant(answer))) ? stop : yes
}

/** What is asked for by name, or else all that the user hasn't told: a right agent may ask in any words. */
function detailsDue(asked: string, details: readonly KnownDetail[], isRepeated: boolean): KnownDetail[] {
  const untold = details.filter(({isTold}) => !isTold)
  const named = details.filter((it) => detailsNamed(asked, [it], it.isTold ? 1 : undefined).length > 0)
  if (named.length > 0) return isRepeated ? details.filter((it) => named.includes(it) || !it.isTold) : named
  const identifiers = untold.filter(({name}) => namesIdentifier(asked) && namesIdentifier(nameWords(name).join(' ')))
  return [isRepeated ? [] : identifiers, untold].find(({length}) => length > 0) ?? detailsNamed(asked, details)
}
