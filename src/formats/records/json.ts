import path from 'node:path'
import {addTo} from '../../base/collections.js'
import {InputError, messageOf} from '../../base/errors.js'
import {recordsIn, requireNesting, requireRowCount, rowsOf, textOfFile} from './rows.js'
import type {RecordFile, RecordReader} from './rows.js'

/** One JSON document, or one a line. Tools write either under either file ending. */
export const read: RecordReader = (bytes, name, options) => {
  const {text, encoding} = textOfFile(bytes, name, options)
  const start = text.trimStart()
  const isLines =
    path.extname(name).toLowerCase() === '.json' ? /^\{.*\}\s*\n\{/.test(start) : !/^(?:\[|\{\s*\n)/.test(start)
  return {...(isLines || !start ? readLines(text, name) : readDocument(text, name)), encoding}
}

function readLines(text: string, name: string): RecordFile {
  const lines: number[] = []
  const items: unknown[] = []
  const broken: RecordFile['unreadable'] = []
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue
    requireRowCount(items.length + broken.length + 1, name)
    itemLines(line, `${name}, line ${index + 1},`)
    try {
      items.push(JSON.parse(line.trim()))
      lines.push(index + 1)
    } catch (error) {
      broken.push({line: index + 1, reason: `it is not JSON (${messageOf(error)})`})
    }
  }
  const {rows, unreadable} = rowsOf(items, name, lines)
  return {rows, unreadable: [...broken, ...unreadable].sort((a, b) => a.line - b.line)}
}

function readDocument(text: string, name: string): RecordFile {
  const lines = itemLines(text, name)
  let document: unknown
  try {
    document = JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const where = position ? `${name}, line ${text.slice(0, Number(position)).split('\n').length}` : name
    throw new InputError('bad_json', `${where}: it is not JSON (${messageOf(error)}). Correct it and run again.`)
  }
  return recordsIn(document, name, (key) => lines.get(key && JSON.stringify(key)) ?? [])
}

/**
 * The line on which each item starts, of the outermost list or of a list under an outermost key (in its quotes).
 * `JSON.parse` tells no lines, and sets no limit to nesting.
 */
export function itemLines(json: string, name: string): Map<string | undefined, number[]> {
  const lines = new Map<string | undefined, number[]>()
  const listDepth = json.trimStart().startsWith('[') ? 1 : 2
  let [line, depth, awaitsItem] = [1, 0, false]
  let key: string | undefined
  for (let at = 0; at < json.length; at++) {
    const character = json.charAt(at)
    if (character === '\n') line++
    if (character <= ' ') continue
    if (awaitsItem) addTo(lines, key, line)
    if (character === '"') {
      const end = closingQuote(json, at)
      if (depth < listDepth) key = json.slice(at, end + 1)
      at = end
    } else if (character === '[' || character === '{') requireNesting(++depth, name)
    else if (character === ']' || character === '}') depth--
    awaitsItem = depth === listDepth && (character === '[' || character === ',')
  }
  return lines
}

function closingQuote(json: string, opening: number): number {
  let at = opening + 1
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1
  return at
}
