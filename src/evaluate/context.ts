import {today} from '../base/day.js'
import type {Corpus} from '../sources/corpus.js'
import {Templates} from '../workspace/templates.js'
import type {Workspace} from '../workspace/workspace.js'
import type {Opener, ScoringContext} from './scorer.js'

export interface OpenContext extends ScoringContext {
  /** Closes what scorers opened. The judge stays open. */
  close(): Promise<void>
}

export function openContext(
  workspace: Workspace,
  {judge, date = today(), signal}: Partial<Pick<ScoringContext, 'judge' | 'date' | 'signal'>> = {},
): OpenContext {
  const opened = new Map<unknown, Promise<unknown>>()
  const shared = <T>(open: Opener<T>): Promise<T> => {
    if (!opened.has(open)) opened.set(open, open(workspace, corpus))
    return opened.get(open) as Promise<T>
  }
  const corpus = (): Promise<Corpus> => shared(configuredCorpus)
  return {
    workspace,
    config: workspace.config,
    templates: new Templates(workspace.root),
    judge,
    date,
    signal,
    shared,
    corpus,
    async close() {
      for (const outcome of await Promise.allSettled(opened.values())) {
        if (outcome.status === 'fulfilled') await (outcome.value as {close?(): unknown} | undefined)?.close?.()
      }
    },
  }
}

async function configuredCorpus(workspace: Workspace): Promise<Corpus> {
  const {loadCorpus} = await import('../sources/corpus.js')
  return loadCorpus(workspace, workspace.config.sources)
}
