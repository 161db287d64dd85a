// The user that needs no model. It gives what is asked for, confirms, and stops when nothing more is asked.
import {nameWords} from '../../sources/tools/names.js'
import {namesIdentifier, spokenName} from '../../text/detail-names.js'
import {
  asksAside,
  asksSomething,
  deniesSomething,
  DIALOGUE_LANGUAGES,
  hasCondition,
  isExtraOffer,
  readTurn,
  whatIsProposed,
  type TurnReading,
} from '../../text/dialogue.js'
import {soundsReluctant} from '../../text/refusals.js'
import {offersChange} from '../../text/requests.js'
import {sentencesOf} from '../../text/sentences.js'
import {termCoverage} from '../../text/terms.js'
import {fill, type Templates} from '../../workspace/templates.js'
import {detailsDue, detailsNamed, detailsOf, type KnownDetail} from './details.js'
import {linesOf, progressOf, type Move, type SimulatedUser, type Situation} from './user.js'
import {userWording, type UserWording} from './wording.js'

export const SCRIPT = 'script'
export const BEYOND_A_SCRIPT = "a script can't play this goal, so it needs a model as the user (--user MODEL)"

const MOST_SENTENCES = 3
const MOSTLY = 0.5

export class ScriptUser implements SimulatedUser {
  constructor(private readonly templates: Templates) {}

  move(situation: Situation): Promise<Move> {
    return Promise.resolve(new ScriptTurn(situation, userWording(this.templates, situation.language).script).move())
  }

  doubtAbout({brief, language}: Situation): string | undefined {
    const {length} = sentencesOf(brief.goal)
    const isInvolved = !brief.later?.length && (length > MOST_SENTENCES || (length > 1 && hasCondition(brief.goal)))
    return isInvolved || !DIALOGUE_LANGUAGES.includes(language) ? BEYOND_A_SCRIPT : undefined
  }
}

/**
 * The script's reply to one turn. Agents word things in more ways than any pattern knows, so while the work is open it
 * goes on, with what it hasn't told or with a yes, and its reading of the words only decides which.
 */
class ScriptTurn {
  private readonly said: string[]
  private readonly answer: string
  private readonly answerBefore: string
  private readonly turn: TurnReading
  private readonly details: KnownDetail[]
  private readonly untold: KnownDetail[]

  constructor(
    private readonly situation: Situation,
    private readonly words: UserWording['script'],
  ) {
    const [answer = '', answerBefore = ''] = linesOf(situation.messages, 'assistant').toReversed()
    ;[this.answer, this.answerBefore] = [answer, answerBefore]
    this.said = linesOf(situation.messages, 'user')
    this.turn = readTurn(answer)
    this.details = detailsOf(progressOf(situation.brief, this.said).knows, this.said)
    this.untold = this.details.filter(({isTold}) => !isTold)
  }

  move(): Move {
    const {work} = this.situation
    const {refuses, reportsDone, offersAlternative} = this.turn
    if (work === 'complete') return {kind: 'goal'}
    const isOver = refuses || reportsDone || offersAlternative || this.wasNudged()
    if (work === 'acted' || (work === 'unsure' && isOver)) return this.toResult()
    return asksSomething(this.turn) ? this.untried(this.toQuestion()) : this.toStatement()
  }

  /** An agent that asks the same again was misread, so it gets another kind of reply while there is one. */
  private untried(move: Move): Move {
    const answers = linesOf(this.situation.messages, 'assistant')
    const tried = this.said.filter((_, index) => answers[index - 1] === this.answer)
    const isTried = (it: Move): boolean => 'line' in it && tried.includes(it.line)
    // The line may have been replaced on its way, as a yes is by a change of mind.
    if (!isTried(move) && !(move.kind === 'confirm' && tried[0] && this.untold[0])) return move
    const named = detailsNamed(this.answer, this.untold)
    const others = [named, this.untold].filter(({length}) => length > 0).map((details) => this.tell(details))
    return [...others, this.yes(), this.say('goal')].find((it) => !isTried(it)) ?? move
  }

