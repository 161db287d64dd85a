import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {DomUtils, parseDocument} from 'htmlparser2'
import {parse} from 'yaml'
import {gateRun} from '../../src/evaluate/gate/gate.js'
import {sandbox} from '../models/support.js'
import {run, runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {numberAsked, numberedCases, versionOf} from './run-support.js'
import {judgeThat} from './scoring-support.js'

const RIGHT = 'You get 20 days.'
const WRONG = 'You get 3 days.'
const wrongBelow = (count) => (body) => (numberAsked(body) < count ? WRONG : RIGHT)

describe('the gate', () => {
  const serve = sandbox()

  /** A version of ten cases with one run, and `gate(options)`. */
  async function afterRun(agent, {config, cases = numberedCases(10), ...options} = {}) {
    const version = await versionOf(cases, {config: {thresholds: {fact_match: 0.8}, min_cases: 5, ...config}})
    const runWith = async (handler) =>
      version.run({target: (await serve(handler)).url, scorers: ['fact_match', 'route'], ...options})
    await runWith(agent).catch((error) => assert.equal(error.exit, 3))
    return {...version, runWith, gate: (given = {}) => gateRun(version.set.workspace, version.set, given)}
  }

  it('passes a mean that equals its threshold, and fails one below it', async () => {
    const {gate} = await afterRun(wrongBelow(2))
    assert.deepEqual([(await gate()).verdict, (await gate()).reasons], ['pass', []])
    const failed = await gate({min: ['Fact-Match=81%']})
    assert.deepEqual([failed.verdict, failed.reasons], ['fail', ['fact_match is 0.80, below 0.81.']])
    assert.deepEqual(
      failed.failing.map((it) => it.case),
      ['c00', 'c01'],
    )
  })

  it('counts an agent error as a failed case', async () => {
    const {gate} = await afterRun((body) => (numberAsked(body) < 3 ? {status: 500} : RIGHT))
    const {verdict, agent_errors, metrics} = await gate()
    assert.deepEqual([verdict, agent_errors.length, metrics.fact_match.mean], ['fail', 3, 0.7])
  })

  it('needs 50 outcomes by default', async () => {
    const {gate} = await afterRun(RIGHT, {config: {thresholds: undefined, min_cases: undefined}})
    const {verdict, reasons} = await gate()
    assert.deepEqual([verdict, reasons.length], ['incomplete', 1])
    assert.match(reasons[0], /the gate needs 50/)
    assert.equal((await gate({only: true, min: ['fact_match=1']})).verdict, 'pass')
  })

  it('is incomplete, never a pass, when the judge failed on one case', async () => {
    const judge = judgeThat(({schema, user}) =>
      user.includes('Question 4?')
        ? 'Sorry.'
        : Object.fromEntries(schema.required.map((key) => [key, {rationale: 'On topic.', label: 'relevant'}])),
    )
    const {gate} = await afterRun(RIGHT, {judge, scorers: ['relevance'], config: {thresholds: {relevance: 0.5}}})
    const {verdict, metrics} = await gate()
    assert.deepEqual([verdict, metrics.relevance.mean, metrics.relevance.errors], ['incomplete', 1, 1])
  })

  it('counts what does not apply, and passes no threshold that nothing tested', async () => {
    const {verdict, thresholds} = await (await afterRun(RIGHT)).gate({only: true, min: ['route=0']})
    assert.deepEqual([verdict, thresholds[0].not_applicable], ['incomplete', 10])
  })

  it('holds a category to its own threshold', async () => {
    const cases = numberedCases(10, (index) => ({category: index < 2 ? 'edge' : 'factual'}))
    const {gate} = await afterRun(wrongBelow(1), {cases, config: {category_thresholds: {edge: {fact_match: 0.9}}}})
    assert.deepEqual((await gate()).reasons, ['edge.fact_match is 0.50, below 0.90.'])
    assert.match((await gate({min: ['egde.fact_match=0']})).reasons[0], /Did you mean "edge"/)
  })

  it('leaves out the cases that the agent was given as examples', async () => {
    const cases = numberedCases(10, (index) => ({tags: index > 5 ? {split: 'examples'} : {}}))
    const {verdict, cases: counted, examples} = await (await afterRun(wrongBelow(2), {cases})).gate()
    assert.deepEqual([verdict, counted, examples], ['fail', 6, 4])
  })

  it('refuses a threshold that it cannot read, and a gate that cannot fail', async () => {
    const {gate} = await afterRun(RIGHT)
    await assert.rejects(gate({min: ['fact_match=80']}), {code: 'bad_threshold', exit: 2})
    await assert.rejects(gate({min: ['corectness=0.8']}), /Did you mean "correctness"/)
    await assert.rejects(gate({only: true}), {code: 'no_thresholds'})
  })

  it('fails a real drop from the baseline, though the threshold is met', async () => {
    const {gate, runWith} = await afterRun(RIGHT, {cases: numberedCases(60), config: {thresholds: {fact_match: 0.5}}})
    await runWith(wrongBelow(2))
    assert.equal((await gate({baseline: 'previous'})).verdict, 'pass')
    await runWith(wrongBelow(18))
    const {verdict, reasons} = await gate({baseline: 'previous'})
    assert.equal(verdict, 'fail')
    assert.match(reasons[0], /pass rate fell from 0.97 to 0.70.*16 cases broke/)
  })

  it('exits by its verdict, and keeps questions as text in JUnit and Markdown', async () => {
    const cases = numberedCases(10, (index) => ({question: `${index} <b>연차</b> | @all ]]> \u0007?`}))
    const {root} = await afterRun(wrongBelow(3), {cases})
    const failed = await runJson(root, ['gate', '--junit', 'out/gate.xml', '--markdown', 'out/gate.md'], {exit: 1})
    assert.deepEqual([failed.verdict, failed.error.code], ['fail', 'gate_failed'])
    const read = (name) => fs.readFileSync(path.join(root, 'out', name), 'utf8')
    const xml = parseDocument(read('gate.xml'), {xmlMode: true})
    const [failure, ...others] = DomUtils.getElementsByTagName('failure', xml)
    assert.deepEqual(others, [])
    assert.match(DomUtils.textContent(failure), /c00 0 <b>연차<\/b> \| @all ]]>/)
    assert.ok(!read('gate.xml').includes('\u0007'))
    assert.doesNotMatch(read('gate.md'), /[^\\]<b|@all/)
    await runJson(root, ['gate', '--min', 'fact_match=0.7'])
    const {error} = await runJson(root, ['gate', '--min', 'correctness=0.1'], {exit: 3})
    assert.match(error.message, /correctness was not scored. It needs a judge/)
  })

  it('posts to the webhook without questions, and is not decided by one that is down', async () => {
    const {root} = await afterRun(wrongBelow(3))
    const webhook = await serve({status: 200}, {status: 404})
    const env = {CASEMILL_WEBHOOK_URL: `${webhook.origin}/hooks/s3cret`}
    assert.equal((await runJson(root, ['gate'], {exit: 1, env})).notified, true)
    assert.match(webhook.requests[0].body.text, /Gate failed[^]*fact_match is 0.70/)
    assert.doesNotMatch(webhook.requests[0].body.text, /Question/)
    const {code, stdout, stderr} = await run(root, ['gate', '--min', 'fact_match=0.5'], env)
    assert.equal(code, 0)
    assert.match(stderr, /was not posted/)
    assert.doesNotMatch(stdout + stderr, /s3cret/)
  })

  it('has a workflow, at the top of the repository, that deploys only after it', async () => {
    const top = folderWith({'.git/HEAD': ''})
    await runJson(top, ['init', 'agent/tests', '--ci', 'github'])
    const {on, jobs} = parse(fs.readFileSync(path.join(top, '.github/workflows/casemill.yml'), 'utf8'))
    assert.deepEqual([jobs.deploy.needs, jobs.gate.defaults.run['working-directory']], ['gate', 'agent/tests'])
    assert.ok(on.push.paths.includes('agent/tests/**'))
  })
})
