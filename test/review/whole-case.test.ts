import assert from 'node:assert/strict'
import fc from 'fast-check'
import {flagsNow} from '../../src/dataset/doubts.js'
import {casesToFreeze, resolveCase} from '../../src/dataset/versions/frozen-case.js'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {matchFacts} from '../../src/evaluate/scorers/fact-match.js'
import {performReview} from '../../src/review/actions.js'
import {toForm} from '../../src/review/case-form.js'
import {revisionOf} from '../../src/review/change.js'
import {errorText} from '../../src/review/errors.js'
import {answerQuery} from '../../src/review/queries.js'
import {toggled} from '../../src/review/quote-choices.js'
import {ReviewSession} from '../../src/review/session.js'
import {conflictViews} from '../../src/review/change-view.js'
import {WorkingSet} from '../../src/dataset/working-set.js'
import {Labels} from '../../src/workspace/labels.js'
import {Templates} from '../../src/workspace/templates.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {aCase, openSet, setWith} from '../support/cases.js'
import {folderWith} from '../support/folders.js'

const FILES = {
  'casemill.yaml': 'sources:\n  - docs\n  - towns.csv\n',
  'docs/parking.md':
    '# Parking\n\nPermits come from the front desk. A parking permit costs 40 dollars. Bikes park free.\n',
  'docs/meals.md': '# 식사\n\n식당은 지하에 있다. 야근 식대는 12,000원까지 지원한다.\n',
  'towns.csv': 'town,people\nAlder,900\nBirch,700\nCedar,500\nDale,300\n',
}
const LEAVE = {
  expected_response: 'You get 20 days.',
  expected_facts: ['20 days'],
  guidelines: ['Says that it is 20 days'],
}
let labels

/** An expert with a session of their own. Calling it again is a restart. */
function expert(root, name = 'Ana', filter = {}) {
  const session = new ReviewSession(new WorkingSet(Workspace.at(root), 'main', name), filter)
  const {set} = session
  const act = (action, id = 'a', more = {}) =>
    performReview(session, labels, {action, shown: revisionOf(set, id), ...more})
  const edit = (wording, id) => act({type: 'edit', wording}, id)
  return {session, set, act, edit, ask: (query) => answerQuery(session, labels, query)}
}

function rootWith(...cases) {
  return setWith(
    cases.map((it) => aCase({id: 'a', status: 'kept', expectations: LEAVE, ...it})),
    folderWith(FILES),
  ).workspace.root
}

const exported = (root) => casesToFreeze(openSet(root), true).map(resolveCase)

