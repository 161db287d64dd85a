// Which sections are new. Each `generate` leaves the marks of the sections that it saw, and none of their text.
import fs from 'node:fs'
import path from 'node:path'
import {groupBy} from '../../base/collections.js'
import {requireFormat} from '../../base/errors.js'
import {listFolder, writeWhole} from '../../base/files.js'
import {sha256} from '../../base/hash.js'
import type {Evidence} from '../../case/schema.js'
import {passageContext, type Document, type Passage} from '../../sources/document.js'
import {passagesQuoted} from '../../sources/evidence.js'
import type {WorkingSet} from '../working-set.js'

const FORMAT = 1

export interface NewSection {
  doc_uri: string
  locator: string
}

interface Section extends NewSection {
  passages: Passage[]
  /** Of its place and of its text. Either one makes it known, so neither an edit nor a move makes it new. */
  marks: string[]
}

/** The file is named by its content and never changed, so branches merge. */
export function recordSections(set: WorkingSet, documents: readonly Document[]): void {
  const known = knownMarks(set)
  const fresh = documents.flatMap(sectionsOf).flatMap(({marks}) => marks.filter((mark) => !known.has(mark)))
  if (fresh.length === 0) return
  const text = `${FORMAT}\n${fresh.join('\n')}\n`
  writeWhole(path.join(folderOf(set), `${markOf(text)}.txt`), text)
}

/** The sections that no `generate` has seen and none of `quotes` lies in. Before the first, nothing is new. */
export function newSections(
  set: WorkingSet,
  documents: readonly Document[],
  quotes: readonly Evidence[],
): NewSection[] {
  const known = knownMarks(set)
  if (known.size === 0) return []
  const quotesByUri = groupBy(quotes, ({doc_uri: uri}) => uri)
  return documents.flatMap((document) => {
    const unseen = sectionsOf(document).filter(({marks}) => !marks.some((mark) => known.has(mark)))
    if (unseen.length === 0) return []
    const covered = new Set(quotesByUri.get(document.uri)?.flatMap((quote) => passagesQuoted(quote, document)))
    return unseen
      .filter(({passages}) => !passages.some((it) => covered.has(it)))
      .map(({doc_uri, locator}) => ({doc_uri, locator}))
  })
}

function sectionsOf({uri, passages: all}: Document): Section[] {
  const askable = all.filter(({sentences}) => sentences.length > 0)
  return [...groupBy(askable, passageContext)].map(([locator, passages]) => {
    const place = [uri, ...(passages[0]?.headings ?? [])]
    const sentences = passages.flatMap((passage) => passage.sentences.map(({text}) => text))
    return {doc_uri: uri, locator, passages, marks: [place, sentences].map((lines) => markOf(lines.join('\n')))}
  })
}

function knownMarks(set: WorkingSet): Set<string> {
  const files = listFolder(folderOf(set)).filter((name) => name.endsWith('.txt'))
  return new Set(
    files.flatMap((name) => {
      const file = path.join(folderOf(set), name)
      const [format, ...marks] = fs.readFileSync(file, 'utf8').trim().split(/\s+/)
      requireFormat(Number(format), FORMAT, file)
      return marks
    }),
  )
}

function folderOf({folder}: WorkingSet): string {
  return path.join(folder, 'sections')
}

function markOf(text: string): string {
  return sha256(text).slice(0, 10)
}
