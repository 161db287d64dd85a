import {unique} from '../../base/collections.js'
import {decoded, firstText, listIn, objectIn} from '../../base/json.js'
import type {Message} from '../../case/schema.js'
import {TRAIL_PARTS} from '../../dataset/runs/reply.js'
import {detectLanguage} from '../../text/language.js'
import {normalized} from '../../text/printable.js'
import {filterRefusal} from '../../text/refusals.js'
import type {Config} from '../../workspace/config-schema.js'
import type {Reply, Retrieved, Step} from '../reply.js'
import {wasFiltered} from './content-filter.js'
import {asText, citationsIn, tokensIn, wordsOf} from './content.js'
import {stepOf} from './events.js'
import {quotesInLinks, takeQuotes} from './footnotes.js'
import {partsAt, type ReplyParts} from './parts.js'
import {listedPassages, passagesInResult} from './passages.js'
import {fencedQueries, queriesIn} from './queries.js'
import {routesFrom} from './routes.js'
import {callsInText} from './text-calls.js'
import {readTraced} from './traced.js'
import {readTranscript, type Transcript} from './transcript.js'
import {holdsProse, unknownShape, withPlainAnswer} from './unknown-shape.js'

/** Turns whatever an agent sent into a Reply. */
export class ReplyReader {
  private readonly partsOf: (body: unknown) => ReplyParts
  private readonly toolNames: Map<string, string>

  /** `routes` are the sub-agents that the dataset knows, so that a call of one is seen as a route. */
  constructor(
    private readonly config: Pick<Config, 'agent' | 'sql_tool'>,
    private readonly routes: readonly string[] = [],
  ) {
    this.partsOf = partsAt(config.agent.response)
    this.toolNames = new Map(Object.entries(config.agent.tool_names ?? {}))
  }

  /** What an agent has just sent. Throws AgentFailure if the body holds no answer, or leaves open which text that is. */
  read(body: unknown, asked: readonly Message[] = []): Reply {
    const parts = this.partsOf(body)
    const transcript = readTranscript(listIn(parts.messages), asked)
    const question = lastQuestion(asked)
    if (wasFiltered(body)) return this.replyFrom(parts, transcript, body, question)
    const path = this.config.agent.response?.answer
    // A reply that only calls a tool may well have nothing at the path.
    if (path && parts.answer === undefined && holdsProse(body, question)) throw unknownShape(body, question, path)
    const plain = path ? parts : withPlainAnswer(parts, body, question, transcript.answer)
    return this.replyFrom(plain, transcript, body, question)
  }

  /** A record of a file or a log, whose other columns may hold any text. */
  readRecorded(body: unknown, asked: readonly Message[] = [], wantsTurns = false): Reply {
    const parts = this.partsOf(body)
    const transcript = readTranscript(listIn(parts.messages), asked)
    const reply = this.replyFrom(parts, transcript, body, lastQuestion(asked))
    // Calls that are listed beside the messages belong to no turn.
    if (!wantsTurns || !transcript.turns[0] || Array.isArray(parts.steps)) return reply
    const turnOf = (index: number): number => transcript.turns.findLastIndex(({firstStep}) => firstStep <= index) + 1
    return {
      ...reply,
      steps: reply.steps?.map((step, index) => ({...step, turn: turnOf(index)})) ?? null,
      conversation: {turns: transcript.turns.map(({user, answer}) => ({user, answer})), ending: 'recorded'},
    }
  }

  holdsAnswer(body: unknown): boolean {
    return wordsOf(this.partsOf(body).answer) !== ''
  }

