import {xlsxBytes} from '../../formats/xlsx-writer.js'
import type {Exporter} from './registry.js'
import {SHEET_COLUMNS, sheetRows} from './sheet.js'

export const write: Exporter = async function* (cases) {
  yield await xlsxBytes('cases', SHEET_COLUMNS, sheetRows(cases))
}
