import {addTo} from '../base/collections.js'
import {canonicalJson, stableId} from '../base/hash.js'
import {similarityKeys} from '../text/min-hash.js'
import {splitSentences} from '../text/sentences.js'
import {countShared, oneHoldsTheOther, overlap, similarity, wordingOf, type NormalizedText} from '../text/similarity.js'
import {bare} from '../text/terms.js'
import {questionOf} from './case.js'
import {backingQuotes} from './evidence.js'
import {isScenario, scenarioOf} from './scenario.js'
import type {Case} from './schema.js'

export type ComparableCase = Pick<
  Case,
  'messages' | 'category' | 'behavior' | 'evidence' | 'alternative_evidence' | 'expectations'
>

/** How alike two questions must be when wording is all there is to go by. test/bench/duplicates.ts chooses it. */
export const WORDING_THRESHOLD = 0.8

const MOSTLY = 0.6
// Only the latest cases under a key are compared, so that thousands from one pattern can't make the search quadratic.
const MOST_PER_KEY = 24

interface Profile {
  /** The user's turns without spacing or punctuation. */
  exact: string
  question: NormalizedText
  earlier?: NormalizedText
  facts?: NormalizedText
  /** The quoted sentences, whichever document holds them. */
  quoted: ReadonlySet<string>
  /** The expected SQL without its layout, and the rows that it gave. */
  query?: {sql: string; rows: string}
  /** Cases of one kind test the same thing about a fact. */
  kind: string
  /** The tool calls that it expects, if it says. */
  calls?: string
  keys: (string | number)[]
}

/** Finds a case that asks what another asks, in the same words or from the same evidence and facts. */
export class DuplicateIndex<T extends ComparableCase> {
  private readonly entries = new Map<string | number, {item: T; profile: Profile}[]>()

  add(item: T): void {
    const entry = {item, profile: profileOf(item)}
    for (const key of entry.profile.keys) addTo(this.entries, key, entry)
  }

  findTwin(item: ComparableCase): T | undefined {
    const profile = profileOf(item)
    const candidates = new Set(profile.keys.flatMap((key) => this.entries.get(key)?.slice(-MOST_PER_KEY) ?? []))
    for (const candidate of candidates) if (areTwins(profile, candidate.profile)) return candidate.item
    return undefined
  }
}

function profileOf(testCase: ComparableCase): Profile {
  const {messages, category, behavior, expectations} = testCase
  const turns = messages.filter(({role}) => role === 'user').map(({content}) => content)
  const question = wordingOf(questionOf({messages}))
  const numbers = [...question.numbers].sort().join(' ')
  const exact = `${turns.map((turn) => bare(turn) || turn.trim()).join('\n')}\n${numbers}`
  const earlier = turns.length > 1 ? wordingOf(turns.slice(0, -1).join('\n')) : undefined
  const answer = expectations.expected_facts?.join('\n') || expectations.expected_response
  const facts = answer ? wordingOf(answer) : undefined
  const sentences = backingQuotes(testCase).flatMap(({content}) =>
    splitSentences(content).map((it) => content.slice(it.start, it.end)),
  )
  const quoted = new Set(sentences.map(bare).filter(Boolean))
  const kind = `${behavior} ${category === 'procedure' ? 'factual' : category}`
  const sameWords = [numbers, ...[...question.units, ...(earlier?.units ?? [])].sort()].join(' ')
  const query = queryOf(expectations)
  const keys = [exact, sameWords, ...similarityKeys(question.units, numbers), ...quoted, ...(query ? [query.sql] : [])]
  const expected = expectations.expected_tool_calls ?? (category === 'tool' ? expectations.expected_tools : undefined)
  const calls = expected?.map(canonicalJson).sort().join()
  // Many scenarios open alike, so one shares its keys only with those that have its brief.
  const brief = briefKey(testCase)
  return {
    exact,
    question,
    earlier,
    facts,
    quoted,
    query,
    kind,
    calls,
    keys: brief ? keys.map((key) => `${brief} ${key}`) : keys,
  }
}

/** A scenario's brief, whatever the spacing, letter case and punctuation of its sentences. */
export function briefKey(testCase: Pick<Case, 'category' | 'expectations'>): string | undefined {
  const brief = isScenario(testCase) ? scenarioOf(testCase) : undefined
  if (!brief) return undefined
  const {goal, persona = '', knows = {}, later = [], confirm = true} = brief
  const lines = later.map((line) => ({...line, say: bare(line.say)}))
  return stableId([bare(goal), bare(persona), knows, lines, confirm], 16)
}

function queryOf({expected_sql: sql, expected_result: result}: Case['expectations']): Profile['query'] {
  return sql ? {sql: sql.toLowerCase().replace(/[\s;"`]/g, ''), rows: JSON.stringify(result?.rows ?? sql)} : undefined
}

function areTwins(a: Profile, b: Profile): boolean {
  if (a.exact === b.exact) return true
  if (a.calls !== undefined && b.calls !== undefined && a.calls !== b.calls) return false
  const sameStart = a.earlier && b.earlier ? similarity(a.earlier, b.earlier) === 1 : a.earlier === b.earlier
  if (!sameStart) return false
  const alike = similarity(a.question, b.question)
  if (a.query && b.query) {
    // One word, such as a month or a region, makes another question, and the result shows that it did.
    return (
      a.kind === b.kind &&
      (a.query.sql === b.query.sql || (a.query.rows === b.query.rows && alike >= WORDING_THRESHOLD))
    )
  }
  if (alike === 1) return true
  if (a.quoted.size === 0 || b.quoted.size === 0) return alike >= WORDING_THRESHOLD
  if (a.kind !== b.kind || !oneHoldsTheOther(a.quoted, b.quoted)) return false
  return a.facts && b.facts ? sameFacts(a.facts, b.facts) && !asksOtherwise(a, b) : alike >= WORDING_THRESHOLD
}

function sameFacts(a: NormalizedText, b: NormalizedText): boolean {
  if (a.negations !== b.negations || overlap(a.numbers, b.numbers) < 1) return false
  return overlap(a.units, b.units) >= MOSTLY || (a.numbers.size > 0 && oneHoldsTheOther(a.units, b.units))
}

/** Whether two questions with one answer still test different things. */
function asksOtherwise({question: a, kind, quoted}: Profile, {question: b}: Profile): boolean {
  const sameNumbers = kind.endsWith(' factual')
    ? oneHoldsTheOther(a.numbers, b.numbers)
    : overlap(a.numbers, b.numbers) === 1
  if (!sameNumbers || !oneHoldsTheOther(askedFor(a), askedFor(b))) return true
  // One pattern, filled with two of the subjects that the evidence names.
  const evidence = [...quoted].join(' ')
  const namesOwnSubject = (one: NormalizedText, other: NormalizedText): boolean => {
    const own = [...one.units].filter((unit) => !other.units.has(unit))
    return own.length > 0 && own.every((unit) => evidence.includes(unit))
  }
  const onePattern = countShared(a.units, b.units) * 2 >= Math.max(a.units.size, b.units.size)
  return onePattern && namesOwnSubject(a, b) && namesOwnSubject(b, a)
}

function askedFor({units}: NormalizedText): Set<string> {
  return new Set([...units].filter((unit) => unit.startsWith('?')))
}
