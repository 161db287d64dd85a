import assert from 'node:assert/strict'
import {spawn} from 'node:child_process'
import path from 'node:path'
import {projectRoot} from './folders.js'

export const executable = path.join(projectRoot, 'bin/run.js')

/** Starts the built CLI. `done` gives its exit code and output. */
export function start(cwd, args, env = {}) {
  const child = spawn(process.execPath, [executable, ...args], {
    cwd,
    env: {...process.env, ...env},
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const output = {stdout: '', stderr: ''}
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  const done = new Promise((resolve) => child.on('close', (code, signal) => resolve({code, signal, ...output})))
  return {child, output, done}
}

export function run(cwd, args, env) {
  return start(cwd, args, env).done
}

/** Runs with `--json`, checks the exit code, and returns the object. */
export async function runJson(cwd, args, {exit = 0, env} = {}) {
  const {code, stdout, stderr} = await run(cwd, [...args, '--json'], env)
  assert.equal(code, exit, `casemill ${args.join(' ')} exited ${code}\n${stdout}\n${stderr}`)
  return JSON.parse(stdout)
}
