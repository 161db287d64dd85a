// One question for each short cell, named by its column and its row's first cell.
import type {Passage, Sentence} from '../../../../sources/document.js'
import type {Proposal} from '../../proposal.js'
import {standsAlone} from '../context.js'
import type {LayoutRule} from '../rule.js'
import type {Say, Wording} from '../wording.js'
import {capitalised, inSentenceCase, uncapitalised, wordsOf} from '../words.js'

const EMPTY_CELL = /^(?:[-–—?x✓✔]*|n\/?a|tbd|see .*)$/i
const NOT_AN_ATTRIBUTE =
  /^(?:notes?|comments?|remarks?|links?|examples?|details|no|id|what|who|when|how|why|where)\b|[^\p{L} /-]/iu

export const tables: LayoutRule = (passage, say) =>
  passage.sentences.flatMap((sentence) => {
    const [key = '', ...values] = sentence.cells ?? []
    if (!/\p{L}/u.test(key) || wordsOf(key).length > 6) return []
    return values.flatMap((value, at) => ask(sentence, key, sentence.header?.cells[at + 1] ?? '', value, passage, say))
  })

function ask(
  sentence: Sentence,
  key: string,
  header: string,
  value: string,
  {document}: Passage,
  say: Say,
): Proposal[] {
  const name = header.replace(/ ?\([^()]*\)/g, '')
  if (!name || NOT_AN_ATTRIBUTE.test(name) || wordsOf(name).length > 5) return []
  if (EMPTY_CELL.test(value) || wordsOf(value).length > 25) return []
  const column = inSentenceCase(name, document.text)
  const row = uncapitalised(key, document.text).replace(/^(?!the )(.+ (?:plan|tier|package))$/i, 'the $1')
  const [wording, vagueWording] = wordingsFor(column)
  const question = say(wording, {column, row})
  if (!standsAlone(question)) return []
  return [
    {
      category: 'factual',
      rule: 'table',
      question,
      answer: `${capitalised(header)} for ${row}: ${value.replace(/\.$/, '')}.`,
      facts: [value],
      evidence: [sentence],
      confidence: /\d/.test(value) ? 0.82 : 0.68,
      reading: vagueWording && /\d/.test(value) ? {vague: say(vagueWording, {column}), label: row} : undefined,
    },
  ]
}

function wordingsFor(column: string): [Wording, Wording?] {
  if (/ed by$/.test(column)) return ['cell_person']
  return /^(?:days|hours|weeks|months|years|seats|users)\b/.test(column)
    ? ['cell_count', 'vague_cell_count']
    : ['cell', 'vague_cell']
}
