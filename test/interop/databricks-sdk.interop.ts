import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {fileURLToPath} from 'node:url'
import {promisify} from 'node:util'
import {startDatabricksServer} from '../support/databricks-server.js'
import {pythonEnvironment} from './python.js'

// The Databricks client is only as right as the mock that tests it, so Databricks' own SDK has to accept that mock.
describe("the Databricks mock, driven by Databricks' Python SDK", () => {
  let mock, seen

  before(async () => {
    const answers = {
      rows: {columns: ['n'], types: ['BIGINT'], rows: [[1], [null], [3]], polls: 1},
      bad: {error: '[PARSE_SYNTAX_ERROR]'},
      slow: {polls: Infinity},
    }
    let busy = 1
    mock = await startDatabricksServer({
      pageSize: 2,
      sql: (statement) => answers[statement],
      files: {'/Volumes/a/b/c/1.md': 'x', '/Volumes/a/b/c/deep/2.md': 'xx'},
      intercept({path}) {
        if (path.endsWith('/warehouses')) mock.expireTokens()
        const limited = path.endsWith('/Me') && busy-- > 0
        return limited ? {status: 429, headers: {'retry-after': '1'}, body: {message: 'Too many requests'}} : undefined
      },
    })
    const {python, env} = pythonEnvironment('tables')
    const script = fileURLToPath(new URL('scripts/drive_databricks.py', import.meta.url))
    seen = JSON.parse((await promisify(execFile)(python, [script], {env: {...env, ...mock.oauthEnv}})).stdout)
  })
  after(() => mock.close())

  it('logs in by OAuth, waits out 429, and is refused once the token has expired', () => {
    assert.deepEqual([seen.user, seen.warehouse, seen.expired], ['tester@example.com', 'RUNNING', 'PermissionDenied'])
  })

  it('polls, pages, cancels, and sees failed SQL without an HTTP error', () => {
    assert.deepEqual(seen.states, ['PENDING', 'RUNNING', 'SUCCEEDED'])
    assert.deepEqual([seen.columns, seen.rows], [[['n', 'LONG', 'BIGINT']], [['1'], [null], ['3']]])
    assert.deepEqual([seen.failed, seen.cancelled], [['FAILED', '[PARSE_SYNTAX_ERROR]'], 'CANCELED'])
  })

  it('uploads, lists over pages, and downloads', () => {
    assert.deepEqual(seen.listed, [
      ['1.md', false, 1],
      ['deep', true, null],
      ['휴가 #1.md', false, 3],
    ])
    assert.deepEqual([seen.size, seen.downloaded, seen.missing], [3, 'abc', 'NotFound'])
  })
})
