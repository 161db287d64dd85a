// The Files API, for Unity Catalog volumes.
import {z} from 'zod'
import {compareText} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import type {HttpReply} from '../http.js'
import {NetworkError} from '../network-error.js'
import type {DatabricksClient} from './client.js'

const TRANSFER_TIMEOUT_MS = 600_000

const pageSchema = z.object({
  contents: z
    .array(
      z.object({
        path: z.string(),
        is_directory: z.boolean().default(false),
        file_size: z.number().default(0),
        last_modified: z.number().default(0),
      }),
    )
    .default([]),
  next_page_token: z.string().nullish(),
})

export interface VolumeFile {
  /** `/Volumes/catalog/schema/volume/…` */
  path: string
  size: number
  /** In milliseconds since 1970. */
  modified: number
}

/** Every file at or below a path, in order. */
export async function listVolume(client: DatabricksClient, path: string, signal?: AbortSignal): Promise<VolumeFile[]> {
  const exists = async (kind: 'files' | 'directories'): Promise<HttpReply> =>
    client.request(addressOf(kind, path), {method: 'HEAD', signal}, [400, 404, 409])
  if ((await exists('directories')).ok) {
    return (await listFolder(client, path, signal)).sort((a, b) => compareText(a.path, b.path))
  }
  const {ok, headers} = await exists('files')
  if (ok) return [{path, size: Number(headers['content-length']), modified: Date.parse(headers['last-modified'] ?? '')}]
  throw new InputError(
    'not_found',
    `${path} is not on ${client.settings.host.host}. Check the path, and that you have READ VOLUME on it.`,
  )
}

async function listFolder(client: DatabricksClient, folder: string, signal?: AbortSignal): Promise<VolumeFile[]> {
  const found: VolumeFile[][] = []
  let query = ''
  do {
    const page = await client.read(pageSchema, addressOf('directories', folder) + query, {signal})
    for (const {path, is_directory: isFolder, file_size: size, last_modified: modified} of page.contents) {
      found.push(isFolder ? await listFolder(client, path, signal) : [{path, size, modified}])
    }
    query = page.next_page_token ? `?page_token=${encodeURIComponent(page.next_page_token)}` : ''
  } while (query)
  return found.flat()
}

export async function downloadFile(
  client: DatabricksClient,
  path: string,
  maxBytes: number,
  signal?: AbortSignal,
): Promise<Buffer> {
  try {
    return (await client.request(addressOf('files', path), {maxBytes, timeoutMs: TRANSFER_TIMEOUT_MS, signal})).body
  } catch (error) {
    if (!(error instanceof NetworkError && error.fault === 'too_large')) throw error
    throw new InputError('too_large', `${path} is larger than ${maxBytes.toLocaleString('en-US')} bytes.`)
  }
}

/** Writes a file whole, with its folders, over any that is there. */
export async function uploadFile(
  client: DatabricksClient,
  path: string,
  body: Uint8Array,
  signal?: AbortSignal,
): Promise<void> {
  await client.request(`${addressOf('files', path)}?overwrite=true`, {
    method: 'PUT',
    headers: {'content-type': 'application/octet-stream'},
    body,
    timeoutMs: TRANSFER_TIMEOUT_MS,
    signal,
  })
}

function addressOf(kind: 'files' | 'directories', path: string): string {
  const parts = path.split('/').filter(Boolean)
  if (parts[0] !== 'Volumes' || parts.length < 4 || parts.some((part) => /^\.\.?$/.test(part))) {
    throw new InputError('bad_name', `"${path}" is not a path in a volume. Write /Volumes/catalog/schema/volume/….`)
  }
  return `/api/2.0/fs/${kind}/${parts.map(encodeURIComponent).join('/')}`
}
