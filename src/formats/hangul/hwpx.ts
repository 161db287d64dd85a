import type {Extracted} from '../blocks.js'
import {damaged, passwordProtected} from '../container.js'
import {childAt, childrenOf, findAll, parseXml, requireXml, type Element} from '../markup.js'
import {onlyPictures} from '../pages.js'
import {markCover, styledDocument} from '../styled-document.js'
import {styledCell, tablePieces, type StyledCell} from '../styled-table.js'
import {joinedLook, paragraphLines, SENTENCE_END, type Piece} from '../styled-text.js'
import {placeCells} from '../table-grid.js'
import {unzipXml} from '../zip.js'
import {HangulStyles} from './hwpx-styles.js'

const SECTION = /^Contents\/section\d+\.xml$/
// Running text, and remarks that are not printed.
const NOT_BODY = ['header', 'footer', 'hiddenComment', 'fieldBegin', 'secPr']
const SYMBOLS = new Map([
  ['tab', ' '],
  ['nbSpace', ' '],
  ['fwSpace', ' '],
  ['lineBreak', '\n'],
  ['hyphen', '-'],
])

export async function readHwpx(bytes: Buffer): Promise<Extracted> {
  const parts = await unzipXml(bytes, 'HWPX')
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data')) throw passwordProtected()
  const sections = [...parts.keys()]
    .filter((name) => SECTION.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', {numeric: true}))
    .map((name) => requireXml(parts, name))
  if (sections.length === 0) throw damaged('it has no sections')

  const styles = new HangulStyles(parseXml(parts, 'Contents/header.xml'))
  const paragraphs = sections.flatMap((section) => {
    const reader = new SectionReader(styles, findAll(section, ['secPr'])[0]?.attributes.outlineShapeIDRef)
    return childrenOf(section, 'p').map((paragraph, index) => ({
      opensPage: index === 0 || paragraph.attributes.pageBreak === '1',
      pieces: reader.paragraph(paragraph),
    }))
  })
  const coverEnd = paragraphs.findIndex(({opensPage}, index) => opensPage && index > 0)
  if (coverEnd > 0) markCover(paragraphs.slice(0, coverEnd).flatMap(({pieces}) => pieces))
  const {title, blocks} = styledDocument(paragraphs.flatMap(({pieces}) => pieces))
  if (blocks.length === 0 && sections.some((section) => findAll(section, ['pic']).length > 0)) throw onlyPictures()
  return {title, blocks}
}

class SectionReader {
  constructor(
    private readonly styles: HangulStyles,
    private readonly outlineId: string | undefined,
  ) {}

  /** The paragraph, then the tables, text boxes and notes that hang on it. */
  paragraph(paragraph: Element): Piece[] {
    const looks = childrenOf(paragraph, 'run').map((run) => ({text: runText(run), ...this.styles.look(run)}))
    const look = joinedLook(looks)
    const role = this.styles.role(paragraph, this.outlineId)
    // The outline numbers a rule's sentences as well as its headings.
    const level = SENTENCE_END.test(look.text.trim()) ? undefined : role.level
    return [...paragraphLines({kind: 'styled', ...look, ...role, level}), ...this.inside(paragraph)]
  }

  private inside(parent: Element | undefined): Piece[] {
    return findAll(parent, ['p', 'tbl', ...NOT_BODY]).flatMap((element) => {
      if (element.name === 'tbl') return this.table(element)
      return element.name === 'p' ? this.paragraph(element) : []
    })
  }

  private table(table: Element): Piece[] {
    const caption = this.inside(childAt(table, 'caption'))
    const rows = childrenOf(table, 'tr').map((row) => childrenOf(row, 'tc').map((cell) => this.cell(cell)))
    return [...caption, ...tablePieces(placeCells(rows))]
  }

  private cell(cell: Element): StyledCell {
    const {rowSpan, colSpan} = childAt(cell, 'cellSpan')?.attributes ?? {}
    return styledCell(this.inside(cell), {rowSpan: Number(rowSpan), columnSpan: Number(colSpan)})
  }
}

function runText(run: Element): string {
  return childrenOf(run, 't')
    .flatMap(({children}) => children)
    .map((node) => (typeof node === 'string' ? node : (SYMBOLS.get(node.name) ?? '')))
    .join('')
    .replaceAll(/\p{Co}/gu, '') // Hancom's own fonts draw ornaments there.
}
