// What code scorers say, in the language of the case.
import {z} from 'zod'
import type {Case} from '../../case/schema.js'
import {fixParticles} from '../../text/korean.js'
import {fill, type Templates} from '../../workspace/templates.js'
import type {ScoringContext} from '../scorer.js'

const wordingSchema = z.record(z.string(), z.string())
const MOST_LISTED = 5

/** Reads a YAML template once for each `Templates`, however many cases ask for it. */
export function cachedYaml<T extends z.ZodType>(schema: T): (templates: Templates, name: string) => z.output<T> {
  const cache = new WeakMap<Templates, Map<string, z.output<T>>>()
  return (templates, name) => {
    const files = cache.get(templates) ?? new Map<string, z.output<T>>()
    cache.set(templates, files)
    if (!files.has(name)) files.set(name, templates.yaml(name, schema))
    return files.get(name) as z.output<T>
  }
}

const readWording = cachedYaml(wordingSchema)

type Values = Record<string, string | number | readonly string[]>

/** The sentence `key` of `templates/labels/scores.*.yaml`. A list is written out, up to a few items. */
export function say({language}: Case, {templates}: ScoringContext, key: string, values: Values = {}): string {
  const wording = readWording(templates, templates.localized('labels/scores.*.yaml', language))
  const written = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? listed(value) : value,
  ])
  return fixParticles(fill(wording[key] ?? key, Object.fromEntries(written) as object)).trim()
}

function listed(items: readonly string[]): string {
  const shown = items.slice(0, MOST_LISTED).map((item) => item.replace(/\.$/, ''))
  return [...shown, ...(items.length > MOST_LISTED ? ['…'] : [])].join('; ')
}
