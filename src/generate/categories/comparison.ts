import type {Passage} from '../../sources/document.js'
import {givenDocuments, type Category} from '../category.js'
import {GROUNDING, needsBothPassages} from '../checks/grounding.js'
import {keepsItsAnswer, WORDING} from '../checks/wording.js'
import {passageForm} from '../drafting/passage-form.js'
import {byPair} from '../plan/materials.js'
import {citationsOf} from '../rules/rule-context.js'

/** Sections under one heading tend to be things of one kind. */
function areSiblings(a: Passage, b: Passage): boolean {
  return a.document === b.document && a.headings.slice(0, -1).join() === b.headings.slice(0, -1).join()
}

export const comparison: Category = {
  name: 'comparison',
  weight: givenDocuments(4),
  checks: [...WORDING, ...GROUNDING, keepsItsAnswer, needsBothPassages],
  form: passageForm,
  materials: (context) =>
    byPair(context, (passage) =>
      context.library
        .related(passage)
        .sort((a, b) => Number(areSiblings(passage, b)) - Number(areSiblings(passage, a))),
    ),

  byRule: (rules) =>
    rules.fromReadings(([first, ...others]) => {
      const second = others.find(({passage}) => passage !== first.passage)
      if (!second) return undefined
      const {language} = first.passage
      const {vague} = first.reading
      // After "What is the limit?", "the limit for dinners" names its subject already, where "London" doesn't.
      const subject = vague.replace(/^.* |\?$/g, '')
      const named = [first, second].every(({reading}) => reading.label.includes(subject))
      const values = {vague, named, first: first.reading.label, second: second.reading.label}
      return {
        category: 'comparison',
        rule: 'two_readings',
        language,
        question: rules.phrases(language).say('comparison', values),
        answer: `${first.answer} ${second.answer}`,
        facts: [first, second].map(({reading, facts}) => `${reading.label}: ${facts.join(', ')}`),
        guidelines: [],
        citations: citationsOf([first, second]),
      }
    }),
}
