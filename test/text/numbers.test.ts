import assert from 'node:assert/strict'
import fc from 'fast-check'
import {numberToHangul, numberToHangulMixed} from 'es-hangul'
import {findQuantities, unsupportedQuantities} from '../../src/text/numbers.js'

const values = (text) => findQuantities(text).flatMap(({value, implied}) => (implied ? [] : value))
const supports = (source, claim) => unsupportedQuantities(claim, source).length === 0

describe('numbers', () => {
  for (const spellings of [
    ['1만 원', '10,000원', '만 원', '1 만원', '일만 원', 'KRW 10000'],
    ['ten days', '10 days', '열흘', '10일', '１０일', '십 일'],
    ['twenty five days', 'twenty-five days', '25 business days'],
    ['$1.5M', '$1,500,000', '1.5 million dollars'],
    ['열두 달', '12개월', 'a dozen months'],
    ['스무 명', '20명'],
    ['$0.65', '65 cents', '65¢'],
    ['100분의 50', '50%', 'fifty per cent'],
    ['.5%', '0.5 percent'],
    ['2026-03-05', '2026.03.05', '2026. 3. 5.', '2026/3/5', '2026년 3월 5일', 'March 5, 2026', '5 Mar 2026'],
    ['May 7, 2026', '7th of May 2026', '2026-05-07'],
    ['6 pm', '18:00', '오후 6시', '6:00 p.m.', '18시', '6시'],
    ['9:30 am', '09:30', '오전 9시 30분', '9시 반'],
    ['3~5만 원', '30,000원에서 50,000원'],
    ['3-5 days', '3일~5일', 'three to five days'],
    ['만 8세', '8 years old', '여덟 살'],
    ['401k', '401(k)'],
  ])
    it(`reads ${spellings.join(' = ')}`, () => {
      for (const source of spellings) {
        assert.ok(values(source).length > 0, source)
        for (const claim of spellings) assert.ok(supports(source, claim), `"${source}" should support "${claim}"`)
      }
    })

  for (const [source, claim] of [
    ['10 days', '15 days'],
    ['10 days', '10 weeks'],
    ['제3조에 따라 10일', '3일'],
    ['Section 3 gives 10 days', '3 days'],
    ['만 8세 이하', '8개월'],
    ['만 8세 이하', '1만 원'],
    ['2026-03-05', '2026년 5월 3일'],
    ['9 am', '9 pm'],
    ['09:00', '9:30'],
  ])
    it(`finds no "${claim}" in "${source}"`, () => assert.ok(!supports(source, claim)))

  it('takes neither verbs nor particles for numbers', () => {
    assert.deepEqual(values('You may go. May I? Staff May Apply. Ask Jan. No one knows.'), [])
    assert.deepEqual(values('3일만 쉰다. 제3조 원칙. 만 8세.'), [3, 3, 8])
    assert.deepEqual(values('May 1 is a holiday. We close in May.'), [5, 1, 5])
  })

  it('reads any amount of won in digits, in Hangul or in both', () => {
    fc.assert(
      fc.property(fc.integer({min: 1, max: 99_999}), (thousands) => {
        const won = thousands * 1000
        for (const text of [won.toLocaleString('en'), numberToHangul(won), numberToHangulMixed(won)])
          assert.deepEqual(values(`한도는 ${text}원이다.`), [won], text)
      }),
    )
  })
})
