import assert from 'node:assert/strict'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import {decode} from '../../src/formats/decode.js'

const KOREAN = '# 휴가\n\n똠방각하도 연차 유급휴가는 15일이다.\n'

describe('decode', () => {
  for (const [encoding, addBOM] of [
    ['utf8', false],
    ['utf8', true],
    ['cp949', false],
    ['utf16le', true],
    ['utf16be', true],
  ])
    it(`reads ${encoding}${addBOM ? ' with a byte order mark' : ''}, with or without colour codes`, () => {
      for (const text of [
        KOREAN,
        `\u001b[31m주의\u001b[0m ${KOREAN}`,
        '\u001b[1mLeave\u001b[0m is 20 days.',
        'a ~{ b ~} 1+AGE-2',
      ])
        assert.equal(decode(iconv.encode(text.replaceAll('\n', '\r\n'), encoding, {addBOM})).text, text)
    })

  it('reads any short UTF-8 text', () => {
    const piece = fc.constantFrom('a', ' ', 'é', '휴', '가', '😀', '“', '€', '5', '\n', '–', '年')
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        assert.equal(decode(Buffer.from(pieces.join(''))).text, pieces.join(''))
      }),
    )
  })

  it('reads an empty file', () => assert.equal(decode(Buffer.alloc(0)).text, ''))

  it('refuses binary data and unknown encodings', () => {
    assert.throws(() => decode(Buffer.from(Array.from({length: 256}, (_, byte) => byte))), {code: 'not_text'})
    assert.throws(() => decode(Buffer.from('a'), 'klingon'), {code: 'unknown_encoding'})
  })
})
