// Compares cases with what they rest on. No model is called, and nothing is changed.
import {unique} from '../../base/collections.js'
import {sameValue} from '../../base/hash.js'
import {bySection} from '../../case/evidence.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Evidence} from '../../case/schema.js'
import type {Corpus} from '../../sources/corpus.js'
import type {Tool} from '../../sources/tools/tool.js'
import {argumentProblem, partialArgumentProblem} from '../../sources/tools/validate.js'
import {SqlError, type Database} from '../../sql/database.js'
import type {QueryResult} from '../../sql/table.js'
import {QuoteTracer, type QuoteFate} from './quotes.js'
import {outdatedTurns, type OutdatedTurn} from './turns.js'

const ROWS_SHOWN = 5

/** The codes of the flags that `refresh` leaves for the reviewer. */
export const SOURCE_CHANGED = 'source_changed'
export const SOURCE_GONE = 'source_gone'

/** One way in which a case no longer fits its sources. `new` is null for what is gone. */
export interface Drift {
  kind: 'evidence' | 'sql' | 'tool'
  uri: string
  message: string
  old: string
  new: string | null
}

export interface Examined {
  testCase: Case
  drifts: Drift[]
  /** One for each of the case's quotes. */
  fates: QuoteFate[]
  /** One for each quote of its alternative evidence. */
  alternativeFates: QuoteFate[]
  turns: OutdatedTurn[]
}

export async function examine(cases: readonly Case[], corpus: Corpus, database: Database): Promise<Examined[]> {
  const tracer = new QuoteTracer(corpus.documents)
  const tools = new Map(corpus.tools.flatMap((tool) => [[tool.name, tool] as const, [tool.uri, tool] as const]))
  const unread = new Map(corpus.skipped.map(({uri, reason}) => [uri, reason]))
  const documents = new Map(corpus.documents.map((document) => [document.uri, document]))
  const examined: Examined[] = []
  for (const testCase of cases) {
    const fates = testCase.evidence.map((quote) => fateOf(quote, testCase, tracer))
    const sql = await sqlDrifts(testCase, database)
    const quotes = testCase.evidence.flatMap((quote, index) => quoteDrift(quote, fates[index], unread))
    const turns = outdatedTurns(testCase, documents)
    // Where a quote changed too, its drift tells of the edit.
    const said = quotes.length > 0 ? [] : turns.map(turnDrift)
    const alternatives = testCase.alternative_evidence ?? []
    const alternativeFates = alternatives.map((quote) => tracer.fateOf(quote))
    // A rule that was edited in only one of its places may leave this case with the outdated answer.
    const elsewhere = alternatives.flatMap((quote, index) =>
      quotes.length === 0 && alternativeFates[index]?.state === 'changed'
        ? quoteDrift(quote, alternativeFates[index], unread)
        : [],
    )
    examined.push({
      testCase,
      fates,
      alternativeFates,
      turns,
      drifts: [...quotes, ...elsewhere, ...said, ...sql, ...toolDrifts(testCase, tools)],
    })
  }
  return examined
}

/** The case's evidence as it stands in the sources now. A quote that vanished stays as it was. */
export function evidenceNow({testCase, fates}: Examined): Evidence[] {
  const quotes = testCase.evidence.flatMap((quote, index) => {
    const fate = fates[index]
    return fate && 'now' in fate ? fate.now : [quote]
  })
  return [...new Map(quotes.map((quote) => [`${quote.doc_uri}\n${quote.content}`, quote])).values()]
}

/** Whether its quotes need new offsets, or an alternative is gone. Neither needs a review. */
export function hasMoved({fates, alternativeFates}: Examined): boolean {
  return (
    [...fates, ...alternativeFates].some(({state}) => state === 'moved') ||
    alternativeFates.some(({state}) => state === 'vanished')
  )
}

/** The alternative evidence that still says what it said. Once the evidence has changed, none is known to agree. */
export function alternativesNow(examined: Examined): Evidence[] {
  const {testCase, fates, alternativeFates} = examined
  if (fates.some(({state}) => state === 'changed')) return []
  const quotes = testCase.alternative_evidence ?? []
  const fateOf = (quote: Evidence): QuoteFate | undefined => alternativeFates[quotes.indexOf(quote)]
  const own = new Set(evidenceNow(examined).map(({doc_uri: uri}) => uri))
  return bySection(quotes)
    .filter((section) => !section.some((quote) => ['changed', 'vanished'].includes(fateOf(quote)?.state ?? '')))
    .flat()
    .flatMap((quote) => {
      const fate = fateOf(quote)
      // The copy in a deleted document is traced to the case's own evidence.
      return fate?.state === 'moved'
        ? fate.now.filter(({doc_uri: uri}) => uri === quote.doc_uri || !own.has(uri))
        : quote
    })
}

