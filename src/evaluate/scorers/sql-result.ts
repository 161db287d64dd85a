// SQL is right when the query that the answer came from gives what was asked for, and the answer reports it.
import type {Case} from '../../case/schema.js'
import {askedOf, type Asked} from '../../sql/answer/asked.js'
import {followsFrom} from '../../sql/answer/compare.js'
import {SqlError} from '../../sql/engine.js'
import {pointsToResult} from '../../text/data-questions.js'
import type {Templates} from '../../workspace/templates.js'
import {judgeScorer} from '../judges/judge.js'
import {sqlJudge, type SqlResults} from '../judges/sql-result.js'
import type {Reply} from '../reply.js'
import {codeScorer, scored, unscored, type Score, type Scorer, type ScoringContext} from '../scorer.js'
import {hasMovedOn, statementOf} from './expected.js'
import {observeBehavior} from './lexical/behavior.js'
import {findWrongClaim, type WrongClaim} from './lexical/result-claims.js'
import {proseOf} from './lexical/result-mentions.js'
import {MOST_ROWS, readAnswer, type ResultFinding} from './lexical/result-values.js'
import {queriesOf} from './queries.js'
import {say} from './rationale.js'
import {expectedResult, otherNamesOf, tryQuery, type Compared, type Failed} from './sql-tables.js'

/** An agent may look around before and after the query that matters. */
const MOST_QUERIES = 20
const ROWS_SHOWN = 5

/** All that is known of one reply. */
interface Findings {
  asked: Asked
  /** The latest first. */
  tried: (Compared | Failed)[]
  results: Compared[]
  reading: ResultFinding
  prose: string
  wrongClaim: WrongClaim | undefined
  declines: boolean
  /** Reads the answer as a report of this query's result. */
  readAs(query: Compared): ResultFinding
}

/** `by` is what decides: the rows of `query`, or the answer. A text says what code can't tell. */
type Decision = {passed: boolean; by: 'rows' | 'answer' | 'misreport' | 'claim'; query?: Compared | Failed} | string

export function sqlResult(templates: Templates, languages: readonly string[]): Scorer {
  const judge = (ran?: SqlResults): Scorer => judgeScorer(sqlJudge(ran), templates, languages, [])
  return codeScorer({
    name: 'sql_result',
    mayAskJudge: true,
    version: `4.${judge().version}`,
    appliesTo: ({expectations}) => Boolean(expectations.expected_result ?? expectations.expected_sql),
    async score(testCase, reply, context) {
      const expected = await expectedResult(testCase, context)
      if (expected instanceof SqlError) {
        const why = `the expected SQL can't be run here (${expected.message})`
        return context.judge ? judge().score(testCase, reply, context) : unscored(`needs a judge: ${why}`)
      }
      const statement = statementOf(testCase)
      const asked = askedOf(expected, hasMovedOn(testCase, context.date) ? {...statement, facts: []} : statement)
      const findings = await examine(asked, testCase, reply, context)
      const decision = decide(findings)
      if (typeof decision !== 'string') return scoreOf(decision, findings, testCase, context)
      if (!context.judge) return unscored(`needs a judge: ${decision}`)
      const mayBePersonal = (await context.corpus()).tables.some(({withheld}) => withheld)
      return judge(mayBePersonal ? {} : {expected, results: findings.results}).score(testCase, reply, context)
    },
  })
}

async function examine(
  asked: Asked,
  {language, expectations}: Case,
  reply: Reply,
  context: ScoringContext,
): Promise<Findings> {
  const queries = [...new Set(queriesOf(reply)?.toReversed())].slice(0, MOST_QUERIES)
  const tried: Findings['tried'] = []
  for (const sql of queries) tried.push(await tryQuery(sql, asked, context))
  const results = tried.filter((it) => 'match' in it)
  const otherNames = await otherNamesOf(asked, context)
  const ownCells = results.flatMap(({match, rows}) => (match === 'same' ? rows.flat().map(String) : []))
  const prose = proseOf(reply.answer)
  const reference = [expectations.expected_response ?? '', ...(expectations.expected_facts ?? [])].join('\n')
  const fetched = results.flatMap(({match, rows}) =>
    match === 'same' || rows.length <= MOST_ROWS ? rows.flat().map(String) : [],
  )
  return {
    asked,
    tried,
    results,
    reading: readAnswer(asked, reply.answer, {otherNames, ownCells}),
    prose,
    wrongClaim: findWrongClaim(asked, prose, {otherNames, reference, fetched}),
    declines: prose !== '' && observeBehavior(prose, language, context.templates) === 'decline',
    readAs: (query) =>
      readAnswer(askedOf(query, {question: asked.question, sql: query.sql}), reply.answer, {otherNames}),
  }
}

