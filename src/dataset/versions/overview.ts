import {InputError} from '../../base/errors.js'
import type {Manifest} from './manifest.js'
import {openVersion, tablePath, versionNames, type DatasetPlace, type Version} from './store.js'
import {readTag, tagNames} from './tags.js'

export interface VersionSummary extends Pick<Manifest, 'version' | 'digest' | 'message' | 'author' | 'created_at'> {
  rows: number
  unreviewed: number
  tags: string[]
  path: string
}

/** Every readable version, the oldest first. One that is damaged doesn't hide the others. */
export function overviewOf(dataset: DatasetPlace): {versions: VersionSummary[]; problems: string[]} {
  const problems: string[] = []
  const readable = <T>(names: string[], read: (name: string) => T): T[] =>
    names.flatMap((name) => {
      try {
        return [read(name)]
      } catch (error) {
        if (!(error instanceof InputError) || error.code === 'format_too_new') throw error
        problems.push(error.message)
        return []
      }
    })
  const tags = readable(tagNames(dataset), (name) => ({name, ...readTag(dataset, name)}))
  const tagsOn = ({name, manifest}: Version): string[] =>
    tags.filter((tag) => tag.version === name && tag.digest === manifest.digest).map((tag) => tag.name)

  const versions = readable(versionNames(dataset), (name) => openVersion(dataset, name)).map((version) => {
    const {digest, message, author, created_at, counts} = version.manifest
    const {rows, unreviewed} = counts
    return {
      version: version.name,
      digest,
      message,
      author,
      created_at,
      rows,
      unreviewed,
      tags: tagsOn(version),
      path: tablePath(version),
    }
  })
  return {versions, problems}
}
