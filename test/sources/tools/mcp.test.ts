import assert from 'node:assert/strict'
import {randomUUID} from 'node:crypto'
import {once} from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import {StreamableHTTPServerTransport} from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import {commandWords} from '../../../src/sources/tools/mcp-connection.js'
import {listTools} from '../../../src/sources/tools/mcp.js'
import {folderWith, projectRoot} from '../../support/folders.js'
import {orderServer} from '../../support/mcp-server.js'

const LISTED = [
  ['get_order', false],
  ['cancel_order', true],
  ['close_look', false],
]
const summary = (tools) => tools.map(({name, writes}) => [name, writes])

describe('tools from an MCP server', function () {
  this.timeout(60_000)
  beforeEach(() => Object.assign(process.env, {ORDERS_TOKEN: 'sesame-4821', OTHER_SECRET: 'x'}))
  afterEach(() => {
    delete process.env.ORDERS_TOKEN
    delete process.env.OTHER_SECRET
  })

  describe('over stdio', () => {
    const program = path.join(projectRoot, 'test/support/mcp-server.ts')
    const source = (behavior) => ({
      path: `mcp:"${process.execPath}" --import "${import.meta.resolve('tsx')}" "${program}" ${behavior}`,
      token_env: 'ORDERS_TOKEN',
    })
    const serverIn = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'server.json'), 'utf8'))

    it('lists every page, calls nothing, shares only its token and stops the server', async () => {
      const folder = folderWith()
      assert.deepEqual(summary(await listTools(source('sound'), folder)), LISTED)
      assert.deepEqual(fs.readdirSync(folder), ['server.json'])
      const {pid, variables} = serverIn(folder)
      assert.ok(variables.includes('ORDERS_TOKEN') && !variables.includes('OTHER_SECRET'))
      assert.throws(() => process.kill(pid, 0), {code: 'ESRCH'})
    })

    it('gives no part of the list if the server dies, and repeats its last words without the token', async () => {
      await assert.rejects(listTools(source('dies'), folderWith()), ({message}) => {
        assert.match(message, /lost the database/)
        assert.doesNotMatch(message, /sesame/)
        return true
      })
    })

    it('gives up on a program that never answers', async () => {
      const silent = {path: `mcp:"${process.execPath}" -e "process.stdin.resume()"`}
      await assert.rejects(listTools(silent, folderWith(), 300), /within 0.3 s/)
    })

    it('names a program that is not there, and a source that names none', async () => {
      await assert.rejects(listTools({path: 'mcp:no-such-program --x'}, folderWith()), /no program "no-such-program"/)
      await assert.rejects(listTools({path: 'mcp: '}, folderWith()), /names no server/)
    })

    it('splits a command as typed, with no shell', () => {
      assert.deepEqual(commandWords(String.raw`"C:\My Tools\a.exe" --root='a b' $HOME;`), [
        String.raw`C:\My Tools\a.exe`,
        '--root=a b',
        '$HOME;',
      ])
    })
  })

  describe('over HTTP', () => {
    let server
    let calls
    afterEach(() => {
      server.closeAllConnections()
      server.close()
    })

    async function serve(behavior, options = {}) {
      calls = 0
      const transport = new StreamableHTTPServerTransport({sessionIdGenerator: randomUUID, ...options})
      await orderServer(behavior, () => (calls += 1)).connect(transport)
      server = http.createServer((request, response) => {
        if (!request.url.startsWith('/mcp')) return response.writeHead(404).end()
        if (request.headers.authorization !== 'Bearer sesame-4821') return response.writeHead(401).end()
        return transport.handleRequest(request, response)
      })
      await once(server.listen(0, '127.0.0.1'), 'listening')
      return {path: `mcp:http://127.0.0.1:${server.address().port}/mcp`, token_env: 'ORDERS_TOKEN'}
    }

    for (const enableJsonResponse of [false, true]) {
      it(`lists every page from ${enableJsonResponse ? 'JSON replies' : 'event streams'}`, async () => {
        const source = await serve('sound', {enableJsonResponse})
        const tools = await listTools({...source, path: `${source.path}?key=secret`, route: 'orders'}, '.')
        assert.deepEqual(summary(tools), LISTED)
        assert.deepEqual([tools[0].uri, tools[0].route, calls], [`${source.path}#get_order`, 'orders', 0])
      })
    }

    it('says what to do about a refusal, a wrong address and an unset token', async () => {
      const source = await serve('sound')
      await assert.rejects(listTools({path: source.path}, '.'), /401.*token_env/)
      await assert.rejects(listTools({...source, path: source.path.replace('/mcp', '/sse')}, '.'), /404.*ends in \/mcp/)
      await assert.rejects(listTools({...source, token_env: 'NOT_SET_ANYWHERE'}, '.'), /is not set/)
    })

    it('gives up on a server that hangs', async () => {
      await assert.rejects(listTools(await serve('hangs'), '.', 400), /within 0.4 s/)
    })

    it('stops at pages that lead round in a circle', async () => {
      await assert.rejects(listTools(await serve('circles'), '.'), /never ends/)
    })

    it('says so when a server has no tools', async () => {
      await assert.rejects(listTools(await serve('toolless'), '.'), /offers no tools/)
    })
  })
})
