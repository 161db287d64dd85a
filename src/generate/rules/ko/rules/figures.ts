// Amounts, deadlines, durations and ratios: the number gives way to 며칠, 얼마 or 몇 시간.
import type {Reading} from '../../proposal.js'
import {asSpoken, splitTopic} from '../clauses.js'
import {toQuestion} from '../endings.js'
import {figureFact, figureOf, type Figure} from '../figure.js'
import {howMany} from '../quantity.js'
import {parts, type Draft, type StatementRule} from '../rule.js'
import type {Statement} from '../statement.js'
import {topicOf} from '../topic.js'
import type {Say} from '../wording.js'

const PERIOD = /(?:^| )(연간|매년|매월|월|연)$/
const KINDS = /(?:휴가|휴직|수당|식대|근로시간|근무시간|휴직 기간|지원금|보상금)$/
const DATE =
  /^(?<before>.+[은는면]) (?<date>(?:매[월년주달]|익월|다음 달|전날|당일) (?:[^ ]+ ){0,2}?[^ ]*(?:\d[일월시]|요일|말일))(?<bound>에|까지) (?<after>(?:[^ ]+ ){0,4}[^ ]+)$/

function extreme(bound: string): string {
  if (/이상/.test(bound)) return '최소'
  return /이내|이하|까지/.test(bound) ? '최대' : ''
}

function wordFigure({kind, before, quantity, bound, noun, after}: Figure, say: Say): string {
  const values = {before, noun, howMany: howMany(quantity), asked: toQuestion(after), bound: extreme(bound)}
  if (kind === 'cap' || kind === 'frequency') return say(kind, values)
  if (kind === 'value') return say('value', values)
  if (noun) return say('amount', {...values, howMany: values.howMany.replace('얼마', '얼마나')})
  const particle = bound
    .replace(/^[을를]$/, '을(를)')
    .replace(/^[이가](?= |$)/, '이(가)')
    .replace(/^으?로$/, '(으)로')
  return say('quantity', {...values, bound: kind === 'limit' ? '까지' : particle})
}

/** "병가는 며칠까지…" is one reading of "며칠까지…", and "학업휴직 기간은…" one of "휴직 기간은…". */
function readingOf(figure: Figure, say: Say): Reading | undefined {
  const {topic = '', rest = ''} = splitTopic(figure.before) ?? {}
  const kind = KINDS.exec(topic)?.[0] ?? (/^(?:연차|병가)$/.test(topic) ? '휴가' : undefined)
  if (!kind || kind === topic || rest.replace(PERIOD, '')) return undefined
  return {vague: wordFigure({...figure, before: `${kind}은(는)`}, say), label: topic}
}

/** "…휴가(이하 "배우자 출산휴가"라 한다)를 … 20일의 휴가를 주어야 한다" is asked by the name that it gives. */
function entitlement(figure: Figure, {sentence, passage}: Statement, say: Say): Draft | undefined {
  const {noun, quantity, bound, before, after} = figure
  if (!noun || !/^(?:주어야|준다|부여|지급)/.test(after)) return undefined
  const given = /\(이하 ["“]([^"”]+)["”]/.exec(sentence.text)?.[1]
  const alone = passage.sentences.filter(({text}) => text.includes(`의 ${noun}`) && /\d/.test(text)).length === 1
  const name = [given, alone ? topicOf(passage) : undefined].find((it) => it?.endsWith(noun) && it !== noun)
  if (!name || /\d/.test(before)) return undefined
  const values = {howMany: howMany(quantity), bound: `${PERIOD.exec(before)?.[1] ?? ''} ${extreme(bound)}`}
  return {
    rule: 'entitlement',
    question: say('entitlement', {...values, name}),
    facts: [figureFact(figure)],
    confidence: 0.98,
    named: true,
    reading: {vague: say('entitlement', {...values, name: noun, bound: ''}), label: name},
  }
}

export const figures: StatementRule = (statement, say) => {
  const dated = parts<'before' | 'date' | 'bound' | 'after'>(DATE, statement.text)
  if (dated) {
    const {before, date, bound, after} = dated
    const question = say('date', {before, bound: bound === '에' ? '' : bound, asked: toQuestion(after)})
    return [{rule: 'date', question, facts: [date], confidence: 0.9}]
  }
  const figure = figureOf(statement)
  if (!figure) return []
  return [
    entitlement(figure, statement, say) ?? {
      rule: figure.kind === 'notice' ? 'deadline' : figure.kind,
      question: asSpoken(wordFigure(figure, say)),
      facts: [figureFact(figure)],
      confidence: 0.93,
      reading: readingOf(figure, say),
    },
  ]
}
