import {InputError} from '../../base/errors.js'
import {didYouMean} from '../../base/wording.js'
import {openVersion, versionNames, type DatasetPlace, type Version} from './store.js'
import {normalName, readTag, tagNames} from './tags.js'

/** The version that a user means by `v3`, `3`, `latest` or a tag. */
export function resolveVersion(dataset: DatasetPlace, typed = 'latest'): Version {
  return openVersion(dataset, resolveVersionName(dataset, typed))
}

export function resolveVersionName(dataset: DatasetPlace, typed: string): string {
  const names = requireVersionNames(dataset)
  const latest = names.at(-1) as string
  const wanted = normalName(typed)
  if (wanted === 'latest') return latest
  const numbered = wanted.replace(/^v?0*(?=\d+$)/, 'v')
  if (names.includes(numbered)) return numbered
  const tags = tagNames(dataset)
  if (tags.includes(wanted)) return taggedName(dataset, wanted, names)
  const hint = /^v\d+$/.test(numbered) ? '' : didYouMean(wanted, [...tags, 'latest'])
  throw new InputError(
    'unknown_version',
    `Dataset "${dataset.name}" has no version or tag "${typed}"; its latest is ${latest}.${hint} To list them, run: casemill version list`,
  )
}

export function requireVersionNames(dataset: DatasetPlace): string[] {
  const names = versionNames(dataset)
  if (names.length > 0) return names
  throw new InputError(
    'no_versions',
    `Dataset "${dataset.name}" has no versions yet. To make one, run: casemill export`,
  )
}

/** A merge may have given the name to another branch's version, so the digest must agree too. */
function taggedName(dataset: DatasetPlace, tag: string, names: string[]): string {
  const {version, digest} = readTag(dataset, tag)
  if (names.includes(version) && openVersion(dataset, version).manifest.digest === digest) return version
  throw new InputError(
    'tag_outdated',
    `The tag "${tag}" was put on a ${version} that is no longer here, as happens when a merge keeps another branch's ${version}. To set it again, run: casemill version tag VERSION ${tag}`,
  )
}
