import assert from 'node:assert/strict'
import fc from 'fast-check'
import {normalized} from '../../src/text/printable.js'
import {splitSentences} from '../../src/text/sentences.js'

const split = (text) => splitSentences(text).map(({start, end}) => text.slice(start, end))

describe('sentences', () => {
  for (const sentences of [
    ['Ask Dr. Lee, e.g. by mail.', 'It costs $5.', '10 people go.', 'Is it 1.5 days?', '"Yes."'],
    ['이 규정은 2026. 1. 2. 시행한다.', '신청함.', '끝.', 'kubectl을 쓴다(예: 가. 나.).'],
  ])
    it(`splits "${sentences[0]} …"`, () => assert.deepEqual(split(sentences.join(' ')), sentences))

  it('loses no text and repeats none', () => {
    const piece = fc.oneof(
      fc.constantFrom('.', '. ', '?', '(', ')', '\n', ' ', 'Dr.', '한다.', '1.', '”'),
      fc.string({unit: 'grapheme'}),
    )
    fc.assert(
      fc.property(fc.array(piece, {maxLength: 30}), (pieces) => {
        const text = pieces.join('')
        assert.equal(split(text).join('').replace(/\s/g, ''), text.replace(/\s/g, ''))
      }),
    )
  })
})

describe('normalized', () => {
  it('breaks a long run of combining marks once, and keeps them all', () => {
    const text = normalized(`x${'\u0301\u0316'.repeat(50_000)}`)
    assert.equal(text.replaceAll('\u034f', '').length, 100_001)
    assert.equal(text.indexOf('\u034f'), 31)
    assert.equal(normalized(text), text)
  })
})
