// How much of another parser's text for a file is found in ours.
import fs from 'node:fs'
import path from 'node:path'
import {realData} from '../support/folders.js'

export const TWO_COLUMNS = ['amt_handbook_sample.pdf', 'normal_4pages.pdf']

export function sampleFiles() {
  const folders = ['pdf', 'docx', 'pptx', 'html', 'hwp', 'hwpx'].flatMap((kind) => realData(`formats/${kind}`) ?? [])
  return folders.flatMap((folder) =>
    fs.readdirSync(folder).map((name) => {
      const expected = realData(`formats-expected/${name}.md`)
      return {name, file: path.join(folder, name), expected: expected && fs.readFileSync(expected, 'utf8')}
    }),
  )
}

/** Markdown without link targets, pictures, and what stands outside a web page's article. */
export function bodyOf(markdown, name) {
  const article = name.endsWith('.html') ? markdown.slice(Math.max(markdown.search(/^# /m), 0)) : markdown
  const isMenuEntry = (line) => /^\s*(?:[-*]|\d+\.) \[[^\]]*\]\(\S*\)\s*$/.test(line)
  return article
    .split('\n')
    .filter((line) => !isMenuEntry(line))
    .join('\n')
    .replaceAll(/<!--.*?-->|\]\((?:[^()\s]|\([^()\s]*\))*\)|&\w+;/g, ' ')
}

function wordsOf(text) {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
}

function gramsOf(text, length) {
  const words = wordsOf(text)
  return words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(' '))
}

/**
 * The share of expected runs of `length` words that are found. The expected Korean text has a space wherever a line
 * ended, even inside a word, so `found` lets Hangul differ in its spaces. `exact` doesn't.
 */
export function recall(expected, actual, length) {
  const wanted = gramsOf(expected, length)
  const present = new Set(gramsOf(actual, length))
  const unspaced = wordsOf(actual).join('')
  const share = (test) => wanted.filter(test).length / wanted.length
  return {
    exact: share((gram) => present.has(gram)),
    found: share((gram) => present.has(gram) || (/[가-힣]/.test(gram) && unspaced.includes(gram.replaceAll(' ', '')))),
  }
}
