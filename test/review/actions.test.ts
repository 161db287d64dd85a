import assert from 'node:assert/strict'
import {dropped, edited} from '../../src/dataset/changes.js'
import {performReview, shownCase} from '../../src/review/actions.js'
import {reviewCommands} from '../../src/review/keymap.js'
import {resolveConflicts} from '../../src/review/resolve.js'
import {ReviewSession} from '../../src/review/session.js'
import {caseCells} from '../../src/review/sheet/case-cells.js'
import {historySections} from '../../src/review/change-view.js'
import {caseSections} from '../../src/review/view.js'
import {caseDetails} from '../../src/ui/cli/cases/details.js'
import {Labels} from '../../src/workspace/labels.js'
import {Templates} from '../../src/workspace/templates.js'
import {aCase, openSet, setWith} from '../support/cases.js'

function open(cases) {
  const set = setWith(cases)
  const session = new ReviewSession(set, {})
  const labels = new Labels(new Templates(set.workspace.root), 'en', ['web'])
  const act = (type, fields = {}, shown = shownCase(session)) =>
    performReview(session, labels, {action: {type, ...fields}, shown})
  return {set, session, labels, act, colleague: () => openSet(set.workspace.root)}
}

describe("review's actions", () => {
  it('gives a reason to the case just dropped, even if it was dropped before', () => {
    const {set, session, act} = open([aCase({id: 'a'}), aCase({id: 'b'})])
    act('drop')
    act('reason', {reason: 'duplicate', event: act('drop').asksWhy})
    session.show('a')
    act('reason', {reason: 'unclear', event: act('drop').asksWhy})
    assert.deepEqual([set.get('a').drop_reason, set.get('b').drop_reason], ['unclear', 'duplicate'])
  })

  it('undoes a repeated keep without reaching another case, and does not count it', () => {
    const {set, session, act} = open([aCase({id: 'a'}), aCase({id: 'b', status: 'kept'})])
    act('drop')
    act('keep')
    assert.deepEqual(session.summary(), {drop: 1})
    act('undo', {event: session.lastStep.id})
    assert.deepEqual([set.get('a').status, set.get('b').status, session.current.id], ['dropped', 'kept', 'b'])
  })

  it('changes only the case that an action names, and only as it was seen', () => {
    const {set, session, act} = open([aCase({id: 'a'}), aCase({id: 'b'})])
    const first = shownCase(session)
    act('next')
    act('drop', {}, first)
    assert.throws(() => act('keep', {}, first), {code: 'stale'})
    assert.throws(() => act('keep', {}, null), {code: 'stale'})
    assert.deepEqual([set.get('a').status, set.get('b').status], ['dropped', 'pending'])
  })

  it('warns when an edit meets that of a colleague, and offers no keep until a side is chosen', () => {
    const {set, session, act, colleague} = open([aCase({id: 'a'})])
    colleague().commit('edit', {cases: [edited(set.get('a'), {question: 'Theirs?'})]})
    assert.equal(act('edit', {wording: {question: 'Mine?'}}).tone, 'warn')
    assert.equal(reviewCommands(session).find(({name}) => name === 'keep').action, undefined)
  })

  it('takes an emptied form as no change', () => {
    assert.equal(open([aCase()]).act('form', {text: ' \n'}).text, 'Nothing was changed.')
  })

  it('offers a bulk action only while it would reach a case', () => {
    const {session, act} = open([aCase()])
    const offered = () => reviewCommands(session).find(({name}) => name === 'bulk').enabled
    act('pending')
    assert.equal(offered(), true)
    act('keep')
    assert.equal(offered(), false)
  })

  const CHOOSERS = {
    'on a screen': ({session, act}, side) => {
      session.refresh()
      act('resolve', {field: session.conflicts[0].field, side})
    },
    'by script': ({colleague}, side) => resolveConflicts(colleague(), {ids: ['a']}, {side: side + 1}),
  }
  for (const [where, choose] of Object.entries(CHOOSERS)) {
    const settled = (mine, theirs) => {
      const opened = open([aCase({id: 'a', expectations: {expected_response: '20 days.'}})])
      const [ana, ben] = [opened.colleague(), opened.colleague()]
      ana.commit('edit', {cases: [mine(ana.get('a'))], by: 'Ana'})
      ben.commit('edit', {cases: [theirs(ben.get('a'))], by: 'Ben'})
      const [{options}] = opened.colleague().conflicts('a')
      choose(
        opened,
        options.findIndex(({by}) => by === 'Ana'),
      )
      assert.deepEqual(opened.colleague().conflicts('a'), [])
      return opened.colleague().get('a')
    }

    it(`leaves out the losing side's facts and reason, ${where}`, () => {
      const {expectations} = settled(
        (it) => edited(it, {answer: '25 days.'}),
        (it) => edited(it, {answer: '30 days.', facts: ['30 days']}),
      )
      assert.deepEqual(expectations, {expected_response: '25 days.'})
      const {status, drop_reason} = settled(
        (it) => ({...it, status: 'kept'}),
        (it) => dropped(it, 'unclear'),
      )
      assert.deepEqual([status, drop_reason], ['kept', undefined])
    })
  }
})

describe('the view of a case', () => {
  it('lists a guideline once, and hides hashes, on a screen, in a workbook and in case show', () => {
    const {set, labels} = open([aCase({id: 'a', expectations: {guidelines: ['Is polite']}})])
    set.commit('guideline', {addGuidelines: ['Is polite', 'Is brief'].map((text) => ({text, scope: 'dataset'}))})
    set.commit('edit', {cases: [{...set.get('a'), depends_on: [{kind: 'table', uri: 't.csv', hash: 'f00dfeed'}]}]})
    const [testCase, shared] = [set.get('a'), set.sharedGuidelines()]
    for (const shown of [
      [caseSections(testCase, shared, labels), historySections(set, testCase, labels)],
      caseCells(testCase, shared, labels),
      caseDetails(set, testCase, labels),
    ]) {
      assert.deepEqual(JSON.stringify(shown).match(/Is polite|Is brief|f00dfeed/g), ['Is polite', 'Is brief'])
    }
  })
})
