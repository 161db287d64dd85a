import {toRecord} from '../../dataset/versions/rows.js'
import {jsonLines} from '../../formats/chunks.js'
import type {Exporter} from './registry.js'

export const write: Exporter = (cases) => jsonLines(cases, toRecord)
