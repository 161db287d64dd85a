// The steps under a heading such as "연차 신청 방법".
import {unique} from '../../../../base/collections.js'
import type {Passage, Sentence} from '../../../../sources/document.js'
import type {LayoutRule} from '../rule.js'
import {answerFrom} from '../statement.js'
import {headingName, isArticle, isGeneric, topicOf} from '../topic.js'
import {itemFacts} from './lists.js'

const HOW = /(?:방법|절차|순서|단계|프로세스|하는 법)$/

export function stepsOf(passage: Passage): Sentence[] {
  if (isArticle(passage) || !HOW.test(headingName(passage.headings.at(-1) ?? passage.document.title))) return []
  const items = passage.sentences.filter(({kind}) => kind === 'item')
  const numbered = items.filter(({marker, depth}) => /\d/.test(marker ?? '') || depth)
  const firsts = new Set(
    numbered.filter(({marker, depth}) => !depth && /^\(?1\D/.test(marker ?? '')).map(({block}) => block),
  )
  return firsts.size === 1 ? numbered : []
}

export const steps: LayoutRule = (passage, say) => {
  const evidence = stepsOf(passage)
  const facts = itemFacts(evidence)
  if (facts.length === 0) return []
  const name = headingName(passage.headings.at(-1) ?? passage.document.title)
  const owner = isGeneric(name) ? topicOf(passage) : ''
  if (owner === undefined) return []
  const question = say('steps', {topic: unique(`${owner} ${name}`.split(' ')).join(' ')})
  return [
    {category: 'procedure', rule: 'steps', question, answer: answerFrom(evidence), facts, evidence, confidence: 0.92},
  ]
}
