// A purged case keeps its place and its scores in a run, without its text, so the run's verdict stays as it was.
import fs from 'node:fs'
import path from 'node:path'
import {listFolder, writeWhole} from '../../base/files.js'
import {listIn, objectIn, parseJson, parseObject} from '../../base/json.js'
import {scenarioOf} from '../../case/scenario.js'
import type {Case, Expectations} from '../../case/schema.js'
import {journalFiles} from '../journal/reader.js'
import type {DatasetPlace} from '../versions/store.js'
import {GRADES_FOLDER} from './grades.js'
import {ANSWERS_FILE, CASES_FILE, SCORES_FILE} from './manifest.js'
import type {Answer} from './reply.js'
import {unscored, type Score} from './score.js'
import {runFolder} from './store.js'

const MARK = '[purged]'
/** The score of a purged case that a run had not scored before. */
export const PURGED = unscored('the case was purged')
/** What a run stores for a purged case, which it doesn't ask. */
export const NOT_ASKED: Answer = {
  latency_ms: null,
  reply: {answer: MARK, steps: null, retrieved: null, citations: [], routes: null, sql: null, tokens: null},
}

/** These hold the names of tools, routes, labels and endings, which the gate and `diagnose` go by. */
const NAMES = [
  ...['tool', 'routes', 'unmentioned', 'code', 'status', 'forbidden', 'writes', 'label', 'agent_error'],
  ...['ending', 'unconfirmed', 'unfinished'],
]

type Line = Record<string, unknown>

export function isPurged(testCase: Case): boolean {
  return testCase.purged !== undefined
}

/** All that decides a case's group and outcome, and none of its text. `hashes` let it be compared with a baseline. */
export function withoutText(testCase: Case, hashes: object = {}): Case {
  const {id, category, status, language, behavior, evidence, tags, origin} = testCase
  const {expected_tools, forbidden_tools, expected_routes, expected_tool_calls, ...others} = testCase.expectations
  const {expected_response, expected_facts, expected_response_contains, expected_sql, expected_sql_contains} = others
  const texts = {expected_response, expected_facts, expected_response_contains, expected_sql, expected_sql_contains}
  const brief = scenarioOf(testCase)
  const expectations: Expectations = {
    ...(blanked({...texts, guidelines: others.guidelines}, (text) => text.trim() && MARK) as Expectations),
    ...{expected_tools, forbidden_tools, expected_routes},
    expected_tool_calls: expected_tool_calls?.map(({name}) => ({name})),
    expected_result: others.expected_result && {columns: [], types: [], rows: [], ordered: false},
    ...(brief && {scenario: {goal: MARK, confirm: brief.confirm, max_turns: brief.max_turns}}),
  }
  return {
    ...{id, category, status, language, behavior, expectations},
    messages: [{role: 'user', content: MARK}],
    evidence: evidence.map(({doc_uri}) => ({doc_uri, content: MARK})),
    tags: Object.fromEntries(Object.entries(tags).filter(([name]) => name.trim().toLowerCase() === 'split')),
    origin: {kind: origin.kind},
    purged: testCase.purged ?? hashes,
  }
}

/** Every folder under `runs/`, also those that are damaged or hold only grades. */
export function runFolders(dataset: DatasetPlace): string[] {
  return listFolder(runFolder(dataset))
    .map((id) => runFolder(dataset, id))
    .filter((folder) => fs.statSync(folder).isDirectory())
}

/** The cases of a run as they are stored. A damaged line must not stand in the way of a purge. */
export function storedCases(folder: string): Case[] {
  return linesOf(path.join(folder, CASES_FILE)).flatMap((line) => (parseObject(line)?.case as Case | undefined) ?? [])
}

/** Says whether the run held any text of these cases. */
export function purgeRun(folder: string, ids: ReadonlySet<string>, hashesOf: (testCase: Case) => object): boolean {
  // What a killed process left half written.
  for (const name of listFolder(folder)) if (/\.jsonl\.\d+$/.test(name)) fs.rmSync(path.join(folder, name))
  const isTarget = (line: Line): boolean => ids.has(String(line.case))
  const blankGrade = (grade: Line): Line =>
    isTarget(grade) ? {...grade, comment: undefined, corrected_answer: undefined} : grade
  const changed = [
    overwrite(path.join(folder, ANSWERS_FILE), ids, (line) =>
      isTarget(line) ? {...line, answer: blanked(line.answer, fitting)} : line,
    ),
    overwrite(path.join(folder, SCORES_FILE), ids, (line) =>
      isTarget(line) ? {...line, score: blankScore(line.score as Score)} : line,
    ),
    ...journalFiles(path.join(folder, GRADES_FOLDER)).map((file) =>
      overwrite(file, ids, (line) => ({...line, grades: listIn(line.grades).map(objectIn).map(blankGrade)})),
    ),
  ]
  const file = path.join(folder, CASES_FILE)
  const before = linesOf(file)
  const after = before.map((line) => {
    const planned = mentions(line, ids) ? parseObject(line) : {}
    const testCase = planned?.case as Case | undefined
    if (!planned) return ''
    return testCase && ids.has(testCase.id)
      ? JSON.stringify({...planned, case: withoutText(testCase, hashesOf(testCase))})
      : line
  })
  if (after.every((line, index) => line === before[index])) return changed.includes(true)
  writeWhole(file, after.join('\n'))
  return true
}

function blankScore(score: Score): unknown {
  if (score.status === 'unscored' && score.reason === (PURGED as typeof score).reason) return score
  if (score.status !== 'scored' || !score.details) return blanked(score, fitting)
  const details = Object.fromEntries(Object.entries(score.details).filter(([key]) => NAMES.includes(key)))
  return blanked({...score, details}, fitting)
}

/** A line is rewritten in its own place, so nothing may grow. */
function fitting(text: string): string {
  return text.length >= MARK.length ? MARK : ''
}

function blanked(value: unknown, blank: (text: string) => string): unknown {
  if (typeof value === 'string') return blank(value)
  if (Array.isArray(value)) return value.map((item) => blanked(item, blank))
  if (typeof value !== 'object' || value === null) return value
  const member = (key: string, item: unknown): unknown =>
    NAMES.includes(key) ? item : key === 'arguments' ? item && {} : blanked(item, blank)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, member(key, item)]))
}

/** Pads each changed line to its old length, since a run or a review server may be appending to the file. */
function overwrite(file: string, ids: ReadonlySet<string>, change: (line: Line) => Line): boolean {
  if (!fs.existsSync(file)) return false
  const bytes = fs.readFileSync(file)
  const patches: {start: number; line: Buffer}[] = []
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = bytes.indexOf('\n', start)
    if (end < 0) end = bytes.length
    const text = bytes.toString('utf8', start, end).trim()
    if (!mentions(text, ids)) continue
    const stored = parseObject(text)
    const changed = stored ? JSON.stringify(change(stored)) : ''
    if (changed === text) continue
    const line = Buffer.alloc(end - start, ' ')
    line.write(changed)
    patches.push({start, line})
  }
  if (patches.length === 0) return false
  const descriptor = fs.openSync(file, 'r+')
  try {
    for (const {start, line} of patches) fs.writeSync(descriptor, line, 0, line.length, start)
    fs.fsyncSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
  return true
}

function mentions(line: string, ids: ReadonlySet<string>): boolean {
  return [...line.matchAll(/"(?:id|case)": ?("(?:[^"\\]|\\.)*")/g)].some(([, id = '']) =>
    ids.has(String(parseJson(id))),
  )
}

function linesOf(file: string): string[] {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : []
}
