import {compareText, unique} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import type {Case, Status} from '../case/schema.js'
import {documentFormatOf} from '../formats/documents.js'
import {Discovery} from '../sources/discover.js'
import type {Workspace} from '../workspace/workspace.js'

export type Counts = Record<Status, number>

export interface Coverage {
  categories: (Counts & {category: string})[]
  /** `in_sources` is false for a cited document that the configured sources no longer hold. */
  documents: (Counts & {uri: string; in_sources: boolean})[]
  /** The configured sources that name nothing on disk. */
  missing_sources: string[]
}

/** How the cases spread, the best covered first. Sources are listed but not read, so their size costs nothing. */
export function coverageOf(workspace: Workspace, cases: readonly Case[]): Coverage {
  const {uris, missing} = listDocuments(workspace)
  const cited = ({evidence}: Case): string[] => unique(evidence.map(({doc_uri: uri}) => uri))
  return {
    categories: countBy(cases, ({category}) => [category]).map(([category, counts]) => ({category, ...counts})),
    documents: countBy(cases, cited, uris).map(([uri, counts]) => ({uri, in_sources: uris.has(uri), ...counts})),
    missing_sources: missing,
  }
}

export function noCounts(): Counts {
  return {kept: 0, pending: 0, dropped: 0}
}

/** The cases that an export may yet hold. */
export function standing({kept, pending}: Counts): number {
  return kept + pending
}

function countBy(
  cases: readonly Case[],
  keysOf: (testCase: Case) => string[],
  always: Iterable<string> = [],
): [string, Counts][] {
  const counts = new Map(Array.from(always, (key) => [key, noCounts()]))
  for (const testCase of cases) {
    for (const key of keysOf(testCase)) {
      const found = counts.get(key) ?? noCounts()
      found[testCase.status] += 1
      counts.set(key, found)
    }
  }
  return [...counts].sort(([a, ofA], [b, ofB]) => standing(ofB) - standing(ofA) || compareText(a, b))
}

function listDocuments(workspace: Workspace): {uris: Set<string>; missing: string[]} {
  const discovery = new Discovery(workspace)
  const uris = new Set<string>()
  const missing: string[] = []
  for (const {path} of workspace.config.sources) {
    try {
      for (const {uri, file} of discovery.find(path)) if (documentFormatOf(file)) uris.add(uri)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      missing.push(path)
    }
  }
  return {uris, missing}
}
