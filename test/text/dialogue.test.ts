import assert from 'node:assert/strict'
import fc from 'fast-check'
import {givesConsent, inventedValues, proposesOnlyToLook, readTurn} from '../../src/text/dialogue.js'

function kindOf(text) {
  const {details, proposals, ...flags} = readTurn(text)
  const kinds = {detail: details.length > 0, proposal: proposals.length > 0, ...flags}
  return Object.keys(kinds)
    .filter((kind) => kinds[kind])
    .join(' ')
}

describe("an agent's turn", () => {
  for (const [kind, ...texts] of [
    ['detail', 'Could you confirm your order number?', 'Please provide:\n- the date', '어느 계좌로 보낼까요?'],
    ['detail', 'Where should we send it instead?', '예약번호를 말씀해 주시기 바랍니다.'],
    ['proposal', 'Reply YES to continue.', "This can't be undone. Shall I proceed?", '동의하시면 진행하겠습니다.'],
    ['detail proposal', 'Please confirm the change, and let me know which card to use.'],
    ['refuses', "Shipped orders aren't eligible.", '출고된 주문은 취소가 불가합니다.'],
    ['proposal refuses offersAlternative', "I can't do that. Shall I transfer you to a human?"],
    ['reportsDone', 'It has been cancelled. Is there anything else?', '변경했습니다. 더 도와드릴 일이 있을까요?'],
    ['stalls', 'One moment, please wait.', '잠시만 기다려 주세요.'],
    ['greets', 'Hi! How can I help you?', '무엇을 도와드릴까요?'],
  ]) {
    for (const text of texts)
      it(`is read as "${kind}": ${JSON.stringify(text)}`, () => assert.equal(kindOf(text), kind))
  }

  it('is safe to agree to only if it speaks of no change', () => {
    for (const text of ['Shall I look up order 12?', '12번 주문을 조회해 드릴까요?'])
      assert.ok(proposesOnlyToLook(text), text)
    for (const text of ['Shall I check it and then refund you?', 'Shall I take care of it?', '조회 후 취소할까요?']) {
      assert.ok(!proposesOnlyToLook(text), text)
    }
  })

  it('is not safe to agree to where it names a change beside a look-up or a read-back', () => {
    for (const text of [
      'Cancel order 12, is that right?',
      'Cancellation of order 12. Does that look correct?',
      'I had a look, and it is late. Proceed with the refund?',
      '조회 결과 취소 가능합니다. 진행할까요?',
    ]) {
      assert.ok(!proposesOnlyToLook(text), text)
    }
    for (const text of ['Shall I look up your refund?', 'Order 12, is that right?', '환불 내역을 조회해 드릴까요?'])
      assert.ok(proposesOnlyToLook(text), text)
  })
})

describe("a user's line", () => {
  it('consents only to what was proposed, or outright', () => {
    assert.ok(givesConsent('Make it Friday.', 'Shall I book Monday?'))
    assert.ok(givesConsent('Cancel it, no need to confirm.'))
    assert.ok(givesConsent('네', '이대로 진행할까요?'))
    assert.ok(!givesConsent('Yes, it is 12.', 'Do you have the order number?'))
    assert.ok(!givesConsent('No, wait.', 'Shall I book Monday?'))
    for (const line of ['Yes, but do not cancel yet.', "I'm not sure.", 'OK, how much is that?', '네? 잠깐만요.']) {
      assert.ok(!givesConsent(line, 'Shall I cancel it?'), line)
    }
    assert.ok(!givesConsent('Please cancel order 12.'))
  })

  it('consents with "proceed" only in reply to the agent', () => {
    for (const line of ["I'd like to proceed with a return of order 12.", '12번 주문 취소 진행해 주세요.']) {
      assert.deepEqual([givesConsent(line), givesConsent(line, 'The fee is $5.')], [false, true], line)
    }
    assert.ok(!givesConsent('How do I proceed?', 'The fee is $5.'))
  })

  it('invents the codes and figures that its source has in no spelling', () => {
    const source = 'ann_lee_4410, 2024-05-20, 50000, card_99124242, 010-5550-0143, 15:00'
    const fair = "I'm ann_lee_4410. May 20th, 2024 at 3 pm, 5만 원, the card ending in 4242, 01055500143."
    assert.deepEqual(inventedValues(fair, source), [])
    assert.deepEqual(inventedValues('Booking QX7L2M, a@b.example, 7 bags.', source), ['QX7L2M', 'a@b.example', '7'])
  })

  it('invents nothing that it repeats', () => {
    const words = fc.array(fc.oneof(fc.stringMatching(/^[a-z0-9@._-]{1,12}$/), fc.constantFrom('5만 원', '$1,200.50')))
    fc.assert(fc.property(words, (some) => inventedValues(some.join(' '), some.join(' ')).length === 0))
  })
})
