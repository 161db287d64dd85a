import {toRows} from '../../dataset/versions/rows.js'
import {TABLE_SCHEMA} from '../../dataset/versions/table.js'
import {arrowBytes} from '../../formats/arrow-writer.js'
import type {Exporter} from './registry.js'

export const write: Exporter = (cases) => [arrowBytes(TABLE_SCHEMA, toRows(cases))]
