// What helps a person to fill a sheet in, and write-excel-file leaves to its users: drop-downs, filters, hidden columns.
import type {Blob} from 'node:buffer'
import type {Stream} from 'node:stream'
import type {Feature} from 'write-excel-file/node'
import {
  getCellAddress,
  getOpeningTagMarkup,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
  sanitizeTextContent,
} from 'write-excel-file/utility'

const WORKSHEET = 'xl/worksheets/sheet{id}.xml'
const WORKBOOK = 'xl/workbook.xml'
const LAST_ROW = 1_048_575
/** Excel calls a workbook damaged if a drop-down's list is longer. */
const MAX_LIST_CHARACTERS = 255

export interface ColumnAids {
  /** Offered in a drop-down. */
  choices?: readonly string[]
  /** Whether other text is refused. */
  strict?: boolean
  hidden?: boolean
}

export interface SheetAids {
  name: string
  columns: readonly ColumnAids[]
  /** How many rows below the header the sort and filter buttons work on. Without it there are none. */
  filtered?: number
}

export function aidsFeature(sheets: readonly SheetAids[]): Feature<Stream | Buffer | Blob> {
  return {
    files: {
      transform: {
        [WORKSHEET]: {
          transform(xml, _options, {sheetIndex}) {
            const sheet = sheets[sheetIndex]
            return sheet ? [filterOf(sheet), dropDownsOf(sheet)].reduce(inWorksheet, xml) : xml
          },
          transformElementAttributes: (tag, attributes, index, _options, {sheetIndex}) =>
            tag === 'col' && sheets[sheetIndex]?.columns[index ?? -1]?.hidden ? {...attributes, hidden: 1} : attributes,
        },
        [WORKBOOK]: {
          transform: (xml) => insert(xml.replace('<definedNames/>', ''), filterNamesOf(sheets), WORKBOOK, 'workbook'),
        },
      },
    },
  }
}

function inWorksheet(xml: string, element: string): string {
  return insert(xml, element, WORKSHEET, 'worksheet')
}

function insert(xml: string, element: string, file: typeof WORKSHEET | typeof WORKBOOK, parent: string): string {
  if (!element) return xml
  return insertElementMarkupAccordingToOrderOfSiblings(xml, element, getOrderOfSiblings(file, parent) ?? [], parent)
}

function filterRange({columns, filtered}: SheetAids): string | undefined {
  return filtered === undefined ? undefined : `A1:${getCellAddress(filtered, columns.length - 1)}`
}

function filterOf(sheet: SheetAids): string {
  const range = filterRange(sheet)
  return range ? `<autoFilter ref="${range}"/>` : ''
}

/** Excel sorts a filtered range only if the workbook also names it. */
function filterNamesOf(sheets: readonly SheetAids[]): string {
  const names = sheets.flatMap((sheet, index) => {
    const range = filterRange(sheet)?.replace(/[A-Z]+|\d+/g, '$$$&')
    const target = sanitizeTextContent(`'${sheet.name.replaceAll("'", "''")}'!${range}`)
    return range
      ? `<definedName name="_xlnm._FilterDatabase" localSheetId="${index}" hidden="1">${target}</definedName>`
      : []
  })
  return names.length > 0 ? `<definedNames>${names.join('')}</definedNames>` : ''
}

function dropDownsOf({columns}: SheetAids): string {
  const rules = columns.flatMap(({choices = [], strict}, index) => {
    const list = choices.map((choice) => choice.replace(/[",]/g, ' ')).join(',')
    if (!list || list.length > MAX_LIST_CHARACTERS) return []
    const sqref = `${getCellAddress(1, index)}:${getCellAddress(LAST_ROW, index)}`
    const tag = getOpeningTagMarkup('dataValidation', {
      type: 'list',
      allowBlank: 1,
      showErrorMessage: strict ? 1 : 0,
      sqref,
    })
    return `${tag}<formula1>"${sanitizeTextContent(list)}"</formula1></dataValidation>`
  })
  return rules.length > 0 ? `<dataValidations count="${rules.length}">${rules.join('')}</dataValidations>` : ''
}
