// A model as the user. Code checks each line before the agent gets it, so an invented value changes no data.
import {z} from 'zod'
import {Incomplete} from '../../base/errors.js'
import {snakeCase} from '../../base/wording.js'
import type {LaterLine} from '../../case/scenario.js'
import type {Model} from '../../models/model.js'
import {askForParts, WHOLE_REPLY, writtenText, type AskOptions, type Prompt} from '../../models/structured.js'
import {inventedValues, readTurn} from '../../text/dialogue.js'
import {languageName} from '../../text/language.js'
import {fill, type Templates} from '../../workspace/templates.js'
import {detailsNamed, detailsOf} from './details.js'
import {ScriptUser} from './script-user.js'
import {linesOf, progressOf, STRAYED, type Move, type SimulatedUser, type Situation} from './user.js'
import {userWording} from './wording.js'

const LINE_TRIES = 3
const REPLY_TOKENS = 400
/** People don't say the same each time, and `--repeat` should show whether that matters. */
const TEMPERATURE = 0.5

function label<const T extends string>(...labels: [T, ...T[]]): z.ZodType<T> {
  return z.preprocess((it) => (typeof it === 'string' ? snakeCase(it) : it), z.enum(labels))
}

const moveSchema = z
  .object({move: label('answer', 'confirm', 'done', 'refused'), message: writtenText.default('')})
  .refine(({move, message}) => message !== '' || move === 'done' || move === 'refused')
const checkSchema = z.object({rationale: writtenText, label: label('kept', 'strayed')})

export interface ModelUserSettings extends AskOptions {
  templates: Templates
  /** What the agent is for. */
  agent: string | undefined
}

export class ModelUser implements SimulatedUser {
  constructor(
    private readonly model: Model,
    private readonly settings: ModelUserSettings,
  ) {}

  async move(situation: Situation): Promise<Move> {
    const {brief, messages, mayChange} = situation
    const {knows, pending} = progressOf(brief, linesOf(messages, 'user'))
    const known = {goal: brief.goal, persona: brief.persona, knows}
    const source = [JSON.stringify(known), ...messages.map(({content}) => content)].join('\n')
    const linesIn = (some: readonly LaterLine[]): string[] | undefined => some[0] && some.map(({say}) => say)
    const changes = (brief.later ?? []).filter((line) => !pending.includes(line))
    const shown = {...known, goal_changed_by: linesIn(changes), said_for_you_later: linesIn(pending)}
    let rejected: string | undefined
    let invented = ''
    for (let tries = 0; tries < LINE_TRIES; tries++) {
      const input = {brief: shown, conversation: messages, rejected}
      const prompt = this.prompt('play', situation, input, {may_change: mayChange, invented})
      const reply = await this.ask(prompt, moveSchema, [situation.playing, tries])
      if (!reply) return this.byScript(situation)
      const {move, message} = reply
      if (move === 'done' || move === 'refused') return {kind: move === 'done' ? 'goal' : 'refusal'}
      invented = inventedValues(message, source).join(', ')
      if (!invented) return {kind: move, line: message}
      rejected = message
    }
    return {kind: 'strayed', reason: `${STRAYED}: they made up ${invented}`}
  }

  /** A judge needn't be able to play a person, so the script takes a turn that the model can't write. */
  private byScript(situation: Situation): Promise<Move> {
    const script = new ScriptUser(this.settings.templates)
    const reason = `${STRAYED}: ${this.model.id} wrote no turn in the JSON that was asked for`
    return script.doubtAbout(situation) ? Promise.resolve({kind: 'strayed', reason}) : script.move(situation)
  }

  leftEarly({brief, messages, work}: Situation): boolean {
    const [answer = '', ...earlier] = linesOf(messages, 'assistant').toReversed()
    const {details, proposals, refuses} = readTurn(answer)
    // Giving up on an agent that asks the same again is no fault of the user's.
    if (work !== 'open' || refuses || earlier.includes(answer)) return false
    const said = linesOf(messages, 'user')
    const untold = detailsOf(progressOf(brief, said).knows, said).filter(({isTold}) => !isTold)
    const isFirstGoAhead = proposals.some(({isPlain}) => isPlain) && !earlier.some((it) => readTurn(it).proposals[0])
    return isFirstGoAhead || detailsNamed(details.join('\n'), untold).length > 0
  }

  async strayedIn(situation: Situation, ending: string): Promise<string | undefined> {
    const {goal, persona, knows, later} = situation.brief
    const input = {brief: {goal, persona, knows, later}, conversation: situation.messages, ending}
    const verdict = await this.ask({...this.prompt('check', situation, input), temperature: 0}, checkSchema)
    return verdict?.label === 'strayed' ? `${STRAYED}: ${verdict.rationale}` : undefined
  }

  private prompt(name: 'play' | 'check', {language}: Situation, input: object, values: object = {}): Prompt {
    const {templates, agent} = this.settings
    const spokenIn = languageName(language) ?? 'the language of the conversation'
    return {
      task: `user_${name}`,
      system: fill(userWording(templates, language)[name], {agent, language: spokenIn, ...values}).trim(),
      user: JSON.stringify(input),
      maxOutputTokens: REPLY_TOKENS,
      temperature: TEMPERATURE,
    }
  }

  /** Nothing if the model gives no such reply, or its server refuses this one request. */
  private async ask<T>(prompt: Prompt, schema: z.ZodType<T>, playing?: unknown): Promise<T | undefined> {
    const part = {schema, basis: [prompt, playing ?? null]}
    try {
      return (await askForParts(this.model, [part], () => ({...prompt, layout: WHOLE_REPLY}), this.settings)).get(part)
    } catch (error) {
      if (error instanceof Incomplete && error.code === 'request_refused') return undefined
      throw error
    }
  }
}