/** A reviewer who was told that a quote is gone, and kept the case, has settled the matter. */
function fateOf(quote: Evidence, {status, flags = []}: Case, tracer: QuoteTracer): QuoteFate {
  const fate = tracer.fateOf(quote)
  const wasTold = flags.some(({code, old}) => code === SOURCE_GONE && old === quote.content)
  return fate.state === 'vanished' && status === 'kept' && wasTold ? {state: 'unanchored'} : fate
}

function quoteDrift(quote: Evidence, fate: QuoteFate | undefined, unread: Map<string, string>): Drift[] {
  const {doc_uri: uri, content: old, locator} = quote
  const place = locator ? `${uri} (${locator})` : uri
  if (fate?.state === 'changed') {
    const now = fate.now.map(({content}) => content).join('\n')
    return [
      {
        kind: 'evidence',
        uri,
        message: `Its evidence in ${place} ${fate.misread ? 'was misread' : 'has changed'}.`,
        old,
        new: now,
      },
    ]
  }
  if (fate?.state !== 'vanished') return []
  if (fate.misread) {
    const message = `Its evidence in ${place} was misread: that text is struck out, deleted, hidden or not readable.`
    return [{kind: 'evidence', uri, message, old, new: null}]
  }
  const why = unread.has(uri) ? ` The file was skipped: ${unread.get(uri)}.` : ''
  return [{kind: 'evidence', uri, message: `Its evidence in ${place} is gone.${why}`, old, new: null}]
}

function turnDrift({uri, old, new: now}: OutdatedTurn): Drift {
  return {kind: 'evidence', uri, message: `An earlier turn states a figure that has changed in ${uri}.`, old, new: now}
}

async function sqlDrifts(testCase: Case, database: Database): Promise<Drift[]> {
  const {expected_sql: sql, expected_result: expected, as_of: asOf} = testCase.expectations
  const tables = (testCase.depends_on ?? []).filter(({kind}) => kind === 'table')
  // An imported statement may be for a database that isn't among the sources.
  if (!sql || !expected || tables.length === 0) return []
  const drift = {kind: 'sql', uri: tables.map(({uri}) => uri).join(', '), old: rowsText(expected.rows)} as const
  try {
    const result = await database.query(sql, {asOf})
    // Rows that tie come in any order, which is why the case may not count the order that its SQL asks for.
    if (isUnchanged(expected.rows, {...result, ordered: expected.ordered && result.ordered})) return []
    return [{...drift, message: `Its SQL gives another result on ${drift.uri}.`, new: rowsText(result.rows)}]
  } catch (error) {
    if (!(error instanceof SqlError)) throw error
    return [{...drift, message: `Its SQL no longer runs. ${error.message}`, new: null}]
  }
}

/** Stricter than a scorer, which forgives rounding: only the noise of adding floats in another order passes. */
function isUnchanged(before: unknown[][], {rows, ordered}: QueryResult): boolean {
  const spelled = (all: unknown[][]): string[] => {
    const lines = all.map((row) =>
      JSON.stringify(
        row.map((cell) => (typeof cell === 'number' && !Number.isInteger(cell) ? Number(cell.toPrecision(10)) : cell)),
      ),
    )
    return ordered ? lines : lines.sort()
  }
  return sameValue(spelled(before), spelled(rows))
}

function rowsText(rows: unknown[][]): string {
  const lines = rows.slice(0, ROWS_SHOWN).map((row) => row.map(String).join(' | '))
  return (
    [...lines, ...(rows.length > ROWS_SHOWN ? [`… ${rows.length - ROWS_SHOWN} more`] : [])].join('\n') || '(no rows)'
  )
}

/** A new description, or a new optional parameter, leaves a case as true as it was. */
function toolDrifts(testCase: Case, tools: Map<string, Tool>): Drift[] {
  const {depends_on: needs = [], expectations} = testCase
  // A scenario leaves out the arguments that only the agent can know.
  const problemOf = isScenario(testCase) ? partialArgumentProblem : argumentProblem
  const uris = new Map(
    needs.filter(({kind}) => kind === 'tool').map(({uri}) => [uri.slice(uri.lastIndexOf('#') + 1), uri]),
  )
  const calls = expectations.expected_tool_calls ?? []
  return unique([...uris.keys(), ...calls.map(({name}) => name)]).flatMap((name): Drift[] => {
    const uri = uris.get(name)
    const tool = tools.get(uri ?? name) ?? tools.get(name)
    if (!tool) return uri ? [{kind: 'tool', uri, message: `The tool ${name} is gone.`, old: name, new: null}] : []
    return calls.flatMap((call): Drift[] => {
      const problem = call.name === name && call.arguments && problemOf(tool, call.arguments)
      if (!problem) return []
      const message = `Its call no longer fits the schema of ${name}: ${problem}.`
      return [
        {
          kind: 'tool',
          uri: tool.uri,
          message,
          old: JSON.stringify(call.arguments),
          new: JSON.stringify(tool.parameters),
        },
      ]
    })
  })
}
