// A run's files of JSON lines. They only grow, and a last line without its end is a write that was cut short.
import fs from 'node:fs'
import path from 'node:path'
import {promisify} from 'node:util'
import type {z} from 'zod'
import {Incomplete, messageOf} from '../../base/errors.js'
import {parseObject} from '../../base/json.js'
import {RunDamaged} from './store.js'

const fsync = promisify(fs.fsync)

export function* readLines<T>(file: string, schema: z.ZodType<T>): Generator<T> {
  if (!fs.existsSync(file)) throw new RunDamaged(path.dirname(file), `${path.basename(file)} is missing`)
  const bytes = fs.readFileSync(file)
  for (let start = 0, line = 1, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1, line++) {
    const text = bytes.toString('utf8', start, end).trim()
    if (!text) continue
    const value = parseObject(text)
    if (!value) throw new RunDamaged(`${file}, line ${line}`, 'it is not JSON')
    const issue = schema.safeParse(value).error?.issues[0]
    if (issue) throw new RunDamaged(`${file}, line ${line}`, `${issue.path.join('.')}: ${issue.message}`)
    yield value as T
  }
}

export function toLine(value: object): string {
  return `${JSON.stringify(value)}\n`
}

/** A line survives a kill once `append` returns. Syncing follows at once, without holding up the next call. */
export class LineWriter {
  private readonly descriptor: number
  private syncing: Promise<void> = Promise.resolve()
  private syncQueued = false
  private failure: Incomplete | undefined

  constructor(private readonly file: string) {
    fs.truncateSync(file, fs.readFileSync(file).lastIndexOf('\n') + 1)
    this.descriptor = fs.openSync(file, 'a')
  }

  append(value: object): void {
    // After a failed write the file may end in half a line, which must stay the last.
    if (this.failure) throw this.failure
    const line = toLine(value)
    try {
      fs.writeFileSync(this.descriptor, line)
    } catch (error) {
      throw this.failed(error)
    }
    if (this.syncQueued) return
    this.syncQueued = true
    this.syncing = this.syncing.then(async () => {
      this.syncQueued = false
      await fsync(this.descriptor).catch((error: unknown) => this.failed(error))
    })
  }

  async close(): Promise<void> {
    await this.syncing
    fs.closeSync(this.descriptor)
    if (this.failure) throw this.failure
  }

  private failed(error: unknown): Incomplete {
    return (this.failure = new Incomplete('write_failed', `${this.file} could not be written (${messageOf(error)}).`))
  }
}
