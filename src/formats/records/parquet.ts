import {parquetRows} from '../parquet-reader.js'
import {plainValue, requireRowCount, rowsOf, type RecordReader} from './rows.js'

export const read: RecordReader = async (bytes, name) => {
  const records: unknown[] = []
  for await (const row of parquetRows(bytes, name)) requireRowCount(records.push(plainValue(row, name)), name)
  return rowsOf(records, name)
}
