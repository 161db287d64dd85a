import {notApplicable, scored, unscored} from '../scorer.js'
import {expectedTools} from '../scorers/expected.js'
import type {Judge} from './judge.js'
import {conversationOf, rationaleOf} from './parts.js'

export const chunkRelevance: Judge<'relevant' | 'irrelevant'> = {
  name: 'chunk_relevance',
  labels: ['relevant', 'irrelevant'],
  itemNames: ['passages', 'passage'],
  appliesTo: (testCase) =>
    testCase.behavior !== 'decline' && (testCase.evidence.length > 0 || !expectedTools(testCase)),
  submit(testCase, {retrieved}) {
    if (retrieved?.length === 0) return notApplicable('the agent retrieved nothing')
    const passages = (retrieved ?? [])
      .map((passage, index) => ({...passage, rank: index + 1}))
      .filter(({content}) => content.trim())
    if (passages.length === 0) return unscored("the agent doesn't show the text that it retrieved")
    return {
      material: {conversation: conversationOf(testCase)},
      items: passages.map(({content}) => content),
      conclude(verdicts) {
        // The passages are stored with the answer, so their rank stands for their text.
        const chunks = verdicts.map(({label, rationale}, index) => {
          const {rank, doc_uri} = passages[index] as (typeof passages)[number]
          return {rank, doc_uri, label, rationale}
        })
        const relevant = chunks.filter(({label}) => label === 'relevant')
        return scored(relevant.length / chunks.length, rationaleOf(verdicts, 'irrelevant'), {chunks})
      },
    }
  },
}