describe('a case that changes as a whole', () => {
  before(() => void (labels = new Labels(new Templates(folderWith()), 'en', ['web'])))

  const names = ['Kim', 'Lee', 'Park', 'Choi', 'Jung']
  const EDITS = [
    [
      'a figure',
      LEAVE,
      {answer: 'You get 25 days.'},
      {expected_facts: ['25 days'], guidelines: ['Says that it is 25 days']},
    ],
    [
      'a figure in answer and facts',
      LEAVE,
      {answer: 'You get 25 days.', facts: ['25 days']},
      {guidelines: ['Says that it is 25 days']},
    ],
    ['a figure in the facts alone', LEAVE, {facts: ['25 days']}, {expected_response: 'You get 25 days.'}],
    [
      'a Korean figure',
      {expected_response: '연차는 15일입니다.', expected_facts: ['연차는 15일'], guidelines: ['15일이라고 답한다.']},
      {answer: '연차는 18일입니다.'},
      {expected_facts: ['연차는 18일'], guidelines: ['18일이라고 답한다.']},
    ],
    ...[
      ['영수증은 6개월 동안 보관합니다.', '6개월', '1년', '정확히 말한다: 6개월', '정확히 말한다: 1년'],
      ['휴직은 1개월 이내로 합니다.', '1개월', '1년', '1개월 이내라고 답한다', '1년 이내라고 답한다'],
      ['수습은 3개월입니다.', '3개월', '2주', '3개월을 밝히고 3개월로 안내한다', '2주를 밝히고 2주로 안내한다'],
      ['You get 20 days.', '20 days', '1 month', 'Says 20 days, by Article 20', 'Says 1 month, by Article 20'],
    ].flatMap(([answer, old, fresh, guideline, mended]) => {
      const expectations = {expected_response: answer, expected_facts: [old], guidelines: [guideline]}
      const wanted = {expected_response: answer.replace(old, fresh), expected_facts: [fresh], guidelines: [mended]}
      return [
        [`${fresh} for ${old} in the answer`, expectations, {answer: wanted.expected_response}, wanted],
        [`${fresh} for ${old} in a fact`, expectations, {facts: [fresh]}, wanted],
      ]
    }),
    [
      'no guess at which of two lengths of time is meant',
      LEAVE,
      {answer: 'You get 3 weeks or 1 month.'},
      {guidelines: LEAVE.guidelines},
    ],
    [
      'an added sentence',
      {expected_response: 'Your manager signs it.', expected_facts: ['Needs approval from above']},
      {answer: 'Your manager signs it. Ask HR.'},
      {expected_facts: ['Needs approval from above']},
    ],
    [
      'one name of five',
      {expected_response: `${names.join(', ')}.`, expected_facts: names},
      {answer: 'Kim, Lee, Yoon, Choi, Jung.'},
      {expected_facts: names.with(2, 'Yoon')},
    ],
    [
      'a denial',
      {expected_response: 'Pets are allowed.', expected_facts: ['Pets are allowed']},
      {answer: 'Pets are not allowed.'},
      {expected_facts: ['Pets are not allowed.']},
    ],
  ]
  for (const [name, expectations, wording, wanted] of EDITS) {
    it(`exports ${name} throughout`, () => {
      const root = rootWith({expectations})
      expert(root).edit(wording)
      const [{expectations: got}] = exported(root)
      assert.deepEqual(got, {...got, ...wanted})
    })
  }

  it('previews what follows from the form, and saves nothing until asked', async () => {
    const root = rootWith({})
    const {set, act, ask} = expert(root)
    const action = {type: 'form', text: toForm(set.get('a')).replace('You get 20', 'You get 25')}
    const {changes} = await ask({type: 'preview', action, shown: revisionOf(set, 'a')})
    assert.deepEqual(
      changes.map(({to}) => to),
      ['25 days', 'Says that it is 25 days'],
    )
    assert.deepEqual(exported(root)[0].expectations, LEAVE)
    act(action)
    assert.deepEqual(exported(root)[0].expectations.expected_facts, ['25 days'])
  })

  it('follows the category and the language, and flags a guideline that it cannot mend', () => {
    const root = rootWith({})
    const {set, act, edit} = expert(root)
    act({type: 'form', text: toForm(set.get('a')).replace('factual', 'out_of_scope')})
    edit({question: '어떤 주식을 사야 하나요?'})
    const [{behavior, language, expectations, flags}] = exported(root)
    assert.deepEqual([behavior, language, expectations.expected_response], ['decline', 'ko', undefined])
    assert.deepEqual(flags, [{code: 'outdated_guideline', message: LEAVE.guidelines[0]}])
  })

  it('makes an edit from before a restart one conflict, and exports nothing of the losing side', () => {
    const root = rootWith({})
    const shown = revisionOf(openSet(root), 'a')
    expert(root, 'Ben').edit({answer: 'You get 30 days, all paid.', facts: ['30 days', 'all paid']})
    const ana = expert(root)
    ana.act({type: 'edit', wording: {answer: 'You get 25 days.'}}, 'a', {shown})
    assert.deepEqual(
      conflictViews(ana.set, ana.set.get('a'), labels).map(({sides}) => sides.length),
      [2],
    )
    ana.act({type: 'resolve', side: 0})
    assert.deepEqual(ana.set.conflicts(), [])
    assert.deepEqual(exported(root)[0].expectations, JSON.parse(JSON.stringify(LEAVE).replaceAll('20', '25')))
  })

  it('keeps SQL, result and answer together', async () => {
    const top = (count) => `SELECT town FROM towns ORDER BY people DESC LIMIT ${count}`
    const root = rootWith({question: 'Which towns are largest?', category: 'sql', expectations: {}})
    await expert(root).edit({sql: top(3)})
    const [ana, ben] = [expert(root), expert(root, 'Ben')]
    await ana.edit({sql: top(2), answer: 'They are Alder, Birch and Cedar.'})
    await ben.edit({sql: top(4)})
    expert(root).act({type: 'resolve', side: 0})
    const [{expectations}] = exported(root)
    assert.deepEqual([expectations.expected_sql, expectations.expected_result.rows.length], [top(2), 2])
    assert.doesNotMatch(JSON.stringify(expectations), /Cedar|Dale/)
  })

  it('does a repeated request once, also after a restart, and counts the drop in the version', async () => {
    const root = rootWith({}, {id: 'b'})
    const ana = expert(root)
    const request = {shown: revisionOf(ana.set, 'a'), nonce: 'n'}
    const told = [ana, ana, undefined].map((it) => (it ?? expert(root)).act({type: 'drop'}, 'a', request))
    assert.deepEqual(
      told.map(({asksWhy}) => asksWhy),
      Array(3).fill(ana.session.lastStep.id),
    )
    assert.equal(openSet(root).journal.events.size, 2)
    assert.deepEqual((await freeze(openSet(root))).version.manifest.reviewers.Ana, {dropped: 1})
  })

  it('finds decided cases, and revives none in bulk', async () => {
    const root = rootWith({status: 'dropped', question: 'Sabbatical?'}, {id: 'b', status: 'pending'})
    const {session, act, ask} = expert(root, 'Ana', {status: ['pending']})
    act({type: 'filter', filter: {status: ['pending'], search: 'sabbatical'}}, 'b')
    assert.equal(session.current.id, 'a')
    act({type: 'bulk', verb: 'keep', count: 2}, 'a', {filter: {}})
    assert.deepEqual(
      exported(root).map(({id, status}) => [id, status]),
      [['b', 'kept']],
    )
    const {total, rows} = await ask({type: 'list', filter: {}, offset: 1})
    assert.deepEqual([total, rows.map(({id}) => id)], [2, ['b']])
    assert.deepEqual(
      (await ask({type: 'gaps'})).documents.map(({value}) => value),
      ['docs/meals.md', 'docs/parking.md'],
    )
  })

  it('shares, corrects and undoes a guideline', () => {
    const root = rootWith({expectations: {expected_response: 'Yes.'}})
    const {session, act} = expert(root)
    act({type: 'guideline', text: 'Is polit', on: true, scope: 'category'})
    act({
      type: 'guideline',
      text: 'Is polite',
      on: true,
      scope: 'dataset',
      replaces: {text: 'Is polit', scope: 'category'},
    })
    assert.deepEqual(exported(root)[0].expectations.guidelines, ['Is polite'])
    act({type: 'undo', event: session.lastStep.id})
    assert.deepEqual(exported(root)[0].expectations.guidelines, ['Is polit'])
  })

  it('drafts a case from its question, lets evidence change, and refuses a useless case', async () => {
    const {set, act, ask, edit} = expert(rootWith({}))
    const add = async (category, wording) =>
      act({type: 'add', category, nonce: wording.question, wording: {answer: '', facts: [], ...wording}})
    assert.match((await ask({type: 'draft', question: '야근 식대는 얼마인가요?'})).answer, /^야근 식대는 12,000원/)
    const question = 'How much is a parking permit?'
    const {answer, evidence} = await ask({type: 'draft', question})
    await add('factual', {question, answer, evidence})
    const {id} = set.cases().at(-1)
    const [{pieces}] = (await ask({type: 'document', uri: 'docs/parking.md'})).passages
    await edit({evidence: toggled(evidence, pieces.findLast((it) => it.quote).quote)}, id)
    assert.equal(
      set
        .get(id)
        .evidence.map((it) => it.content)
        .join(' '),
      'A parking permit costs 40 dollars. Bikes park free.',
    )

    await assert.rejects(add('factual', {question: 'Why?'}), {code: 'tests_nothing'})
    await assert.rejects(add('sql', {question: 'Why?', answer: 'So.'}), {code: 'no_sql'})
    await assert.rejects(add('factual', {question: `${question}?`, answer}), {code: 'duplicate_case'})
    const error = await ask({type: 'document', uri: 'casemill.yaml'}).catch((it) => it)
    assert.match(errorText(error, new Labels(new Templates(folderWith()), 'ko')), /^[가-힣 .]+$/)
  })

  it('passes its own answer or is flagged, after any edits, conflicts and undos', () => {
    const days = fc.constantFrom(20, 25, 30)
    const wording = fc.oneof(
      days.map((n) => ({answer: `You get ${n} days.`})),
      days.map((n) => ({answer: `Staff have ${n} days. Ask HR.`, facts: [`${n} days`]})),
      days.map((n) => ({facts: [`${n} days`]})),
      fc.constantFrom(
        {answer: 'There is no leave.'},
        {category: 'out_of_scope'},
        {category: 'edge'},
        {question: '휴가는 며칠인가요?'},
      ),
    )
    const step = fc.tuple(
      fc.nat(1),
      fc.constantFrom('edit', 'edit', 'edit', 'undo', 'show', 'resolve'),
      wording,
      fc.nat(1),
    )
    let unflagged = 0
    const property = fc.property(fc.array(step, {minLength: 3, maxLength: 9}), (steps) => {
      const root = rootWith({})
      const experts = [expert(root), expert(root, 'Ben')]
      for (const [who, type, wording, side] of steps) {
        const {session, act} = experts[who]
        if ((type === 'undo' && !session.lastStep) || (type === 'resolve' && session.conflicts.length === 0)) continue
        act({type, wording, side, event: session.lastStep?.id})
      }
      const {set, act} = expert(root)
      for (let left = 5; set.conflicts().length > 0; left -= 1) assert.ok(left > 0 && act({type: 'resolve', side: 0}))
      if (flagsNow(set, set.get('a')).length > 0) return
      unflagged += 1
      const [testCase] = exported(root)
      const {expected_response: answer, guidelines = []} = testCase.expectations
      if (answer && testCase.behavior === 'answer')
        assert.ok(matchFacts(testCase, answer).every(({label}) => label === 'stated'))
      for (const figure of guidelines.join().match(/\d+/g) ?? [])
        assert.match(JSON.stringify([answer, testCase.expectations.expected_facts]), new RegExp(figure))
      assert.equal(testCase.behavior === 'decline', testCase.category === 'out_of_scope')
    })
    fc.assert(property, {numRuns: 60, seed: Number(process.env.SEED ?? 1)})
    assert.ok(unflagged >= 15, 'too many cases were flagged for the test to prove anything')
  })
})
