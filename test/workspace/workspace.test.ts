import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import iconv from 'iconv-lite'
import {initWorkspace} from '../../src/workspace/init.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {folderWith} from '../support/folders.js'

const configured = (yaml) => Workspace.at(folderWith({'casemill.yaml': yaml}))
const comments = (file) => fs.readFileSync(file, 'utf8').match(/#.*/g)

describe('the config', () => {
  for (const [yaml, message] of [
    ['count: 5\nagent:\n  descripton: Helps', /line 3: unknown key "descripton".*"description"/],
    ['sources:\n  - path: docs\n    encodng: cp949', /line 3: unknown key "encodng".*"encoding"/],
    ['sources:\n  - pth: docs', /line 2: unknown key "pth".*"path"/],
    ['prices:\n  mine: {input: 1, outptu: 2}', /line 2: unknown key "outptu".*"output"/],
    ['\ncount: many', /line 2: count/],
    ['count: 1\ncount: 2', /line 2/],
    ['sources:\n  - *.md', /\*\.md needs quotes/],
  ])
    it(`names the fault in ${JSON.stringify(yaml)}`, () =>
      assert.throws(() => configured(yaml), {code: 'bad_config', message}))

  it('is read as Windows saves it', () => {
    for (const [encoding, addBOM] of [
      ['utf8', true],
      ['utf16le', true],
      ['cp949', false],
    ]) {
      const yaml = iconv.encode('# 인사 규정 설정\r\nsources: 문서\\규정\r\nmodel:\r\n', encoding, {addBOM})
      assert.deepEqual(configured(yaml).config.sources, [{path: '문서/규정'}], encoding)
    }
  })

  for (const [yaml, before] of [
    ['# Only a comment.\n', []],
    ['# Top.\nsources: [] # None yet.\n# Last.\n', []],
    ['# Top.\nsources: # None yet.\n# Next.\ncount: 5\n', []],
    ['sources: docs # One.\n', ['docs']],
    ['sources:\n  # Above.\n  - docs # Beside.\n  - old # Old.\ncount: 5 # Few.\n', ['docs']],
  ])
    it(`records sources in ${JSON.stringify(yaml)} and keeps its comments`, () => {
      const workspace = configured(yaml)
      const added = [{path: 'old', encoding: 'cp949'}, {path: '*.md'}]
      workspace.recordSources(added)
      workspace.recordSources(added)
      assert.deepEqual(Workspace.at(workspace.root).config.sources, [...before.map((path) => ({path})), ...added])
      assert.deepEqual(comments(workspace.configFile).sort(), yaml.match(/#.*/g).sort())
    })
})

describe('a workspace', () => {
  it('is found from a folder below it, and names paths from its root', () => {
    const root = folderWith({'casemill.yaml': '', 'docs/hr/a.md': 'A.'})
    const below = path.join(root, 'docs')
    assert.deepEqual(Workspace.find(below).sourcesFor(['./hr/'], below), [{path: 'docs/hr'}])
  })

  it('is started without overwriting a file', () => {
    const root = folderWith({'docs/leave.md': 'Mine.'})
    assert.throws(() => initWorkspace(root, 'en'), {code: 'workspace_exists'})
    assert.deepEqual(fs.readdirSync(root), ['docs'])
    assert.deepEqual(initWorkspace(root).files, ['casemill.yaml'])
    assert.deepEqual(initWorkspace(root).files, [])
  })
})
