import {once} from 'node:events'
import http from 'node:http'
import type {AddressInfo} from 'node:net'
import {InputError, messageOf, systemCode} from '../../base/errors.js'
import {Invites} from '../../review/invites.js'
import {explain} from '../failure.js'
import {printNote} from '../output.js'
import {baseUrl, DEFAULT_PORT, hostName, rememberBase, type Address} from './address.js'
import {loadAssets, pageLabels} from './assets.js'
import {asJson, Refusal, send} from './http.js'
import type {Room} from './room.js'
import {route, type Site} from './routes.js'

const REQUEST_TIMEOUT_MS = 30_000

export interface ReviewServer {
  /** What links start with. */
  base: string
  port: number
  close(): Promise<void>
}

/** Serves the review page. It holds no decision in memory alone, so it may be stopped at any moment. */
export async function startReviewServer(room: Room, language: string, address: Address): Promise<ReviewServer> {
  const labels = pageLabels(room.templates, language)
  const invites = new Invites(room.set.workspace, room.set.name)
  const site: Site = {address, room, invites, labels, assets: loadAssets(room.templates, labels)}
  const server = http.createServer({requestTimeout: REQUEST_TIMEOUT_MS}, (request, response) => {
    route(site, request).then(
      ([status, content]) => send(response, status, content),
      (error: unknown) => fail(response, error),
    )
  })
  await listen(server, address)
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
  const {port} = server.address() as AddressInfo
  const base = baseUrl({...address, port})
  try {
    rememberBase(room.set, base)
  } catch (error) {
    await close()
    throw error
  }
  return {base, port, close}
}

async function listen(server: http.Server, {host, port = DEFAULT_PORT}: Address): Promise<void> {
  const name = hostName(host)
  try {
    await once(server.listen(port, name.replace(/^\[|\]$/g, '')), 'listening')
  } catch (error) {
    throw systemCode(error) === 'EADDRINUSE'
      ? new InputError('port_in_use', `Port ${port} is in use, perhaps by another review. Choose another with --port.`)
      : new InputError(
          'cannot_listen',
          `Can't listen on ${name}:${port} (${messageOf(error)}). Check --host and --port.`,
        )
  }
}

function fail(response: http.ServerResponse, error: unknown): void {
  const {code, message} = explain(error)
  const status = error instanceof Refusal ? error.status : error instanceof InputError ? 400 : 500
  // The reviewer can't free the disk, and whoever started the server can.
  if (status === 500) printNote(message)
  send(response, status, asJson({error: {code, message}}))
}
