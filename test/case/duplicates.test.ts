import assert from 'node:assert/strict'
import fc from 'fast-check'
import {DuplicateIndex} from '../../src/case/duplicates.js'
import {duplicateScores} from '../bench/duplicates.js'
import {aCase} from '../support/cases.js'

const asked = (question, more = {}) => aCase({question, expectations: {}, ...more})
const from = (content, facts, question, more = {}) =>
  asked(question, {
    evidence: [content].flat().map((it) => ({doc_uri: 'a.md', content: it})),
    expectations: {expected_facts: facts},
    ...more,
  })
const after = (first, question) =>
  asked('', {
    messages: [
      {role: 'user', content: first},
      {role: 'assistant', content: 'Yes.'},
      {role: 'user', content: question},
    ],
  })

function areTwins(a, b) {
  const [one, other] = [
    [a, b],
    [b, a],
  ].map(([known, added]) => {
    const index = new DuplicateIndex()
    index.add(known)
    return index.findTwin(added) === known
  })
  assert.equal(one, other, 'the order of the two cases must not matter')
  return one
}

const LEAVE = 'Staff get 20 days of annual leave, which their manager approves.'
const NOTICE = 'Sick leave and parental leave need 5 days of notice.'
const BIRTH = '배우자가 출산하면 20일의 유급휴가를 준다.'

describe('near-duplicates', () => {
  for (const [a, b] of [
    ['How many days of leave do I get?', 'how many days of LEAVE do we get'],
    ['Can I carry over ten days?', 'Could you tell me: can I carry over 10 days, please?'],
    ['연차는 며칠 쓸 수 있나요?', '연차 며칠쓸수있어요'],
    ['출장비는 언제까지 정산해야 하나요?', '혹시 출장비를 언제까지 정산해야 합니까?'],
    ['비밀번호는 어떻게 바꿔요?', '비밀번호를 어떻게 바꿉니까?'],
    ['월급은 언제 나오나요?', '월급 언제 나와요'],
    ['식대 한도가 1만 원인가요?', '식대 한도는 10,000원입니까?'],
    ['오늘 서울 날씨 알려줘', '오늘 서울 날씨 좀 알려주세요'.normalize('NFD')],
  ])
    it(`matches "${a}" and "${b}" by wording`, () => assert.ok(areTwins(asked(a), asked(b))))

  for (const [a, b] of [
    ['Can I take 5 days off in a row?', 'Can I take 15 days off in a row?'],
    ['Is 1.5 days allowed?', 'Is 15 days allowed?'],
    [
      'How early must I ask my line manager in writing for sick leave?',
      'How early must I ask my line manager in writing for parental leave?',
    ],
    ['Who approves travel abroad?', 'When is travel abroad approved?'],
    ['Which travel costs are paid back by the company?', "Which travel costs aren't paid back by the company?"],
    ['병가를 신청하려면 팀장에게 어떤 서류를 내야 하나요?', '연차를 신청하려면 팀장에게 어떤 서류를 내야 하나요?'],
    ['정규직 직원도 건강검진 비용을 지원받나요?', '비정규직 직원도 건강검진 비용을 지원받나요?'],
    ['휴가를 5일 연속으로 써도 되나요?', '휴가를 15일 연속으로 써도 되나요?'],
    ['해고는 며칠 전에 하나요?', '예고는 며칠 전에 하나요?'],
    ['국내 출장이 5일 이상이면 본부장 승인을 받나요?', '국내 출장이 5일 이하면 본부장 승인을 받나요?'],
    ['How many days of leave do I get?', 'How many days of sick leave do I get?'],
    ['👍', '👎'],
  ])
    it(`tells "${a}" from "${b}"`, () => assert.ok(!areTwins(asked(a), asked(b))))

  it('matches a rewording with the same evidence and facts', () => {
    assert.ok(
      areTwins(
        from(LEAVE, ['20 days'], 'How much annual leave do staff get?'),
        from(LEAVE, ['twenty days of leave'], 'What is my vacation allowance?'),
      ),
    )
    assert.ok(
      areTwins(
        from(BIRTH, ['20일'], '배우자 출산휴가는 며칠인가요?'),
        from(BIRTH, ['20일'], '아내가 아기를 낳으면 얼마나 쉬어요?'),
      ),
    )
  })

  it('matches the same question in any category, whatever it quotes', () => {
    const question = 'How much leave do I get?'
    assert.ok(
      areTwins(
        from(LEAVE, ['20 days'], question),
        from(NOTICE, [], question, {category: 'ambiguous', behavior: 'clarify'}),
      ),
    )
  })

  it('keeps two facts of one sentence, and two subjects that share a fact', () => {
    assert.ok(
      !areTwins(
        from(LEAVE, ['20 days'], 'How much annual leave is there?'),
        from(LEAVE, ['their manager'], 'Who approves annual leave?'),
      ),
    )
    assert.ok(
      !areTwins(
        from(NOTICE, ['5 days'], 'How much notice does sick leave need?'),
        from(NOTICE, ['5 days'], 'How much notice does parental leave need?'),
      ),
    )
  })

  it('keeps two rows of a table that have the same value', () => {
    const row = (event) => from(['| Event | Days |', `| ${event} | 5 |`], ['5'], `How many days off for a ${event}?`)
    assert.ok(!areTwins(row('wedding'), row('funeral')))
  })

  it('keeps hard cases beside the factual one on their sentence', () => {
    const edge = (days) => from(LEAVE, ['20 days'], `Can I take ${days} days of annual leave?`, {category: 'edge'})
    const factual = from(LEAVE, ['20 days'], 'How many days of annual leave can I take?')
    const premise = from(LEAVE, ['20 days'], 'Why is annual leave unlimited?', {
      category: 'false_premise',
      behavior: 'correct',
    })
    assert.ok(!areTwins(factual, edge(20)))
    assert.ok(!areTwins(factual, premise))
    assert.ok(!areTwins(edge(5), edge(15)))
  })

  it('compares follow-ups with their earlier turns', () => {
    const followUp = after('Is there sick leave?', 'Is it paid?')
    assert.ok(areTwins(followUp, after('is there any sick leave', 'And is it paid?')))
    assert.ok(!areTwins(followUp, after('Is there parental leave?', 'Is it paid?')))
    assert.ok(!areTwins(followUp, asked('Is it paid?')))
  })

  it('finds an early case again among many from one pattern', () => {
    const name = (number) => [...String(number)].map((digit) => 'bcfghjklmp'[digit]).join('')
    const index = new DuplicateIndex()
    const cases = Array.from({length: 2000}, (_, n) =>
      asked(`Which team leads the yearly budget review meeting of project x${name(n)}?`),
    )
    for (const it of cases) index.add(it)
    for (let n = 0; n < 50; n++)
      assert.equal(
        index.findTwin(asked(`Please, which teams lead project x${name(n)}'s yearly budget review meeting?`)),
        cases[n],
      )
  })

  it('ships the threshold that the tuning rows choose', function () {
    const scores = duplicateScores()
    if (!scores) this.skip()
    assert.equal(scores.threshold, scores.tuning.threshold)
  })

  it('always finds a copy', () => {
    fc.assert(fc.property(fc.string({unit: 'grapheme'}), (text) => areTwins(asked(text), asked(text))))
  })
})
