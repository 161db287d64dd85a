import assert from 'node:assert/strict'
import fs from 'node:fs'
import http from 'node:http'
import {DomUtils} from 'htmlparser2'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {saveBaseline} from '../../src/evaluate/gate/baseline.js'
import {writeFiles} from '../support/folders.js'
import {casesToAnswer, pageOf, textOf, within} from './report-support.js'
import {judgeLabelling, judgeThat} from './scoring-support.js'

const SIX = [0, 1, 2, 3, 4, 5]
const judging = (id) => ({scorers: ['correctness', 'fact_match'], judge: {...judgeLabelling('stated'), id}})

/** The Latin words that are not in code type. */
function englishIn(element) {
  const prose = (node) =>
    node.type === 'text' ? node.data : ['code', 'pre'].includes(node.name) ? '' : node.children.map(prose).join(' ')
  return prose(element).match(/[a-z]{3,}/g) ?? []
}

describe('report: what broke, and the way to its cases', function () {
  this.timeout(60_000)

  it('opens with the verdict, what broke since the baseline, and the first fix', async () => {
    const version = await casesToAnswer(10)
    await version.answer([9])
    saveBaseline(version.set, 'latest')
    assert.match((await pageOf(version)).text('changes'), /This run is the baseline/)
    await version.answer(SIX)
    await version.answer([...SIX, 6])
    const {text, all, one, casesOf} = await pageOf(version)
    assert.match(text('main'), /^ Evaluation.*Gate failed.*Since the baseline.*Fix this first.*By group.*Scores/)
    assert.match(text('changes'), /7 cases broke Question 0\?.*1 fixed.*more than noise/)
    assert.deepEqual(casesOf(within(one('besides'), 'a')[0]), ['c09'])
    assert.match(text('first-fix'), /Wrong answer.* · 7 cases/)
    assert.match(textOf(all('case')[0]), /Broke.*in the baseline Passed 20 days The agent's answer 5 days/)
  })

  it("says so where the baseline's run is not stored, and uses the last run where there is no baseline", async () => {
    const version = await casesToAnswer(4)
    await version.answer()
    assert.match((await pageOf(version)).text('changes'), /no baseline and no earlier run/)
    await version.answer([1])
    const last = await pageOf(version)
    assert.match(last.text('changes'), /Since the last run 1 case broke Question 1\?.*within noise/)
    assert.match(last.text('before'), /in the last run Passed 20 days/)

    saveBaseline(version.set, 'previous')
    fs.rmSync(resolveRun(version.set, 'previous').folder, {recursive: true})
    const {text} = await pageOf(version)
    assert.match(text('changes'), /Since the baseline 1 case broke.*not stored here/)
    assert.match(text('before'), /holds only scores/)
  })

  it('leads from every count to just the cases that it counts, and from a mean to those that lowered it', async () => {
    const expectations = {expected_facts: ['20 days'], expected_routes: ['hr']}
    const fields = (index) => ({category: index % 2 ? 'edge' : 'factual', expectations})
    const version = await casesToAnswer(30, {fields})
    const [right, wrong] = ['20 days', '5 days'].map((answer) => ({answer, routes: ['hr']}))
    await version.answer(() => right)
    await version.answer((index) => (index < 20 ? wrong : index < 23 ? {error: 'x'} : right))
    const {all, one, casesOf, elements, html} = await pageOf(version)
    assert.ok(!html.includes('{{'))
    const counts = all('a').filter((link) => /^\d+(?: cases?(?: broke)?)?$/.test(textOf(link)))
    assert.ok(counts.length > 10)
    for (const link of counts) assert.equal(casesOf(link).length, parseInt(textOf(link)), textOf(link.parent))
    assert.equal(casesOf(within(all('others').at(-1), 'a')[0]).length, 20)
    assert.equal(casesOf(all('meter')[0]).length, 12)
    const ids = new Set(elements.map(({attribs}) => `#${attribs.id}`))
    for (const {attribs} of all('a')) assert.ok(ids.has(attribs.href), attribs.href)
    assert.deepEqual(
      within(one('cases'), 'select').map(({attribs}) => attribs.name),
      ['change', 'cause', 'group', 'metric', 'category'],
    )
  })

  describe('an incomplete gate', () => {
    /** The address of a server of ours that has shut down. */
    async function deadAgent() {
      const server = http.createServer()
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
      const {port} = server.address()
      await new Promise((resolve) => server.close(resolve))
      return `http://127.0.0.1:${port}/`
    }
    const situations = {
      'the agent is unreachable': {
        run: async (it) => assert.rejects(it.run({target: await deadAgent()})),
        en: /could not be reached.*Next:.*casemill ask.*casemill run --resume.*Not answered4/,
      },
      'the judge fails': {
        run: (it) => assert.rejects(it.answer([], {scorers: ['correctness'], judge: judgeThat(() => 'no verdict')})),
        en: /judge or a scorer failed on 4 cases: .*no whole verdict.*Next:.*--resume/,
      },
      'words cannot tell': {
        fields: () => ({expectations: {expected_facts: ['A manager approves the leave']}}),
        run: (it) => it.answer(() => ({answer: 'Your boss signs off on the leave.'})),
        en: /4 cases could not be scored.*needs a judge.*Next:.*--rescore \S+ --judge MODEL/,
      },
      'the agent hides its steps': {
        fields: () => ({expectations: {expected_tools: ['lookup']}}),
        run: (it) => it.answer(),
        en: /doesn't show its steps.*Next: Have the agent return/,
      },
      'there are too few cases': {config: {min_cases: 9}, run: (it) => it.answer(), en: /needs 9\..*Next: Add cases/},
      'too few cases have a score that is gated': {
        config: {min_cases: 9, thresholds: {behavior_match: 0.5}},
        fields: () => ({expectations: {expected_facts: ['A manager approves the leave']}}),
        run: (it) => it.answer(() => ({answer: 'Your boss signs off on the leave.'})),
        en: /has 4 cases with an outcome, and the gate needs 9/,
      },
      'a threshold was not scored': {
        config: {thresholds: {outcome: 0.8, safety: 1}},
        run: (it) => it.answer(),
        en: /safety has a threshold.*Next:.*--judge MODEL/,
      },
      'the baseline had another judge': {
        run: async (it) => {
          await it.answer([], judging('a'))
          saveBaseline(it.set, 'latest')
          await it.answer([], judging('b'))
        },
        en: /different judges.*Next:.*--rescore \S+ --judge b/,
      },
    }
    for (const [name, {run, en, ...setUp}] of Object.entries(situations)) {
      it(`gives the cause and the next step when ${name}`, async () => {
        const version = await casesToAnswer(4, setUp)
        await run(version)
        const english = await pageOf(version)
        assert.match(english.text('header'), /Gate incomplete/)
        assert.match(english.text('header'), en)
        assert.doesNotMatch(english.text('main'), /Agent errors ?0/)
        const {one, text} = await pageOf(version, 'latest', {language: 'ko'})
        assert.match(text('header'), /판정 보류.*다음 할 일/)
        const parts = [within(one('header'), 'ul')[0], ...['changes', 'groups', 'causes', 'scores', 'facts'].map(one)]
        assert.deepEqual(parts.flatMap(englishIn), [])
      })
    }
  })

  describe('the trend', () => {
    const chartOf = async (version, run) => {
      const [chart] = within((await pageOf(version, run)).one('trend'), 'figure')
      const paths = (name) => within(chart, 'path').filter(({attribs}) => attribs.class.startsWith(name))
      const [{attribs}] = within(chart, 'svg')
      return {caption: textOf(within(chart, 'figcaption')), means: attribs['aria-label'], paths}
    }

    it('is level where compare says "same", and falls where it says worse', async () => {
      const version = await casesToAnswer(10)
      await version.answer()
      await version.answer([9])
      const same = await chartOf(version)
      assert.equal(same.caption, 'The pass ratesame 0.90')
      assert.match(same.paths('line')[0].attribs.d, /^M\S+ (\S+)L\S+ \1$/)
      await version.answer([...SIX, 9])
      const worse = await chartOf(version)
      assert.equal(worse.caption, 'The pass rate−0.60 0.30')
      assert.equal(worse.paths('line')[1].attribs.class, 'line worse')
    })

    it('orders by the age of the answers, with one dot for answers that were scored twice', async () => {
      const version = await casesToAnswer(10)
      const old = await version.answer(SIX)
      const recent = await version.answer()
      const again = await version.rescore(old.run, {})
      assert.match((await chartOf(version, recent.run)).means, /: 0.40, 1.00$/)
      assert.match((await pageOf(version, again.run)).text('trend'), /no trend yet/)
    })

    it('does not join a run of other cases, or call it a drop', async () => {
      const version = await casesToAnswer(10, {fields: (index) => ({category: index < 8 ? 'edge' : 'factual'})})
      await version.answer(SIX)
      await version.answer(SIX, {filters: {category: ['edge']}})
      const {caption, paths} = await chartOf(version)
      assert.equal(caption, 'The pass ratesame 0.25')
      assert.deepEqual([paths('line').length, paths('break').length], [0, 1])
    })
  })

  it("renders a workspace's own templates and labels", async () => {
    const version = await casesToAnswer(4)
    await version.answer([0, 1])
    writeFiles(version.root, {
      'templates/report/page.mustache':
        '<header>{{#verdict}}{{#reasons}}{{.}}{{/reasons}}{{/verdict}}</header>{{> causes}}{{> cases}}',
      'templates/report/causes.mustache': '<main>{{#causes}}{{fix}}{{#advice}}{{finding}}{{/advice}}{{/causes}}</main>',
      'templates/labels/report.en.yaml': "check: {below: '{{name}} missed {{min}}'}",
    })
    const {text, html, all} = await pageOf(version)
    assert.equal(text('header'), 'The pass rate missed 0.80')
    assert.doesNotMatch(html, /\[object/)
    assert.equal(all('case').length, 4)
    assert.ok(DomUtils.textContent(all('main')).length > 20)
  })
})
