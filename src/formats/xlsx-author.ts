import {strFromU8, unzipSync} from 'fflate'
import {DomUtils, parseDocument} from 'htmlparser2'

const PROPERTIES = 'docProps/core.xml'
const MAX_BYTES = 2 ** 16

/** The name of the person who last saved a workbook, where their program recorded it. */
export function lastSavedBy(workbook: Uint8Array): string | undefined {
  const files = unzipSync(workbook, {filter: ({name, originalSize}) => name === PROPERTIES && originalSize < MAX_BYTES})
  const properties = parseDocument(strFromU8(files[PROPERTIES] ?? new Uint8Array()), {xmlMode: true})
  return DomUtils.textContent(DomUtils.getElementsByTagName('cp:lastModifiedBy', properties)).trim() || undefined
}
