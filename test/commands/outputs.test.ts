import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {requireOutputPath} from '../../src/dataset/output-path.js'
import {resolveVersion} from '../../src/dataset/versions/resolve.js'
import {copyVersion} from '../../src/publish/exports/copy.js'
import {EXPORT_FORMATS} from '../../src/publish/exports/registry.js'
import {numberedCases, versionOf} from '../evaluate/run-support.js'
import {sandbox} from '../models/support.js'
import {run, runJson, start} from '../support/cli.js'

const FILES = {
  'sales.csv': 'item,amount\npen,10\n',
  'docs/leave.md': '# Leave\n\nYou get 20 days.\n',
  'docs/page.html': '<p>You get 20 days.</p>',
  'docs/prices.xlsx': 'not even a workbook',
  'old/quoted.md': 'You get 20 days.',
  'log.jsonl': '{"question": "Question 1?"}\n',
  'templates/labels/en.yaml': '{}',
  'notes.csv': 'no source',
}

describe('what a command writes to', () => {
  const serve = sandbox()
  let made
  const at = (name) => path.join(made.root, name)

  beforeEach(async () => {
    const fields = (index) => ({
      evidence: [{doc_uri: 'old/quoted.md', content: 'You get 20 days.'}],
      origin: {kind: 'harvested', request: `log.jsonl:${index}`},
    })
    const config = {sources: ['sales.csv', 'docs'], min_cases: 1, thresholds: {fact_match: 0.8}}
    made = await versionOf(numberedCases(2, fields), {config, files: FILES})
    await made.run({target: (await serve('You get 3 days.')).url, scorers: ['fact_match']})
  })

  it('is never an input or a stored file, by any route', async () => {
    fs.symlinkSync(at('sales.csv'), at('soft.csv'))
    fs.linkSync(at('docs/leave.md'), at('hard.md'))
    fs.symlinkSync(at('evals/main/journal/new.jsonl'), at('dangling.jsonl'))
    const inputs = Object.keys(FILES).filter((name) => name !== 'notes.csv')
    const stored = [
      'casemill.yaml',
      'evals/.gitignore',
      'evals/main/baseline.json',
      'evals/other/runs/a/grades/b.jsonl',
    ]
    for (const name of [...inputs, ...stored, 'soft.csv', 'hard.md', 'dangling.jsonl', '.casemill/invites/main.json'])
      await assert.rejects(requireOutputPath(made.set.workspace, at(name)), {code: 'protected_path'}, name)
    for (const name of ['notes.csv', 'docs/new.csv', 'evals/cases.csv', '.casemill/reports/a.html'])
      await requireOutputPath(made.set.workspace, at(name))
  })

  it('is checked by every command that takes a path', async () => {
    for (const command of [
      'export --out sales.csv',
      'report --out docs/page.html',
      'gate --markdown docs/leave.md',
      'gate --junit casemill.yaml',
      'review --all --sheet evals/main/versions/v1/a.xlsx',
      'publish delta evals/main/versions/v2',
    ]) {
      assert.equal((await runJson(made.root, command.split(' '), {exit: 2})).error.code, 'protected_path', command)
    }
    for (const [name, text] of Object.entries(FILES)) assert.equal(fs.readFileSync(at(name), 'utf8'), text)
  })

  const withScenario = () =>
    versionOf(numberedCases(1, () => ({category: 'scenario', expectations: {scenario: {goal: 'Book leave'}}})))

  it('may be its own earlier output, even among the sources', async () => {
    for (const {name: format, extensions} of EXPORT_FORMATS) {
      const {set} = format === 'mlflow-simulator' ? await withScenario() : made
      const out = at(`docs/${format}${extensions[0] ?? '.json'}`)
      for (let time = 0; time < 2; time++) await copyVersion(made.set.workspace, resolveVersion(set), {out, format})
    }
    const out = at('docs/prices.xlsx')
    await assert.rejects(copyVersion(made.set.workspace, resolveVersion(made.set), {out}), {code: 'protected_path'})
    for (let time = 0; time < 2; time++) {
      assert.equal((await run(made.root, ['gate', '--junit', 'docs/g.xml', '--markdown', 'docs/g.md'])).code, 1)
      await runJson(made.root, ['report', '--out', 'docs/report.html'])
    }
  })

  it('may be a pipe that its reader has closed, which changes no exit code', async () => {
    for (const [args, expected] of [
      [['gate'], 1],
      [['case', 'list', '--json'], 0],
    ]) {
      const {child, done} = start(made.root, args)
      child.stdout.destroy()
      assert.equal((await done).code, expected)
    }
  })
})
