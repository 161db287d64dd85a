// The main job on an example, in a folder of its own: `npm run demo`, or `npm run demo -- ko`.
import {spawnSync} from 'node:child_process'
import fs from 'node:fs'
import {fileURLToPath} from 'node:url'

const language = process.argv[2] ?? 'en'
const folder = `demo/${language}`
const executable = fileURLToPath(new URL('run.js', import.meta.url))

function casemill(cwd, ...args) {
  console.log(`\n$ casemill ${args.join(' ')}`)
  const {status} = spawnSync(process.execPath, [executable, ...args], {cwd, stdio: 'inherit'})
  if (status !== 0) process.exit(status ?? 1)
}

if (!fs.existsSync(`${folder}/casemill.yaml`)) casemill('.', 'init', folder, '--example', language)
casemill(folder, 'generate', '--model', 'rules', '--count', '60', '--fill')
casemill(folder, 'export', '--include-pending')
console.log(`\nTo review the questions:\n  cd ${folder}\n  node ../../bin/run.js review`)