function decide(findings: Findings): Decision {
  const decision = byValues(findings)
  const {wrongClaim} = findings
  if (!wrongClaim || typeof decision === 'string' || !decision.passed) return decision
  return wrongClaim.isSure ? {passed: false, by: 'claim'} : 'the answer may say something else than its result'
}

function byValues(findings: Findings): Decision {
  const {tried, results} = findings
  const right = results.find(({match}) => match === 'same')
  if (right) return afterRightQuery(right, findings)
  const [last] = tried
  return !last || 'error' in last ? byAnswer(findings, last) : afterOtherQueries(findings)
}

function afterRightQuery(right: Compared, findings: Findings): Decision {
  const {asked, results, reading, prose, declines} = findings
  const wrong = results.filter((it) => it.match === 'different' && isAttempt(it, asked))
  const reported = wrong.map((query) => ({query, ...findings.readAs(query)})).filter((it) => it.verdict === 'states')
  const misreport = {passed: false, by: 'misreport', query: right} as const

  if (reading.verdict === 'states') {
    // Both queries may give the same names, and then the figures beside them tell.
    const source = hasOtherFigure(reading) && reported.find(({helper}) => helper === 'stated')
    if (source) return {passed: false, by: 'rows', query: source.query}
    if (reported.some(({start}) => start < reading.start)) return 'the answer reports a right and a wrong query'
    if (reading.helper === 'changed' && findings.tried.length === 1) return misreport
    if (hasOtherFigure(reading)) return 'the answer gives a figure that the result does not hold'
    return {passed: true, by: 'rows', query: right}
  }
  if (reported[0]) return {passed: false, by: 'rows', query: reported[0].query}
  if (reading.verdict === 'contradicts' || (declines && asked.rows.length > 0)) return misreport
  const leavesItToRows = prose === '' || pointsToResult(prose)
  if (reading.verdict === 'omits' && !leavesItToRows) return misreport
  const isUnread = asked.rows.length === 0 || asked.rows.length > MOST_ROWS
  if (!isUnread && !(leavesItToRows && reading.start === Infinity))
    return 'the query is right, and it is unclear whether the answer reports its result'
  // With nothing to read in the answer, the user gets the last attempt.
  const later = wrong.find((query) => results.indexOf(query) < results.indexOf(right))
  return later
    ? 'a right query was followed by another, and the answer does not show which counts'
    : {passed: true, by: 'rows', query: right}
}

/** No query gives just what was asked for. The agent may have taken the last step itself. */
function afterOtherQueries(findings: Findings): Decision {
  const {asked, tried, results, reading, declines} = findings
  const near = results.find(({match}) => match === 'more') ?? results.find(({match}) => match === 'unclear')
  const attempt = results.find((query) => isAttempt(query, asked))
  const failure = tried.find((it) => 'error' in it)
  const query = near ?? attempt ?? results[0]
  const wrong = {passed: false, by: 'rows', query} as const
  if (failure && !near && !attempt) return byAnswer(findings, failure)

  if (reading.verdict === 'states') {
    if (near?.match === 'more' && reading.others > 1 && asked.rows.length > 1) return wrong
    if (near?.match === 'more' || followsFrom(asked, results) || (near && !hasOtherFigure(reading)))
      return {passed: true, by: 'answer', query}
    // From rows that are not summed up, or are split further, an agent can work out almost anything.
    const isSummed = ({rows, columns, sql}: Compared): boolean =>
      rows.length <= asked.rows.length || (/\bgroup by\b/i.test(sql) && columns.length <= asked.columns.length)
    const isOneStep = results.length === 1 && results.every(isSummed)
    return !near && (attempt ?? isOneStep) ? wrong : 'the answer is right, and it is unclear how the queries gave it'
  }
  const isOpen = near?.match === 'unclear' ? reading.verdict !== 'contradicts' : near && reading.verdict === 'unclear'
  const isRead = asked.rows.length <= MOST_ROWS && findings.prose !== ''
  if (!declines && (near?.match === 'unclear' || isRead) && isOpen)
    return "the query's result has another shape than the expected one"
  if (isRead && reading.verdict === 'unclear' && followsFrom(asked, results))
    return 'it is unclear what the answer makes of the queries'
  return wrong
}

