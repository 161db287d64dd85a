import assert from 'node:assert/strict'
import {run, runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'

describe('casemill sources', () => {
  it("lists and shows an example's documents", async () => {
    const folder = folderWith({'docs/logo.png': 'x'})
    await runJson(folder, ['init', '--example', 'ko'])
    const {sources, skipped} = await runJson(folder, ['sources'])
    const documents = sources.filter(({kind}) => kind === 'document')
    assert.ok(documents.length > 1 && documents.every(({language, passages}) => language === 'ko' && passages > 0))
    assert.deepEqual(
      skipped.map(({uri}) => uri),
      ['docs/logo.png'],
    )
    assert.match((await runJson(folder, ['sources', 'show', documents[0].uri])).text, /^# [가-힣]/)
  })

  for (const [fault, files, args, message] of [
    ['a missing path', {'docs/a.md': 'A.'}, ['doc'], /"doc" doesn't exist.*docs/],
    ['an empty folder', {'docs/.keep': ''}, ['docs'], /Nothing could be read in docs/],
    ['a misspelt config key', {'casemill.yaml': 'sorces: [docs]'}, [], /line 1: unknown key "sorces".*sources/],
    ['an unknown encoding', {'a.md': 'A.'}, ['.', '--encoding', 'cp9'], /"cp9" is not a known encoding/],
  ])
    it(`exits 2 with one line for ${fault}`, async () => {
      const {code, stderr} = await run(folderWith(files), ['sources', ...args])
      assert.equal(code, 2)
      assert.match(stderr, message)
      assert.equal(stderr.trim().split('\n').length, 1)
    })
})
