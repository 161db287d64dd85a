// Times `casemill status` on a large dataset. After a build: npx tsx test/bench/status.ts 20000
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {kept} from '../../src/review/changes.js'
import {aCase, openSet} from '../support/cases.js'
import {executable} from '../support/cli.js'
import {scratchRoot} from '../support/folders.js'

const count = Number(process.argv[2] ?? 20_000)
const set = openSet()

function time(state) {
  const seconds = [1, 2, 3].map(() => {
    const start = performance.now()
    execFileSync(process.execPath, [executable, 'status'], {cwd: set.workspace.root})
    return ((performance.now() - start) / 1000).toFixed(1)
  })
  console.log(`${count} cases, ${state}: ${seconds.join(', ')} s`)
}

const quote = (n) => ({
  doc_uri: `docs/${n % 200}.md`,
  content: `Rule ${n}. ${'Leave is paid. '.repeat(12)}`,
  locator: 'Leave › Annual',
  start: n,
  end: n + 190,
  text_hash: 'f'.repeat(64),
})
for (let first = 0; first < count; first += 8) {
  const numbers = Array.from({length: Math.min(8, count - first)}, (_, offset) => first + offset)
  set.commit('generate', {
    cases: numbers.map((n) => aCase({question: `What does rule ${n} allow?`, evidence: [quote(n)]})),
  })
}
time('pending')
set.commit('keep', {cases: set.cases().map(kept)})
time('kept')
await freeze(set)
time('kept and exported')
fs.rmSync(scratchRoot, {recursive: true})
