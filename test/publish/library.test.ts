import assert from 'node:assert/strict'
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {setTag} from '../../src/dataset/versions/tags.js'
import {CasemillError, loadVersion} from '../../src/index.js'
import {runJson} from '../support/cli.js'
import {folderWith, projectRoot} from '../support/folders.js'
import {withVersions} from './support.js'

describe('the library', () => {
  it('is imported by its name, and reads the workspace that the suite runs in', async () => {
    const {root} = await withVersions(2)
    fs.mkdirSync(path.join(root, 'node_modules'))
    fs.symlinkSync(projectRoot, path.join(root, 'node_modules/casemill'), 'junction')
    const suite =
      "import {loadVersion, questionOf} from 'casemill'; console.log(loadVersion().cases.map(questionOf).join())"
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', suite], {
      cwd: path.join(root, 'evals'),
    })
    assert.equal(printed.toString().trim(), '휴가 0?,휴가 1?,휴가 2?')
  })

  it('takes a tag, and refuses a version that is unknown or was edited', async () => {
    const {set, root: cwd, versions} = await withVersions(2)
    setTag(set, 'prod', versions[0])
    const {version, digest, cases} = loadVersion('prod', {cwd})
    assert.deepEqual([version, digest, cases], ['v1', versions[0].manifest.digest, [set.get('c0'), set.get('c1')]])
    assert.throws(() => loadVersion('v9', {cwd}), CasemillError)
    fs.appendFileSync(path.join(versions[1].folder, 'cases.jsonl'), '\n')
    assert.throws(() => loadVersion('v2', {cwd}), {code: 'version_damaged'})
  })
})

describe('init --mlflow', () => {
  it('writes the adapter, and never over an edited one', async () => {
    const folder = folderWith()
    assert.deepEqual((await runJson(folder, ['init', '--mlflow'])).files, ['casemill.yaml', 'casemill_mlflow.py'])
    fs.writeFileSync(path.join(folder, 'casemill_mlflow.py'), '# mine')
    assert.deepEqual((await runJson(folder, ['init', '--mlflow'])).files, [])
    assert.equal(fs.readFileSync(path.join(folder, 'casemill_mlflow.py'), 'utf8'), '# mine')
  })
})
