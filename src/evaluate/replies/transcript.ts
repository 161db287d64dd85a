import {questionOf} from '../../case/case.js'
import type {Message} from '../../case/schema.js'
import {bare} from '../../text/terms.js'
import type {Citation, Step} from '../reply.js'
import {eventsOf, type Event} from './events.js'

export interface Transcript {
  answer: string
  steps: Step[]
  citations: Citation[]
  /** The named agents that spoke, in order. */
  speakers: string[]
  /** The one that spoke before any call was made. */
  firstSpeaker: string | undefined
  /** Those that the agent took, each with the index of its first step. */
  turns: {user: string; answer: string; firstStep: number}[]
}

/** Reads chat messages or Responses items. Where they repeat the conversation that was `asked`, that is left out. */
export function readTranscript(items: readonly unknown[], asked: readonly Message[] = []): Transcript {
  const reader = new Reader(questionOf({messages: asked}))
  for (const event of afterQuestion(eventsOf(items), asked)) reader.take(event)
  reader.endTurn()
  const {turns, steps, citations, speakers, firstSpeaker} = reader
  const answers = turns.map(({answer}) => answer).filter(Boolean)
  return {answer: answers.join('\n\n'), steps, citations, speakers, firstSpeaker, turns}
}

function afterQuestion(events: Event[], asked: readonly Message[]): Event[] {
  const questions = asked.filter(({role}) => role === 'user').map(({content}) => bare(content))
  const repeats = events
    .filter((event) => event.kind === 'user' && questions.includes(bare(event.text)))
    .slice(0, questions.length)
  if (repeats.length === 0 && questions.length > 1) {
    // A request or the agent may put words of its own around each question.
    for (const event of events) {
      const next = questions[repeats.length]
      if (event.kind === 'user' && next !== undefined && bare(event.text).includes(next)) repeats.push(event)
    }
  }
  return events.slice(events.indexOf(repeats.at(-1) as Event) + 1)
}

/** A turn's answer is what the agent said after its last call. What it said before a call is that call's reasoning. */
class Reader {
  readonly turns: Transcript['turns'] = []
  readonly steps: Step[] = []
  readonly citations: Citation[] = []
  readonly speakers: string[] = []
  firstSpeaker: string | undefined
  /** Calls without a result yet, by id. Agents reuse ids, so an answered call is forgotten. */
  private readonly waiting = new Map<string | number, Step>()
  private said: string[] = []
  private thoughts: string[] = []
  private saidEarlier: string[] = []
  private firstStep = 0

  constructor(private user: string) {}

  take(event: Event): void {
    switch (event.kind) {
      case 'user':
        this.endTurn()
        return void (this.user = event.text)
      case 'thought':
        return void this.thoughts.push(event.text)
      case 'speaker':
        return this.handOver(event.name)
      case 'text':
        for (const citation of event.citations) this.citations.push(citation)
        return void this.said.push(event.text)
      case 'call':
        return this.call(event.id, event.step)
      case 'result':
        return this.result(event)
    }
  }

  endTurn(): void {
    const answer = (this.said.length > 0 ? this.said : this.saidEarlier).join('\n\n')
    const {user, firstStep, steps} = this
    if (answer || steps.length > firstStep) this.turns.push({user, answer, firstStep})
    this.firstStep = steps.length
    this.said = []
    this.saidEarlier = []
    this.thoughts = []
  }

  private call(id: string | undefined, step: Step): void {
    const reasoning = [...this.thoughts, ...this.setAside()].filter(Boolean).join('\n')
    this.thoughts = []
    if (reasoning) step.reasoning = reasoning
    this.waiting.set(id === undefined || this.waiting.has(id) ? this.steps.length : id, step)
    this.steps.push(step)
  }

  private result({id, tool, text, failed}: Extract<Event, {kind: 'result'}>): void {
    const key = id !== undefined && this.waiting.has(id) ? id : this.firstWaiting(tool)
    const step = key === undefined ? undefined : this.waiting.get(key)
    if (step) Object.assign(step, {result: text}, failed && {failed})
    if (key !== undefined) this.waiting.delete(key)
    // Some agents list only the results.
    else if (tool) this.steps.push({tool, arguments: null, result: text})
  }

  private firstWaiting(tool: string | undefined): string | number | undefined {
    for (const [key, step] of this.waiting) if (tool === undefined || step.tool === tool) return key
    return undefined
  }

  /** What a sub-agent said is the result of the call that handed the question to it. */
  private handOver(name: string): void {
    const previous = this.speakers.at(-1)
    if (name === previous) return
    if (this.steps.length === 0) this.firstSpeaker ??= name
    const words = this.setAside().join('\n\n')
    const step = this.steps.findLast(({tool}) => tool === previous)
    if (words && step) step.result = step.result ? `${step.result}\n${words}` : words
    this.speakers.push(name)
  }

  private setAside(): string[] {
    const {said} = this
    if (said.length > 0) this.saidEarlier = said
    this.said = []
    return said
  }
}
