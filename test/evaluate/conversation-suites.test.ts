import assert from 'node:assert/strict'
import path from 'node:path'
import {FAULTS, openSuite, suitesIn} from './conversation-suites.js'

/** These agents take a correction for a yes, and so write the value that the user took back. */
const OTHER_CAUSES = {
  'academy-ko acts_without_asking': 'forgot_earlier_turn',
  'apartment-ko acts_without_asking': 'forgot_earlier_turn',
}
/** "Freezing is off the table" has no word of refusal, so code leaves it unscored. */
const LEFT_TO_A_JUDGE = {'gym-en': 1}

for (const suite of suitesIn()) {
  describe(`the stateful agent ${path.basename(suite)}, with the script as the user`, function () {
    this.timeout(60_000)
    let play
    before(async () => {
      play = await openSuite(suite)
    })

    it('passes every scenario when it is right', async () => {
      const {summary, verdict} = await play()
      const open = LEFT_TO_A_JUDGE[path.basename(suite)] ?? 0
      const {passed, unscored} = summary.outcome
      assert.deepEqual([passed, unscored, verdict], [10 - open, open, open ? 'incomplete' : 'pass'])
    })

    for (const fault of Object.keys(FAULTS)) {
      const cause = OTHER_CAUSES[`${path.basename(suite)} ${fault}`] ?? FAULTS[fault]
      it(`fails the gate as ${fault}, with ${cause} and its turn named first`, async () => {
        const {verdict, causes, inKorean} = await play(fault)
        assert.deepEqual([verdict, causes[0].cause], ['fail', cause])
        for (const {turn} of causes[0].cases) assert.ok(turn >= 1)
        for (const {title, fix, advice} of [causes[0], (await inKorean()).causes[0]]) {
          assert.doesNotMatch(JSON.stringify([title, fix, advice]), new RegExp(`"(?:${cause}|quote)\\.|undefined`))
        }
      })
    }
  })
}
