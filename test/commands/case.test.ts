import assert from 'node:assert/strict'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {journalText, reopen} from '../dataset/support.js'
import {aCase, setWith} from '../support/cases.js'
import {run, runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'

const ids = ({cases}) => cases.map(({id}) => id)

function threeCases() {
  const set = setWith([
    aCase({
      id: 'c1',
      question: 'Secret?',
      tags: {team: 'hr'},
      evidence: [{doc_uri: 'docs/leave.md', content: 'Staff get 20 days.'}],
    }),
    aCase({id: 'c2', tags: {team: 'hr'}, category: 'edge'}),
    aCase({id: 'c3', tags: {team: 'hr'}, status: 'kept'}),
  ])
  return {set, folder: set.workspace.root}
}

describe('casemill case', () => {
  it('changes exactly the selected cases, says how many, and undoes that', async () => {
    const {set, folder} = threeCases()
    const {stdout} = await run(folder, ['case', 'keep', '--tag', 'team=hr', '--category', 'Factual'])
    assert.equal(stdout, 'Kept 1 case; 1 needed no change.\n')
    assert.deepEqual(ids(await runJson(folder, ['case', 'list', '--status', 'kept'])), ['c1', 'c3'])
    assert.deepEqual(ids(await runJson(folder, ['case', 'undo'])), ['c1'])
    assert.deepEqual(reopen(set).cases(), set.cases())
  })

  const MISTAKES = {
    no_selector: ['drop'],
    unknown_case: ['drop', 'c1', 'c9'],
    nothing_to_edit: ['edit', 'c1', '--category', 'edge'],
    too_many_cases: ['edit', '--all', '--question', 'Same?'],
    needs_confirmation: ['purge', '--all'],
  }
  for (const [code, args] of Object.entries(MISTAKES)) {
    it(`refuses "${args.join(' ')}", and changes nothing`, async () => {
      const {set, folder} = threeCases()
      assert.equal((await runJson(folder, ['case', ...args], {exit: 2})).error.code, code)
      assert.equal(reopen(set).journal.events.size, 1)
    })
  }

  it('shows the evidence, the original wording and who changed it', async () => {
    const {folder} = threeCases()
    const edit = ['edit', 'c1', '--question', '연차는?', '--set-tag', 'level=1', '--remove-tag', 'team']
    const {cases} = await runJson(folder, ['case', ...edit], {env: {CASEMILL_AUTHOR: 'editor'}})
    assert.deepEqual(cases[0].tags, {level: '1'})
    const {stdout} = await run(folder, ['case', 'show', 'c1'])
    for (const part of [
      /Question +연차는\?/,
      /docs\/leave\.md\n +Staff get/,
      /Originally +question: Secret\?/,
      /editor {2}edit/,
    ])
      assert.match(stdout, part)
  })

  it('adds a case in an empty folder, and a guideline to it', async () => {
    const folder = folderWith()
    const [added] = (
      await runJson(folder, ['case', 'add', '--question', '주식 추천해 줘', '--category', 'out_of_scope'])
    ).cases
    assert.deepEqual([added.status, added.behavior, added.language], ['kept', 'decline', 'ko'])
    const {cases} = await runJson(folder, ['guideline', 'add', '--case', added.id, '거절한다'])
    assert.deepEqual(cases[0].expectations, {expected_tools: [], guidelines: ['거절한다']})
    assert.equal((await runJson(folder, ['status'])).readiness.with_guidelines.have, 1)
  })

  it('purges a named case, and names the versions that still hold it', async () => {
    const {set, folder} = threeCases()
    await freeze(set)
    await freeze(set, {includePending: true})
    const {stdout} = await run(folder, ['case', 'purge', 'c1'])
    assert.match(stdout, /still hold the text: v2\.\n.*git's history/)
    assert.doesNotMatch(journalText(set), /Secret/)
  })
})
