import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {sandbox} from '../models/support.js'
import {run, runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {docx} from '../support/office-files.js'

const env = {NODE_OPTIONS: '--max-old-space-size=256'}
const GOOD = '# Leave\n\nEmployees get 20 days of annual leave.\n'
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`
const aliasBomb = ['a0: &a0 [x, x]', ...Array.from({length: 30}, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)]

describe('input past a limit, with 256 MB of heap', () => {
  const serve = sandbox()

  const SOURCES = {
    'a 2 GB document': ['a.md', 2 ** 31, /larger than 50 MB/],
    'a 2 GB workbook': ['a.xlsx', 2 ** 31, /larger than 50 MB/],
    'a Word file that unpacks to 210 MB': ['a.docx', () => docx(' '.repeat(210 * 2 ** 20)), /more than 200 MB/],
    'Markdown nested 50,000 deep': ['a.md', () => `${'>'.repeat(50_000)} Deep.`, /nested/],
    'HTML nested 100,000 deep': ['a.html', () => '<div>'.repeat(100_000), /nested/],
    'tools nested 100,000 deep': ['a.json', () => `{"openapi": "3.0.0", "paths": ${nested(100_000)}}`, /nest/],
    'YAML aliases that double 30 times': ['a.yaml', () => ['openapi: 3.0.0', ...aliasBomb].join('\n'), /alias/i],
  }
  for (const [what, [name, content, reason]] of Object.entries(SOURCES)) {
    it(`skips ${what}, and reads the rest`, async () => {
      const root = withFile(`docs/${name}`, content)
      const {sources, skipped} = await runJson(root, ['sources', 'docs'], {env})
      assert.deepEqual([sources.map(({uri}) => uri), skipped.length], [['docs/good.md'], 1])
      assert.match(skipped[0].reason, reason)
    })
  }

  const IMPORTS = {
    'a 2 GB set': ['a.jsonl', 2 ** 31, /larger than|over \d+ MB/],
    '600,000 lines': ['a.jsonl', () => '{"question":"Why?"}\n'.repeat(600_000), /500,000/],
    '600,000 rows': ['a.csv', () => `question\n${'Why?\n'.repeat(600_000)}`, /500,000/],
    'JSON nested 100,000 deep': ['a.json', () => `[{"question": "Why?", "more": ${nested(100_000)}}]`, /nest/],
    'YAML aliases that double 30 times': ['a.yaml', () => aliasBomb.join('\n'), /alias/i],
  }
  for (const [what, [name, content, message]] of Object.entries(IMPORTS)) {
    it(`refuses to import ${what}`, async () => {
      const {error, skipped = []} = await runJson(withFile(name, content), ['import', name], {exit: 2, env})
      assert.match([error.message, ...skipped.map(({reason}) => reason)].join('\n'), message)
    })
  }

  it('refuses a config of 2 GB', async () => {
    const {error} = await runJson(withFile('casemill.yaml', 2 ** 31), ['status'], {exit: 2, env})
    assert.match(error.message, /1 MB/)
  })

  it("refuses an agent's reply of 100 MB, and a model's", async () => {
    const {url} = await serve({status: 200, body: Buffer.alloc(100 * 2 ** 20, ' ')})
    const root = folderWith({'docs/good.md': GOOD})
    assert.match((await runJson(root, ['ask', 'Why?', '--agent', url], {exit: 3, env})).error.message, /8 MB/)
    const generate = ['generate', 'docs', '--count', '1', '--model', 'openai:mock', '--base-url', url]
    assert.match((await runJson(root, generate, {exit: 3, env})).error.message, /32 MB/)
  })
})

describe('escape codes in a document, a set and an answer', () => {
  const serve = sandbox()

  it('never reach the terminal', async () => {
    const codes = '\x1b]0;title\x07\x1b[2J\x9b31m'
    const root = folderWith({
      [`docs/a${process.platform === 'win32' ? '' : codes}.md`]: `# Leave ${codes}\n\nEmployees get 20 days ${codes} of annual leave.\n`,
      'set.jsonl': JSON.stringify({question: `How many ${codes} days?`, answer: `20 ${codes}`, [codes]: codes}),
    })
    const {url} = await serve(`Three ${codes} days.`)
    const COMMANDS = [
      'sources docs',
      'generate docs --model rules --count 2',
      'import set.jsonl',
      'case list',
      'case show --all',
    ]
    COMMANDS.push('status', 'check', 'export --include-pending', `ask Why? --agent ${url}`, `run --agent ${url}`)
    COMMANDS.push('gate --only --min fact_match=1', 'diagnose', 'harvest set.jsonl')
    for (const command of COMMANDS) {
      const {code, stdout, stderr} = await run(root, command.split(' '))
      assert.ok(code < 2 && stdout, `${command}: ${stderr}`)
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n\t]/u, command)
    }
  })
})

/** A number makes a sparse file of that size. */
function withFile(name, content) {
  const root = folderWith({'docs/good.md': GOOD, [name]: typeof content === 'number' ? 'x' : content()})
  if (typeof content === 'number') fs.truncateSync(path.join(root, name), content)
  return root
}
