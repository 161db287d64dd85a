// Selecting the sentences that a case quotes, from a search of the sources or from a whole document.
import {documentView, passageView, type Library} from '../../review/library.js'
import type {QuoteChoice} from '../../review/protocol.js'
import type {PassageView} from '../../review/query-protocol.js'
import {isQuoted, toggled} from '../../review/quote-choices.js'
import type {Labels} from '../../workspace/labels.js'
import {around, Menu, prompt, type Dialog, type Next} from './dialogs.js'
import type {KeyPress} from './keys.js'
import {span, wrap, type ScreenLine} from './lines.js'

const PASSAGES_FOUND = 20
const PAGE = 8

interface Row {
  text: string
  /** Opens a passage, and says where it is. */
  isPlace?: boolean
  uri?: string
  quote?: QuoteChoice
}

export class EvidencePicker implements Dialog {
  readonly typing = false
  readonly tall = true
  readonly hints: Dialog['hints'] = [
    ['↑↓', 'hint.move'],
    ['Space', 'hint.select'],
    ['/', 'hint.search'],
    ['o', 'hint.document'],
    ['Enter', 'hint.ok'],
  ]
  back: Dialog | undefined
  private rows: Row[] = []
  private index = 0

  constructor(
    private readonly library: Library,
    private readonly labels: Labels,
    private chosen: QuoteChoice[],
    question: string,
    private readonly submit: (evidence: QuoteChoice[]) => Next,
  ) {
    this.search(question)
  }

  get title(): string {
    return this.labels.text('title.evidence', {count: this.chosen.length})
  }

  lines(width: number, height: number): ScreenLine[] {
    // Only the rows that may be seen are wrapped, however long the document is.
    const near = around(this.rows, this.index, height * 2).map((row) => this.linesOf(row, width))
    const first = near.findIndex((lines) => lines[0]?.[0]?.text.startsWith('❯'))
    return around(near.flat(), near.slice(0, Math.max(first, 0)).flat().length, height)
  }

  press({name}: KeyPress): Next {
    const {quote, uri} = this.rows[this.index] ?? {}
    if (name === 'enter') return this.submit(this.chosen)
    if (name === '/') return this.returning(prompt(this.labels.text('title.sources'), (words) => this.find(words)))
    if (name === ' ' && quote) this.chosen = toggled(this.chosen, quote)
    if (name === 'o') return uri ? this.read(uri, quote) : this.find('')
    const step = {up: -1, k: -1, down: 1, j: 1, pageup: -PAGE, pagedown: PAGE}[name] ?? 0
    this.index = Math.max(Math.min(this.index + step, this.rows.length - 1), 0)
    if (this.rows[this.index]?.isPlace) this.index += step < 0 && this.index > 0 ? -1 : 1
    return this
  }

  private find(words: string): Dialog {
    if (words) return this.search(words)
    const documents = this.library.documents.map(({uri}) => ({label: uri, pick: () => this.read(uri)}))
    return this.returning(new Menu(this.labels.text('title.documents'), documents))
  }

  /** What is selected comes first, so that a quote which no document holds any more can be taken out. */
  private search(words: string): this {
    const found = this.library.search(words, PASSAGES_FOUND).flatMap((passage) => rowsOf(passageView(passage)))
    const own = this.chosen.map((quote) => ({text: quote.text, uri: quote.uri, quote}))
    const heading = own.length > 0 ? [{text: this.labels.name('field', 'evidence'), isPlace: true}] : []
    this.rows = [...heading, ...own, ...(found.length > 0 ? found : [{text: this.labels.text('done.not_found')}])]
    this.index = Math.max(
      this.rows.findIndex((row) => row.quote),
      0,
    )
    return this
  }

  private read(uri: string, at?: QuoteChoice): this {
    const rows = documentView(this.library, uri).passages.flatMap(rowsOf)
    this.rows = rows.filter((row, index) => !row.isPlace || index === 0)
    this.index = Math.max(
      this.rows.findIndex(({quote}) => quote && (!at || isQuoted([at], quote))),
      0,
    )
    return this
  }

  private returning(dialog: Dialog): Dialog {
    return Object.assign(dialog, {back: this})
  }

  private linesOf(row: Row, width: number): ScreenLine[] {
    const {text, quote, isPlace} = row
    if (isPlace) return wrap([span(text, 'accent')], width)
    const isOn = quote && isQuoted(this.chosen, quote)
    const lead = [
      span(row === this.rows[this.index] ? '❯ ' : '  ', 'accent'),
      span(quote ? `[${isOn ? 'x' : ' '}] ` : '    '),
    ]
    return wrap([span(text, isOn ? 'quote' : quote ? 'plain' : 'faint')], width, lead)
  }
}

/** Between sentences there are headings and code, which are shown, and list markers, which aren't. */
function rowsOf({uri, locator, pieces}: PassageView): Row[] {
  const rows = pieces.flatMap(({text, quote}) =>
    quote
      ? {text, uri, quote}
      : text.split('\n').flatMap((line) => (/\p{L}.*\p{L}/u.test(line) ? {text: line.trim(), uri} : [])),
  )
  return rows.length > 0 ? [{text: `${uri} › ${locator}`, isPlace: true}, ...rows] : []
}
