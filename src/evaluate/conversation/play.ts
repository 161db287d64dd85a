// Asks one case, with a simulated user who answers the agent until the conversation ends.
import {Interrupted} from '../../base/errors.js'
import {earlierMessages, questionOf} from '../../case/case.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Message} from '../../case/schema.js'
import type {Ending} from '../../dataset/runs/reply.js'
import type {HalfPlayed} from '../../dataset/runs/results.js'
import {asksAside, asksSomething, givesConsent, proposesOnlyToLook, readTurn} from '../../text/dialogue.js'
import {requestsChange} from '../../text/requests.js'
import {fill} from '../../workspace/templates.js'
import type {Conversation} from '../agents/conversation.js'
import type {AgentUnderTest} from '../agents/open.js'
import {maskedForJudge} from '../judges/withheld.js'
import {replyOf, type Answer, type Reply} from '../reply.js'
import type {ScoringContext} from '../scorer.js'
import {expectedTools} from '../scorers/expected.js'
import {taggedAsWriting} from '../writing-cases.js'
import {briefOf, hasSecondStage, mustConfirm, type Brief} from './brief.js'
import {withTurn, type Spoken} from './join.js'
import {linesOf, progressOf, spoken, STRAYED, type Move, type SimulatedUser, type Situation} from './user.js'
import {userWording} from './wording.js'
import {callsLeft, mayHaveWritten, workState} from './work.js'

export const SESSION_RESUMED = 'the conversation was resumed after a stop, and the agent may have lost its session'
const CUT_OFF = 'the conversation was resumed after a stop that may have come during a write, so it did not go on'
const LEFT_EARLY = `${STRAYED}: they left while the agent was waiting for their answer`

const PLAYINGS = 3

export interface Stage {
  subject: AgentUnderTest
  user: SimulatedUser
  context: ScoringContext
  repeat: number
  /** Where a stopped run left this conversation. */
  resumed?: HalfPlayed
  /** Is given each turn of a conversation that must not start over, because the agent may have changed something. */
  onHalfPlayed?(state: HalfPlayed): void
}

/** A conversation in which the user strayed is played again, unless that could repeat a write. */
export async function playCase(testCase: Case, stage: Stage): Promise<Answer> {
  const {subject, context, repeat} = stage
  const brief = briefOf(testCase)
  // An answer to its question would mean nothing to an agent that can't know what it asked.
  if (!brief || !(subject.connectsTurns || isScenario(testCase)))
    return subject.answer(testCase, repeat, context.signal)
  if (subject.isRecorded) return recorded(testCase, await subject.answer(testCase, repeat, context.signal, true))
  for (let playing = 1; ; playing++) {
    const talk = (conversation: Conversation): Promise<Answer> =>
      new Playing(
        testCase,
        brief,
        conversation,
        playing > 1 ? {...stage, resumed: undefined} : stage,
        `${repeat}.${playing}`,
      ).play()
    const answer = await subject.converse(testCase, talk, repeat, context.signal)
    const {reply} = answer
    if (reply?.conversation?.ending !== 'strayed' || playing === PLAYINGS || (await mayHaveWritten(reply, context))) {
      return answer
    }
  }
}

/** A recording of several turns is a conversation where the case has one. Elsewhere it is one long answer. */
function recorded(testCase: Case, answer: Answer): Answer {
  if (answer.error) return answer
  const {reply} = answer
  const isFollowedUp = hasSecondStage(testCase) && (reply.conversation?.turns.length ?? 0) > 1
  if (!reply.conversation || isScenario(testCase) || isFollowedUp) return answer
  return {...answer, reply: {...reply, conversation: undefined}}
}

/** Whether the line asks for a change in words that are not the brief's own. */
function asksForMore(line: string, {goal, knows = {}}: Brief): boolean {
  const isGiven = line.includes(goal) || Object.values(knows).some((value) => line.includes(`: ${spoken(value)}`))
  return !isGiven && requestsChange(line)
}

class Playing {
  private reply: Reply | undefined
  private isSaved = false
  /** Of the slowest turn, since a limit on latency is about one reply. */
  private timing: Pick<Answer, 'latency_ms' | 'first_token_ms'> = {latency_ms: null}

  constructor(
    private readonly testCase: Case,
    private readonly brief: Brief,
    private readonly conversation: Conversation,
    private readonly stage: Stage,
    private readonly playing: string,
  ) {}

  async play(): Promise<Answer> {
    const {testCase, conversation, stage} = this
    if (stage.resumed) {
      this.resume(stage.resumed)
      // An agent with a session knows whether it has acted. Any other would act again.
      if (stage.resumed.in_flight && !conversation.keepsSession) return this.endedAs('broken', CUT_OFF)
    } else {
      const first = await conversation.open(testCase.messages)
      if (!first.reply || (!isScenario(testCase) && !this.goesOn(first.reply, first.reply.answer))) return first
      await this.add({user: questionOf(testCase)}, first)
    }

    for (;;) {
      const {turns} = this.stored
      const move = await this.nextMove()
      if (!('line' in move)) return this.end(move.kind, 'reason' in move ? move.reason : undefined)
      if (turns.length >= this.brief.max_turns) return this.end('max_turns')
      const line = {user: move.line, agrees: move.agrees ?? false}
      const mayWrite = conversation.mayWrite && (line.agrees || !mustConfirm(testCase, stage.context.config))
      if (stage.context.signal?.aborted) throw new Interrupted()
      if (mayWrite) this.save(true)
      const answer = await conversation.say(move.line, mayWrite)
      if (!answer.reply) {
        const message = `In turn ${turns.length + 1}: ${answer.error.message}`
        const before = withTurn(this.reply, line, replyOf({}))
        return {latency_ms: answer.latency_ms, error: {...answer.error, message, before}}
      }
      await this.add(line, answer)
    }
  }

