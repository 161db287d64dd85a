// Loaded before the CLI: the process kills itself just before its Nth step towards the disk.
import fs from 'node:fs'

let left = Number(process.env.KILL_AT_STEP)
for (const name of ['fsyncSync', 'renameSync', 'rmSync']) {
  const original = fs[name]
  fs[name] = (...args) => {
    if (--left === 0) process.kill(process.pid, 'SIGKILL')
    return original(...args)
  }
}
