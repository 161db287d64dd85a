// A simulated user's brief as text, which `readBrief` reads back, and its parts as fields that change one by one.
import {sameValue} from '../base/hash.js'
import {scenarioSchema, type Scenario} from '../case/scenario.js'
import {isRecord, type Values} from '../formats/records/rows.js'
import {momentWords, switchWord} from '../text/brief-words.js'

export type BriefPart = keyof Scenario
/** Each part as text. An empty one is absent. */
export type BriefTexts = Record<BriefPart, string>

export const BRIEF_PARTS = Object.keys(scenarioSchema.shape) as BriefPart[]
const BRIEF_FIELD = 'expectations.scenario'

export function briefTexts(brief: Partial<Scenario> | undefined, language: string): BriefTexts {
  const {goal = '', persona = '', knows, later = [], confirm, max_turns: turns} = brief ?? {}
  const laterLines = later.flatMap(({when, say, knows: learnt}) => [
    `${momentWords(when, language)}: ${knownText(say)}`,
    ...knowledgeLines(learnt).map((line) => `  ${line}`),
  ])
  return {
    goal,
    persona,
    knows: knowledgeLines(knows).join('\n'),
    later: laterLines.join('\n'),
    confirm: confirm === undefined ? '' : switchWord(confirm, language),
    max_turns: String(turns ?? ''),
  }
}

/** `name: value`, one to a line. */
export function knowledgeLines(knows: Values = {}): string[] {
  return Object.entries(knows).map(([name, value]) => {
    const isPlain = !/[:：=\n"]|^[-•*[{\s]|\s$/.test(name)
    return `${isPlain ? name : JSON.stringify(name)}: ${knownText(value)}`
  })
}

/** All the words of a brief, for a search. */
export function briefWords({goal, persona = '', knows, later = []}: Scenario): string[] {
  const said = later.flatMap((line) => [line.say, ...knowledgeLines(line.knows)])
  return [goal, persona, ...knowledgeLines(knows), ...said].filter(Boolean)
}

/** A field of a case as it is, or if it holds a brief, a field for each part: `expectations.scenario.goal`. */
export function byBriefPart([field, value]: readonly [string, unknown]): [string, unknown][] {
  const brief = field === BRIEF_FIELD ? scenarioSchema.safeParse(value).data : undefined
  return brief ? Object.entries(brief).map(([part, it]) => [`${field}.${part}`, it]) : [[field, value]]
}

/** A change as it is, or if it is of a brief, one for each part that differs, and of `knows` only the values that do. */
export function changesByBriefPart(change: {field: string; from: unknown; to: unknown}): (typeof change)[] {
  if (change.field !== BRIEF_FIELD) return [change]
  const [from, to] = [
    new Map(byBriefPart([change.field, change.from])),
    new Map(byBriefPart([change.field, change.to])),
  ]
  const own = (value: unknown, other: unknown): unknown =>
    isRecord(value) && isRecord(other)
      ? Object.fromEntries(Object.entries(value).filter(([name, it]) => !sameValue(it, other[name])))
      : value
  return [...new Set([...from.keys(), ...to.keys()])]
    .filter((field) => !sameValue(from.get(field), to.get(field)))
    .map((field) => ({field, from: own(from.get(field), to.get(field)), to: own(to.get(field), from.get(field))}))
}

/** The value of such a field, as lines of text. Nothing for any other field. */
export function briefPartLines(field: string, value: unknown, language: string): string[] | undefined {
  const part = BRIEF_PARTS.find((it) => field === `${BRIEF_FIELD}.${it}`)
  const text = part && briefTexts({[part]: value}, language)[part]
  return text?.split('\n').flatMap((line) => line.trim() || [])
}

/** Text stands in quotes only where it would be read back as something else. */
export function knownText(value: unknown): string {
  return typeof value === 'string' && !/^$|^["[{\s]|\s$|[\r\n]/.test(value) ? value : JSON.stringify(value)
}
