import {DataType, tableFromIPC, type Field, type MapRow, type StructRow, type Vector} from 'apache-arrow'
import {InputError, messageOf} from '../../base/errors.js'
import {plainValue, requireRowCount, rowsOf, type RecordReader} from './rows.js'

/** An Arrow IPC file or stream, which is also what Feather and Hugging Face datasets write. */
export const read: RecordReader = (bytes, name) => {
  try {
    const table = tableFromIPC(bytes)
    const {fields} = table.schema
    if (fields.length === 0) throw new Error('it has no columns')
    requireRowCount(table.numRows, name)
    const records = Array.from(table, (row) => plainValue(structOf(row as StructRow, fields), name))
    return rowsOf(records, name)
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(
      'bad_arrow',
      `${name} can't be read as Arrow (${messageOf(error)}). Check that it is whole and uncompressed, or save it as Parquet.`,
    )
  }
}

function structOf(row: StructRow, fields: Field[]): object {
  const values: unknown[] = row.toArray()
  return Object.fromEntries(fields.map(({name, type}, index) => [name, valueOf(values[index], type as DataType)]))
}

function valueOf(value: unknown, type: DataType): unknown {
  if (value === null || value === undefined) return null
  if (DataType.isStruct(type)) return structOf(value as StructRow, type.children)
  if (DataType.isTimestamp(type) || DataType.isDate(type)) return new Date(Number(value))
  if (DataType.isList(type)) return Array.from(value as Vector, (item) => valueOf(item, type.valueType as DataType))
  if (!DataType.isMap(type)) return value
  const entries = Array.from(value as MapRow, ([key, item]): unknown[] => [
    key,
    valueOf(item, type.valueType as DataType),
  ])
  return Object.fromEntries(entries) as object
}
