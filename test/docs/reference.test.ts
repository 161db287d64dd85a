import assert from 'node:assert/strict'
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {projectRoot} from '../support/folders.js'

describe('docs/commands.md', () => {
  it('is what the code says; to mend it, run: npm run docs', () => {
    const made = execFileSync(process.execPath, ['bin/docs.js', '--print'], {cwd: projectRoot, encoding: 'utf8'})
    assert.match(made, /## case keep[^]*## generate[^]*--max-cost/)
    assert.equal(fs.readFileSync(path.join(projectRoot, 'docs/commands.md'), 'utf8'), made)
  })
})
