import type {Judge} from './judge.js'
import {wholeAnswer} from './parts.js'

export const relevance: Judge<'relevant' | 'padded' | 'irrelevant'> = {
  name: 'relevance',
  labels: ['relevant', 'padded', 'irrelevant'],
  itemNames: ['answers', 'answer'],
  appliesTo: () => true,
  submit: (testCase, reply) => wholeAnswer(testCase, reply, (label) => ({passed: label === 'relevant'})),
}
