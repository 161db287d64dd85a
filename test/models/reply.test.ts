import assert from 'node:assert/strict'
import fc from 'fast-check'
import {parseReply} from '../../src/models/reply.js'

describe('parseReply', () => {
  const objects = fc
    .dictionary(fc.string(), fc.jsonValue(), {minKeys: 1})
    .map((value) => JSON.stringify({items: value}))

  it('finds the value in a fence, after thinking, or amid prose', () => {
    const wrappings = fc.constantFrom(
      ['', ''],
      ['```json\n', '\n```'],
      ['<think>Maybe {"items": "a much longer draft, which is cut</think>\n', ''],
      ['Only the end of the block {"a":</think>', ''],
      ['질문입니다 [1] {참고}:\n', '\nSee [2]. :-['],
    )
    fc.assert(
      fc.property(objects, wrappings, (json, [before, after]) =>
        assert.deepEqual(parseReply(before + json + after), JSON.parse(json)),
      ),
    )
  })

  it('never takes a part of a cut-off value for the whole', () => {
    fc.assert(fc.property(objects, fc.nat(), (json, cut) => parseReply(json.slice(0, cut % json.length)) === undefined))
  })

  it('finds nothing in prose, in unfinished thought, or in a heap of brackets', () => {
    for (const text of ['', 'Sorry.', '<think>{"a":1}', '['.repeat(200_000)]) assert.equal(parseReply(text), undefined)
  })
})