  private replyFrom(parts: ReplyParts, transcript: Transcript, body: unknown, question: string): Reply {
    const traced = parts.trace && readTraced(parts.trace)
    const path = this.config.agent.response?.answer
    const said = parts.answer ?? (path ? undefined : transcript.answer || undefined)
    const given = !said && wasFiltered(body) ? filterRefusal(detectLanguage(question)) : said
    const listed = Array.isArray(parts.steps) ? parts.steps.map(listedStep) : undefined
    const parsed = listed ?? (transcript.steps.length > 0 ? transcript.steps : (traced?.steps ?? []))
    if (given === undefined && parsed.length === 0) throw unknownShape(body, question, path)

    const own = takeQuotes(withoutThinking(wordsOf(given) || (asText(given) ?? '')))
    const answer = own.text
    // Some servers leave a call's markup in the text after they have parsed it.
    const unparsed = callsInText(answer).filter(({tool}) => !parsed.some((step) => step.tool === tool))
    const steps = this.renamed([...parsed, ...unparsed])
    const calls = [...steps, ...this.renamed(traced?.calls ?? [])]
    const queries = unique(queriesIn(calls, this.config.sql_tool))
    const speakers = transcript.speakers.map((name) => this.rename(name))
    const lastSpeaker = speakers.at(-1)
    const firstSpeaker = transcript.firstSpeaker && this.rename(transcript.firstSpeaker)
    const subAgents = [
      ...speakers.filter((name) => name !== lastSpeaker),
      ...(traced?.subAgents ?? []).map(this.rename),
    ]
    // What a sub-agent said is its call's result, footnotes and all.
    const relayed = steps.flatMap(({tool, result}) => (result && speakers.includes(tool) ? takeQuotes(result) : []))
    const quoted = [quotesInLinks([...transcript.citations, ...citationsIn(parts.citations)]), own, ...relayed]
    const inResults = [...steps.map(({result}) => result), parts.citations].flatMap(passagesInResult)
    const found = {
      steps,
      retrieved: distinct(traced?.retrieved ?? [...inResults, ...quoted.flatMap(({passages}) => passages)]),
      routes: routesFrom({steps, subAgents, lastSpeaker, firstSpeaker}, this.routes, this.rename),
      sql: queries.length > 0 ? queries : fencedQueries(answer),
    }
    const stated = this.stated(parts, steps, traced?.retrieved?.length === 0)
    const trail = <P extends keyof typeof found>(part: P): Reply[P] =>
      stated[part] ?? ((found[part].length > 0 ? found[part] : null) as Reply[P])
    const unmentioned = TRAIL_PARTS.filter((part) => stated[part] === undefined && found[part].length === 0)
    return {
      answer,
      steps: this.config.agent.shows_steps === false ? null : trail('steps'),
      retrieved: trail('retrieved'),
      citations: distinct(quoted.flatMap(({citations}) => citations)),
      routes: trail('routes'),
      sql: trail('sql'),
      tokens: tokensIn(parts.usage) ?? traced?.tokens ?? null,
      ...(unmentioned.length > 0 && {unmentioned}),
    }
  }

  /** What the reply or the config says outright, if only that a part is empty or hidden. */
  private stated(parts: ReplyParts, steps: Step[], retrievedNothing: boolean): Partial<Reply> {
    const {shows_steps} = this.config.agent
    const texts = (value: unknown): string[] => [decoded(value)].flat().flatMap((item) => firstText(item) ?? [])
    const read = <T>(value: unknown, reader: (value: unknown) => T): T | null | undefined =>
      value === undefined || value === null ? value : reader(value)
    return {
      steps: shows_steps === undefined ? read(parts.steps, () => steps) : shows_steps ? steps : null,
      retrieved: retrievedNothing ? [] : read(parts.retrieved, listedPassages),
      routes: read(parts.routes, (value) => texts(value).map(this.rename)),
      sql: read(parts.sql, texts),
    }
  }

  /** Unity Catalog's tools are called `catalog__schema__name`, so the config may name just the last part. */
  private readonly rename = (name: string): string =>
    this.toolNames.get(name) ?? this.toolNames.get(name.split(/__|\./).at(-1) ?? name) ?? name

  private renamed(steps: readonly Step[]): Step[] {
    return steps.map((step) => ({...step, tool: this.rename(step.tool)}))
  }
}

function lastQuestion(asked: readonly Message[]): string {
  return asked.findLast(({role}) => role === 'user')?.content ?? ''
}

function listedStep(item: unknown): Step {
  return stepOf(typeof item === 'string' ? {name: item} : objectIn(item))
}

function withoutThinking(answer: string): string {
  return normalized(answer.replace(/^\s*<think(?:ing)?>[^]*?<\/think(?:ing)?>/, '')).trim()
}

function distinct<T extends Partial<Retrieved>>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify([item.doc_uri, item.content]), item])).values()]
}
