import assert from 'node:assert/strict'
import {spawnSync} from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {ERROR_CODES} from '../../src/base/error-codes.js'
import {executable} from '../support/cli.js'
import {folderWith, projectRoot} from '../support/folders.js'

const read = (page) => fs.readFileSync(path.join(projectRoot, page), 'utf8')
const PAGES = ['README.md', ...fs.readdirSync(path.join(projectRoot, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md'),
)

describe('the manual', () => {
  const ENDINGS = {
    'docs/walkthrough.md':
      /\$0\.70[^]*Left out: changed \d[^]*Gate passed\.\n[^]*5 of 5 cases passed[^]*1 of 5 cases passed[^]*acted_without_asking/,
    'docs/quickstart.ko.md':
      /\+ 350원[^]*Left out: changed \d[^]*Gate passed\.\n[^]*5 of 5 cases passed[^]*1 of 5 cases passed[^]*acted_without_asking/,
  }
  for (const [page, ending] of Object.entries(ENDINGS)) {
    it(`has commands in ${page} that work as written`, function () {
      if (process.platform === 'win32') this.skip()
      this.timeout(600_000)
      const blocks = [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block)
      const script = ['set -ex', 'casemill() { "$NODE" "$CASEMILL" "$@"; }', ...blocks].join('\n')
      const env = {...process.env, NODE: process.execPath, CASEMILL: executable}
      const {status, stdout, stderr} = spawnSync('bash', ['-c', script], {cwd: folderWith(), env, encoding: 'utf8'})
      assert.equal(status, 0, stderr)
      assert.match(stdout, ending)
    })
  }

  it('explains every error code, and no other, in the troubleshooting tables', () => {
    const tables = read('docs/troubleshooting.md').match(/^\| Code .*(?:\n\|.*)+/gm)
    const firstCells = tables.flatMap((table) => table.match(/^\|[^|]+/gm))
    const listed = firstCells.flatMap((cell) => Array.from(cell.matchAll(/`(\w+)`/g), ([, code]) => code))
    assert.deepEqual(listed.sort(), [...ERROR_CODES].sort())
  })

  it('lists every page in the README', () => {
    const unlisted = PAGES.filter((page) => page !== 'README.md' && !read('README.md').includes(`(${page})`))
    assert.deepEqual(unlisted, [])
  })

  it('links only to files and headings that exist', () => {
    const anchorsOf = (page) =>
      [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\p{N}_ -]/gu, '')
          .replaceAll(' ', '-'),
      )
    const broken = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\(([^):#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
        const target = file ? path.posix.join(path.posix.dirname(page), file) : page
        const isThere = fs.existsSync(path.join(projectRoot, target)) && (!anchor || anchorsOf(target).includes(anchor))
        return isThere ? [] : `${page} ${link}`
      }),
    )
    assert.deepEqual(broken, [])
  })
})
