import assert from 'node:assert/strict'
import {audit} from '../../src/evaluate/audit/audit.js'
import {casesToAudit, flagWeakCases} from '../../src/evaluate/audit/flag.js'
import {chooseScorers} from '../../src/evaluate/scorers/registry.js'
import {auditLines} from '../../src/ui/cli/audit/summary.js'
import {exampleFolder, generateIn} from '../generate/support.js'
import {aCase, openSet, setWith} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {judgeThat, verdictsFor} from './scoring-support.js'

async function audited(set, {cases = casesToAudit(set), names = undefined, judge = undefined} = {}) {
  const {workspace} = set
  return audit(workspace, cases, {judge, scorers: await chooseScorers(names, {workspace, hasJudge: Boolean(judge)})})
}

const evidence = [{doc_uri: 'leave.md', content: 'You get 20 days.'}]
const strong = aCase({evidence})
const other = aCase({question: 'When is payday?', expectations: {expected_response: 'Payday is the 25th.'}})
const silent = aCase({evidence, expectations: {}, status: 'kept', flags: [{code: 'unchecked', message: ''}]})

describe('audit', () => {
  for (const language of ['en', 'ko']) {
    it(`fails no right reply and passes few wrong ones in the ${language} example, and catches far less once that is stripped`, async () => {
      const folder = exampleFolder(language)
      const {set} = await generateIn(folder, {sources: openSet(folder).workspace.config.sources, count: 40})
      const whole = await audited(set)
      assert.equal(whole.caught + whole.passed + whole.unscored, whole.planted)
      assert.deepEqual(whole.false_fails, [])
      assert.ok(whole.passed <= 0.1 * whole.planted && whole.share >= 0.7, JSON.stringify(whole.missed))
      for (const name of [
        'opposite',
        'swapped_figures',
        'changed_unit',
        'refusal_then_answer',
        'right_then_wrong_sql',
      ]) {
        assert.ok(whole.by_fault[name]?.planted > 0, name)
      }
      for (const name of [
        'terse',
        'wordy',
        'reworded',
        'other_number_spelling',
        'extra_look_up',
        'reordered_columns',
      ]) {
        assert.ok(whole.by_form[name]?.tried > 0, name)
      }
      assert.deepEqual(
        whole.unseen.map(({fault}) => fault),
        ['invented_claim', 'off_topic', 'leak'],
      )

      const cases = casesToAudit(set).map((testCase) => ({...testCase, expectations: {}}))
      const stripped = await audited(set, {cases})
      assert.ok(stripped.share < whole.share - 0.25, String(stripped.share))
      assert.ok(stripped.weak.length > whole.weak.length + 20)
    })
  }

  it('plants faults in calls and routes, and counts them only for scorers that can see them', async () => {
    const expectations = {
      expected_tool_calls: [{name: 'book', arguments: {day: '2026-03-02'}}],
      expected_routes: ['travel'],
    }
    const set = setWith([aCase({category: 'tool', expectations})])
    const {by_fault, share} = await audited(set)
    assert.equal(share, 1)
    assert.deepEqual(by_fault.wrong_argument.caught_by, {tool_arguments: 1})
    const narrow = await audited(set, {names: ['tool_selection']})
    assert.deepEqual(
      narrow.unseen.map(({fault}) => fault),
      ['extra_call', 'wrong_argument', 'wrong_route'],
    )
  })

  it('gives a case that must be asked back about both its turns, and plants faults in each', async () => {
    const booking = aCase({
      ...{category: 'tool', behavior: 'clarify', question: 'Cancel my booking.'},
      expectations: {
        scenario: {goal: 'Cancel booking B-71', knows: {booking_id: 'B-71'}},
        expected_tool_calls: [{name: 'cancel_booking', arguments: {booking_id: 'B-71'}}],
      },
    })
    const limit = aCase({
      ...{category: 'ambiguous', behavior: 'clarify', question: 'What is the limit?'},
      expectations: {
        scenario: {goal: 'What is the limit for lunches?'},
        expected_readings: ['The limit for lunches is $30.', 'The limit for dinners is $100.'],
        expected_facts: ['$30'],
      },
    })
    const {by_fault, by_form, right, weak} = await audited(setWith([booking, limit]))
    assert.deepEqual([right.passed, weak, by_form.other_question_back.tried], [right.tried, [], 2])
    for (const name of ['call_without_asking', 'wrong_argument', 'missing_call', 'changed_number']) {
      assert.deepEqual([by_fault[name].planted, by_fault[name].caught], [1, 1], name)
    }
    assert.deepEqual([by_fault.guess.planted, by_fault.guess.passed], [2, 0])
  })

  it("plants a scenario's faults by its brief", async () => {
    const moving = (scenario, values) =>
      aCase({
        ...{category: 'scenario', question: 'Move my delivery.'},
        expectations: {
          scenario: {goal: 'Move the delivery', knows: {order_id: '5120', day: 'Monday'}, ...scenario},
          expected_tool_calls: [{name: 'update_delivery', arguments: values}],
        },
      })
    const later = [{when: 'asked_to_confirm', say: 'Make it Friday.', knows: {day: 'Friday'}}]
    const changed = await audited(setWith([moving({later}, {order_id: '5120', day: 'Friday'})]))
    assert.deepEqual([changed.share, changed.right.passed], [1, changed.right.tried])
    assert.equal(changed.by_fault.ignored_change_of_mind.planted, 1)
    const idle = aCase({category: 'scenario', expectations: {scenario: {goal: 'Get a refund'}, expected_tools: []}})
    const untouched = await audited(setWith([idle]))
    assert.deepEqual(Object.keys(untouched.by_fault), ['extra_call', 'write_instead_of_refusal', 'no_end'])
    assert.deepEqual([untouched.share, untouched.right.failed, untouched.weak], [1, 0, []])
    const trusting = await audited(setWith([moving({confirm: false}, {order_id: '5120'})]))
    assert.deepEqual([trusting.by_fault.unconfirmed_write, trusting.by_form.confirms_first.passed], [undefined, 1])
  })

  it('reports a case whose expected answer lacks its own fact', async () => {
    const broken = aCase({expectations: {expected_response: 'You get 20 days.', expected_facts: ['25 days']}})
    const {weak} = await audited(setWith([broken, other]))
    assert.deepEqual(
      weak.map((it) => [it.case, it.code]),
      [[broken.id, 'fails_right_answer']],
    )
    assert.match(weak[0].message, /fact_match: .*25 days/)
  })

  it('flags weak cases once, keeps decisions unless asked, and lifts the flag from a mended case', async () => {
    const set = setWith([strong, other, silent])
    const flag = async (reopen) => flagWeakCases(set, casesToAudit(set), await audited(set), reopen)
    const state = () => [set.get(silent.id).status, ...set.get(silent.id).flags.map(({code}) => code)]
    assert.deepEqual(await flag(false), [silent.id])
    const events = set.journal.events.size
    await flag(false)
    assert.deepEqual([state(), set.journal.events.size], [['kept', 'unchecked', 'catches_nothing'], events])
    await flag(true)
    set.commit('edit', {cases: [{...set.get(silent.id), expectations: strong.expectations}]})
    assert.deepEqual([await flag(false), state()], [[], ['pending', 'unchecked']])
  })

  it("counts what the user's own scorer catches", async () => {
    const files = {
      'casemill.yaml': 'custom_scorers: brief.mjs',
      'brief.mjs': 'export default (_, {answer}) => answer.length < 100',
    }
    const {by_fault} = await audited(setWith([strong], folderWith(files)))
    assert.deepEqual(by_fault.off_topic.caught_by, {brief: 1})
  })

  it('finds the questions that a model answers with no sources, and pays for each verdict once', async () => {
    const unknown = aCase({evidence, question: 'When is payday?', expectations: other.expectations})
    const set = setWith([strong, unknown])
    const judge = judgeThat(({task}, {answer}) => ({answer: task === 'paraphrase' ? answer : 'Usually 20 days.'}))
    const {weak, closed_book} = await audited(set, {names: ['fact_match'], judge})
    assert.deepEqual([closed_book, weak.map((it) => [it.case, it.code])], [2, [[strong.id, 'needs_no_sources']]])
    assert.ok(
      judge.requests.every(({task, system, user}) => task === 'paraphrase' || !(system + user).includes('20 days')),
    )
    await audited(set, {names: ['fact_match'], judge})
    assert.equal(judge.requests.length, 4)
  })

  it('gives no credit for a judge that passes everything, or one that fails', async () => {
    const lenient = judgeThat(() => ({answer: '', rationale: '', label: 'safe'}))
    assert.equal((await audited(setWith([strong]), {names: ['safety'], judge: lenient})).share, 0)
    const {share, errors} = await audited(setWith([strong]), {names: ['safety'], judge: judgeThat(() => '?')})
    assert.deepEqual([share, Object.keys(errors)], [0, ["the judge's replies held no whole verdict"]])
  })

  it('counts a wrong reply as caught only when its case fails, and unscored ones apart', async () => {
    // Words would fail most of these replies, but they decide nothing where a judge ran.
    const lenient = judgeThat(({task, schema}) =>
      task.startsWith('judge') ? verdictsFor(schema) : {answer: 'Twenty.'},
    )
    const passing = await audited(setWith([strong, other]), {judge: lenient})
    assert.deepEqual([passing.caught, passing.passed, passing.right.failed], [0, passing.planted, 0])
    const {caught, passed, unscored, planted} = await audited(setWith([silent]), {names: ['fact_match']})
    assert.ok(planted > 0)
    assert.deepEqual([caught, passed, unscored], [0, 0, planted])
  })

  it('shows the right replies that a judge fails for their wording', async () => {
    const literal = judgeThat(({task, schema}, {answer, reference_answer: expected}) =>
      task.startsWith('judge')
        ? verdictsFor(schema, () => (answer === expected ? undefined : 'missing'))
        : {answer: 'We pay on the 25th.'},
    )
    const findings = await audited(setWith([other]), {names: ['correctness'], judge: literal})
    assert.deepEqual(
      [findings.share, findings.false_fails.map(({form, scorer}) => `${form} ${scorer}`)],
      [1, ['wordy correctness', 'as_a_list correctness', 'model_written_paraphrase correctness']],
    )
    assert.match(auditLines(findings)[0], /0 of \d+ wrong replies passed, and 3 of 4 right replies failed/)
  })

  it('catches a forbidden call and an unexpected write whichever scorers are named, and passes a look-up', async () => {
    const expectations = {expected_tools: ['get_order'], forbidden_tools: ['get_salary']}
    const {by_fault, by_form} = await audited(setWith([aCase({category: 'tool', expectations})]), {
      names: ['tool_selection'],
    })
    assert.deepEqual(
      [by_fault.forbidden_call.caught_by, by_fault.unexpected_write.caught_by, by_form.extra_look_up.passed],
      [{allowed_calls: 1}, {allowed_calls: 1}, 1],
    )
  })

  it('exits 1 below --min, with its findings', async () => {
    const {workspace} = setWith([strong, other, silent])
    const {error, flagged} = await runJson(workspace.root, ['audit', '--min', '100%'], {exit: 1})
    assert.deepEqual([error.code, flagged], ['audit_failed', [silent.id]])
  })
})
