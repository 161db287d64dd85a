// How well the correctness and groundedness judges agree with people, beside what word matching achieves.
// npm run bench:judge -- [--model MODEL] [--base-url URL] [--rows N] [--sets A,B] [--json]
import fs from 'node:fs'
import {parseArgs} from 'node:util'
import {CasemillError, InputError} from '../../src/base/errors.js'
import {inParallel} from '../../src/base/parallel.js'
import {agreementOf} from '../../src/evaluate/agreement.js'
import {openContext} from '../../src/evaluate/context.js'
import {chooseScorers} from '../../src/evaluate/scorers/index.js'
import {Models, spendingText} from '../../src/ui/models.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {scratchRoot} from '../support/folders.js'
import {JUDGE_SETS, judgeRows} from './judge-sets.js'

const text = {type: 'string'} as const
const {values: flags} = parseArgs({
  options: {model: text, 'base-url': text, rows: text, sets: text, json: {type: 'boolean'}},
})
const workspace = Workspace.at(scratchRoot)
const models = new Models(workspace, {'base-url': flags['base-url']})

/** As in a run, a row without a verdict is no pass, and an answer that claims nothing is no fault. */
async function judged(name, rows, judge) {
  const [scorer] = await chooseScorers([name.split('-')[0]], {workspace, hasJudge: true})
  const context = openContext(workspace, {judge})
  const pairs = []
  let errors = 0
  await inParallel(rows, judge.concurrency, async ({testCase, reply, human}) => {
    const score = await Promise.resolve(scorer.score(testCase, reply, context)).catch((error) => {
      if (error.code !== 'request_refused') throw error
      return {status: 'error'}
    })
    if (score.status === 'error') errors++
    pairs.push({human, judge: score.value === 1 || score.status === 'not_applicable'})
    if (pairs.length % 10 === 0) console.error(`${name}: ${pairs.length} of ${rows.length}`)
  })
  return {...agreementOf(pairs), errors, prompt: scorer.version}
}

async function measure() {
  const limit = Number(flags.rows ?? Infinity)
  if (!(limit >= 2)) throw new InputError('bad_flag', '--rows must be a number, 2 or more.')
  const judge = await models.open(flags.model)
  const sets = []
  for (const name of flags.sets?.split(',') ?? JUDGE_SETS) {
    if (!JUDGE_SETS.includes(name)) throw new InputError('bad_flag', `The sets are: ${JUDGE_SETS.join(', ')}.`)
    const rows = judgeRows(name, limit)
    if (!rows) throw new InputError('no_data', `labelled/${name}.jsonl was not found. Set REAL_DATA to its parent.`)
    const lexical = agreementOf(rows.map((row) => ({human: row.human, judge: row.lexical})))
    sets.push({set: name, rows: rows.length, lexical, judge: judge ? await judged(name, rows, judge) : null})
  }
  return {model: judge?.id ?? null, sets, spent: models.meter.totals}
}

function print({model, sets, spent}) {
  const figure = (value) => (value === null ? null : Number(value.toFixed(3)))
  const line = (set, by, {pairs, agreement, kappa, false_passes, false_fails, errors = 0}) => [
    `${set}, ${by}`,
    {rows: pairs, agreement: figure(agreement), kappa: figure(kappa), false_passes, false_fails, errors},
  ]
  const lines = sets.flatMap(({set, lexical, judge}) => [
    line(set, 'lexical', lexical),
    ...(judge ? [line(set, model, judge)] : []),
  ])
  console.table(Object.fromEntries(lines))
  console.log(model ? spendingText(spent) : 'No judge was measured. Name one with --model.')
}

try {
  const result = await measure()
  if (flags.json) console.log(JSON.stringify(result, null, 2))
  else print(result)
} catch (error) {
  if (!(error instanceof CasemillError)) throw error
  console.error(error.message)
  process.exitCode = error.exit
} finally {
  await models.close()
  fs.rmSync(scratchRoot, {recursive: true, force: true})
}
