import assert from 'node:assert/strict'
import {spawn, spawnSync} from 'node:child_process'
import {once} from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import {sandbox} from '../models/support.js'
import {openSet} from '../support/cases.js'
import {executable, run} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {copyOf, JOBS, recovers} from './jobs.js'

const SPARE_KILOBYTES = [0, 8, 24]

/** A small disk of its own, where this user may mount one. Elsewhere, a limit on the size of files stands in. */
function smallDisk() {
  const root = folderWith()
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', root]).status !== 0) {
    return {root, fill: (spare) => `ulimit -f ${spare}`, free() {}, close() {}}
  }
  const ballast = path.join(root, '.ballast')
  return {
    root,
    fill(spare) {
      const {bavail, bsize} = fs.statfsSync(root)
      fs.writeFileSync(ballast, Buffer.alloc(bavail * bsize - spare * 1024))
      return ':'
    },
    free: () => fs.rmSync(ballast),
    close: () => spawnSync('umount', [root]),
  }
}

describe('a full disk', () => {
  const serve = sandbox()

  for (const [name, job] of Object.entries(JOBS)) {
    it(`stops ${name} with exit 3, and it finishes once there is room`, async function () {
      if (process.platform === 'win32') this.skip()
      const server = await serve(job.reply ?? {})
      const prepared = await job.prepare()
      const codes = []
      for (const spare of SPARE_KILOBYTES) {
        const disk = smallDisk()
        try {
          const root = copyOf(prepared, disk.root)
          const args = () => job.args(server.url, openSet(root)).split(' ')
          const command = ['-c', `${disk.fill(spare)}; exec "$@"`, 'bash', process.execPath, executable, ...args()]
          const child = spawn('bash', command, {cwd: root, stdio: ['ignore', 'ignore', 'pipe']})
          const [said, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
          codes.push(code)
          if (code !== 0) {
            assert.equal(code, 3, said.join(''))
            assert.match(said.join(''), /ENOSPC|EFBIG/)
            assert.doesNotMatch(said.join(''), /hit a bug|\n +at /)
          }
          disk.free()
          await recovers(job, root, code === 0, () => run(root, args()))
        } finally {
          disk.close()
        }
      }
      assert.equal(codes[0], 3)
    })
  }
})
