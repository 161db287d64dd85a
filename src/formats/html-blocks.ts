import {Parser} from 'htmlparser2'
import {oneLine} from '../text/printable.js'
import {MAX_NESTING, tooDeep, type Block} from './blocks.js'
import type {Element} from './markup.js'
import {placeCells, tableRows, type Cell} from './table-grid.js'
import {typedItem} from './typed-structure.js'

const HIDDEN = new Set(['script', 'style', 'template', 'head', 'svg', 'nav', 'del', 's'])
const BREAKS = new Set(
  'address article aside blockquote br caption dd details div dl dt figcaption figure footer header hr li main ol p pre section summary table td th tr ul h1 h2 h3 h4 h5 h6'.split(
    ' ',
  ),
)

interface List {
  /** The last item's number; absent in a bulleted list. */
  number?: number
}

/** Reads HTML, as Markdown converts to it, into blocks. */
export function htmlBlocks(html: string): Block[] {
  const reader = new BlockReader()
  new Parser(reader).end(html)
  return reader.blocks
}

/** The same, for a page that is already parsed. */
export function elementBlocks(root: Element): Block[] {
  const reader = new BlockReader()
  const visit = (node: Element | string): void => {
    if (typeof node === 'string') return reader.ontext(node)
    // Old pages leave hundreds of <font> tags open, which mean nothing here.
    const matters = BREAKS.has(node.name) || HIDDEN.has(node.name) || node.name === 'a'
    if (matters) reader.onopentag(node.name, node.attributes)
    node.children.forEach(visit)
    if (matters) reader.onclosetag(node.name)
  }
  visit(root)
  reader.onend()
  return reader.blocks
}

class BlockReader {
  readonly blocks: Block[] = []
  private readonly open: string[] = []
  private readonly lists: List[] = []
  private hiddenDepth = 0
  private tableDepth = 0
  private rows: Cell[][] = []
  private spans = {rowSpan: 1, columnSpan: 1}
  private marker: string | undefined
  private text = ''
  private unlinked = ''
  private links: string[] = []

  onopentag(name: string, attributes: Record<string, string>): void {
    if (BREAKS.has(name)) this.breakText(name)
    if (this.open.push(name) > MAX_NESTING) throw tooDeep()
    if (HIDDEN.has(name)) this.hiddenDepth += 1
    else if (name === 'a' && attributes.href) this.links.push(attributes.href)
    else if (name === 'table') this.tableDepth += 1
    else if (this.tableDepth > 0) this.openInTable(name, attributes)
    else if (name === 'ul') this.lists.push({})
    else if (name === 'ol') this.lists.push({number: (Number(attributes.start) || 1) - 1})
    else if (name === 'li') {
      const list = this.lists.at(-1)
      this.marker = list?.number === undefined ? '-' : `${(list.number += 1)}.`
    }
  }

  onclosetag(name: string): void {
    if (this.tableDepth === 1 && (name === 'td' || name === 'th')) {
      this.rows.at(-1)?.push({text: oneLine(this.take()), ...this.spans})
    } else if (BREAKS.has(name)) this.breakText(name)
    this.open.pop()
    if (HIDDEN.has(name)) this.hiddenDepth -= 1
    else if (name === 'table' && (this.tableDepth -= 1) === 0) this.closeTable()
    else if (this.tableDepth === 0 && (name === 'ul' || name === 'ol')) this.lists.pop()
    else if (name === 'li') this.marker = undefined
  }

  ontext(text: string): void {
    if (this.hiddenDepth > 0) return
    this.text += text
    if (!this.open.includes('a')) this.unlinked += text
  }

  onend(): void {
    this.flush()
  }

  private openInTable(name: string, attributes: Record<string, string>): void {
    if (this.tableDepth > 1) return
    if (name === 'tr' || (this.rows.length === 0 && (name === 'td' || name === 'th'))) this.rows.push([])
    if (name === 'td' || name === 'th')
      this.spans = {
        rowSpan: Number.parseInt(attributes.rowspan ?? ''),
        columnSpan: Number.parseInt(attributes.colspan ?? ''),
      }
  }

  private closeTable(): void {
    const rows = tableRows(placeCells(this.rows))
    if (rows.length > 0) this.blocks.push({kind: 'table', rows})
    this.rows = []
  }

  private breakText(name: string): void {
    if (name === 'br' && this.open.includes('pre')) this.text += this.open.at(-1) === 'br' ? '' : '\n'
    else if (this.open.includes('td') || this.open.includes('th')) this.text += ' '
    else this.flush()
  }

  private take(): string {
    const {text} = this
    this.text = this.unlinked = ''
    this.links = []
    return text
  }

  private flush(): void {
    const linked = this.links.length > 0 ? {links: this.links, linkOnly: !/\p{L}{2}/u.test(this.unlinked)} : {}
    const raw = this.take()
    const text = oneLine(raw)
    if (!text) return
    const heading = this.open.findLast((name) => /^h[1-6]$/.test(name))
    if (this.open.includes('pre')) this.blocks.push({kind: 'code', text: raw.trimEnd()})
    else if (heading)
      this.blocks.push({kind: 'heading', level: Number(heading[1]), text: text.replace(/ ?\{:? ?#[^{}]*\}$/, '')})
    else if (this.marker)
      this.blocks.push({kind: 'item', marker: this.marker, depth: Math.max(this.lists.length - 1, 0), text, ...linked})
    else this.blocks.push({...(typedItem(text) ?? {kind: 'paragraph', text}), ...linked})
    this.marker = undefined
  }
}
