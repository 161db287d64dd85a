import {parse} from 'yaml'
import {z} from 'zod'
import {fill, packagedTemplate, type Templates} from '../workspace/templates.js'

const labelsSchema = z.record(z.string(), z.record(z.string(), z.string()))

type Groups = z.infer<typeof labelsSchema>

/** The words of the review screen in one language. What a file leaves out comes from the packaged English one. */
export class Labels {
  private readonly texts = new Map<string, string>()

  /** Each of `extras`, such as `web`, adds the words of `labels/web.LANGUAGE.yaml`. */
  constructor(
    templates: Templates,
    readonly language: string,
    extras: readonly string[] = [],
  ) {
    for (const pattern of ['labels/*.yaml', ...extras.map((extra) => `labels/${extra}.*.yaml`)]) {
      const english = parse(packagedTemplate(pattern.replace('*', 'en'))) as Groups
      const own = templates.yaml(templates.localized(pattern, language), labelsSchema)
      for (const [group, texts] of [...Object.entries(english), ...Object.entries(own)]) {
        for (const [name, text] of Object.entries(texts)) this.texts.set(`${group}.${name}`, text)
      }
    }
  }

  /** Every label by its key, not filled in. */
  all(): Record<string, string> {
    return Object.fromEntries(this.texts)
  }

  /** `key` is `group.name`. */
  text(key: string, values: Record<string, string | number> = {}): string {
    const shown = Object.entries(values).map(([name, value]) => [name, value.toLocaleString('en-US')])
    return fill(this.texts.get(key) ?? key, Object.fromEntries(shown) as object)
  }

  /** The word for a category, reason or field. One of the user's own stays as it is. */
  name(group: string, name: string): string {
    return this.texts.get(`${group}.${name}`) ?? name
  }
}
