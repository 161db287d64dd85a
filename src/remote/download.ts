import fs from 'node:fs'
import path from 'node:path'
import {Incomplete, InputError} from '../base/errors.js'
import {stream} from './http.js'
import {NetworkError} from './network-error.js'
import {backoff, pause, TRIES_ON_FAULT} from './retry.js'

export interface Download {
  url: URL
  file: string
  headers?: Record<string, string>
  onProgress?: (bytes: number, total: number | undefined) => void
}

/** Fetches a large file, which appears only when whole. A broken download goes on where it stopped, now or next time. */
export async function download(job: Download): Promise<void> {
  const part = `${job.file}.part`
  fs.mkdirSync(path.dirname(part), {recursive: true})
  for (let failures = 1; ; failures++) {
    try {
      await fetchRest(job, part)
      break
    } catch (error) {
      if (!(error instanceof NetworkError && error.sent)) throw error
      if (failures === TRIES_ON_FAULT) {
        throw new Incomplete('network', `${error.message} Run the same command again to go on from there.`)
      }
      await pause(backoff(failures))
    }
  }
  fs.renameSync(part, job.file)
  fs.rmSync(`${part}.etag`, {force: true})
}

async function fetchRest(job: Download, part: string): Promise<void> {
  const {url, headers, onProgress} = job
  // The tag makes the server start again if its file has changed since the part was fetched.
  const tagFile = `${part}.etag`
  const tag = fs.existsSync(tagFile) ? fs.readFileSync(tagFile, 'utf8') : ''
  const have = fs.existsSync(part) ? fs.statSync(part).size : 0
  const range: Record<string, string> = have > 0 ? {range: `bytes=${have}-`, ...(tag && {'if-range': tag})} : {}
  const stop = new AbortController()
  try {
    const reply = await stream({url, headers: {...headers, ...range}, signal: stop.signal})
    if (reply.status === 416 && have > 0) {
      fs.rmSync(part)
      return await fetchRest(job, part)
    }
    if (!reply.ok) {
      const Failure = reply.status === 429 || reply.status >= 500 ? Incomplete : InputError
      throw new Failure('download_refused', `${url.origin}${url.pathname} can't be downloaded (HTTP ${reply.status}).`)
    }
    let bytes = reply.status === 206 ? have : 0
    const total = bytes + Number(reply.headers['content-length']) || undefined
    if (bytes === 0) fs.writeFileSync(part, '')
    fs.writeFileSync(tagFile, reply.headers.etag ?? '')
    const file = await fs.promises.open(part, 'a')
    try {
      for await (const chunk of reply.body) {
        await file.appendFile(chunk)
        bytes += chunk.length
        onProgress?.(bytes, total)
      }
    } finally {
      await file.close()
    }
  } finally {
    stop.abort()
  }
}
