// Questions that the document asks and answers itself.
import type {Passage, Sentence} from '../../../../sources/document.js'
import type {Proposal} from '../../proposal.js'
import {withoutBrackets} from '../padding.js'
import {wordCount, type LayoutRule} from '../rule.js'
import {pointsElsewhere} from '../standalone.js'
import {answerFrom} from '../statement.js'
import {mentions, topicOf} from '../topic.js'
import type {Say} from '../wording.js'

const QUESTION_LABEL = /^(?:\[(?:Q|질문|문) ?\d*\]|(?:Q|질문|문) ?\d* ?[.:：)]|Q\d* )\s*/i
const ANSWER_LABEL = /^(?:\[(?:A|답변|답) ?\d*\]|(?:A|답변|답) ?\d* ?[.:：)])\s*/i
const INLINE_ANSWER = / (?=(?:A|답변|답) ?\d* ?[.:：)])/
const ASKS = /[?？]$|(?:나요|까요|[인한은는]가요|습니까|합니까|입니까)\.?$/
const LONGEST_ANSWER = 8

interface Pair {
  question: string
  evidence: Sentence[]
}

function unlabelled(question: string): string {
  return question.replace(/^\d+[.)] /, '').replace(QUESTION_LABEL, '')
}

function isQuestion(text: string): boolean {
  return ASKS.test(text) || QUESTION_LABEL.test(text)
}

/** Whether only a label, or nothing, stands before a sentence on its line. */
function opensLine({document}: Passage, {start}: Sentence, previous?: Sentence): boolean {
  return !previous || document.text.slice(previous.end, start).includes('\n') || !unlabelled(previous.text)
}

function pairsIn(passage: Passage): Pair[] {
  const heading = passage.headings.at(-1) ?? passage.document.title
  const opensSection = passage.document.passages.find(({headings}) => headings === passage.headings) === passage
  const pairs: Pair[] = opensSection && isQuestion(heading) ? [{question: unlabelled(heading), evidence: []}] : []
  for (const [index, sentence] of passage.sentences.entries()) {
    const {text, kind} = sentence
    const open = pairs.at(-1)
    const awaitsQuestion = open?.evidence.length === 0 && (!open.question || ASKS.test(text))
    if (kind === 'row') continue
    if (
      QUESTION_LABEL.test(text) ||
      (!awaitsQuestion && ASKS.test(text) && opensLine(passage, sentence, passage.sentences[index - 1]))
    ) {
      const [question = '', answer] = unlabelled(text).split(INLINE_ANSWER)
      pairs.push({question, evidence: answer ? [sentence] : []})
    } else if (open && awaitsQuestion) open.question = `${open.question} ${text}`.trim()
    else open?.evidence.push(sentence)
  }
  return pairs
}

function answerPart(sentence: Sentence): Sentence {
  const text = QUESTION_LABEL.test(sentence.text) ? sentence.text.split(INLINE_ANSWER).at(-1) : sentence.text
  return {...sentence, text: text?.replace(ANSWER_LABEL, '') ?? ''}
}

function propose({question, evidence}: Pair, passage: Passage, say: Say): Proposal[] {
  const said = evidence.map(answerPart).filter(({text}) => text)
  const facts = said
    .map(({text}) => withoutBrackets(text).replace(/^(?:네|예|아니요|아니오|아뇨)[,.] ?|\.$/g, ''))
    .filter((fact) => fact && !/(?:다음|아래).*같|:$/.test(fact))
  if (!question || facts.length === 0 || said.length > LONGEST_ANSWER || pointsElsewhere(question)) return []
  const answer = answerFrom(said)
  const topic = wordCount(question) < 3 ? topicOf(passage) : undefined
  return [
    {
      category: /어떻게 (?!되)|방법|절차/.test(question) ? 'procedure' : 'factual',
      rule: 'faq',
      question:
        topic && !mentions(question, topic) && !/faq|질문|^\w*\d+$/i.test(topic)
          ? say('about', {topic, question})
          : question,
      answer,
      facts: facts.filter((fact, index) => index === 0 || (index === 1 && /\d/.test(fact))),
      evidence,
      // An essay under a rhetorical heading seldom opens with its answer.
      confidence: answer.length > 250 ? 0.6 : 0.95,
    },
  ]
}

export const faq: LayoutRule = (passage, say) => pairsIn(passage).flatMap((pair) => propose(pair, passage, say))
