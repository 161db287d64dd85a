// Answers that were recorded elsewhere.
import path from 'node:path'
import {addTo} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {decoded, firstText, isObject, listIn, objectIn, type Json} from '../../base/json.js'
import {plural, snakeCase} from '../../base/wording.js'
import {answerSchema, type Answer} from '../../dataset/runs/reply.js'
import {readRecords, type Row} from '../../formats/records.js'
import {parseTrace} from '../../remote/mlflow/trace.js'
import {oneLine} from '../../text/printable.js'
import {eventsOf} from '../replies/events.js'
import {isAnswerKey} from '../replies/parts.js'
import {AgentFailure} from '../reply.js'
import {afterPrefix, type AgentKind, type Question} from './agent.js'
import {withoutError} from './body.js'

const ID_KEYS = ['id', 'case_id', 'request_id', 'case', 'task_id']
const QUESTION_KEYS = 'question request query input inputs user_input prompt messages traj trajectory 질문 질의'.split(
  ' ',
)

export const fileAgent: AgentKind = {
  kind: 'file',
  form: 'file:ANSWERS.jsonl',
  isHarmless: true,
  matches: (target) => /^file:\s*\S/i.test(target),

  async open(target, {workspace, folder, reader}) {
    const typed = afterPrefix(target)
    const rows = inOrderOfRepeats((await readRecords(path.resolve(folder, typed))).map(withPlainKeys))
    const column = workspace.config.agent.response?.answer ? undefined : answerColumn(typed, rows)
    const recordings = new Recordings(rows)
    const recordFor = (question: Question, repeat: number): Json | undefined => {
      const found = recordings.of(question)
      return found[(repeat - 1) % found.length]?.record
    }
    return {
      name: `file:${workspace.uriOf(typed, folder)}`,
      prepare: (questions, repeat) => [
        ...mismatches(typed, rows, questions.map(recordings.of), repeat),
        ...unreadLatencies(typed, rows),
      ],
      ask(question, {repeat, wantsTurns}) {
        const record = recordFor(question, repeat)
        if (!record) return Promise.reject(new AgentFailure('not_recorded', 'The file holds no answer to this case.'))
        return new Promise((resolve) => {
          const stored = storedAnswer(record)
          if (stored?.error) throw new AgentFailure(stored.error.code, stored.error.message)
          const body = (): unknown => withoutError(withAnswerIn(column, record))
          resolve(stored?.reply ?? reader.readRecorded(body(), question.messages, wantsTurns))
        })
      },
      recordedLatency(question, repeat) {
        const record = recordFor(question, repeat) ?? {}
        return millisecondsIn((storedAnswer(record) ?? record).latency_ms)
      },
    }
  },
}

/** Finds a case's records by its id, by an id that it was imported with, or else by its question. */
class Recordings {
  private readonly byId = new Map<string, Row[]>()
  private readonly byQuestion = new Map<string, Row[]>()

  constructor(rows: readonly Row[]) {
    for (const row of rows) {
      for (const id of new Set(ID_KEYS.map((key) => idText(row.record[key])))) if (id) addTo(this.byId, id, row)
      for (const key of questionKeys(turnsIn(row.record))) addTo(this.byQuestion, key, row)
    }
  }

  readonly of = (question: Question): Row[] => {
    const ids = [question.id, ...ID_KEYS.flatMap((key) => question.tags[key] ?? [])]
    const [byOwnId, ...byOldIds] = ids.map((id) => this.byId.get(id))
    const byOldId = byOldIds.find(Boolean) ?? []
    const turns = question.messages.filter(({role}) => role === 'user').map(({content}) => content)
    const asked = questionKeys(turns)
      .map((key) => this.byQuestion.get(key))
      .find(Boolean)
    const byBoth = asked?.filter((row) => byOldId.includes(row)) ?? []
    return byOwnId ?? (byBoth.length > 0 ? byBoth : (asked ?? byOldId))
  }
}

/** From the strictest to the loosest: the whole conversation, its last turn as typed, and that turn's words. */
function questionKeys(turns: readonly string[]): string[] {
  const last = turns.at(-1) ?? ''
  if (!last.trim()) return []
  return [
    `all ${turns.map(wordsAndSigns).join('\n')} ${oneLine(last.normalize('NFC'))}`,
    `all ${turns.map(wordsAndSigns).join('\n')}`,
    `last ${wordsAndSigns(last)}`,
  ]
}

/** Without case, spacing and punctuation, but with the signs that tell `C#` from `C++` and `1.5` from `15`. */
function wordsAndSigns(text: string): string {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{S}#%&*/@]|(?<=\d)[.:](?=\d)|(?<!\S)-(?=\d)/gu) ?? []
  )
    .join('')
    .replaceAll('`', '')
}

/** A line of a run's own answers.jsonl. */
function storedAnswer({answer}: Json): Answer | undefined {
  return isObject(answer) ? answerSchema.safeParse(answer).data : undefined
}

/** A run stores its answers as they arrive, and of two lines for one asking the later holds. */
function inOrderOfRepeats(rows: Row[]): Row[] {
  if (!rows.every(({record}) => typeof record.repeat === 'number' && storedAnswer(record))) return rows
  const latest = new Map(rows.map((row) => [JSON.stringify([row.record.case, row.record.repeat]), row]))
  return [...latest.values()].sort((a, b) => Number(a.record.repeat) - Number(b.record.repeat))
}