/** The SQL is hidden, or doesn't run here although it may be right in the agent's own database. */
function byAnswer({asked, reading, declines}: Findings, failure?: Failed): Decision {
  const how = failure ? `the SQL can't be run here (${failure.error.message})` : "the agent doesn't show its SQL"
  const {verdict} = reading
  if (verdict === 'states' && !hasOtherFigure(reading)) return {passed: true, by: 'answer', query: failure}
  const isBeside = failure && !/^\W*(?:drop|delete|update|insert|alter|truncate|merge)\b/i.test(failure.sql)
  const lacks = verdict === 'omits' || verdict === 'silent'
  if (verdict === 'contradicts' || (lacks && !isBeside) || (declines && asked.rows.length > 0 && verdict !== 'states'))
    return {passed: false, by: 'answer', query: failure}
  return `${how}, and the answer's words don't settle it`
}

function hasOtherFigure({helper}: ResultFinding): boolean {
  return helper === 'changed' || helper === 'other'
}

/** Whether a query is a try at the answer, as against a look at the tables. */
function isAttempt({rows, sql, ...result}: Compared, asked: Asked): boolean {
  if (rows.length !== asked.rows.length || !/\bfrom\b/i.test(sql) || /^\W*select\s+\*\s+from\s+\S+\s+limit/i.test(sql))
    return false
  const kinds = askedOf({...result, rows}, {question: asked.question}).columns.map(({kind}) => kind === 'figure')
  return asked.columns.every(({kind, need}) => need !== 'yes' || kinds.includes(kind === 'figure'))
}

function scoreOf(
  {passed, by, query}: Exclude<Decision, string>,
  {asked, reading: {missing}, wrongClaim}: Findings,
  testCase: Case,
  context: ScoringContext,
): Score {
  const tell = (key: string, values = {}): string => say(testCase, context, key, values)
  const claim = wrongClaim?.quote
  if (by === 'claim') return scored(0, tell('wrong_claim', {claim}), {compared: 'report', claim, missing})
  if (!query || 'error' in query) {
    const error = query?.error.message ?? ''
    const details = {compared: 'answer', missing, ...(query && {sql_error: error})}
    return scored(Number(passed), tell('by_answer', {error, missing: passed || missing[0] ? missing : ['…']}), details)
  }
  const {sql} = query
  if (by === 'misreport') return scored(0, tell('misreported', {missing}), {compared: 'report', sql, missing})
  if (passed) return scored(1, tell(by === 'rows' ? 'same_rows' : 'worked_out'), {compared: by, sql})

  // Without its sort key, a wrong ranking could look just like the expected one.
  const isKeyHidden = query.sortValues && query.columns.length < asked.columns.length
  const rows = query.rows.map((row, index) => (isKeyHidden ? [...row, query.sortValues?.[index]] : row))
  const listed = (all: Asked['rows']): string[] => all.slice(0, ROWS_SHOWN + 1).map((row) => JSON.stringify(row))
  const details = {compared: 'rows', sql, expected: asked.rows.slice(0, ROWS_SHOWN), actual: rows.slice(0, ROWS_SHOWN)}
  return scored(0, tell('other_rows', {expected: listed(asked.rows), actual: listed(rows)}), details)
}
