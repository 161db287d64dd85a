import Papa from 'papaparse'
import {groupBy} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {decode} from '../decode.js'
import {isFilled, type Grid, type GridRow} from './grid.js'

// Of two that fit equally well, the earlier wins: a comma is likelier than the others to be part of a cell.
const SEPARATORS = ['\t', '; ', ';', '|', ', ', ',']
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i
/** Around a table that was copied from a chat. */
const CODE_FENCE = /^```\w*\n([^]*)\n```\s*$/
/** A wrong separator leaves the start of a quoted cell inside another: `Kim;"Seoul`, or ` "Seoul`. */
const LEFT_QUOTE = /^(?:[^"]*[,;|\t]| +)"/
const SAMPLE = {rows: 200, characters: 200_000}

export interface CsvOptions {
  encoding?: string
  /** The bytes are only the start of the file, so the last row may be cut short. */
  partial?: boolean
}

export function readCsv(bytes: Buffer, extension: string, options: CsvOptions): Grid {
  const decoded = bytes.length > 0 ? decode(bytes, options.encoding) : {text: '', encoding: options.encoding}
  const text = decoded.text.replace(SEPARATOR_LINE, '\n').replace(CODE_FENCE, '\n$1')
  const separator =
    SEPARATOR_LINE.exec(decoded.text)?.[1] ??
    guessSeparator(text, options.partial) ??
    (extension === '.tsv' ? '\t' : ',')
  let {rows, badQuote} = parse(text, separator)
  // Programs that write tabs often quote nothing, so that a cell may well start with a quotation mark.
  if (badQuote && separator === '\t' && !options.partial) ({rows, badQuote} = parse(text, separator, '\0'))
  if (options.partial && rows.pop()?.line === badQuote) badQuote = undefined
  if (badQuote) {
    throw new InputError(
      'bad_csv',
      `line ${badQuote} opens a quotation mark that doesn't close at the cell's end; close it, and double those inside the cell`,
    )
  }
  return {name: '', hidden: false, rows, spans: [], separator, encoding: decoded.encoding}
}

function parse(text: string, delimiter: string, quoteChar = '"'): {rows: GridRow[]; badQuote?: number} {
  const rows: GridRow[] = []
  let line = 1
  let badQuote: number | undefined
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({data: cells, errors}) {
      if (errors.length > 0) badQuote ??= line
      if (cells.some(isFilled)) rows.push({line, cells})
      line++
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1
    },
  })
  return {rows, badQuote}
}

interface SeparatorFit {
  separator: string
  width: number
  header: string[]
  /** Every row, the first too, has that width. */
  isExact: boolean
  score: number
}

/** The separator that gives the most rows one width. papaparse's own guess is led astray by titles and decimal commas. */
function guessSeparator(text: string, isPartial = false): string | undefined {
  const sample = text.slice(0, SAMPLE.characters)
  const [best, ...others] = SEPARATORS.flatMap((it) => fitOf(sample, it, isPartial || sample !== text)).sort(
    (a, b) =>
      Number(b.isExact) - Number(a.isExact) ||
      b.score - a.score ||
      Number(b.separator[0] === a.separator[0]) * (b.width - a.width),
  )
  // A comma that belongs to a column's name has a space or a digit after it.
  const commas = others.find(({separator, isExact}) => separator === ',' && isExact)
  if (commas && best && /^[;|]/.test(best.separator) && best.header.some((name) => /,[^\s\d,]/.test(name))) {
    const mark = best.separator.trim()
    throw new InputError(
      'bad_csv',
      `its rows split evenly at both "${mark}" and ","; name the separator in a first line, sep=${mark} or sep=,`,
    )
  }
  return best?.separator
}

/** Rows count as shares, because a wrong separator misses the quotation marks and so makes rows of a cell's lines. */
function fitOf(sample: string, separator: string, isCut: boolean): SeparatorFit[] {
  const parsed = parse(sample, separator)
  const rows = parsed.rows.slice(0, isCut && parsed.rows.length > 1 ? -1 : undefined).slice(0, SAMPLE.rows)
  const split = rows.filter(({cells}) => cells.length > 1)
  const [commonest] = [...groupBy(split, ({cells}) => cells.length)].sort(([, a], [, b]) => b.length - a.length)
  // A header is split too, and a list of sentences has only some commas.
  if (!commonest || (split[0] !== rows[0] && split.length < rows.length / 2)) return []
  const [width, even] = commonest
  const hasBadQuote = (parsed.badQuote ?? Infinity) <= (rows.at(-1)?.line ?? 0)
  const leavingQuotes = rows.filter(({cells}) => cells.some((cell) => LEFT_QUOTE.test(cell)))
  const isExact = even.length === rows.length && !hasBadQuote && leavingQuotes[0] !== rows[0]
  // A file with tabs may quote nothing.
  const penalty = hasBadQuote && separator !== '\t' ? 0.5 : 0
  const score = (split.length + even.length - leavingQuotes.length) / rows.length - penalty
  return [{separator, width, header: even[0]?.cells ?? [], isExact, score}]
}
