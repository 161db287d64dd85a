import {z} from 'zod'
import {addTo, compareText, tally, unique} from '../../base/collections.js'
import type {Case} from '../../case/schema.js'
import {isReviewed, resolveCase, type FrozenCase} from './frozen-case.js'

export const VERSION_FORMAT = 1
export const TABLE_FILE = 'cases.parquet'
export const LINES_FILE = 'cases.jsonl'
export const MANIFEST_FILE = 'manifest.json'

const count = z.int().nonnegative()
const fileHash = z.object({sha256: z.string(), bytes: count})

export const manifestSchema = z.object({
  format: z.literal(VERSION_FORMAT),
  dataset: z.string(),
  version: z.string(),
  digest: z.string(),
  parent: z.object({version: z.string(), digest: z.string()}).nullable(),
  message: z.string(),
  author: z.string(),
  /** By name, how many of the cases each person kept, edited, added or gave guidelines. */
  reviewers: z.record(z.string(), z.record(z.string(), count)).optional(),
  created_at: z.iso.datetime(),
  counts: z.object({
    rows: count,
    reviewed: count,
    unreviewed: count,
    with_guidelines: count,
    categories: z.record(z.string(), count),
    languages: z.record(z.string(), count),
  }),
  files: z.object({[TABLE_FILE]: fileHash, [LINES_FILE]: fileHash}),
  /** A source has several hashes when its cases were written from different editions of it. */
  sources: z.array(z.object({kind: z.string(), uri: z.string(), hashes: z.array(z.string())})),
  models: z.array(z.string()),
  templates: z.array(z.string()),
})

export type Manifest = z.infer<typeof manifestSchema>

/** The part of a manifest that follows from the cases alone. */
export function summaryOf(
  frozen: readonly FrozenCase[],
): Pick<Manifest, 'counts' | 'sources' | 'models' | 'templates'> {
  const cases = frozen.map(resolveCase)
  const reviewed = cases.filter(isReviewed).length
  return {
    counts: {
      rows: cases.length,
      reviewed,
      unreviewed: cases.length - reviewed,
      with_guidelines: cases.filter(({expectations}) => expectations.guidelines).length,
      categories: tally(cases.map(({category}) => category).sort()),
      languages: tally(cases.map(({language}) => language).sort()),
    },
    sources: sourcesOf(cases),
    models: distinct(cases.map(({origin}) => origin.model)),
    templates: distinct(cases.map(({origin}) => origin.template)),
  }
}

function sourcesOf(cases: readonly Case[]): Manifest['sources'] {
  const hashes = new Map<string, (string | undefined)[]>()
  for (const {evidence, depends_on = []} of cases) {
    for (const {doc_uri, text_hash} of evidence) addTo(hashes, JSON.stringify(['document', doc_uri]), text_hash)
    for (const {kind, uri, hash} of depends_on) addTo(hashes, JSON.stringify([kind, uri]), hash)
  }
  return [...hashes]
    .sort(([a], [b]) => compareText(a, b))
    .map(([source, found]) => {
      const [kind, uri] = JSON.parse(source) as [string, string]
      return {kind, uri, hashes: distinct(found)}
    })
}

function distinct(values: (string | undefined)[]): string[] {
  return unique(values.filter((value) => value !== undefined)).sort()
}
