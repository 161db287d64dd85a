import assert from 'node:assert/strict'
import {commonestOpening, ngramDiversity, selfRepetition} from '../bench/quality-metrics.js'

describe("the quality benchmark's measures", () => {
  const questions = ['How do I book a desk?', 'How do I book leave?', 'Who approves travel abroad?']

  it('gives n-gram diversity 4 with no repeat, and half of it for a list said twice', () => {
    assert.equal(ngramDiversity(questions.slice(1)), 4)
    assert.equal(ngramDiversity([questions[2], questions[2]]), 2)
  })

  it('counts the questions that share four words, or in Korean eight characters', () => {
    assert.equal(selfRepetition(questions, 'en'), 2 / 3)
    assert.equal(
      selfRepetition(
        ['연차는 어떻게 신청하나요?', '병가는 어떻게 신청하나요?', '식대 한도 얼마예요?', '누가 승인해요?'],
        'ko',
      ),
      0.5,
    )
  })

  it('finds the commonest opening', () => {
    assert.deepEqual(commonestOpening(questions), {opening: 'how do', share: 2 / 3})
  })
})
