import path from 'node:path'
import {readToolFile} from '../../src/sources/tools/read.js'
import {folderWith} from './folders.js'

/** A function in OpenAI's format. A parameter given as text is a required string with that description. */
export function aFunction(name, description, properties = {}, required = Object.keys(properties)) {
  const entries = Object.entries(properties).map(([key, it]) => [
    key,
    typeof it === 'string' ? {type: 'string', description: it} : it,
  ])
  return {
    type: 'function',
    function: {name, description, parameters: {type: 'object', properties: Object.fromEntries(entries), required}},
  }
}

/** The tools in a file of this content, which is written as JSON unless it is text or bytes already. */
export function toolsIn(content, uri = 'tools.json', source = {}) {
  const isWritten = typeof content === 'string' || Buffer.isBuffer(content)
  const folder = folderWith({[uri]: isWritten ? content : JSON.stringify(content)})
  return readToolFile({uri, file: path.join(folder, uri)}, {path: uri, ...source})
}
