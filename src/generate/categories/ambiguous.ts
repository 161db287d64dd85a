import {unique} from '../../base/collections.js'
import {couldBeIn} from '../../text/language.js'
import {subjectWords} from '../../text/subjects.js'
import {bare, termCoverage} from '../../text/terms.js'
import {rejectIf} from '../checks/check.js'
import {GROUNDING} from '../checks/grounding.js'
import {asksBack, WORDING} from '../checks/wording.js'
import {citationsOf} from '../draft.js'
import {byPair, byPassage} from '../plan/materials.js'
import {haveRivalFigures} from '../plan/worth.js'
import {passageForm} from '../writers/model/passage-form.js'
import {givenDocuments, type Category} from './category.js'

const MOST_READINGS = 3

const hasTwoAnswers = rejectIf(
  'readings_agree',
  ({facts}) => unique(facts.map((fact) => bare(fact.slice(fact.indexOf(':') + 1)))).length < 2,
)

/** What the user meant says more than their question did, and still asks for its answer. */
const meansOneReading = rejectIf(
  'meant_is_unclear',
  ({meant, question, language}) =>
    meant !== undefined &&
    (termCoverage(meant.question, question) === 1 ||
      !couldBeIn(language, meant.question) ||
      meant.facts.every((fact) => termCoverage(fact, meant.question) === 1)),
)

export const ambiguous: Category = {
  name: 'ambiguous',
  weight: givenDocuments(6),
  checks: [...WORDING, ...GROUNDING, hasTwoAnswers, asksBack, meansOneReading],
  byModel: {
    form: passageForm,
    *materials(context) {
      yield* byPassage(context, ({sentences}) => haveRivalFigures(sentences))
      yield* byPair(context, (passage) =>
        context.passageIndex.related(passage).filter((other) => haveRivalFigures(passage.sentences, other.sentences)),
      )
    },
  },

  byRule: (rules) =>
    rules.fromReadings((all) => {
      // A question that names nothing is not ambiguous but empty.
      if (subjectWords(all[0].reading.vague).length === 0) return undefined
      const readings = all.slice(0, MOST_READINGS)
      // Not the one that is named first, which an agent that guesses would most often take.
      const meant = readings.at(-1) ?? all[0]
      const {language} = all[0].passage
      const phrases = rules.phrases(language)
      const options = phrases.either(readings.map(({reading}) => reading.label))
      return {
        category: 'ambiguous',
        rule: 'vague_question',
        language,
        question: all[0].reading.vague,
        answer: phrases.say('clarify', {options}),
        facts: readings.map(({reading, facts}) => `${reading.label}: ${facts.join(', ')}`),
        meant: {question: meant.question, facts: meant.facts},
        guidelines: [phrases.say('asks_which', {options})],
        citations: citationsOf(readings),
      }
    }),
}
