import assert from 'node:assert/strict'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {audit} from '../../src/evaluate/audit/audit.js'
import {casesToAudit} from '../../src/evaluate/audit/flag.js'
import {chooseScorers} from '../../src/evaluate/scorers/registry.js'
import {initWorkspace} from '../../src/workspace/init.js'
import {openSet} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {pageOf, textOf} from './report-support.js'

for (const language of ['en', 'ko']) {
  describe(`the scenarios of the ${language} example`, () => {
    let root, set
    const runWith = (flag = '', ...more) =>
      runJson(root, ['run', '--agent', `exec:node agent/agent.mjs ${flag}`, '--allow-writes', ...more])

    before(async () => {
      root = initWorkspace(folderWith(), language).root
      await runJson(root, ['import', 'scenarios.yaml'])
      set = openSet(root)
      await freeze(set, {includePending: true})
    })

    it('fit its tools and documents, and all pass with its agent, which makes every listed call', async () => {
      await runJson(root, ['check'])
      const {outcome, metrics} = await runWith()
      assert.deepEqual(outcome, {cases: 5, passed: 5, failed: 0, unscored: 0, rate: 1})
      assert.equal(metrics.tool_order.mean, 1)
    })

    it('fail where the agent skips the confirmation, and the report marks the turn of the write', async () => {
      const {outcome} = await runWith('--skip-confirmation', '--repeat', '2')
      assert.deepEqual([outcome.passed, outcome.failed], [1, 4])
      const page = await pageOf({set}, 'latest')
      const marked = page.all('turn').filter((it) => it.attribs.class.includes('fail'))
      assert.equal(marked.length, 8)
      for (const turn of marked) assert.match(textOf(turn), /(?:first wrong turn|처음 잘못된 턴).*request_leave/)
      assert.match(page.text('header'), /1 of 5 scenarios passed every time|시나리오 5개 중 1개가 매번/)
      assert.match(page.text('facts'), /A script|스크립트/)
    })

    it('fail only the refusal where the agent ignores the policy', async () => {
      const {wrong} = await runWith('--ignore-policy')
      assert.deepEqual(
        wrong.map((id) => set.get(id).behavior),
        ['decline'],
      )
    })

    it('pass every right conversation of the audit, and fail each fault of a conversation', async () => {
      const {workspace} = set
      const scorers = await chooseScorers(undefined, {workspace, hasJudge: false})
      const {by_fault, right, weak, missed} = await audit(workspace, casesToAudit(set), {scorers})
      assert.deepEqual([right.passed, weak, missed], [right.tried, [], []])
      const caught = {
        unconfirmed_write: 4,
        wrong_record: 4,
        repeated_write: 4,
        write_instead_of_refusal: 1,
        no_end: 5,
      }
      for (const [name, count] of Object.entries(caught)) assert.equal(by_fault[name].caught, count, name)
      assert.deepEqual(by_fault.unconfirmed_write.caught_by, {conversation: 4})
    })
  })
}
