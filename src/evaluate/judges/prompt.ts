// The words that judges are asked in, alone or several in one call. No system message holds a case's or a reply's text.
import {z} from 'zod'
import {groupBy} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {canonicalJson, sha256} from '../../base/hash.js'
import {PARTS_PER_CALL, underKeys, type Layout, type Prompt} from '../../models/structured.js'
import {languageName} from '../../text/language.js'
import {normalized} from '../../text/printable.js'
import type {GradedExample} from '../../workspace/judge-examples.js'
import {fill, type Templates} from '../../workspace/templates.js'
import type {JudgeSpec, Submission} from './submission.js'

const TOKENS_PER_VERDICT = 160
/** The item names of a judge that gives the answer as a whole one label. */
export const WHOLE_ANSWER: JudgeSpec['itemNames'] = ['answers', 'answer']

const texts = z.record(z.string(), z.string())
const briefSchema = z.strictObject({task: z.string(), labels: texts, phrases: texts.default({})})

interface PromptOptions {
  language: string
  /** What the agent is for. */
  agent: string | undefined
  examples: readonly GradedExample[]
  /** Follows the frame, for a reply that is no single answer. */
  note?: string
}

/** What one judge asks about one reply. */
export interface JudgeQuestion {
  prompt: JudgePrompt
  submission: Submission<string>
  /** Judges that are shown different parts of a conversation can't share a call. */
  view?: string
}

/** One of an inquiry's items. */
export interface JudgeItem {
  inquiry: JudgeQuestion
  index: number
  text: string
}

function filesOf({name}: JudgeSpec, templates: Templates, language: string): Record<FileRole, string> {
  const file = (base: string): string => templates.localized(`prompts/*/judges/${base}`, language)
  return {frame: file('frame.md'), sharedFrame: file('together.md'), brief: file(`${name}.yaml`)}
}
type FileRole = 'frame' | 'sharedFrame' | 'brief'

export function promptVersion(
  judge: JudgeSpec,
  templates: Templates,
  languages: readonly string[],
  examples: readonly GradedExample[],
): string {
  const files = new Set(languages.flatMap((language) => Object.values(filesOf(judge, templates, language))))
  return sha256(canonicalJson([[...files].map((file) => normalized(templates.text(file))), examples])).slice(0, 6)
}

/** One judge's prompt in one language. */
export class JudgePrompt {
  readonly frame: string
  readonly sharedFrame: string
  readonly brief: z.output<typeof briefSchema>
  /** Changes with anything that the model is told, apart from the material. */
  readonly fingerprint: string
  /** Nothing where it is asked alone. */
  readonly sharesCall: string | undefined

  constructor(
    readonly judge: JudgeSpec,
    templates: Templates,
    readonly options: PromptOptions,
  ) {
    const files = filesOf(judge, templates, options.language)
    this.frame = templates.text(files.frame)
    this.sharedFrame = templates.text(files.sharedFrame)
    this.brief = templates.yaml(files.brief, briefSchema)
    const explained = Object.keys(this.brief.labels).filter((label) => !judge.extraLabels?.includes(label))
    if (explained.sort().join() !== judge.labels.toSorted().join()) {
      const message = `templates/${files.brief} must explain these labels: ${judge.labels.join(', ')}.`
      throw new InputError('bad_template', message)
    }
    this.fingerprint = sha256(canonicalJson([judge.name, this.frame, this.sharedFrame, this.brief, options]))
    // A shared call would pass over what the user wrote in the frame for one judge.
    const hasOwnFrameOnly = templates.isOverridden(files.frame) && !templates.isOverridden(files.sharedFrame)
    this.sharesCall = hasOwnFrameOnly ? undefined : judge.sharesCall
  }

  phrase(key: string): string {
    return this.brief.phrases[key] ?? key
  }
}

export function labelsOf({prompt: {judge, brief}, submission}: JudgeQuestion): string[] {
  const extra = submission.withExtraLabels ? (judge.extraLabels ?? []) : []
  return [...judge.labels, ...extra.filter((label) => label in brief.labels)]
}

/** The prompt for these items, which are of one reply. */
export function promptFor(items: readonly JudgeItem[]): Prompt & {layout: Layout} {
  const byJudge = groupBy(items, ({inquiry}) => inquiry)
  const isShared = byJudge.size > 1
  const keyOf = ({inquiry: {prompt}, index}: JudgeItem): string => {
    const {name, itemNames} = prompt.judge
    return isShared && itemNames === WHOLE_ANSWER ? name : `${itemNames[1]}_${index + 1}`
  }
  const keys = items.map(keyOf)
  const user: Record<string, unknown> = {graded_examples: undefined}
  const lists: Record<string, unknown> = {}
  const examples: Record<string, readonly GradedExample[]> = {}
  const judges = Array.from(byJudge, ([inquiry, own]) => {
    const {judge, brief, options} = inquiry.prompt
    const isWhole = isShared && judge.itemNames === WHOLE_ANSWER
    Object.assign(user, inquiry.submission.material)
    // Some of a text's items make no sense without the rest.
    const all = inquiry.submission.items.map((text, index) => ({inquiry, index, text}))
    const listed = judge.readsItemsTogether && all.length <= PARTS_PER_CALL ? all : own
    if (isWhole) lists.answer = own[0]?.text
    else lists[judge.itemNames[0]] = Object.fromEntries(listed.map((item) => [keyOf(item), item.text]))
    if (options.examples.length > 0) examples[judge.name] = options.examples
    const labels = labelsOf(inquiry).map((label) => ({name: label, meaning: brief.labels[label]}))
    return {judge: judge.name, task: brief.task, labels, items: isWhole ? undefined : judge.itemNames[0]}
  })

  const {frame, sharedFrame, judge, options} = (items[0] as JudgeItem).inquiry.prompt
  const hasExamples = Object.keys(examples).length > 0
  if (hasExamples) user.graded_examples = isShared ? examples : options.examples
  const values = {
    agent: options.agent,
    examples: hasExamples,
    language: languageName(options.language) ?? 'the language of the question',
    shape: `{"${keys[0]}": {"rationale": "…", "label": "…"}${keys.length > 1 ? ', …' : ''}}`,
  }
  const system = isShared ? fill(sharedFrame, {...values, judges}) : fill(frame, {...values, ...judges[0]})
  return {
    task: `judge_${isShared ? judge.sharesCall : judge.name}`,
    system: [system.trim(), options.note].filter(Boolean).join('\n\n'),
    user: JSON.stringify({...user, ...lists}),
    // The schema lists the labels again for every item, which would be a sixth of a shared call.
    describesReply: isShared && sharedFrame.includes('{{shape}}'),
    maxOutputTokens: TOKENS_PER_VERDICT * (keys.length + 1),
    temperature: 0,
    layout: underKeys(keys),
  }
}
