// What a question's words have in common with a text.
import {tally} from '../../base/collections.js'
import type {Evidence} from '../../case/schema.js'
import {passageContext, passageText} from '../../sources/document.js'
import {contentWords, termCoverage} from '../../text/terms.js'
import type {Scene} from './scene.js'

/** A Korean verb's spoken ending. No document or description would use the word in that form. */
const SPOKEN_VERB = /(?:[요까죠데고면서지]|니다|[하되있없]는)$/
const MOSTLY = 0.5

/** The section that a quote stands in, with its headings; the quote alone if the sources no longer have it. */
export function sectionOf({doc_uri, locator, content}: Evidence, scene: Scene): string {
  const passages = scene.document(doc_uri)?.passages.filter((passage) => passage.locator === locator) ?? []
  return [content, locator ?? '', ...passages.flatMap((it) => [passageContext(it), passageText(it)])].join('\n')
}

/** The words that askers used and the text beside each question doesn't, the commonest first. */
export function unmatchedWords(asked: readonly {question: string; text: string}[], scene: Scene): string[] {
  const filler = new Set(scene.write('words.filler').split(/\s+/))
  const words = asked.flatMap(({question, text}) =>
    (question.toLowerCase().match(/\p{L}{2,}(?:['’-]\p{L}+)*/gu) ?? []).flatMap((word) => {
      const [stem] = contentWords(word)
      if (!stem || /['’]/.test(word) || SPOKEN_VERB.test(stem) || termCoverage(word, text) >= MOSTLY) return []
      const shown = /[가-힣]/.test(stem) ? stem : word
      return filler.has(shown) ? [] : shown
    }),
  )
  return Object.entries(tally(words))
    .sort(([, a], [, b]) => b - a)
    .map(([word]) => word)
}
