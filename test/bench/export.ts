// Time and memory of the version commands on a large set. After a build: npx tsx test/bench/export.ts [CASES]
import fs from 'node:fs'
import {sha256} from '../../src/base/hash.js'
import {Random} from '../../src/base/random.js'
import {caseId} from '../../src/case/case.js'
import {aCase, setWith} from '../support/cases.js'
import {run} from '../support/cli.js'
import {scratchRoot} from '../support/folders.js'

const count = Number(process.argv[2] ?? 100_000)
const random = new Random('export')
const syllable = () => String.fromCharCode(0xac00 + random.below(600) * 7)
const words = Array.from({length: 20_000}, () => syllable() + syllable() + syllable())
const korean = (length) => Array.from({length}, () => random.pick(words)).join(' ')

function caseNumber(index) {
  const document = `docs/${index % 500}.md`
  const place = {
    locator: korean(5),
    start: 0,
    end: 159,
    text_hash: sha256(document),
    prefix: korean(8),
    suffix: korean(8),
  }
  return aCase({
    id: caseId(index),
    status: 'kept',
    language: 'ko',
    question: `${korean(10)}?`,
    expectations: {expected_response: korean(20), expected_facts: [korean(2), korean(2)], guidelines: [korean(5)]},
    evidence: [{doc_uri: document, content: korean(40), ...place}],
  })
}

const {root} = setWith(Array.from({length: count}, (_, index) => caseNumber(index))).workspace
const reporter = "process.on('exit',()=>console.error('\\n'+JSON.stringify(process.resourceUsage())))"
const env = {NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(reporter)}`}

for (const command of ['export', 'version verify']) {
  const started = performance.now()
  const {code, stderr} = await run(root, command.split(' '), env)
  if (code !== 0) throw new Error(stderr)
  const {userCPUTime, systemCPUTime, maxRSS} = JSON.parse(stderr.trim().split('\n').at(-1))
  const seconds = ((performance.now() - started) / 1000).toFixed(1)
  const cpu = ((userCPUTime + systemCPUTime) / 1e6).toFixed(1)
  console.log(`${command}, ${count} cases: ${seconds} s, ${cpu} s of CPU, ${Math.round(maxRSS / 1024)} MiB at the peak`)
}
fs.rmSync(scratchRoot, {recursive: true})
