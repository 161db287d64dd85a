import {
  makeData,
  RecordBatch,
  RecordBatchFileWriter,
  Struct,
  vectorFromArray,
  type Data,
  type DataType,
  type Schema,
} from 'apache-arrow'

const BATCH_ROWS = 1024

/** An Arrow IPC file, which Feather readers also open. A map is given as a `Map`. */
export function arrowBytes(schema: Schema, rows: Iterable<object>): Uint8Array {
  const writer = new RecordBatchFileWriter().reset(undefined, schema)
  const batch: object[] = []
  for (const row of rows) if (batch.push(row) === BATCH_ROWS) writer.write(recordBatch(schema, batch.splice(0)))
  if (batch.length > 0) writer.write(recordBatch(schema, batch))
  return writer.finish().toUint8Array(true)
}

function recordBatch(schema: Schema, rows: object[]): RecordBatch {
  const children = schema.fields.map((field) => {
    const values = rows.map((row) => (row as Record<string, unknown>)[field.name])
    return vectorFromArray(values, field.type as DataType).data[0] as Data
  })
  return new RecordBatch(schema, makeData({type: new Struct(schema.fields), length: rows.length, children}))
}
