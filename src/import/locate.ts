import {isScenario} from '../case/scenario.js'
import type {Case, Evidence} from '../case/schema.js'
import {QuoteFinder} from '../sources/anchor.js'
import {loadCorpus} from '../sources/corpus.js'
import {toolDependency} from '../sources/tools/tool.js'
import {isAddress} from '../workspace/config-schema.js'
import type {Workspace} from '../workspace/workspace.js'
import type {Candidate} from './candidates.js'

/** A context such as "Math" is a topic, and would be found in some document by chance. */
const MIN_LENGTH_ANYWHERE = 10

export interface Quotes {
  total: number
  located: number
}

/** Gives the candidates' quotes their place in the workspace's sources. Those that aren't there stay as they came. */
export async function locateQuotes(workspace: Workspace, candidates: readonly Candidate[]): Promise<Quotes> {
  const foreign = candidates.filter(({exported}) => !exported).map((candidate) => candidate.case)
  const quotes = {total: foreign.flatMap(({evidence}) => evidence).filter(({content}) => content).length, located: 0}
  if (quotes.total === 0) return quotes
  const finder = new QuoteFinder((await loadCorpus(workspace, workspace.config.sources)).documents)
  const locate = (quote: Evidence): Evidence => {
    const found = finder.find(quote.content, quote.doc_uri)
    if (!found || (quote.content.length < MIN_LENGTH_ANYWHERE && found.doc_uri !== quote.doc_uri)) return quote
    quotes.located++
    return found
  }
  for (const testCase of foreign) testCase.evidence = testCase.evidence.map(locate)
  return quotes
}

/** Ties scenarios to the tools that they expect or forbid, for coverage and `check`. No server is contacted for it. */
export async function linkTools(workspace: Workspace, candidates: readonly Candidate[]): Promise<void> {
  const scenarios = candidates
    .filter(({exported}) => !exported)
    .map((it) => it.case)
    .filter(isScenario)
  if (scenarios.length === 0) return
  const {tools} = await loadCorpus(
    workspace,
    workspace.config.sources.filter(({path}) => !isAddress(path)),
  )
  for (const testCase of scenarios) {
    const names = toolNamesOf(testCase)
    const used = tools.filter(({name}) => names.includes(name))
    if (used.length > 0) testCase.depends_on = used.map(toolDependency)
  }
}

function toolNamesOf({expectations}: Case): string[] {
  const {expected_tool_calls: calls = [], expected_tools: names = [], forbidden_tools: forbidden = []} = expectations
  return [...calls.map(({name}) => name), ...names, ...forbidden]
}
