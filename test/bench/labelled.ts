import fs from 'node:fs'
import {realData} from '../support/folders.js'

/** The rows of a set that people labelled; nothing where the data is absent. */
export function labelledRows(name) {
  const file = realData(`labelled/${name}.jsonl`)
  return (
    file &&
    fs
      .readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  )
}
