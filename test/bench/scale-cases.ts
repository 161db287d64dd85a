// status, review and export on a large Korean set. The review screen runs in a terminal that Python's pty lends.
import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {setTimeout as sleep} from 'node:timers/promises'
import {sha256} from '../../src/base/hash.js'
import {Random} from '../../src/base/random.js'
import {caseId} from '../../src/case/case.js'
import {aCase, openSet} from '../support/cases.js'
import {executable} from '../support/cli.js'
import {measured, median, secondsSince} from './measure.js'

const CASES_IN_AN_EVENT = 8
const KEYS = 40
const random = new Random('cases')
const syllable = () => String.fromCharCode(0xac00 + random.below(600) * 7)
const words = Array.from({length: 20_000}, () => syllable() + syllable() + syllable())
const korean = (length) => Array.from({length}, () => random.pick(words)).join(' ')

function caseNumber(index) {
  const document = `docs/${index % 500}.md`
  const place = {locator: korean(5), start: 0, end: 159, text_hash: sha256(document)}
  return aCase({
    id: caseId(index),
    language: 'ko',
    question: `Q${index}: ${korean(10)}?`,
    expectations: {expected_response: korean(20), expected_facts: [korean(2), korean(2)], guidelines: [korean(5)]},
    evidence: [{doc_uri: document, content: korean(40), prefix: korean(8), suffix: korean(8), ...place}],
  })
}

/** Each `y` is timed until the next question shows, so it includes the write to the journal. */
async function review(cwd) {
  const inTerminal = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', process.execPath, executable, 'review']
  const started = performance.now()
  const child = spawn('python3', inTerminal, {cwd})
  const shown = new Set()
  const nextQuestion = async () => {
    for await (const chunk of child.stdout.iterator({destroyOnReturn: false})) {
      const fresh = (chunk.toString().match(/Q\d+:/g) ?? []).filter((question) => !shown.has(question))
      if (fresh.length > 0) return fresh.forEach((question) => shown.add(question))
    }
    throw new Error('The review screen closed.')
  }
  await nextQuestion()
  const seconds = secondsSince(started)
  const repaints = []
  for (let key = 0; key < KEYS; key++) {
    await sleep(100)
    const pressed = performance.now()
    child.stdin.write('y')
    await nextQuestion()
    repaints.push(Math.round(performance.now() - pressed))
  }
  child.stdout.resume()
  child.stdin.write('q')
  await once(child, 'exit')
  return {seconds, key_median_ms: median(repaints), key_slowest_ms: Math.max(...repaints)}
}

function workspaceWith(count) {
  const set = openSet()
  for (let first = 0; first < count; first += CASES_IN_AN_EVENT) {
    set.commit('generate', {cases: Array.from({length: CASES_IN_AN_EVENT}, (_, index) => caseNumber(first + index))})
  }
  return set.workspace.root
}

export async function manyCases(count) {
  const root = workspaceWith(count)
  const figuresOf = async (command) => (await measured(root, command.split(' '))).figures
  const report = {cases: count, status: await figuresOf('status'), review: await review(root)}
  await figuresOf('case keep --all')
  return {...report, export: await figuresOf('export'), status_after_export: await figuresOf('status')}
}
