// npm run bench:scale -- [documents] [cases] [run] [--json]: how time and memory grow with the job.
import fs from 'node:fs'
import {parseArgs} from 'node:util'
import {scratchRoot} from '../support/folders.js'
import {printReport} from './measure.js'
import {manyCases} from './scale-cases.js'
import {manyDocuments} from './scale-documents.js'
import {againstFloor} from './scale-run.js'

const PARTS = {
  documents: async () => [await manyDocuments(500), await manyDocuments(5000)],
  cases: async () => [await manyCases(20_000), await manyCases(100_000)],
  run: () => againstFloor({cases: 400, agent_ms: 500, concurrency: 8}),
}
const {values: flags, positionals} = parseArgs({allowPositionals: true, options: {json: {type: 'boolean'}}})

try {
  const report = {}
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) report[name] = await PARTS[name]()
  await printReport(report, flags.json)
} finally {
  fs.rmSync(scratchRoot, {recursive: true, force: true})
}
