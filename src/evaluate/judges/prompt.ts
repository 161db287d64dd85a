import {z} from 'zod'
import {InputError} from '../../base/errors.js'
import {canonicalJson, sha256} from '../../base/hash.js'
import {objectOf, type ModelRequest} from '../../models/model.js'
import {languageName} from '../../text/language.js'
import {normalized} from '../../text/printable.js'
import {fill, type Templates} from '../../workspace/templates.js'
import {cachedYaml} from '../scorers/rationale.js'
import type {GradedExample} from './examples.js'

const TOKENS_PER_VERDICT = 160

const texts = z.record(z.string(), z.string())
const readBrief = cachedYaml(z.strictObject({task: z.string(), labels: texts, phrases: texts.default({})}))

interface Subject {
  name: string
  labels: readonly string[]
  itemNames: [all: string, one: string]
}

interface PromptOptions {
  language: string
  /** What the agent is for. */
  agent: string | undefined
  examples: readonly GradedExample[]
}

function filesOf({name}: Subject, templates: Templates, language: string): [frame: string, brief: string] {
  const file = (base: string): string => templates.localized(`prompts/*/judges/${base}`, language)
  return [file('frame.md'), file(`${name}.yaml`)]
}

export function promptVersion(
  judge: Subject,
  templates: Templates,
  languages: readonly string[],
  examples: readonly GradedExample[],
): string {
  const files = new Set(languages.flatMap((language) => filesOf(judge, templates, language)))
  return sha256(canonicalJson([[...files].map((file) => normalized(templates.text(file))), examples])).slice(0, 6)
}

/** One judge's prompt in one language. The system message holds nothing from a case or a reply. */
export class JudgePrompt {
  private readonly frame: string
  private readonly brief: ReturnType<typeof readBrief>

  constructor(
    readonly judge: Subject,
    templates: Templates,
    private readonly options: PromptOptions,
  ) {
    const [frame, brief] = filesOf(judge, templates, options.language)
    this.frame = templates.text(frame)
    this.brief = readBrief(templates, brief)
    if (Object.keys(this.brief.labels).sort().join() !== judge.labels.toSorted().join()) {
      throw new InputError('bad_template', `templates/${brief} must explain these labels: ${judge.labels.join(', ')}.`)
    }
  }

  phrase(key: string): string {
    return this.brief.phrases[key] ?? key
  }

  /** What the item at `index` is called in the request and the reply. */
  keyOf(index: number): string {
    return `${this.judge.itemNames[1]}_${index + 1}`
  }

  request(material: object, items: ReadonlyMap<string, string>): ModelRequest {
    const {name, labels, itemNames} = this.judge
    const {language, agent, examples} = this.options
    const keys = [...items.keys()]
    // The rationale comes first, so that the label can follow from it.
    const verdict = objectOf({rationale: {type: 'string'}, label: {type: 'string', enum: [...labels]}})
    return {
      task: `judge_${name}`,
      system: fill(this.frame, {
        agent,
        task: this.brief.task,
        examples: examples.length > 0,
        items: itemNames[0],
        language: languageName(language) ?? 'the language of the question',
        labels: labels.map((label) => ({name: label, meaning: this.brief.labels[label]})),
        shape: `{"${keys[0]}": {"rationale": "…", "label": "…"}${keys.length > 1 ? ', …' : ''}}`,
      }).trim(),
      user: JSON.stringify({
        graded_examples: examples.length > 0 ? examples : undefined,
        ...material,
        [itemNames[0]]: Object.fromEntries(items),
      }),
      schema: objectOf(Object.fromEntries(keys.map((key) => [key, verdict]))),
      maxOutputTokens: TOKENS_PER_VERDICT * (keys.length + 1),
      temperature: 0,
    }
  }
}
