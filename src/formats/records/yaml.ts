import {isNode, isSeq, LineCounter, parseDocument, visit, type Document} from 'yaml'
import {InputError, messageOf} from '../../base/errors.js'
import {plainValue, recordsIn, textOfFile, type RecordReader} from './rows.js'

const MAX_ALIAS_USES = 10_000

export const read: RecordReader = (bytes, name, options) => {
  const {text, encoding} = textOfFile(bytes, name, options)
  const lineCounter = new LineCounter()
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {lineCounter, merge: true, logLevel: 'silent'})
  const [error] = document.errors
  if (error) throw invalid(`${name}, line ${error.linePos?.[0].line ?? 1}`, error.message.replace(/ at line [^]*/, ''))

  const linesAt = (key?: string): number[] => {
    const list = key === undefined ? document.contents : document.get(key, true)
    const items = isSeq(list) ? list.items : []
    return items.map((item) => lineCounter.linePos((isNode(item) && item.range?.[0]) || 0).line)
  }
  return {...recordsIn(plainValue(valueOf(document, name), name), name, linesAt), encoding}
}

function valueOf(document: Document, name: string): unknown {
  try {
    visit(document, {
      Scalar(_key, node) {
        // As numbers, 007 and 1.50 would come back as other text.
        if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source
      },
    })
    return document.toJS({maxAliasCount: MAX_ALIAS_USES})
  } catch (error) {
    throw invalid(name, messageOf(error))
  }
}

function invalid(where: string, problem: string): InputError {
  return new InputError('bad_yaml', `${where}: ${problem}. Correct it and run again.`)
}
