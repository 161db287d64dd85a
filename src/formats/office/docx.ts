import type {Extracted} from '../blocks.js'
import {attribute, childAt, childrenOf, findAll, textOf, type Element} from '../markup.js'
import {onlyPictures} from '../pages.js'
import {markCover, styledDocument} from '../styled-document.js'
import {styledCell, tablePieces, type StyledCell} from '../styled-table.js'
import {joinedLook, paragraphLines, type Look, type Piece} from '../styled-text.js'
import {placeCells} from '../table-grid.js'
import {unzipXml} from '../zip.js'
import {isOn, valueAt, WordStyles} from './docx-styles.js'
import {mainPart, relatedPart} from './package.js'

const SYMBOLS = new Map([
  ['tab', ' '],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
])
// Tracked deletions, and the copy of a text box that is kept for older versions of Word.
const NOT_SHOWN = ['del', 'moveFrom', 'Fallback']

export async function readDocx(bytes: Buffer): Promise<Extracted> {
  const parts = await unzipXml(bytes, 'DOCX')
  const {root, relations} = mainPart(parts, 'document', 'word/document.xml')
  const related = (type: string): Element | undefined => relatedPart(parts, relations, type)
  const notes = [...childrenOf(related('footnotes')), ...childrenOf(related('endnotes'))]
  const reader = new WordReader(new WordStyles(related('styles'), related('numbering')), notes)

  const contents = shown(root, ['p', 'tbl'])
  const pieces = contents.map((element) => reader.read(element))
  const coverEnd = contents.findIndex(endsPage) + 1
  if (coverEnd < contents.length) markCover(pieces.slice(0, coverEnd).flat())
  const {title, blocks} = styledDocument(pieces.flat())
  if (blocks.length === 0 && findAll(root, ['drawing', 'pict']).length > 0) throw onlyPictures()
  const embedded = findAll(root, ['altChunk', 'chart', 'relIds', 'OLEObject']).length
  return {
    title,
    blocks,
    warnings: embedded > 0 ? [`its charts, diagrams and embedded files (${embedded}) are not read`] : [],
  }
}

function shown(parent: Element | undefined, names: string[]): Element[] {
  return findAll(parent, [...names, ...NOT_SHOWN]).filter(({name}) => names.includes(name))
}

function endsPage(element: Element): boolean {
  return (
    findAll(element, (inner) => inner.name === 'sectPr' || (inner.name === 'br' && attribute(inner, 'type') === 'page'))
      .length > 0
  )
}

class WordReader {
  private readonly notes: Map<string, Element>

  constructor(
    private readonly styles: WordStyles,
    notes: Element[],
  ) {
    this.notes = new Map(notes.map((note) => [`${note.name}Reference ${attribute(note, 'id')}`, note]))
  }

  read(element: Element): Piece[] {
    return element.name === 'tbl' ? this.table(element) : this.paragraph(element)
  }

  private inside(parent: Element | undefined): Piece[] {
    return shown(parent, ['p', 'tbl']).flatMap((element) => this.read(element))
  }

  /** The paragraph, then the text boxes and notes that hang on it. */
  private paragraph(paragraph: Element): Piece[] {
    const runs = shown(paragraph, ['r']).filter((run) => !isOn(childAt(run, 'rPr', 'vanish')))
    const looks = runs.map((run): Look => ({text: runText(run), ...this.styles.look(run, paragraph)}))
    const isDeleted = runs.length === 0 && childAt(paragraph, 'pPr', 'rPr', 'del')
    if (isDeleted) return []
    const lines = paragraphLines({kind: 'styled', ...joinedLook(looks), ...this.styles.role(paragraph)})
    const attached = runs.flatMap((run) => shown(run, ['txbxContent', 'footnoteReference', 'endnoteReference']))
    return [...lines, ...attached.flatMap((element) => this.inside(this.takeNote(element) ?? element))]
  }

  /** Each note is read once, so that one which cites itself ends. */
  private takeNote(reference: Element): Element | undefined {
    const key = `${reference.name} ${attribute(reference, 'id')}`
    const note = this.notes.get(key)
    this.notes.delete(key)
    return note
  }

  private table(table: Element): Piece[] {
    const continuing = new Set<StyledCell>()
    const rows = shown(table, ['tr']).map((row) => {
      const skipped = Number(valueAt(row, 'trPr', 'gridBefore') ?? 0)
      const cells = shown(row, ['tc']).map((element) => {
        const cell = styledCell(this.inside(element), {columnSpan: Number(valueAt(element, 'tcPr', 'gridSpan'))})
        const merge = childAt(element, 'tcPr', 'vMerge')
        if (merge && attribute(merge, 'val') !== 'restart' && !cell.text) continuing.add(cell)
        return cell
      })
      return skipped > 0 ? [styledCell([], {columnSpan: skipped}), ...cells] : cells
    })
    const grid = placeCells(rows)
    grid.forEach((row, index) => {
      grid[index] = row.map((cell, column) => (cell && continuing.has(cell) ? grid[index - 1]?.[column] : cell))
    })
    return tablePieces(grid)
  }
}

function runText(run: Element): string {
  return childrenOf(run)
    .map((part) => (part.name === 't' ? textOf(part) : (SYMBOLS.get(part.name) ?? '')))
    .join('')
}