/** An empty cell there is an empty answer. No other column may stand in for it. */
function withAnswerIn(column: string | undefined, record: Json): Json {
  if (!column || column === 'answer') return record
  const others = Object.entries(record).filter(([key, value]) => !isAnswerKey(key) || typeof value === 'object')
  const given = record[column]
  return {
    ...Object.fromEntries(others),
    ...(isObject(given) || Array.isArray(given) ? {response: given} : {answer: given}),
  }
}

/** A spreadsheet's `Case ID` is `case_id`. */
function withPlainKeys({line, record}: Row): Row {
  return {line, record: Object.fromEntries(Object.entries(record).map(([key, value]) => [snakeCase(key), value]))}
}

/** A sheet may write `1,300` or `1300 ms`. `1.300` has two readings, and so counts as not recorded. */
function millisecondsIn(cell: unknown): number | null {
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : null
  const digits = (firstText(cell) ?? '')
    .normalize('NFKC')
    .trim()
    .replace(/[, ](?=\d{3}(?!\d))| ?ms$/g, '')
  return /^\d+(?:\.\d+)?(?:e[-+]?\d\d?)?$/i.test(digits) && !/^\d{1,3}\.\d{3}$/.test(digits) ? Number(digits) : null
}

function unreadLatencies(file: string, rows: readonly Row[]): string[] {
  const unread = rows.filter(
    ({record}) => firstText(record.latency_ms)?.trim() && millisecondsIn(record.latency_ms) === null,
  )
  if (!unread[0]) return []
  return [
    `${plural(unread.length, 'record')} of ${file} gave a latency_ms that is no plain number, such as line ${unread[0].line}. It counts as not recorded; write it as 1300.`,
  ]
}

function idText(value: unknown): string | undefined {
  return typeof value === 'number' ? String(value) : firstText(value)?.trim()
}

/** What the user said in a record, turn by turn. */
function turnsIn(value: unknown): string[] {
  const parsed = decoded(value)
  if (typeof parsed === 'string') return parsed.trim() ? [parsed] : []
  const turns = eventsOf(listIn(parsed)).flatMap((event) => (event.kind === 'user' ? event.text : []))
  if (turns.length > 0) return turns
  const fields = objectIn(parsed)
  const places = [...QUESTION_KEYS.map((key) => fields[key]), parseTrace(fields.trace ?? fields)?.root?.inputs]
  return (
    places
      .filter(Boolean)
      .map(turnsIn)
      .find((found) => found.length > 0) ?? []
  )
}

function mismatches(file: string, rows: readonly Row[], found: readonly Row[][], repeat: number): string[] {
  const used = new Set(found.flat())
  if (used.size === 0) {
    throw new InputError(
      'no_answers',
      `${file} holds ${plural(rows.length, 'record')}, and none belongs to a case here. Give each the case's "id" or its "question", beside the "answer".`,
    )
  }
  const strays = rows.filter((row) => !used.has(row))
  const shared = found.flat().length - used.size
  const surplus = found.filter((records) => records.length > repeat).length
  return [
    strays[0] && `${plural(strays.length, 'record')} of ${file} matched no case, such as line ${strays[0].line}.`,
    shared > 0 &&
      `${plural(shared, 'case takes', 'cases take')} the same record of ${file} as another case with that question. Give each record its case's "id".`,
    surplus > 0 &&
      `${plural(surplus, 'case has', 'cases have')} more answers in ${file} than --repeat, and the first are used.`,
  ].filter((warning) => typeof warning === 'string')
}

// Which column of a file holds the agent's answers. The expected ones often stand beside them, under `answer`.

/** `actual_output`, `bot_reply`, `prediction`, `실제 답변`. A "model answer" is an expected one. */
const AGENTS_OWN =
  /^(?!model_answer$)(?:(?:actual|agent|model|generated|predicted|bot|chatbot|llm|ai|assistant|rag|system|app)_?(?:answer|response|output|reply)s?|actual(?:_?result)?|predictions?|generation|completion|(?:실제|생성된?|모델|에이전트|챗봇|봇|ai|llm)_?(?:답변|응답|출력|결과))$/
const EITHERS = /^(?:answer|response|outputs?|output_text|reply|답변|응답|출력)$/

/** Nothing where no column holds plain text, as in a file of transcripts. */
function answerColumn(file: string, rows: readonly Row[]): string | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number'
  const keys = [...new Set(rows.flatMap(({record}) => Object.keys(record)))]
  const own = keys.filter((key) => AGENTS_OWN.test(key))
  const columns =
    own.length > 0 ? own : keys.filter((key) => EITHERS.test(key) && rows.some(({record}) => isText(record[key])))
  const clash = rows.find(
    ({record}) => new Set(columns.map((key) => record[key]).filter((it) => it !== '' && isText(it))).size > 1,
  )
  if (!clash) return columns.length === 1 ? columns[0] : own[0]
  throw new InputError(
    'ambiguous_answers',
    `${file} has the columns ${columns.map((key) => `"${key}"`).join(' and ')}, which differ on line ${clash.line}, and either could hold the agent's answers. Rename the agent's column to "actual_output" and remove any other agent's, or name it as agent.response.answer in casemill.yaml.`,
  )
}
