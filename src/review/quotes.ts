import {InputError} from '../base/errors.js'
import type {Evidence} from '../case/schema.js'
import {QuoteFinder} from '../sources/anchor.js'
import {loadCorpus} from '../sources/corpus.js'
import type {Workspace} from '../workspace/workspace.js'

/** Typed quotes with their places in the documents, so that `check` can follow them. */
export async function evidenceFor(workspace: Workspace, quotes: readonly string[] = []): Promise<Evidence[]> {
  if (quotes.length === 0) return []
  const finder = new QuoteFinder((await loadCorpus(workspace, workspace.config.sources)).documents)
  return quotes.map((quote) => {
    const found = finder.find(quote)
    if (found) return found
    throw new InputError(
      'quote_not_found',
      `No document in the sources says "${quote}". Nothing was saved. Copy it from: casemill sources show FILE`,
    )
  })
}
