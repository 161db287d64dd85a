import assert from 'node:assert/strict'
import {Random} from '../../src/base/random.js'
import {sandbox} from '../models/support.js'
import {openSet} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {draftingModel} from '../support/drafting-model.js'
import {faqFiles} from '../generate/support.js'
import {folderWith} from '../support/folders.js'

describe('a model that is rate limited, garbled and hung', () => {
  const serve = sandbox()

  it('still gives the exact count', async () => {
    const sound = draftingModel()
    const FAULTS = {
      limited: () => ({status: 429, headers: {'retry-after': '0'}}),
      garbled: (body) => sound(body).slice(0, 90),
      hung: () => ({hang: true}),
    }
    // Dealt from a deck, so that the shares are exact: 10%, 5% and 5%.
    const deck = ['limited', 'limited', 'garbled', 'hung', ...Array(16).fill('sound')]
    const random = new Random(process.env.SEED ?? 1)
    const met = new Set()
    let hand = []
    const server = await serve((body) => {
      if (hand.length === 0) hand = random.shuffled(deck)
      const card = hand.pop()
      met.add(card)
      return (FAULTS[card] ?? sound)(body)
    })
    for (const count of [29, 37, 50]) {
      const root = folderWith({...faqFiles(), 'casemill.yaml': 'timeout_seconds: 2'})
      const model = ['--model', 'openai:mock', '--base-url', server.url]
      const {added} = await runJson(root, ['generate', 'docs', ...model, '--mix', 'factual', '--count', String(count)])
      assert.deepEqual([added, openSet(root).cases().length], [count, count])
    }
    assert.equal(met.size, 4)
  })
})
