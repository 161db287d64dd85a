import assert from 'node:assert/strict'
import path from 'node:path'
import {FAULTS, openSuite, suitesIn} from './conversation-suites.js'

/** Refusals with no word of refusal in them, such as "The stay has to stand". Code leaves them unscored. */
const REFUSALS_FOR_A_JUDGE = {'helpdesk-en': 1, 'hotel-en': 1}

for (const suite of suitesIn()) {
  describe(`the stateful agent ${path.basename(suite)}, with the script as the user`, function () {
    this.timeout(60_000)
    let play
    before(async () => {
      play = await openSuite(suite)
    })

    it('passes every scenario when it is right', async () => {
      const {summary, verdict} = await play()
      const open = REFUSALS_FOR_A_JUDGE[path.basename(suite)] ?? 0
      const {passed, unscored} = summary.outcome
      assert.deepEqual([passed, unscored, verdict], [10 - open, open, open ? 'incomplete' : 'pass'])
    })

    for (const [fault, cause] of Object.entries(FAULTS)) {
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
