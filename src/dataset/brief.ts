// A simulated user's brief as people type it, in a file, a cell or a form.
import {InputError} from '../base/errors.js'
import {didYouMean} from '../base/wording.js'
import {MOST_TURNS, scenarioProblem, type LaterLine, type Scenario} from '../case/scenario.js'
import {isBlank, structured} from '../formats/records/cells.js'
import {isRecord, type Values} from '../formats/records/rows.js'
import {momentWords, readMoment, readSwitch} from '../text/brief-words.js'
import {normalized, tidy} from '../text/printable.js'
import {BRIEF_PARTS, briefTexts, knowledgeLines, knownText, type BriefTexts} from './brief-text.js'

const LATER_KEYS = ['when', 'say', 'knows']

// `order_id: 0512`, `- 주소 = 서울`, or with a name in quotes, `"a: b": 1`.
const NAMED_LINE = /^(?:[-•*] )?("(?:[^"\\]|\\.)*"|[^:：=]+)[:：=](.*)$/s

/** Whether a value is meant as a brief, if perhaps misspelt. Anything else under `scenario` is the user's own. */
export function looksLikeBrief(value: unknown): boolean {
  const given = structured(value)
  if (typeof given === 'string') return /^\s*\{/.test(given) && BRIEF_PARTS.some((part) => given.includes(part))
  return isRecord(given) && Object.keys(given).some((key) => didYouMean(key, BRIEF_PARTS))
}

/**
 * The brief that a value spells. Each part may be as it is stored, or text as `briefTexts` writes it. Typed values
 * are text, unless `stored` has a number or the like under the same name. Throws, naming the part, if it is no brief.
 */
export function readBrief(value: unknown, stored?: Scenario): Scenario {
  const given = structured(value)
  if (!isRecord(given)) {
    const isCutShort = typeof given === 'string' && /^\s*\{/.test(given)
    throw badBrief('', isCutShort ? 'it starts like JSON, but is cut short or malformed' : 'it needs a "goal"')
  }
  requireKeys('', given, BRIEF_PARTS)
  if (isBlank(given.goal)) throw badBrief('.goal', 'it is missing; say what the user wants')
  const knownLater = Object.assign({}, stored?.knows, ...(stored?.later ?? []).map(({knows}) => knows)) as Values
  const brief = withoutBlanks({
    goal: proseOf('.goal', given.goal),
    persona: proseOf('.persona', given.persona),
    knows: knowledgeOf('.knows', given.knows, stored?.knows),
    later: laterOf(given.later, knownLater),
    confirm: confirmOf(given.confirm),
    max_turns: turnsOf(given.max_turns),
  })
  const problem = scenarioProblem(brief)
  if (problem) throw new InputError('bad_brief', problem)
  return brief as Scenario
}

/** The brief with these parts as typed. A part that reads as before stays as it is stored. Emptied whole, it is gone. */
export function editedBrief(stored: Scenario | undefined, typed: Partial<BriefTexts>): Scenario | undefined {
  const shown = ['en', 'ko'].map((language) => briefTexts(stored, language))
  const changed = BRIEF_PARTS.filter((part) => shown.every((it) => tidy(it[part]) !== tidy(typed[part] ?? it[part])))
  if (changed.length === 0) return stored
  const parts: Values = {...stored, ...Object.fromEntries(changed.map((part) => [part, typed[part]]))}
  return Object.values(parts).every(isBlank) ? undefined : readBrief(parts, stored)
}

/** What the user knows as text, with these `NAME=VALUE` pairs set. One with no value is taken away. */
export function knowledgeWith(stored: Scenario | undefined, pairs: readonly string[]): string {
  const lines = new Map(knowledgeLines(stored?.knows).map((line) => [namedLine(line)[0], line]))
  for (const pair of pairs) {
    const given = structured(pair)
    for (const line of isRecord(given) ? knowledgeLines(given) : linesOf(pair)) {
      const [name, value] = namedLine(line)
      if (name && !value.trim()) lines.delete(name)
      else lines.set(name || line, line)
    }
  }
  return [...lines.values()].join('\n')
}

function valueOf(typed: string, stored?: unknown): unknown {
  const text = typed.trim()
  const keepsType = stored !== undefined && typeof stored !== 'string'
  if (!keepsType && !text.startsWith('"')) return structured(text)
  try {
    const value: unknown = JSON.parse(text)
    // As numbers, 1.50 and a long card number would come back as other text.
    return typeof value === 'number' && String(value) !== text ? text : value
  } catch {
    return text
  }
}

function proseOf(path: string, value: unknown): string | undefined {
  if (isBlank(value)) return undefined
  if (typeof value !== 'string' && typeof value !== 'number') throw badBrief(path, 'it must be text')
  return tidy(String(value))
}

function knowledgeOf(path: string, value: unknown, stored: Values = {}): Values | undefined {
  if (isBlank(value)) return undefined
  const given = structured(value)
  if (typeof given === 'string' && /^\s*[[{]/.test(given))
    throw badBrief(path, 'it starts like JSON, but is cut short or malformed')
  const items: unknown[] = typeof given === 'string' ? linesOf(given) : Array.isArray(given) ? given : [given]
  const entries = items.flatMap((item): [string, unknown][] => {
    if (isRecord(item)) return Object.entries(item).filter(([, known]) => known !== null)
    // Spark and pandas hand a map over as a list of pairs.
    if (Array.isArray(item) && item.length === 2) return [[String(item[0]), item[1]]]
    const [name, text] = namedLine(String(item))
    if (!name || !text.trim()) throw badBrief(path, `write "${String(item).trim()}" as NAME: VALUE, one to a line`)
    return [[name, valueOf(text, Object.hasOwn(stored, name) ? stored[name] : undefined)]]
  })
  const knows = new Map<string, unknown>()
  for (const [name, known] of entries) {
    if (knows.has(name)) throw badBrief(path, `"${name}" is given twice`)
    knows.set(name, known)
  }
  return knows.size > 0 ? Object.fromEntries(knows) : undefined
}

function laterOf(value: unknown, stored: Values): LaterLine[] | undefined {
  if (isBlank(value)) return undefined
  const given = structured(value)
  const items: unknown[] = Array.isArray(given) ? given : [given]
  const lines = items
    .flatMap((item) => (isRecord(item) ? [item] : laterItems(String(item))))
    .map((item, index) => {
      const path = `.later.${index}`
      requireKeys(path, item, LATER_KEYS)
      const when = typeof item.when === 'string' ? readMoment(item.when) : undefined
      if (!when) throw badBrief(`${path}.when`, 'it must be "asked_to_confirm" or "done"')
      const say = proseOf(`${path}.say`, item.say)
      if (!say) throw badBrief(`${path}.say`, 'it is missing; write what the user says')
      return withoutBlanks({when, say, knows: knowledgeOf(`${path}.knows`, item.knows, stored)}) as LaterLine
    })
  return lines.length > 0 ? lines : undefined
}

/** A line starts with its moment. The indented lines below it are what the user knows from then on. */
function laterItems(text: string): Values[] {
  const items: {when: string; say: unknown; knows: string[]}[] = []
  for (const line of linesOf(text)) {
    const [name, rest] = namedLine(line)
    const last = items.at(-1)
    if (last && /^\s/.test(line)) last.knows.push(line)
    else if (readMoment(name)) items.push({when: name, say: /^\s*"/.test(rest) ? valueOf(rest) : rest, knows: []})
    else {
      const [change, further] = [momentWords('asked_to_confirm', 'en'), momentWords('done', 'en')]
      throw badBrief('.later', `start "${line.trim()}" with "${change}:" or "${further}:"`)
    }
  }
  return items
}

function confirmOf(value: unknown): boolean | undefined {
  if (isBlank(value)) return undefined
  const confirm = readSwitch(knownText(value))
  if (confirm === undefined) throw badBrief('.confirm', `${JSON.stringify(value)} is neither yes nor no`)
  return confirm
}

function turnsOf(value: unknown): number | undefined {
  if (isBlank(value)) return undefined
  const turns = Number(typeof value === 'string' ? value.normalize('NFKC') : knownText(value))
  if (Number.isInteger(turns) && turns >= 1 && turns <= MOST_TURNS) return turns
  throw badBrief('.max_turns', `${JSON.stringify(value)} is not a whole number from 1 to ${MOST_TURNS}`)
}

function linesOf(text: string): string[] {
  return normalized(text)
    .split('\n')
    .filter((line) => line.trim())
}

function namedLine(line: string): [name: string, value: string] {
  const [, name = '', value = ''] = NAMED_LINE.exec(line.trim()) ?? []
  return [name.startsWith('"') ? String(valueOf(name)) : name.trim(), value]
}

function requireKeys(path: string, given: Values, known: readonly string[]): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key))
  if (unknown === undefined) return
  const hint = didYouMean(unknown, known) || ` The keys are: ${known.join(', ')}`
  throw badBrief(path, `"${unknown}" is not a key.${hint}`)
}

function withoutBlanks(record: Values): Values {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined))
}

function badBrief(path: string, problem: string): InputError {
  return new InputError('bad_brief', `scenario${path}: ${problem}`)
}
