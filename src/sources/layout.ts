import type {Block} from '../formats/blocks.js'
import {normalized, oneLine, printable} from '../text/printable.js'
import {splitSentences, type Span} from '../text/sentences.js'
import type {Sentence} from './document.js'

/** A block, with where it stands in the document's text. */
export interface LaidBlock extends Span {
  block: Block
  sentences: Sentence[]
}

const PARAGRAPH_MARKER = /^([①-⑳]) ?/
// Statutes end a paragraph with the dates of its amendments.
const AMENDMENT_NOTE = / ?[<[](?:개정|신설|전문개정|본조신설|제목개정|시행일|종전)[^<>[\]]*[>\]]$/

/** Writes blocks out as light Markdown, which is the text that quotes and offsets refer to. */
export function layOut(blocks: readonly Block[]): {text: string; laid: LaidBlock[]} {
  let text = ''
  const laid: LaidBlock[] = []
  for (const block of blocks.map(cleaned)) {
    if (block.kind === 'table' ? block.rows.length === 0 : !block.text) continue
    const previous = laid.at(-1)?.block
    if (previous) text += previous.kind === 'item' && block.kind === 'item' ? '\n' : '\n\n'
    const start = text.length
    const written = write(block, start, laid.length)
    text += written.text
    laid.push({block, start, end: text.length, sentences: written.sentences})
  }
  return {text, laid}
}

function cleaned(block: Block): Block {
  const clean = (text: string): string => normalized(printable(text).replace(/[\u00ad\u200b]/g, ''))
  if (block.kind === 'table') return {...block, rows: block.rows.map((row) => row.map((cell) => oneLine(clean(cell))))}
  return {...block, text: block.kind === 'code' ? clean(block.text) : oneLine(clean(block.text))}
}

function write(block: Block, start: number, index: number): {text: string; sentences: Sentence[]} {
  switch (block.kind) {
    case 'heading':
      return {text: `${'#'.repeat(block.level)} ${block.text}`, sentences: []}
    case 'code':
      return {text: `\`\`\`\n${block.text}\n\`\`\``, sentences: []}
    case 'table':
      return writeTable(block.rows, start, index)
    case 'item': {
      const {marker, depth} = block
      const lead = `${'  '.repeat(depth)}${marker} `
      return {
        text: lead + block.text,
        sentences: sentencesOf(block.text, start + lead.length, {kind: 'item', block: index, marker, depth}),
      }
    }
    case 'paragraph': {
      const [lead = '', marker] = PARAGRAPH_MARKER.exec(block.text) ?? []
      const body = block.text.slice(lead.length)
      return {
        text: block.text,
        sentences: sentencesOf(body, start + lead.length, {kind: 'prose', block: index, marker}),
      }
    }
  }
}

function sentencesOf(text: string, offset: number, shared: Omit<Sentence, keyof Span | 'text'>): Sentence[] {
  return splitSentences(text.replace(AMENDMENT_NOTE, '')).map(({start, end}) => ({
    start: offset + start,
    end: offset + end,
    text: text.slice(start, end),
    ...shared,
  }))
}

function writeTable(
  [head = [], ...rows]: string[][],
  start: number,
  block: number,
): {text: string; sentences: Sentence[]} {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  const header = {cells: head, start, end: start + line(head).length}
  if (rows.length === 0)
    return {text: line(head), sentences: [{...header, cells: undefined, text: line(head), kind: 'prose', block}]}

  let text = `${line(head)}\n${line(head.map(() => '---'))}`
  const sentences = rows.map((cells): Sentence => {
    const row = line(cells)
    text += `\n${row}`
    return {
      start: start + text.length - row.length,
      end: start + text.length,
      text: row,
      kind: 'row',
      block,
      cells,
      header,
    }
  })
  return {text, sentences}
}
