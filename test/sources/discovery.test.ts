import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import iconv from 'iconv-lite'
import {loadCorpus, loadDocument} from '../../src/sources/corpus.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {folderWith} from '../support/folders.js'

/** A workspace whose files each hold their own name, unless `contents` says otherwise. */
function workspaceWith(names, {contents = {}, links = {}} = {}) {
  const root = folderWith({
    'casemill.yaml': '',
    ...Object.fromEntries(names.map((name, n) => [name, `File ${n} is ${name}.`])),
    ...contents,
  })
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(root, name))
  return Workspace.at(root)
}

async function read(workspace, ...typed) {
  const {documents, skipped} = await loadCorpus(workspace, workspace.sourcesFor(typed, workspace.root))
  return {
    uris: documents.map(({uri}) => uri),
    skipped: Object.fromEntries(skipped.map(({uri, reason}) => [uri, reason])),
  }
}

describe('finding sources', () => {
  it('honours nested and negated .gitignore files, but reads what is named', async () => {
    const workspace = workspaceWith(['a.md', 'a.tmp.md', 'build/b.md', 'sub/keep.tmp.md', 'sub/local.md', 'local.md'], {
      contents: {'.gitignore': '\ufeff*.tmp.md\r\nbuild/\r\n', 'sub/.gitignore': '!keep.tmp.md\n/local.md\n'},
    })
    for (const source of ['.', '**/*.md'])
      assert.deepEqual((await read(workspace, source)).uris, ['a.md', 'local.md', 'sub/keep.tmp.md'])
    assert.deepEqual((await read(workspace, 'build')).uris, ['build/b.md'])
  })

  it('never reads hidden files, evals/ or the config, by any path', async () => {
    const workspace = workspaceWith(['docs/a.md', 'evals/main/notes.md', '.private/b.md', 'docs/.c.md'], {
      links: {
        'docs/evals': '../evals',
        'docs/b.md': '../.private/b.md',
        'docs/c.md': '.c.md',
        'docs/config.txt': '../casemill.yaml',
      },
    })
    const barred = [
      'evals/main/notes.md',
      '.private/b.md',
      'docs/.c.md',
      'docs/b.md',
      'docs/config.txt',
      'docs/evals/main/notes.md',
    ]
    for (const source of ['.', '**/*', 'evals', 'evals/**', '.private/*.md', '.*/*.md', 'docs/.*', ...barred]) {
      for (const typed of [source, path.join(workspace.root, source)])
        assert.deepEqual((await read(workspace, typed, 'docs/a.md')).uris, ['docs/a.md'], typed)
    }
    for (const uri of barred) await assert.rejects(loadDocument(workspace, uri), {code: 'not_a_source'})
  })

  it('says once that templates/ is skipped, when it holds documents', async () => {
    const workspace = workspaceWith(['a.md', 'templates/offer.md', 'templates/hr/exit.md'])
    for (const source of ['.', '**/*.md', 'templates']) {
      const {skipped} = await read(workspace, source)
      assert.deepEqual(Object.keys(skipped), ['templates'])
      assert.match(skipped.templates, /move them/)
    }
    assert.deepEqual((await read(workspaceWith(['a.md', 'templates/examples/en/docs/leave.md']), '.')).skipped, {})
  })

  it('ends link loops, and reports dangling links', async () => {
    const workspace = workspaceWith(['docs/a.md', 'outside.md'], {
      links: {'docs/up': '..', 'docs/self': '.', 'docs/x': 'x', 'docs/gone.md': 'none'},
    })
    const {uris, skipped} = await read(workspace, 'docs')
    assert.deepEqual(uris, ['docs/a.md'])
    assert.deepEqual(Object.keys(skipped), ['docs/gone.md', 'docs/self', 'docs/up', 'docs/x'])
  })

  it('reads the same file under two names once, and says so', async () => {
    const workspace = workspaceWith([], {
      contents: {'a.md': 'Leave is paid.\n', 'b.md': 'Leave is paid.\r\n'},
      links: {'c.md': 'a.md'},
    })
    assert.deepEqual(await read(workspace, '.', 'a.md'), {
      uris: ['a.md'],
      skipped: {'b.md': 'it has the same text as a.md', 'c.md': 'it is the same as a.md'},
    })
  })

  it('names each README.md by its folder, in NFC', async () => {
    const workspace = workspaceWith(['it/README.md', '인사/README.md'.normalize('NFD')])
    for (const source of ['인사', '인사/*.md', '*사/README.md', '인사'.normalize('NFD')])
      assert.deepEqual((await read(workspace, 'it', source)).uris, ['it/README.md', '인사/README.md'])
    assert.match((await loadDocument(workspace, '인사/README.md')).text, /^File 1/)
  })

  it('takes brackets in a folder name as they are', async () => {
    assert.deepEqual((await read(workspaceWith(['[2026] rules/a.md']), '[2026] rules/*.md')).uris, [
      '[2026] rules/a.md',
    ])
  })

  it('gives workspace paths for an absolute path through a link', async () => {
    const workspace = workspaceWith(['docs/a.md'])
    const link = path.join(folderWith(), 'link')
    fs.symlinkSync(workspace.root, link)
    assert.deepEqual((await read(workspace, path.join(link, 'docs'))).uris, ['docs/a.md'])
  })

  it("reads one document in its source's encoding, though another source is gone", async () => {
    const workspace = workspaceWith([], {
      contents: {
        'casemill.yaml': 'sources: [{path: gone, encoding: utf8}, {path: old, encoding: cp1251}]',
        'old/a.txt': iconv.encode('я.', 'cp1251'),
      },
    })
    assert.equal((await loadDocument(workspace, 'old/a.txt')).text, 'я.')
  })
})
