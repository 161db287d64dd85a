import path from 'node:path'
import {readSheets, type Sheet} from '../sheets/read.js'
import {requireRowCount, unreadableFile, type RecordFile, type RecordReader} from './rows.js'

/** Each row below a header, with its cells as text. A workbook's hidden sheets are not read. */
export const read: RecordReader = async (bytes, name, options) => {
  const all = await readSheets(bytes, path.extname(name), options).catch((error: unknown) => {
    throw unreadableFile(name, error)
  })
  const sheets = all.filter(({rows}) => rows.length > 0)
  const file: RecordFile = {rows: [], unreadable: [], encoding: all[0]?.encoding}
  for (const sheet of sheets) {
    const where = sheets.length > 1 ? {sheet: sheet.name} : {}
    if (sheet.hidden) file.unreadable.push({line: 1, sheet: sheet.name, reason: 'the sheet is hidden'})
    else takeRows(file, sheet, where)
    requireRowCount(file.rows.length, name)
  }
  return {...file, warnings: sheets.flatMap(({warning}) => warning ?? [])}
}

function takeRows(file: RecordFile, {header, rows, overflowLine}: Sheet, where: {sheet?: string}): void {
  const width = overflowLine ? header.findLastIndex((name, at) => name !== `column${at + 1}`) + 1 : header.length
  const names = header.slice(0, width)
  for (const {line, cells} of rows) {
    if (cells.slice(width).some((cell) => cell.trim())) {
      file.unreadable.push({
        line,
        reason: 'it has more cells than the header; put text that holds the separator in quotes',
      })
    } else if (!names.every((name, at) => name === cells[at]?.trim())) {
      file.rows.push({line, ...where, record: Object.fromEntries(names.map((name, at) => [name, cells[at]]))})
    }
  }
}
