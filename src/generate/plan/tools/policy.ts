// The parts of the documents that say when and how a tool may be used.
import {interleave, sum, unique} from '../../../base/collections.js'
import type {Passage} from '../../../sources/document.js'
import {nameWords, openingOf} from '../../../sources/tools/names.js'
import type {Tool} from '../../../sources/tools/tool.js'
import {GENERAL_RULE_WORDS, speaksOfConfirming, withOtherWords} from '../../../text/policy-wording.js'
import type {Context} from '../../context.js'
import {askable, isHousekeeping} from '../passage-index.js'

const HITS_PER_TOOL = 4
const GENERAL_HITS = 8
const MOST_GENERAL = 2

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

function sizeOf({start, end}: Passage): number {
  return end - start
}
