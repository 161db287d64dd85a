import {parse} from 'yaml'
import {z} from 'zod'
import {unique} from '../../base/collections.js'
import {fixParticles} from '../../text/korean.js'
import {fill, packagedTemplate, type Templates} from '../../workspace/templates.js'

const groupsSchema = z.record(z.string(), z.record(z.string(), z.string()))
const MOST_LISTED = 12

export type Values = Record<string, string | number | boolean | null | undefined | readonly string[]>

/** A file of sentences in one language. What a workspace's copy leaves out comes from the packaged one. */
export class Wording {
  private readonly texts = new Map<string, string>()

  /** `pattern` has `*` for the language, as in `labels/report.*.yaml`. */
  constructor(
    templates: Templates,
    pattern: string,
    readonly language: string,
  ) {
    const packaged = packagedTemplate(pattern.replace('*', language === 'ko' ? 'ko' : 'en'))
    const own = templates.yaml(templates.localized(pattern, language), groupsSchema)
    for (const [group, texts] of [groupsSchema.parse(parse(packaged)), own].flatMap((it) => Object.entries(it))) {
      for (const [name, text] of Object.entries(texts)) this.texts.set(`${group}.${name}`, text)
    }
  }

  /** `key` is `group.name`. A list is written out without repeats, and a `count` other than 1 sets `many`. */
  text(key: string, values: Values = {}): string {
    const written = Object.entries(values).map(([name, value]) => [name, Array.isArray(value) ? listed(value) : value])
    const view = {many: values.count !== 1, ...(Object.fromEntries(written) as object)}
    return fixParticles(fill(this.texts.get(key) ?? key, view)).trim()
  }

  /** The word for something that a user may have named, such as a metric. */
  name(group: string, name: string): string | undefined {
    return this.texts.get(`${group}.${name}`)
  }

  group(group: string): Record<string, string> {
    const entries = [...this.texts].filter(([key]) => key.startsWith(`${group}.`))
    return Object.fromEntries(entries.map(([key, text]) => [key.slice(group.length + 1), text]))
  }
}

function listed(items: readonly string[]): string {
  const distinct = unique(items)
  return [...distinct.slice(0, MOST_LISTED), ...(distinct.length > MOST_LISTED ? ['…'] : [])].join(', ')
}
