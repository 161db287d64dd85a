import assert from 'node:assert/strict'
import fc from 'fast-check'
import {sameResult} from '../../src/sql/same-result.js'

const same = (expected, actual, ordered = false) => sameResult({rows: expected, ordered}, {rows: actual})

describe('comparing results', () => {
  it('ignores the order of columns, extra columns, and the order of unordered rows', () => {
    const rows = fc.array(fc.tuple(fc.string(), fc.integer(), fc.option(fc.nat(3))), {maxLength: 8})
    fc.assert(fc.property(rows, (table) => same(table, table.map(([a, b, c], index) => [c, index, b, a]).reverse())))
  })

  it('keeps the order of ordered rows, the number of repeats, and which cells share a row', () => {
    assert.equal(same([['a'], ['b']], [['b'], ['a']], true), false)
    assert.equal(same([['a'], ['a'], ['b']], [['a'], ['b'], ['b']]), false)
    assert.equal(
      same(
        [
          ['a', 1],
          ['b', 2],
        ],
        [
          ['a', 2],
          ['b', 1],
        ],
      ),
      false,
    )
    assert.equal(same([[1, 1]], [[1]]), false)
  })

  it('takes other spellings and roundings of a value', () => {
    const pairs = [
      ['35.50', 35.5],
      ['12.35', 12.3456],
      [12.3456, '12.3'],
      ['2026-03-01', '2026-03-01T00:00:00.000Z'],
      [true, 'true'],
    ]
    for (const [a, b] of pairs) assert.ok(same([[a]], [[b]]), `${a} ${b}`)
  })

  it('tells different values apart', () => {
    const pairs = [
      ['12.35', '12.36'],
      ['12.50', '12.54'],
      [12, 12.4],
      [1e12, 1e12 + 1],
      [0, 0.04],
      [0, null],
      ['007', 7],
      ['9007199254740993', '9007199254740992'],
    ]
    for (const [a, b] of pairs) assert.ok(!same([[a]], [[b]]), `${a} ${b}`)
  })
})
