import {z} from 'zod'
import {snakeCase} from '../../base/wording.js'
import type {Model} from '../../models/model.js'
import {parseReply} from '../../models/reply.js'
import {normalized, oneLine, printable} from '../../text/printable.js'
import type {Submission, Verdict} from './judge.js'
import type {JudgePrompt} from './prompt.js'

const ITEMS_PER_CALL = 20
const TRIES = 3
/** At 0, a second try would get the same reply. */
const RETRY_TEMPERATURE = 0.3

const verdictSchema = z.object({
  rationale: z.string().transform((text) => oneLine(normalized(printable(text)))),
  label: z.string().transform(snakeCase),
})

/** A verdict on every item, or nothing. The model's own failures are thrown. */
export async function askForVerdicts(
  model: Model,
  prompt: JudgePrompt,
  {material, items}: Pick<Submission<string>, 'material' | 'items'>,
  signal: AbortSignal | undefined,
): Promise<Verdict[] | undefined> {
  const entries = items.map((text, index) => [prompt.keyOf(index), text] as const)
  const verdicts: Verdict[] = []
  for (let start = 0; start < entries.length; start += ITEMS_PER_CALL) {
    const batch = await askUntilWhole(
      model,
      prompt,
      material,
      new Map(entries.slice(start, start + ITEMS_PER_CALL)),
      signal,
    )
    if (!batch) return undefined
    verdicts.push(...batch)
  }
  return verdicts
}

async function askUntilWhole(
  model: Model,
  prompt: JudgePrompt,
  material: object,
  items: ReadonlyMap<string, string>,
  signal: AbortSignal | undefined,
): Promise<Verdict[] | undefined> {
  let request = prompt.request(material, items)
  for (let tries = 0; tries < TRIES; tries++) {
    const {text, truncated} = await model.ask(request, signal)
    const verdicts = readVerdicts(text, items, prompt.judge.labels)
    if (verdicts) return verdicts
    request = {
      ...request,
      temperature: RETRY_TEMPERATURE,
      maxOutputTokens: request.maxOutputTokens * (truncated ? 2 : 1),
    }
  }
  return undefined
}

function readVerdicts(
  reply: string,
  items: ReadonlyMap<string, string>,
  labels: readonly string[],
): Verdict[] | undefined {
  const parsed = parseReply(reply)
  const given = new Map(Object.entries(parsed ?? {}))
  const verdicts: Verdict[] = []
  for (const [key, text] of items) {
    // Asked about one item, models often leave out the key around their verdict.
    const verdict = verdictSchema.safeParse(given.get(key) ?? (items.size === 1 ? parsed : undefined)).data
    if (!verdict || !labels.includes(verdict.label)) return undefined
    verdicts.push({text, ...verdict})
  }
  return verdicts
}
