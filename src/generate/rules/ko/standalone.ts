// Makes a question clear to someone who hasn't seen the passage, or gives it up.
import {groupBy, unique} from '../../../base/collections.js'
import type {Document} from '../../../sources/document.js'
import {leansOnReference} from './padding.js'
import {wordCount, type Draft} from './rule.js'
import type {Statement} from './statement.js'
import {headingName, isArticle, isStatute, keywords, mentions, topicOf} from './topic.js'
import type {Say} from './wording.js'

const POINTS_ELSEWHERE =
  /제\d+[조항호장절]|별[표지]|각 [호목]|[령칙]으로 정|정하여 고시|준용|불구하고|같은 [법조항호]|전항|(?:^| )(?:[이그저위본]|해당|당해|상기|아래의?|위의|위에서|앞의|앞서|여기[가-힣]*|[이그](?:러한|런|것[가-힣]*|들[가-힣]*|[를는에와가의]|에는|로써|렇게|때|후에?)|다음[은을의과에]?(?! (?:날|달|해|연도))|예를|예시[가-힣]*|예제[가-힣]*|따라서|그러면|대신|반면|즉|결국|또는?(?<=^..?)|마찬가지로|[첫두세] 번째)(?=[ ,?]|$)/
// Once a sentence has named a thing, its "그" and "해당" add nothing.
const IDLE_POINTER = /(?<=.{10} )(?:그|해당) (?!밖|후|전|외|중|다음|사실|뜻|기간|날|때|결과|내용|사유|일부|전부)/g
const SHORT_NAME = /([가-힣]{4,})\(이하 (?:[^"“()]{0,30})["“]([가-힣]{2,4})["”]/g
const LONGEST_QUESTION = 95

const fullNames = new WeakMap<Document, Map<string, string>>()

/** What 위원회 or 공단 is short for, where a document says so once. */
function fullNamesIn(document: Document): Map<string, string> {
  const known = fullNames.get(document)
  if (known) return known
  const names = new Map<string, string>()
  for (const [short = '', matches] of groupBy(document.text.matchAll(SHORT_NAME), (match) => match[2])) {
    const [full, other] = unique(matches.map((match) => match[1]))
    if (full?.endsWith(short) && !other) names.set(short, full)
  }
  fullNames.set(document, names)
  return names
}

function withFullNames(question: string, document: Document): string {
  let text = question
  for (const [short, full] of fullNamesIn(document)) text = text.replace(new RegExp(`(?<![가-힣])${short}`), full)
  return text
}

export function pointsElsewhere(text: string): boolean {
  return POINTS_ELSEWHERE.test(text)
}

function needsTopic(question: string, {passage, sentence}: Statement, topic: string): boolean {
  const words = keywords(topic)
  const shared = words.filter((word) => mentions(question, word))
  const opens = sentence === passage.sentences[0] && !leansOnReference(sentence.text)
  if (isStatute(passage.document))
    return opens ? shared.length === 0 && wordCount(question) < 8 : shared.length * 2 < words.length
  const titled = keywords(headingName(passage.document.title)).some((word) => mentions(question, word))
  return shared.length === 0 && !titled && wordCount(question) < (opens || isArticle(passage) ? 5 : 7)
}

export function standAlone(draft: Draft, statement: Statement, say: Say): string | undefined {
  const {passage} = statement
  const question = withFullNames(draft.question.replaceAll(IDLE_POINTER, ''), passage.document)
  if (pointsElsewhere(question) || question.length > LONGEST_QUESTION) return undefined
  const topic = topicOf(passage)
  if (draft.named || !topic || !needsTopic(question, statement, topic)) return question
  return pointsElsewhere(topic) ? undefined : say('about', {topic: withFullNames(topic, passage.document), question})
}
