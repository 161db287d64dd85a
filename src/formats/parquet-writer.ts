// parquetjs-lite writes sound files only when it is used as it is here. Never read with it.
import {DataType, type Field, type Schema} from 'apache-arrow'
import parquet, {type FieldDefinition} from 'parquetjs-lite'

const GROUP_ROWS = 4096
const GROUP_CHARACTERS = 16_000_000

/** The bytes of a Parquet file, a row group at a time. A map is given as a `Map`. */
export async function* parquetChunks(schema: Schema, rows: Iterable<object>): AsyncGenerator<Buffer> {
  const chunks: Buffer[] = []
  const layout = new parquet.ParquetSchema(definitionsOf(schema.fields))
  // Its page index counts rows wrongly, and more readers know the first kind of page.
  const options = {useDataPageV2: false, pageIndex: false}
  const envelope = new parquet.ParquetEnvelopeWriter(
    layout,
    (bytes) => void chunks.push(bytes),
    () => {},
    0,
    options,
  )
  const writer = new parquet.ParquetWriter(layoutForRows(schema), envelope, {})
  for (const [key, value] of schema.metadata) writer.setMetadata(key, value)

  const group = {characters: 0}
  for (const row of rows) {
    const record = recordOf(schema.fields, row, group)
    writer.setRowGroupSize(group.characters > GROUP_CHARACTERS ? 1 : GROUP_ROWS)
    await writer.appendRow(record)
    if (chunks.length > 0) group.characters = 0
    yield* chunks.splice(0)
  }
  await writer.close()
  yield* chunks
}

/** For each row, the library joins every field's path anew, and allocates for groups, which hold no values. */
function layoutForRows(schema: Schema): object {
  const {fields, fieldList} = new parquet.ParquetSchema(definitionsOf(schema.fields))
  for (const field of fieldList) field.path = String(field.path)
  return {fields, fieldList: fieldList.filter((field) => !field.isNested)}
}

function childrenOf(field: Field): Field[] {
  return (field.type as DataType).children
}

function definitionsOf(fields: readonly Field[]): Record<string, FieldDefinition> {
  return Object.fromEntries(fields.map((field) => [field.name, definitionOf(field)]))
}

function definitionOf(field: Field): FieldDefinition {
  const type = field.type as DataType
  const optional = field.nullable
  // It orders strings by UTF-16, so with statistics, a filter on an emoji would silently find no rows.
  const leaf = {optional, compression: 'SNAPPY', statistics: false} as const
  if (DataType.isUtf8(type)) return {...leaf, type: 'UTF8'}
  if (DataType.isBool(type)) return {...leaf, type: 'BOOLEAN'}
  if (DataType.isInt(type) && type.bitWidth === 32) return {...leaf, type: 'INT32'}
  if (DataType.isStruct(type)) return {optional, fields: definitionsOf(childrenOf(field))}
  const child = childrenOf(field)[0] as Field
  // Only the standard three levels keep a null list apart from an empty one.
  if (DataType.isList(type)) {
    return {type: 'LIST', optional, fields: {list: {repeated: true, fields: {element: definitionOf(child)}}}}
  }
  if (DataType.isMap(type)) {
    return {type: 'MAP', optional, fields: {key_value: {repeated: true, fields: definitionsOf(childrenOf(child))}}}
  }
  throw new TypeError(`Column ${field.name} has a type that can't be written to Parquet`)
}

function recordOf(fields: readonly Field[], row: object, group: {characters: number}): Record<string, unknown> {
  const record: Record<string, unknown> = {}
  for (const field of fields) record[field.name] = valueOf(field, (row as Record<string, unknown>)[field.name], group)
  return record
}

/** Checks each value, because the library would turn 1.9 into 1 and "false" into true. */
function valueOf(field: Field, value: unknown, group: {characters: number}): unknown {
  const type = field.type as DataType
  if (value === null || value === undefined) {
    if (field.nullable) return undefined
  } else if (typeof value === 'string') {
    group.characters += value.length
    if (DataType.isUtf8(type)) return value
  } else if (typeof value === 'number') {
    if (DataType.isInt(type) && (value | 0) === value) return value
  } else if (typeof value === 'boolean') {
    if (DataType.isBool(type)) return value
  } else if (Array.isArray(value)) {
    if (DataType.isList(type)) return {list: value.map((item) => ({element: valueOf(type.valueField, item, group)}))}
  } else if (value instanceof Map) {
    const pairs = Array.from(value as Map<unknown, unknown>, ([key, item]) => ({key, value: item}))
    if (DataType.isMap(type))
      return {key_value: pairs.map((pair) => valueOf(childrenOf(field)[0] as Field, pair, group))}
  } else if (DataType.isStruct(type)) return recordOf(childrenOf(field), value, group)
  throw new TypeError(`Column ${field.name} can't hold ${JSON.stringify(value)}`)
}
