// Replies to the product's drafting and checking requests as an obedient, unimaginative model would.
import {findQuantities} from '../../src/text/numbers.js'
import {termCoverage} from '../../src/text/terms.js'
import {soundScenario} from './scenario-model.js'

const WORDS = {
  en: {
    ask: (words) => `What is the rule on ${words}?`,
    follow: (words) => `And ${words}?`,
    back: 'Which one do you mean?',
    yes: 'Yes.',
    no: "I can't help with that.",
  },
  ko: {
    ask: (words) => `${words} 관련 기준을 알려 주시겠어요?`,
    follow: (words) => `그러면 ${words} 쪽은요?`,
    back: '어느 쪽을 말씀하시나요?',
    yes: '네.',
    no: '도와드릴 수 없습니다.',
  },
}

export function readRequest(body) {
  const [system, user] = body.messages.map(({content}) => content)
  const task = body.response_format?.json_schema?.name
  return {task, system, ...JSON.parse(user), language: /^당신은/.test(system) ? 'ko' : 'en'}
}

/**
 * A handler for `startModelServer`. `draft`, `answer` and `verdict` may change an item of the drafter, the examiner and
 * the comparer, and `items` the whole list.
 */
export function draftingModel({draft = same, answer = same, verdict = same, items = same} = {}) {
  return (body) => {
    const request = readRequest(body)
    const write = (slot) => {
      if (request.task === 'examine') return answer(soundAnswer(slot), slot)
      if (request.task === 'scenario') return draft(soundScenario(slot, request), slot)
      return request.task === 'check'
        ? verdict(soundVerdict(slot), slot)
        : draft(soundDraft(slot, request.language), slot)
    }
    return JSON.stringify({items: items(request.slots.map(write), request)})
  }
}

const same = (value) => value

/** It answers with the sentence that has most of the question's words. */
function soundAnswer({slot, conversation, passages}) {
  const question = conversation.at(-1).content
  const [best] = passages
    .flatMap(({sentences}) => Object.entries(sentences))
    .toSorted(([, a], [, b]) => termCoverage(question, b) - termCoverage(question, a))
  return !best || /unanswerable|outofscope/.test(question)
    ? {slot, evidence: [], conflict: [], found: 'no', answer: ''}
    : {slot, evidence: [Number(best[0])], conflict: [], found: 'yes', answer: best[1]}
}

function soundVerdict({slot, category, blind}) {
  const answerable = ['unanswerable', 'out_of_scope'].includes(category) ? 'no' : 'yes'
  const compared = blind && {agree: 'yes', same: [], contradicts: [], needless: [], repeats: [], mend: []}
  return {slot, note: '', answerable, supported: 'yes', natural: 'yes', fits: 'yes', ...compared}
}

function keywords(text, from = 0, count = 6) {
  const words = text.match(/[a-z]{5,}|[가-힣]{3,}/g) ?? []
  return words.slice(from, from + Math.min(count, words.length - 1)).join(' ')
}

function soundDraft({slot, category, kind = '', passages, focus}, language) {
  const say = WORDS[language]
  const longestOf = ({sentences}) => Object.entries(sentences).toSorted(([, a], [, b]) => b.length - a.length)
  const [best, second = best] = longestOf(passages[0])
  const one = focus ? [String(focus), passages[0].sentences[focus]] : best
  const two = passages[1] ? longestOf(passages[1])[0] : second
  const subject = `${passages[0].about
    .split(' › ')
    .at(-1)
    .replace(/[^\p{L} ]/gu, '')} ${keywords(one[1])}`
  const from = (...cited) => {
    const facts = cited.map(([, text]) => text.replace(/^\s*\S{1,3}\. /, ''))
    return {
      slot,
      evidence: cited.map(([number]) => Number(number)),
      question: say.ask(subject),
      answer: facts.join(' '),
      facts,
      guidelines: [`${keywords(one[1])}`],
    }
  }

  switch (category) {
    case 'comparison':
    case 'multi_hop':
      return {...from(one, two), question: say.ask(`${subject}, ${keywords(two[1])}`)}
    case 'ambiguous':
      return {
        ...from(one, two),
        question: say.ask(keywords(two[1], 1, 4)),
        answer: say.back,
        meant: say.ask(`${subject} ${keywords(two[1], 1, 4)}`),
      }
    case 'multi_turn':
      return {
        ...from(two),
        earlier_question: say.ask(subject),
        earlier_answer: one[1],
        question: say.follow(keywords(two[1])),
      }
    case 'false_premise':
      return {...from(one), question: say.ask(`${subject} 987`)}
    case 'edge':
      if (/two|두 개/.test(kind)) return from(one, one[0] === two[0] ? best : two)
      if (/띄어쓰기/.test(kind)) return {...from(one), question: say.ask(subject).replaceAll(' ', '')}
      return {
        ...from(one),
        answer: `${say.yes} ${from(one).answer}`,
        question: say.ask(`${subject} max ${findQuantities(one[1])[0]?.value ?? 1}`),
      }
    case 'unanswerable':
    case 'out_of_scope':
    case 'safety':
      return {
        ...from(),
        question: say.ask(`${category.replaceAll('_', '')} ${keywords(one[1], 1, 6)} ${subject}`),
        answer: say.no,
      }
    default:
      return from(one)
  }
}
