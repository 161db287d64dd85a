// Loaded before the CLI: says when it first goes to the disk, so that kills aren't spent on its start-up.
import fs from 'node:fs'

const original = fs.mkdirSync
fs.mkdirSync = (...args) => {
  fs.mkdirSync = original
  fs.writeSync(2, 'WRITING\n')
  return original(...args)
}
