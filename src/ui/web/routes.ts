// Decides what each request gets.
import type {IncomingMessage} from 'node:http'
import type {Invites} from '../../review/invites.js'
import type {Labels} from '../../review/labels.js'
import {requireOwnOrigin, type Address} from './address.js'
import {answerGrading} from './grading-api.js'
import {asJson, readJson, Refusal, type Content} from './http.js'
import type {Outcome, Presence} from './page/wire.js'
import {checked, gradingRequest, reviewRequest} from './requests.js'
import {answerReview} from './review-api.js'
import type {Room, Seat} from './room.js'

export interface Site {
  address: Address
  room: Room
  invites: Invites
  /** By language, the default first. */
  labels: ReadonlyMap<string, Labels>
  assets: ReadonlyMap<string, Content>
}

type Endpoint = (seat: Seat, body: unknown, labels: Labels) => Promise<Outcome<unknown>>

const ENDPOINTS = new Map<string, Endpoint>([
  ['/api/review', (seat, body, labels) => answerReview(seat, checked(reviewRequest, body), labels)],
  ['/api/grading', (seat, body, labels) => answerGrading(seat, checked(gradingRequest, body), labels)],
])

export async function route(site: Site, request: IncomingMessage): Promise<[status: number, Content]> {
  const {method, headers, url = ''} = request
  requireOwnOrigin(headers, site.address)
  const [path = '', query] = url.split('?', 2)
  const reads = method === 'GET' || method === 'HEAD'
  if (!/^\/api(?:\/|$)/.test(path)) {
    const asset = reads && site.assets.get(path)
    if (asset) return [200, asset]
    throw notFound()
  }

  const seat = site.room.enter(reviewerOf(site, request))
  if (path === '/api/presence' && reads) {
    // A server that was restarted has forgotten what each page shows.
    seat.holds ??= new URLSearchParams(query).get('holds') || undefined
    return [200, asJson(presenceOf(seat))]
  }
  const endpoint = ENDPOINTS.get(path)
  if (!endpoint) throw notFound()
  if (!reads && method !== 'POST') throw new Refusal(405, 'bad_method', 'Use GET or POST.')
  const body = reads ? {action: {type: 'show'}} : await readJson(request)
  const [first] = [...site.labels.values()] as [Labels]
  const labels = site.labels.get(headers['accept-language'] ?? '') ?? first
  const outcome = await seat.inTurn(() => endpoint(seat, body, labels))
  return [outcome.error ? 409 : 200, asJson(outcome)]
}

function reviewerOf({invites}: Site, {headers}: IncomingMessage): string {
  if (headers['sec-fetch-site'] === 'cross-site' || headers['sec-fetch-site'] === 'same-site')
    throw new Refusal(403, 'foreign_origin', 'Requests from other sites are refused.')
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
  const name = token && invites.holder(token)
  if (name) return name
  throw new Refusal(
    401,
    'unauthorized',
    'This link is missing its token, has expired or was revoked. Ask for a new one.',
  )
}

function presenceOf(seat: Seat): Presence {
  const {room, name} = seat
  const others = room.besides(seat).map((other) => other.name)
  return {name, dataset: room.set.name, run: room.assignment?.run.id ?? null, others}
}

function notFound(): Refusal {
  return new Refusal(404, 'not_found', 'There is nothing at this address.')
}
