// The package as a stranger gets it: from a tarball and from git, outside the checkout, on a machine with no compiler.
import assert from 'node:assert/strict'
import {spawnSync} from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {folderWith, projectRoot, writeFiles} from '../support/folders.js'
import {at, docx, pdf} from '../support/office-files.js'

const MAX_MEGABYTES = 350
const BUILD_TOOLS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make', 'cmake', 'python', 'python3']

/** The environment of a user's shell: nothing from `npm run`, and build tools that fail and leave a mark. */
function withoutCompiler() {
  const tools = folderWith()
  const mark = path.join(tools, 'used')
  for (const name of BUILD_TOOLS) {
    fs.writeFileSync(path.join(tools, name), `#!/bin/sh\necho ${name} >> "${mark}"\nexit 127\n`, {mode: 0o755})
  }
  const ours = /^(?:npm_(?:package|lifecycle|config_(?:local_|global_)?prefix)|NODE_(?:PATH|OPTIONS)$)/
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)))
  const folders = env.PATH.split(path.delimiter).filter((folder) => !folder.includes('node_modules'))
  return {env: {...env, PATH: [tools, ...folders].join(path.delimiter)}, mark}
}

function succeed(cwd, env, command, ...args) {
  const {status, error, stdout, stderr} = spawnSync(command, args, {cwd, env, encoding: 'utf8', maxBuffer: 2 ** 26})
  assert.equal(status, 0, `${command} ${args.join(' ')} failed. ${error?.message ?? ''}\n${stdout}\n${stderr}`)
  return stdout
}

/** The files that git would keep, with their uncommitted changes. Packing builds, which must not disturb the checkout. */
function copyOfProject(env) {
  const copy = folderWith()
  const listed = succeed(projectRoot, env, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const name of listed.split('\0').filter((it) => it && fs.existsSync(path.join(projectRoot, it))))
    fs.cpSync(path.join(projectRoot, name), path.join(copy, name))
  return copy
}

const ROUTES = {
  'npm pack'(env, out) {
    const copy = copyOfProject(env)
    fs.symlinkSync(path.join(projectRoot, 'node_modules'), path.join(copy, 'node_modules'))
    succeed(copy, env, 'npm', 'pack', '--pack-destination', out)
  },
  'a git URL'(env, out) {
    const copy = copyOfProject(env)
    const author = ['-c', 'user.name=tester', '-c', 'user.email=tester@example.com', '-c', 'commit.gpgsign=false']
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Copy']]) succeed(copy, env, 'git', ...author, ...args)
    succeed(out, env, 'npm', 'pack', `git+${pathToFileURL(copy)}`)
  },
}

/** Megabytes of files, by package. The program's own are under `casemill`. */
function sizesIn(folder) {
  const sizes = new Map()
  for (const name of fs.readdirSync(folder, {recursive: true})) {
    const stats = fs.lstatSync(path.join(folder, name))
    const owner = /^node_modules\/([^/]+)/.exec(name)?.[1] ?? 'casemill'
    if (stats.isFile()) sizes.set(owner, (sizes.get(owner) ?? 0) + stats.size / 1e6)
  }
  return [...sizes].sort(([, a], [, b]) => b - a)
}

for (const [route, pack] of Object.entries(ROUTES)) {
  describe(`casemill installed from ${route}`, () => {
    let env, mark, installed
    const casemill = (cwd, ...args) => JSON.parse(succeed(cwd, env, 'casemill', ...args, '--json'))

    before(function () {
      if (process.platform === 'win32') this.skip()
      ;({env, mark} = withoutCompiler())
      const [out, prefix] = [folderWith(), folderWith()]
      pack(env, out)
      const [tarball] = fs.readdirSync(out)
      succeed(out, env, 'npm', 'install', '--global', '--prefix', prefix, '--prefer-offline', `./${tarball}`)
      installed = path.join(prefix, 'lib/node_modules/casemill')
      env.PATH = path.join(prefix, 'bin') + path.delimiter + env.PATH
      env.XDG_CACHE_HOME = folderWith()
    })

    it(`needs no compiler, and takes under ${MAX_MEGABYTES} MB`, () => {
      assert.ok(!fs.existsSync(mark), 'a build tool was run')
      assert.ok(fs.lstatSync(installed).isDirectory())
      const sizes = sizesIn(installed)
      const total = sizes.reduce((sum, [, size]) => sum + size, 0)
      const biggest = sizes.slice(0, 10).map(([name, size]) => `${name} ${size.toFixed(0)}`)
      console.log(`Installed from ${route}: ${total.toFixed(0)} MB (${biggest.join(', ')})`)
      assert.ok(total < MAX_MEGABYTES, `${total} MB`)
    })

    for (const language of ['en', 'ko']) {
      it(`does the main job on the ${language} example`, () => {
        const cwd = folderWith()
        casemill(cwd, 'init', '--example', language)
        assert.equal(casemill(cwd, 'generate', '--model', 'rules', '--count', '30').added, 30)
        assert.equal(casemill(cwd, 'case', 'keep', '--all').cases.length, 30)
        const {version, rows} = casemill(cwd, 'export')
        assert.deepEqual([version, rows], ['v1', 30])
        casemill(cwd, 'version', 'verify')
        const {metrics} = casemill(cwd, 'run', '--agent', 'builtin')
        assert.ok(metrics.retrieval_recall.scored > 0)
      })
    }

    it('reads PDF and Word files, in the process of its own that those need', () => {
      const cwd = folderWith()
      writeFiles(cwd, {
        'a.pdf': pdf([at(50, 120, 'Leave is 15 days.')]),
        'a.docx': docx('<w:p><w:r><w:t>Leave is 15 days.</w:t></w:r></w:p>'),
      })
      for (const file of ['a.pdf', 'a.docx'])
        assert.equal(casemill(cwd, 'sources', 'show', file).text, 'Leave is 15 days.')
      assert.ok(fs.readdirSync(path.join(installed, 'vendor/cmaps')).includes('Adobe-Korea1-UCS2.bcmap'))
    })

    it('has every package that its code imports', () => {
      const {dependencies} = JSON.parse(fs.readFileSync(path.join(installed, 'package.json'), 'utf8'))
      const imported = fs
        .readdirSync(path.join(installed, 'dist'), {recursive: true})
        .filter((name) => name.endsWith('.js'))
        .map((name) => fs.readFileSync(path.join(installed, 'dist', name), 'utf8'))
        .flatMap((code) => [
          ...code.matchAll(/(?:^(?:import|export) .* from |\bimport\()['"](@[\w-]+\/[\w-]+|[\w-]+)['"/]/gm),
        ])
        .map(([, name]) => name)
      assert.ok(imported.includes('zod'))
      assert.deepEqual(
        [...new Set(imported)].filter((name) => !(name in dependencies)),
        [],
      )
    })

    it('shows its help, and completes commands and flags in bash', () => {
      assert.match(succeed(folderWith(), env, 'casemill', '--help'), /^ {2}generate /m)
      const script = `casemill autocomplete --refresh-cache && eval "$(casemill autocomplete script bash)"
        tab() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _casemill_autocomplete; echo "\${COMPREPLY[*]}"; }
        tab casemill gen; tab casemill case ke; tab casemill generate --cou`
      assert.equal(succeed(folderWith(), env, 'bash', '-c', script), 'generate\nkeep\n--count\n')
    })
  })
}
