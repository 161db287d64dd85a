// The parts of the documents that say when and how a tool may be used.
import {addTo, interleave, sum, unique} from '../../../base/collections.js'
import type {Passage} from '../../../sources/document.js'
import {nameWords, openingOf} from '../../../sources/tools/names.js'
import type {Tool} from '../../../sources/tools/tool.js'
import {
  GENERAL_RULE_WORDS,
  namesAction,
  setsCondition,
  speaksOfConfirming,
  withOtherWords,
} from '../../../text/policy-wording.js'
import {terms} from '../../../text/terms.js'
import type {Context} from '../../context.js'
import {askable, isHousekeeping} from '../passage-index.js'

const HITS_PER_TOOL = 4
const GENERAL_HITS = 8
const MOST_GENERAL = 2
const HEADING_WEIGHT = 1.5

/** A tool's name in words, and what it does. */
export function actionOf({name, description}: Tool): string {
  return `${nameWords(name).join(' ')} ${openingOf(description)}`
}

/** The passages that a search for the tool finds, the best first. */
export function passagesOn(tool: Tool, {passageIndex}: Context): Passage[] {
  return passageIndex
    .search(withOtherWords(actionOf(tool)), HITS_PER_TOOL * 2)
    .filter((passage) => passageIndex.get(passage.id) && !isHousekeeping(passage))
    .slice(0, HITS_PER_TOOL)
}

/**
 * As much of the policy as fits in so many characters: what a search finds for each tool, the rules for every action,
 * and then the rest of the documents that were found, since a condition often stands under another heading.
 */
export function policyFor(tools: readonly Tool[], context: Context, characters: number): Passage[] {
  const {passageIndex} = context
  const hits = [...interleave(tools.map((tool) => passagesOn(tool, context)))]
  const general = passageIndex
    .search(GENERAL_RULE_WORDS, GENERAL_HITS)
    .filter(({id, sentences}) => passageIndex.get(id) && sentences.some(({text}) => speaksOfConfirming(text)))
    .slice(0, MOST_GENERAL)
  const best = hits.slice(0, tools.length)
  // A search finds nothing in a policy that is in another language than the tools.
  const rest =
    hits.length === 0 && sum(passageIndex.passages.map(sizeOf)) <= characters
      ? passageIndex.passages
      : unique(best.map(({document}) => document)).flatMap(askable)
  let room = characters
  return unique([...best, ...general, ...hits, ...rest]).filter((passage) => {
    const fits = sizeOf(passage) <= room
    if (fits) room -= sizeOf(passage)
    return fits
  })
}

/** Whether the user's consent is demanded for this tool by name, and not only by a rule for every change. */
export function hasOwnConsentRule(tool: Tool, passages: readonly Passage[]): boolean {
  return (
    speaksOfConfirming(tool.description) ||
    passages.some(({sentences}) =>
      sentences.some(({text}) => speaksOfConfirming(text) && namesAction(text, actionOf(tool))),
    )
  )
}

export interface ToolRule {
  text: string
  /** Its passage's id, and its place there. */
  place: [passage: string, sentence: number]
}

/** Tells which tool each sentence of the policy is about. Sentences on several tools often share a heading. */
export class ToolRules {
  /** By word, the tools whose name or opening has it. */
  private readonly users = new Map<string, Tool[]>()
  private readonly found = new Map<Tool, ToolRule[]>()

  constructor(
    tools: readonly Tool[],
    private readonly context: Context,
  ) {
    for (const tool of tools)
      for (const word of unique(terms(withOtherWords(actionOf(tool))))) addTo(this.users, word, tool)
  }

  /** The sentences of these passages that are about no other tool more than this one, conditions first. */
  on(tool: Tool, passages: readonly Passage[]): ToolRule[] {
    const known = this.found.get(tool)
    if (known) return known
    // In another language than the tools', any sentence may be about any of them.
    const isForeign = passagesOn(tool, this.context).length === 0
    const rules = passages.flatMap((passage) =>
      passage.sentences.flatMap(({text}, index): ToolRule[] => {
        const scores = this.scoresOf(text, passage.headings.at(-1) ?? '')
        const own = scores.get(tool) ?? 0
        const isAbout = isForeign ? scores.size === 0 : own > 0 && own >= Math.max(...scores.values())
        return isAbout && !speaksOfConfirming(text) ? [{text, place: [passage.id, index]}] : []
      }),
    )
    rules.sort((a, b) => Number(setsCondition(b.text)) - Number(setsCondition(a.text)))
    this.found.set(tool, rules)
    return rules
  }

  /** A word counts for less the more tools have it, and for more in the heading, which says what the section is about. */
  private scoresOf(sentence: string, heading: string): Map<Tool, number> {
    const scores = new Map<Tool, number>()
    for (const [text, weight] of [
      [sentence, 1],
      [heading, HEADING_WEIGHT],
    ] as const) {
      for (const tools of unique(terms(text)).map((word) => this.users.get(word) ?? []))
        for (const tool of tools) scores.set(tool, (scores.get(tool) ?? 0) + weight / tools.length)
    }
    return scores
  }
}

function sizeOf({start, end}: Passage): number {
  return end - start
}
