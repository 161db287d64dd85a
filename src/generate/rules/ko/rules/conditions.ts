// "…하려면" asks how, and "…하면" or "…한 경우에는" asks what then.
import {asSpoken, splitActor} from '../clauses.js'
import type {Mood} from '../endings.js'
import {parts, wordCount, type Draft, type StatementRule} from '../rule.js'
import type {Statement} from '../statement.js'
import {isArticle} from '../topic.js'
import type {Say, WordingName} from '../wording.js'

const GOAL = /^(?<goal>.{4,60}?)(?<ending>려면|기 위해서는|려는 경우에?는?),? (?<means>.+)$/
const CONDITION = /^(?<condition>.{6,70}?(?:(?<![서화측반표전후지려]| )면| 경우(?:에는|에)?| 때에는)),? (?<outcome>.+)$/
const ANOTHER_CONDITION = /경우|때에|(?<![서화측반표전])면,? |지만/
const OFFENCE =
  /^(?<offender>.{8,70} (?:자|사람|사업주|사용자))(?:는|은|에게는) (?<penalty>\d.{5,50})(?:에 처한다|[을를] 부과한다)$/
const ASKS: Partial<Record<Mood, WordingName>> = {must: 'duty', may: 'remedy', does: 'outcome', not: 'outcome'}
const LONGEST_FACT = 80

function isWholeFact(text: string): boolean {
  const refers =
    /제\d+[조항호]|[령칙]으로 정|별[표지]|다음|아래|참[고조]|(?:문서|섹션|페이지|가이드)를|살펴본다|[을를] 본다/
  return wordCount(text) > 1 && text.length <= LONGEST_FACT && !ANOTHER_CONDITION.test(text) && !refers.test(text)
}

function howTo({text, mood}: Statement, say: Say): Draft | undefined {
  const found = parts<'goal' | 'ending' | 'means'>(GOAL, text)
  const means = found?.means.replace(/하면 된다$/, '한다') ?? ''
  if (!found || !isWholeFact(means) || ANOTHER_CONDITION.test(found.goal) || mood === 'forbidden') return undefined
  if (found.ending.startsWith('기') && !/[하되보]$/.test(found.goal)) return undefined
  const needed = /있어야 한다$|필요하다$/.test(means)
  const question = asSpoken(say(needed ? 'needs' : 'howTo', {goal: `${found.goal}려면`}))
  return {category: 'procedure', rule: 'how_to', question, facts: [means], confidence: 0.86}
}

function consequence({text, mood, passage}: Statement, say: Say): Draft | undefined {
  const opening = splitActor(text)
  const found = parts<'condition' | 'outcome'>(CONDITION, opening.rest)
  const wording = ASKS[mood]
  if (
    !found ||
    !wording ||
    !isWholeFact(found.outcome) ||
    /려[면는]|필요|인정|따르면|[가-힣]보면/.test(found.condition)
  )
    return undefined
  const closing = splitActor(found.outcome)
  const actor = opening.actor || closing.actor
  if (wording === 'remedy' && !(actor && /(?:청구|신청|요구|요청|신고|해제)할 수/.test(text))) return undefined
  const acts = wording === 'outcome' && opening.actor
  const condition = acts ? `${opening.actor.replace(/[은는]$/, '이(가)')} ${found.condition}` : found.condition
  if (acts && /[이가] /.test(found.condition)) return undefined
  const question = asSpoken(
    say(wording, {condition, actor: wording === 'outcome' ? '' : actor.replace('누구든지', '')}),
  )
  const confidence = wording === 'outcome' && isArticle(passage) ? 0.68 : 0.78
  return {
    category: wording === 'duty' ? 'procedure' : 'factual',
    rule: wording,
    question,
    facts: [closing.rest],
    confidence,
  }
}

function penalty({text}: Statement, say: Say): Draft | undefined {
  const found = parts<'offender' | 'penalty'>(OFFENCE, text)
  return (
    found && {rule: 'penalty', question: say('penalty', found), facts: [found.penalty], confidence: 0.8, named: true}
  )
}

export const conditions: StatementRule = (statement, say) => {
  if (statement.list.length > 0) return []
  const draft = penalty(statement, say) ?? howTo(statement, say) ?? consequence(statement, say)
  return draft ? [draft] : []
}
