// The only file that calls pdf.js: from bytes to positioned text and lines.
import {setImmediate} from 'node:timers/promises'
import {fileURLToPath} from 'node:url'
import {getDocumentProxy, getResolvedPDFJS} from 'unpdf'
import {messageOf} from '../../base/errors.js'
import {damaged, drmProtected, passwordProtected} from '../container.js'
import {requirePageCount} from '../pages.js'
import {readDrawing, transformed, type Matrix} from './drawing.js'
import type {Page, Run} from './geometry.js'

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
type PdfPage = Awaited<ReturnType<Pdf['getPage']>>

interface TextItem {
  str: string
  transform: number[]
  width: number
  fontName: string
}

const OPTIONS = {
  // Without these maps, text in Korean fonts that aren't embedded vanishes with no error.
  cMapUrl: `${fileURLToPath(new URL('../../../vendor/cmaps', import.meta.url))}/`,
  cMapPacked: true,
  maxImageSize: 0,
  verbosity: 0,
}
const BOLD_FONT = /bold|black|heavy|demi|cmbx|sfbx|[-,]medi$|[a-z가-힣]E?B$/i
// Microsoft's rights management wraps the real file in a page that says so.
const RIGHTS_MANAGED = 'MicrosoftIRMServices'

// Node 20 lacks this method. Without it, pdf.js silently stops listing a page's operators at the first font.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length)
    },
  })
}

/** Every page, with `undefined` for one that is damaged. */
export async function loadPages(bytes: Buffer): Promise<(Page | undefined)[]> {
  if (bytes.includes(`/${RIGHTS_MANAGED}`)) throw drmProtected()
  const pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS).catch((error: unknown) => {
    if (error instanceof Error && error.name === 'PasswordException') throw passwordProtected()
    throw /encryption/i.test(messageOf(error)) ? drmProtected() : damaged(messageOf(error))
  })
  try {
    requirePageCount(pdf.numPages, 'page')
    const pages: (Page | undefined)[] = []
    for (let number = 1; number <= pdf.numPages; number += 1) {
      pages.push(
        await pdf
          .getPage(number)
          .then(readPage)
          .catch(() => undefined),
      )
    }
    return pages
  } finally {
    await pdf.loadingTask.destroy()
  }
}

async function readPage(page: PdfPage): Promise<Page> {
  const {OPS, AnnotationMode} = await getResolvedPDFJS()
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item).filter(({str}) => str.trim())
  const viewport = page.getViewport({scale: 1, rotation: uprightRotation(items)})
  const view = viewport.transform as Matrix
  const operators = await page.getOperatorList({annotationMode: AnnotationMode.DISABLE})
  const {rules, find} = readDrawing(operators, OPS, view)
  // Fonts are handed over a moment after the operators.
  await setImmediate()
  const isBold = (font: string): boolean =>
    page.commonObjs.has(font) && BOLD_FONT.test((page.commonObjs.get(font) as {name?: string}).name ?? '')
  const runs = items
    .map((item) => ({item, ...find(item.str), matrix: transformed(view, item.transform as Matrix)}))
    .filter(({item, matrix}) => !isWatermark(item, matrix))
    .map(({item, spaced = false, outlined = false, matrix: [a, b, c, d, left, y]}): Run => {
      const isUpright = Math.abs(b) < Math.abs(a)
      const size = Math.round(Math.abs(isUpright ? d : c) * 2) / 2 || 1
      return {
        text: item.str,
        left,
        right: left + (isUpright ? item.width : size),
        y,
        size,
        bold: outlined || isBold(item.fontName),
        spaced,
      }
    })
  page.cleanup()
  return {number: page.pageNumber, height: viewport.height, runs, ...rules}
}

/** The turn of the page that makes most of its text run from left to right. */
function uprightRotation(items: TextItem[]): number {
  const lengths = [0, 0, 0, 0]
  for (const {
    str,
    transform: [a = 1, b = 0],
  } of items) {
    const quarter = (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4
    lengths[quarter] = (lengths[quarter] ?? 0) + str.length
  }
  return lengths.indexOf(Math.max(...lengths)) * 90
}

/** "CONFIDENTIAL", across the page at a slant. */
function isWatermark({str}: TextItem, [a, b]: Matrix): boolean {
  const slope = Math.abs(b / a)
  return slope > 0.25 && slope < 4 && str.length < 100
}