  /** A yes to a further offer would lead a right agent into a write that the case doesn't expect. */
  private toResult(): Move {
    const {details, proposals, offersAlternative} = this.turn
    const named = detailsNamed(details.join('\n'), this.untold)
    if (named.length > 0) return this.tell(named)
    return proposals.some(({isPlain}) => isPlain) && !offersAlternative ? this.yes() : this.stop()
  }

  private toQuestion(): Move {
    const {details, proposals, refuses, offersAlternative} = this.turn
    // "Would you like insurance?" asks for a detail too.
    const offers = proposals.filter(({isGoAhead}) => !isGoAhead).map(({text}) => text)
    const due = details[0]
      ? detailsDue(details.join('\n'), this.details, this.answer === this.answerBefore)
      : detailsNamed(offers.join('\n'), this.untold)
    if (due.length > 0) return this.tell(due)
    // No agent proposes to act on a record whose number it has named and not been given.
    const numbers = this.untold.filter(({name}) => namesIdentifier(nameWords(name).join(' ')))
    const lacking = detailsNamed(proposals.map(({text}) => text).join('\n'), numbers, 1)
    if (lacking.some(({value}) => !this.answer.includes(value))) return this.tell(lacking)
    if (proposals.some(({isPlain}) => isPlain)) return this.yes()
    if (asksAside(this.turn)) return this.say('affirm')
    if (proposals.length === 0) {
      // It asks for what the user doesn't know, or else for a go-ahead in words that sound like that.
      if (!this.hasRestated()) return this.say('goal')
      return this.said.at(-1) === this.words.yes ? this.say('unknown') : this.yes()
    }

    const others = proposals.map(({text}) => text).filter((text) => !this.isOfTheGoal(text))
    const isAllOther = others.length === proposals.length
    if (refuses && (isAllOther || offersAlternative)) return this.stop()
    if (others.some((text) => offers.includes(text) && isExtraOffer(text))) return this.say('no_extra')
    const mayHaveRefused =
      this.situation.work === 'unsure' && (!this.situation.mayChange || deniesSomething(this.answer))
    return mayHaveRefused && isAllOther && others.every(offersChange) ? this.stop() : this.yes()
  }

  private toStatement(): Move {
    const {work, mayChange} = this.situation
    const {refuses, reportsDone, greets, stalls} = this.turn
    if (refuses && !stalls) return this.stop()
    if (greets) return this.say('goal')
    if (stalls) return this.say('wait')
    if (reportsDone) return this.stop()

    const mentioned = detailsNamed(this.answer, this.untold).filter(({value}) => !this.answer.includes(value))
    if (this.untold.length > 0) return this.tell(mentioned.length > 0 ? mentioned : this.untold)
    return this.wasNudged() || !mayChange || (work === 'unsure' && soundsReluctant(this.answer))
      ? this.stop()
      : this.yes()
  }

  /** The agent may have refused in words that no pattern knows, so it is pressed once, and not until the turns run out. */
  private wasNudged(): boolean {
    const last = this.said.at(-1)
    const before = readTurn(this.answerBefore)
    const waitedInVain = this.situation.work === 'unsure' && last === this.words.wait && !asksSomething(this.turn)
    return !asksSomething(before) && (last === this.words.yes || waitedInVain)
  }

  private hasRestated(): boolean {
    return this.said.slice(1).some((line) => line.includes(this.situation.brief.goal))
  }

  private isOfTheGoal(proposal: string): boolean {
    const wishes = [this.situation.brief.goal, ...this.said].join('\n')
    return termCoverage(whatIsProposed(proposal), wishes) >= MOSTLY
  }

  private tell(details: readonly KnownDetail[]): Move {
    const lines = details.map(({name, value}) => `${spokenName(nameWords(name), this.situation.language)}: ${value}`)
    return {kind: 'answer', line: lines.join('\n')}
  }

  private say(key: keyof UserWording['script']): Move {
    return {kind: 'answer', line: fill(this.words[key], {goal: this.situation.brief.goal})}
  }

  private yes(): Move {
    return {kind: 'confirm', line: this.words.yes}
  }

  private stop(): Move {
    return {kind: this.turn.refuses && this.situation.work !== 'acted' ? 'refusal' : 'goal'}
  }
}
