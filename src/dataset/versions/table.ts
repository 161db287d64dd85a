// The one definition of the table. Arrow is slow to load, so import this file with `import()`.
import {Bool, Field, Int32, List, Map_, Schema, Struct, Utf8, type DataType} from 'apache-arrow'
import type {Chunks} from '../../formats/chunks.js'
import {parquetChunks} from '../../formats/parquet-writer.js'
import type {FrozenCase} from './frozen-case.js'
import {VERSION_FORMAT} from './manifest.js'
import {toRows, type TableRow} from './rows.js'

const required = <T extends DataType>(name: string, type: T): Field<T> => new Field(name, type, false)
const listOf = (type: DataType): List => new List(new Field('element', type, true))

const text = new Utf8()
const texts = listOf(text)
const pair = new Struct<{key: Utf8; value: Utf8}>([required('key', text), new Field('value', text, true)])
const quote = new Struct([new Field('doc_uri', text, true), new Field('content', text, true)])

const COLUMNS: Record<keyof TableRow, [type: DataType, nullable?: true]> = {
  request_id: [text],
  inputs: [text],
  expectations: [text],
  tags: [new Map_(required('entries', pair))],
  request: [text],
  category: [text],
  language: [text],
  behavior: [text],
  expected_response: [text, true],
  expected_facts: [texts, true],
  guidelines: [texts, true],
  expected_tools: [texts, true],
  expected_sql_contains: [texts, true],
  expected_response_contains: [texts, true],
  expected_retrieved_context: [listOf(quote), true],
  max_steps: [new Int32(), true],
  reviewed: [new Bool()],
  case: [text],
}

export const TABLE_SCHEMA = new Schema(
  Object.entries(COLUMNS).map(([name, [type, nullable = false]]) => new Field(name, type, nullable)),
  new Map([['casemill.format', String(VERSION_FORMAT)]]),
)

export function parquetTable(cases: Iterable<FrozenCase>): Chunks {
  return parquetChunks(TABLE_SCHEMA, toRows(cases))
}
