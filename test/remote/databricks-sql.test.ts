import assert from 'node:assert/strict'
import {DatabricksClient} from '../../src/remote/databricks/client.js'
import {downloadFile, listVolume, uploadFile} from '../../src/remote/databricks/files.js'
import {quoteName, quoteText} from '../../src/remote/databricks/names.js'
import {executeStatement} from '../../src/remote/databricks/sql.js'
import {readTableRows} from '../../src/remote/databricks/table-rows.js'
import {databricksSandbox} from '../support/databricks-server.js'

describe('a SQL warehouse', () => {
  const serve = databricksSandbox()
  const execute = (options) => executeStatement(new DatabricksClient(), 'SELECT :x', options)
  const sales = {
    columns: ['상품', 'n'],
    types: ['STRING', 'BIGINT'],
    rows: [
      ['차', 1],
      [null, 2],
      ['c', 3],
      ['d', 4],
      ['e', 5],
    ],
  }

  it('polls until the statement ends, and reads every chunk', async () => {
    await serve({sql: () => ({...sales, polls: 3}), pageSize: 2})
    const rows = sales.rows.map(([name, count]) => [name, String(count)])
    assert.deepEqual(await execute(), {...sales, rows, truncated: false})
    assert.deepEqual(await execute({rowLimit: 3}), {...sales, rows: rows.slice(0, 3), truncated: true})
  })

  it('sends values as parameters, and takes an HTTP path for the warehouse', async () => {
    const mock = await serve()
    const parameters = {x: "o'clock", none: null, day: {value: '2026-03-01', type: 'DATE'}}
    const warehouse = `/sql/1.0/warehouses/${mock.warehouses[0].id}`
    assert.deepEqual((await execute({parameters, warehouse})).rows, [])
    assert.deepEqual(mock.requests[0].body.parameters, [
      {name: 'x', value: "o'clock"},
      {name: 'none', value: null},
      {name: 'day', value: '2026-03-01', type: 'DATE'},
    ])
    delete process.env.DATABRICKS_WAREHOUSE_ID
    await assert.rejects(execute(), {exit: 2, message: /DATABRICKS_WAREHOUSE_ID/})
  })

  it('reports SQL that failed under HTTP 200', async () => {
    await serve({sql: () => ({error: '[TABLE_OR_VIEW_NOT_FOUND] No `sales`.\nLine 1', polls: 1})})
    await assert.rejects(execute(), {exit: 2, code: 'sql_failed', message: /NOT_FOUND\] No `sales`. Line 1/})
  })

  it('cancels a statement that runs out of time or is interrupted', async () => {
    const mock = await serve({sql: () => ({polls: Infinity})})
    await assert.rejects(execute({timeoutMs: 60}), {exit: 3, code: 'sql_timeout'})
    const interrupt = new AbortController()
    mock.intercept = ({method}) => void (method === 'GET' && interrupt.abort())
    await assert.rejects(execute({signal: interrupt.signal}), {exit: 130})
    assert.deepEqual(mock.cancelled, ['statement-1', 'statement-2'])
  })

  it('waits out 429 and renews a token that expires meanwhile, without running the statement twice', async () => {
    const mock = await serve({oauth: true, sql: () => ({...sales, polls: 1})})
    let seen = 0
    mock.intercept = ({path}) => {
      if (!path.includes('/sql/')) return undefined
      if (++seen === 4) mock.expireTokens()
      return seen === 1 || seen === 3 ? {status: 429, headers: {'retry-after': '0'}} : undefined
    }
    assert.equal((await execute()).rows.length, 5)
    assert.equal(mock.statements.length, 1)
    assert.equal(mock.requests.filter(({path}) => path === '/oidc/v1/token').length, 2)
  })

  it('reads a table as records, and never only a part of it', async () => {
    const record = {
      request: '123',
      facts: ['20일'],
      tags: {a: 'b'},
      steps: 3,
      big: '9007199254740993',
      ok: true,
      no: null,
    }
    const types = ['STRING', 'ARRAY<STRING>', 'MAP<STRING, STRING>', 'INT', 'BIGINT', 'BOOLEAN', 'INT']
    const mock = await serve({sql: () => ({columns: Object.keys(record), types, rows: [Object.values(record)]})})
    assert.deepEqual(await readTableRows(new DatabricksClient(), 'a.b.c'), [record])
    assert.deepEqual(mock.statements, ['SELECT * FROM `a`.`b`.`c`'])
    Object.assign(mock, {pageSize: 50_000, sql: () => ({columns: ['a'], rows: Array(100_001).fill(['x'])})})
    await assert.rejects(readTableRows(new DatabricksClient(), 'a.b.c'), {exit: 2, message: /over 100,000 rows/})
  })

  it('quotes names and text, and refuses what is no name', () => {
    assert.equal(quoteName('main.`my-team`.평가'), '`main`.`my-team`.`평가`')
    assert.equal(quoteText("it's \\ ${x}"), String.raw`'it\'s \\ \u0024{x}'`)
    for (const name of ['a.b', 'a.b.c.d', 'a..c', 'a.b.c; DROP TABLE x', 'a.b.c`x', 'a/b.c.d']) {
      assert.throws(() => quoteName(name), {exit: 2, message: /catalog\.schema\.table/})
    }
  })
})

describe('a volume', () => {
  const serve = databricksSandbox()
  const root = '/Volumes/main/hr/docs'
  const names = ['a.md', 'b #1?.md', 'c.md', 'deep/er/휴가 100%.md', 'z.md']
  const files = () => Object.fromEntries(names.map((name) => [`${root}/${name}`, name]))

  it('lists every page of every folder, or the one file that is named', async () => {
    const {modified} = await serve({files: files(), pageSize: 2})
    const all = names.map((name) => ({path: `${root}/${name}`, size: Buffer.byteLength(name), modified}))
    const client = new DatabricksClient()
    assert.deepEqual(await listVolume(client, `${root}/`), all)
    assert.deepEqual(await listVolume(client, all[3].path), [all[3]])
    await assert.rejects(listVolume(client, `${root}/none`), {exit: 2, message: /docs\/none is not on/})
    await assert.rejects(listVolume(client, `${root}/../x`), {code: 'bad_name'})
  })

  it('downloads what it uploaded, within a limit', async () => {
    await serve()
    const client = new DatabricksClient()
    const bytes = Buffer.from([0, 255, 10, 13])
    await uploadFile(client, `${root}/${names[1]}`, bytes)
    assert.deepEqual(await downloadFile(client, `${root}/${names[1]}`, 4), bytes)
    await assert.rejects(downloadFile(client, `${root}/${names[1]}`, 3), {exit: 2, message: /larger than 3 bytes/})
  })
})
