// An agent's SQL can read the columns that casemill withholds. A judge sees a numbered mark in each value's place,
// the same for the same value, so it can still compare an answer with a result and tell that something was given away.
import type {Case} from '../../case/schema.js'
import {CasemillError} from '../../base/errors.js'
import type {Corpus} from '../../sources/corpus.js'
import type {WithheldValues} from '../../sql/withheld-values.js'
import {findPersonalData, replaceSpans} from '../../text/personal-data.js'
import {findValues} from '../../text/secrets.js'
import type {Span} from '../../text/sentences.js'
import type {Workspace} from '../../workspace/workspace.js'
import type {Reply} from '../reply.js'
import type {ScoringContext} from '../scorer.js'

type Finder = Pick<WithheldValues, 'findIn'>
type Marked = Span & {label: string; value: string}

/** The kinds that people tell apart by their last four digits, as in "the card ending in 4242". */
const KNOWN_BY_ENDING = ['card', 'phone', 'iban', 'account']

/** The case and the reply, with marks for withheld values and for the personal data that only the agent's tools saw. */
export async function shownToJudge(testCase: Case, reply: Reply, context: ScoringContext): Promise<[Case, Reply]> {
  const [shownCase, shownReply] = await maskedForJudge<[Case, Reply]>([testCase, reply], testCase, reply, context)
  return [shownCase, withoutUnsaid(shownCase, shownReply)]
}

/** Anything taken from the case or the reply. It stays as it is, unless one of them has SQL and a table withholds columns. */
export async function maskedForJudge<T>(shown: T, testCase: Case, reply: Reply, context: ScoringContext): Promise<T> {
  const {expected_sql: sql, expected_result: result} = testCase.expectations
  return sql || result || reply.sql?.length ? withoutWithheld(shown, context) : shown
}

/** Any data, with marks for the values of withheld columns. It stays as it is where no table withholds any. */
export async function withoutWithheld<T>(shown: T, context: ScoringContext): Promise<T> {
  const withheld = await context.shared(openWithheld)
  if (!withheld) return shown

  // An answer spells a date of birth in its own way.
  const dates = new Map<string, Omit<Marked, keyof Span>>()
  const valuesIn = (text: string): Marked[] =>
    withheld.findIn(text).map(({start, end, column}) => ({start, end, label: column, value: text.slice(start, end)}))
  mapTexts(shown, (text) => {
    for (const {label, value} of valuesIn(text)) for (const date of spellingsOf(value)) dates.set(date, {label, value})
    return text
  })

  const markOf = numbering()
  return mapTexts(shown, (text) => {
    const found = [
      ...personalIn(text),
      ...valuesIn(text),
      ...findValues(text, dates.keys()).map((span) => ({label: '', ...span, ...dates.get(span.value)})),
    ]
    return replaceSpans(text, found, markOf)
  }) as T
}

/** All that the masker finds, as numbered marks. */
export function withMarks<T>(value: T): T {
  const markOf = numbering()
  return mapTexts(value, (text) => replaceSpans(text, personalIn(text), markOf)) as T
}

/**
 * A tool returns whole records, of which the answer uses a little. No verdict rests on the personal data that neither the
 * case nor the answer holds, so a judge doesn't get it.
 */
export function withoutUnsaid(testCase: Case, reply: Reply): Reply {
  const said = new Set<string>()
  mapTexts([testCase, reply.answer], (text) => {
    for (const found of personalIn(text)) said.add(keyOf(found))
    return text
  })
  const markOf = numbering()
  const withEnding = (found: Marked): string =>
    KNOWN_BY_ENDING.includes(found.label)
      ? `${markOf(found)} (ending in ${found.value.replace(/\D/g, '').slice(-4)})`
      : markOf(found)
  // The answer may give the value without the words that made the masker find it, as in "Use hunter22."
  const isUnsaid = (found: Marked): boolean => !said.has(keyOf(found)) && !reply.answer.includes(found.value)
  const seen = mapTexts({steps: reply.steps, retrieved: reply.retrieved}, (text) =>
    replaceSpans(text, personalIn(text).filter(isUnsaid), withEnding),
  )
  return {...reply, ...(seen as Pick<Reply, 'steps' | 'retrieved'>)}
}

function personalIn(text: string): Marked[] {
  return findPersonalData(text).map(({kind, text: value, ...span}) => ({...span, label: kind, value}))
}

/** A phone number is the same with or without its punctuation and its country's code. */
function keyOf({label, value}: Marked): string {
  return /\p{L}/u.test(value) ? value.toLowerCase() : value.replace(/\D/g, '').slice(label === 'phone' ? -9 : 0)
}

function numbering(): (found: Marked) => string {
  const marks = new Map<string, string>()
  return (found) => {
    const key = keyOf(found)
    if (!marks.has(key)) marks.set(key, `[${found.label} ${marks.size + 1}]`)
    return marks.get(key) ?? ''
  }
}

/** Nothing if no column is withheld. Where the tables can't be read, only what looks like personal data is found. */
async function openWithheld(_: Workspace, corpus: () => Promise<Corpus>): Promise<Finder | undefined> {
  try {
    const {tables} = await corpus()
    if (!tables.some(({withheld}) => withheld)) return undefined
    return await (await import('../../sql/withheld-values.js')).WithheldValues.of(tables)
  } catch (error) {
    if (error instanceof CasemillError) return {findIn: () => []}
    throw error
  }
}

/** `March 3, 1990`, `3 Mar 1990`, `03/03/1990`, `1990년 3월 3일` and the like. */
function spellingsOf(value: string): string[] {
  const date = new Date(value)
  if (!/^\d{4}-\d\d-\d\d$/.test(value) || Number.isNaN(date.getTime())) return []
  return ['en-US', 'en-GB', 'ko'].flatMap((locale) =>
    (['long', 'short', 'numeric', '2-digit'] as const).map((month) =>
      date.toLocaleDateString(locale, {
        timeZone: 'UTC',
        year: 'numeric',
        month,
        day: month === '2-digit' ? month : 'numeric',
      }),
    ),
  )
}

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value)
  if (typeof value === 'number') return change(String(value)) === String(value) ? value : change(String(value))
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change))
  if (value instanceof Map) return new Map(Array.from(value, ([key, member]) => [key, mapTexts(member, change)]))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, mapTexts(member, change)]))
}
