import fs from 'node:fs'
import path from 'node:path'
import {escapePath} from 'tinyglobby'
import {unique} from '../../base/collections.js'
import type {Case} from '../../case/schema.js'
import {loadCorpus, type Corpus} from '../../sources/corpus.js'
import {Discovery, whyNeverRead} from '../../sources/discover.js'
import {isAddress, type Source} from '../../workspace/config-schema.js'
import type {Workspace} from '../../workspace/workspace.js'

export interface SourcesNow {
  corpus: Corpus
  /** The configured sources that name nothing on disk. */
  missing: string[]
}

/** The configured sources, and the files that cases quote though the config no longer lists them. */
export async function sourcesNow(workspace: Workspace, cases: readonly Case[], offline: boolean): Promise<SourcesNow> {
  const discovery = new Discovery(workspace)
  const sources: Source[] = []
  const missing: string[] = []
  const listed = new Set<string>()
  for (const source of workspace.config.sources.filter(({path}) => !offline || !isAddress(path))) {
    const files = isAddress(source.path) ? [] : discovery.findIfThere(source.path)
    for (const {uri} of files ?? []) listed.add(uri)
    if (!files) missing.push(source.path)
    const present = files ? source : whereRenamed(workspace, source)
    if (present) sources.push(present)
  }
  const quoted = unique(cases.flatMap(({evidence}) => evidence.flatMap((it) => (it.text_hash ? it.doc_uri : []))))
  const unlisted = quoted.filter((uri) => !listed.has(uri) && isReadable(workspace, uri))
  return {corpus: await loadCorpus(workspace, [...sources, ...unlisted.map((uri) => ({path: uri}))]), missing}
}

/** A file that the config names by itself may have been renamed, so its neighbours of the same type are read. */
function whereRenamed(workspace: Workspace, source: Source): Source | undefined {
  const {dir, ext} = path.posix.parse(source.path)
  const neighbours = path.posix.join(escapePath(dir), `*${ext}`)
  return ext && new Discovery(workspace).findIfThere(neighbours) ? {...source, path: neighbours} : undefined
}

function isReadable(workspace: Workspace, uri: string): boolean {
  const file = path.resolve(workspace.root, uri)
  return fs.existsSync(file) && fs.statSync(file).isFile() && !whyNeverRead(workspace, file)
}