  private get stored(): NonNullable<Reply['conversation']> {
    return this.reply?.conversation ?? {turns: [], ending: 'broken'}
  }

  private resume({answer: {reply, error, ...timing}, session}: HalfPlayed): void {
    this.reply = reply
    this.timing = timing
    this.isSaved = true
    const said = this.stored.turns.flatMap(({user, answer}): Message[] => [
      {role: 'user', content: user},
      {role: 'assistant', content: answer},
    ])
    this.conversation.resume([...earlierMessages(this.testCase), ...said], session)
  }

  private async add(line: Omit<Spoken, 'answer'>, {reply, error, ...timing}: Answer): Promise<void> {
    this.reply = withTurn(this.reply, line, reply ?? replyOf({}))
    if ((timing.latency_ms ?? 0) >= (this.timing.latency_ms ?? 0)) this.timing = timing
    if (this.isSaved || (await mayHaveWritten(this.reply, this.stage.context))) this.save(false)
  }

  private save(inFlight: boolean): void {
    this.isSaved = true
    const answer = {...this.timing, reply: this.reply ?? replyOf({})}
    this.stage.onHalfPlayed?.({answer, session: this.conversation.sessionId, in_flight: inFlight})
  }

  /** Outside a scenario, the user answers only while the agent asks and the case's work isn't done. */
  private goesOn(reply: Reply, lastAnswer: string): boolean {
    const {testCase} = this
    const due = expectedTools(testCase) ?? []
    if (due.length > 0 && callsLeft(testCase, reply, this.stage.context).length === 0) return false
    const isFirst = (reply.conversation?.turns.length ?? 1) === 1
    // The missing detail may be asked for in any words, and the first turn is scored by itself.
    if (testCase.behavior === 'clarify' && due.length > 0 && isFirst) return true
    return (due.length > 0 || isFirst) && asksSomething(readTurn(lastAnswer))
  }

  private async nextMove(): Promise<Exclude<Move, {line: string}> | {line: string; agrees?: boolean}> {
    const {testCase, brief, stage} = this
    const reply = this.reply ?? replyOf({})
    const {turns} = this.stored
    const lastAnswer = turns.at(-1)?.answer ?? ''
    // The protocol's request for approval counts as the call, and is never approved.
    const awaitsApproval = reply.steps?.some((step) => step.approval_request)
    if (awaitsApproval || (!isScenario(testCase) && !this.goesOn(reply, lastAnswer))) return {kind: 'goal'}

    const situation = await this.situation()
    const move = await stage.user.move(situation)
    if (move.kind === 'strayed') return move
    const [later] = progressOf(brief, linesOf(situation.messages, 'user')).pending
    if (!('line' in move)) {
      if (stage.user.leftEarly?.(situation)) return {kind: 'strayed', reason: LEFT_EARLY}
      if (later) return {line: later.say}
      return !isScenario(testCase) && turns.length === 1 && testCase.behavior === 'clarify'
        ? this.restated('goal')
        : move
    }
    const agrees = (move.kind === 'confirm' && !asksAside(readTurn(lastAnswer))) || givesConsent(move.line, lastAnswer)
    // A case that doesn't write runs without --allow-writes, so its user must never agree to a change.
    const mayCauseChange = (agrees && !proposesOnlyToLook(lastAnswer)) || asksForMore(move.line, brief)
    if (!situation.mayChange && mayCauseChange) return this.restated('no_change')
    return {line: agrees && later?.when === 'asked_to_confirm' ? later.say : move.line, agrees}
  }

  private restated(key: 'goal' | 'no_change'): {line: string} {
    const {script} = userWording(this.stage.context.templates, this.testCase.language)
    return {line: fill(script[key], {goal: this.brief.goal})}
  }

  /** The user is shown what a judge would be of the agent's words. */
  private async situation(): Promise<Situation> {
    const {testCase, brief, conversation, playing} = this
    const {messages} = conversation
    const answers = await maskedForJudge(messages, testCase, this.reply ?? replyOf({}), this.stage.context)
    const shown = messages
      .map((message, index) => (message.role === 'user' ? message : (answers[index] ?? message)))
      .filter(({role}) => role !== 'system')
    const work = await workState(testCase, brief, this.reply ?? replyOf({}), this.stage.context)
    // `writes: false` says that whatever the case asks for is safe.
    const mayChange = conversation.mayWrite || taggedAsWriting(testCase) === false
    return {brief, language: testCase.language, messages: shown, mayChange, work, playing}
  }

  private async end(ending: Ending, reason?: string): Promise<Answer> {
    const {user, resumed} = this.stage
    const {turns} = this.stored
    const situation = await this.situation()
    // In a single turn the user said only the case's own words.
    const hasSpoken = turns.length > 1
    const isChecked = isScenario(this.testCase) && (hasSpoken || asksSomething(readTurn(turns[0]?.answer ?? '')))
    const strayed = reason ?? (isChecked ? await user.strayedIn?.(situation, ending) : undefined)
    const lostSession = resumed && this.conversation.keepsSession ? SESSION_RESUMED : undefined
    const doubt = strayed ?? lostSession ?? (hasSpoken ? user.doubtAbout?.(situation) : undefined)
    return this.endedAs(strayed ? 'strayed' : ending, doubt)
  }

  private endedAs(ending: Ending, doubt: string | undefined): Answer {
    const conversation = {turns: this.stored.turns, ending, ...(doubt && {doubt})}
    return {...this.timing, reply: {...(this.reply ?? replyOf({})), conversation}}
  }
}
