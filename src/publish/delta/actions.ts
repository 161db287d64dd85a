// The lines of the commit that makes one version the whole of a Delta table.
import {randomUUID} from 'node:crypto'
import {DataType, type Field} from 'apache-arrow'
import {TABLE_FILE} from '../../dataset/versions/manifest.js'
import type {Version} from '../../dataset/versions/store.js'
import {TABLE_SCHEMA} from '../../dataset/versions/table.js'
import {tableFileName} from '../publish.js'
import {labelsOf} from '../stamp.js'
import {PROTOCOL, type DeltaLog} from './log.js'

/** By default, a week after a version is replaced VACUUM deletes it, and Spark refuses to travel to it. */
const FOR_GOOD = 'interval 36500 days'

export function commitActions(version: Version, log: DeltaLog): object[] {
  const now = Date.now()
  const {files, counts, message} = version.manifest
  const commitInfo = {
    timestamp: now,
    operation: 'WRITE',
    operationParameters: {mode: 'Overwrite'},
    engineInfo: 'casemill',
    userMetadata: JSON.stringify({...labelsOf(version), 'casemill.message': message}),
  }
  const add = {
    path: tableFileName(version),
    partitionValues: {},
    size: files[TABLE_FILE].bytes,
    modificationTime: now,
    dataChange: true,
    stats: JSON.stringify({numRecords: counts.rows}),
  }
  return [
    {commitInfo},
    ...(log.stamps.length === 0 ? [{protocol: PROTOCOL}, {metaData: newTable(now)}] : []),
    ...[...log.files].map((path) => ({remove: {path, deletionTimestamp: now, dataChange: true}})),
    {add},
  ]
}

function newTable(createdTime: number): object {
  return {
    id: randomUUID(),
    format: {provider: 'parquet', options: {}},
    schemaString: JSON.stringify(structOf(TABLE_SCHEMA.fields as Field<DataType>[])),
    partitionColumns: [],
    configuration: {'delta.deletedFileRetentionDuration': FOR_GOOD, 'delta.logRetentionDuration': FOR_GOOD},
    createdTime,
  }
}

function structOf(fields: Field<DataType>[]): object {
  return {
    type: 'struct',
    fields: fields.map(({name, type, nullable}) => ({name, type: deltaType(type), nullable, metadata: {}})),
  }
}

function deltaType(type: DataType): object | string {
  if (DataType.isUtf8(type)) return 'string'
  if (DataType.isBool(type)) return 'boolean'
  if (DataType.isInt(type) && type.bitWidth === 32) return 'integer'
  if (DataType.isStruct(type)) return structOf(type.children as Field<DataType>[])
  if (DataType.isList(type)) {
    return {type: 'array', elementType: deltaType(type.valueType as DataType), containsNull: true}
  }
  if (DataType.isMap(type)) {
    const [keyType, valueType] = ([type.keyType, type.valueType] as DataType[]).map(deltaType)
    return {type: 'map', keyType, valueType, valueContainsNull: true}
  }
  throw new Error(`The table has a column of Arrow type ${type.typeId}, which has no Delta type here`)
}
