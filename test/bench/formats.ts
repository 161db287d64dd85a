// Reads the real sample files and compares them with their expected text: npx tsx test/bench/formats.ts
import fs from 'node:fs'
import {readAs} from '../support/office-files.js'
import {bodyOf, recall, sampleFiles, TWO_COLUMNS} from './format-recall.js'

const percent = ({found, exact}) => `${(found * 100).toFixed(1)}% (exact ${(exact * 100).toFixed(1)}%)`

if (sampleFiles().length === 0) throw new Error('Set REAL_DATA to a folder that holds formats/ and formats-expected/.')
for (const {name, file, expected} of sampleFiles()) {
  try {
    const {text} = await readAs(name, fs.readFileSync(file))
    const figures = [`${text.length} characters`]
    if (expected) figures.push(`words ${percent(recall(bodyOf(expected, name), text, 1))}`)
    if (TWO_COLUMNS.includes(name)) figures.push(`trigrams ${percent(recall(bodyOf(expected, name), text, 3))}`)
    console.log(`${name}: ${figures.join(', ')}`)
  } catch (error) {
    console.log(`${name}: skipped because ${error.message}`)
  }
}
