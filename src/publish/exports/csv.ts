import {csvChunks} from '../../formats/csv-writer.js'
import type {Exporter} from './registry.js'
import {SHEET_COLUMNS, sheetRows} from './sheet.js'

export const write: Exporter = (cases) =>
  csvChunks(
    SHEET_COLUMNS.map(({title}) => title),
    sheetRows(cases),
  )
