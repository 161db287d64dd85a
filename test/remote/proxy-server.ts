import http from 'node:http'
import net from 'node:net'

/** A forward proxy on loopback that takes every host name for 127.0.0.1. With `login`, it demands that `user:password`. */
export async function startProxy({login} = {}) {
  const seen = []
  const sockets = []
  const allowed = ({headers}) => !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`
  const server = http.createServer((request, response) => {
    seen.push(`${request.method} ${request.url}`)
    if (!allowed(request)) return response.writeHead(407).end()
    const {port, pathname} = new URL(request.url)
    const options = {host: '127.0.0.1', port, path: pathname, method: request.method, headers: request.headers}
    request.pipe(http.request(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))))
  })
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})))
  server.on('connect', (request, socket) => {
    seen.push(`CONNECT ${request.url}`)
    if (!allowed(request)) return socket.end('HTTP/1.1 407 Login needed\r\n\r\n')
    const target = net.connect(Number(request.url.split(':')[1]), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(target).pipe(socket)
    })
    sockets.push(target.on('error', () => socket.destroy()))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const close = () => {
    for (const socket of sockets) socket.destroy()
    return new Promise((resolve) => server.close(resolve))
  }
  return {host: `127.0.0.1:${server.address().port}`, seen, close}
}
