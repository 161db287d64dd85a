// A real MCP server from the official SDK. Run as a program it speaks stdio, and its argument says how it behaves.
import fs from 'node:fs'
import {fileURLToPath} from 'node:url'
import {Server} from '@modelcontextprotocol/sdk/server/index.js'
import {StdioServerTransport} from '@modelcontextprotocol/sdk/server/stdio.js'
import {CallToolRequestSchema, ListToolsRequestSchema} from '@modelcontextprotocol/sdk/types.js'

const inputSchema = {type: 'object', properties: {order_id: {type: 'string'}}, required: ['order_id']}
const TOOLS = [
  {name: 'get_order', description: 'Get the status of an order.', inputSchema},
  {name: 'cancel_order', description: 'Cancel an order.', inputSchema},
  {name: 'close_look', description: 'Close inspection of an order.', inputSchema, annotations: {readOnlyHint: true}},
]

/** It gives one tool a page. */
export function orderServer(behavior = 'sound', onCall = () => {}) {
  const hasTools = behavior !== 'toolless'
  const server = new Server({name: 'orders', version: '1'}, {capabilities: hasTools ? {tools: {}} : {}})
  if (!hasTools) return server
  server.setRequestHandler(ListToolsRequestSchema, ({params}) => {
    const page = Number(params?.cursor ?? 0)
    if (behavior === 'hangs') return new Promise(() => {})
    if (behavior === 'dies' && page === 1) {
      fs.writeSync(2, `Error: lost the database, token ${process.env.ORDERS_TOKEN}\n`)
      process.exit(1)
    }
    const next = behavior === 'circles' ? 1 : page + 1
    return {tools: [TOOLS[page]], nextCursor: next < TOOLS.length ? String(next) : undefined}
  })
  server.setRequestHandler(CallToolRequestSchema, () => {
    onCall()
    return {content: []}
  })
  return server
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  fs.writeFileSync('server.json', JSON.stringify({pid: process.pid, variables: Object.keys(process.env)}))
  console.log('A line that is no message.')
  await orderServer(process.argv[2], () => fs.writeFileSync('called', '')).connect(new StdioServerTransport())
}
