// A Delta table's transaction log: as much of the protocol as replacing a whole table needs.
import fs from 'node:fs'
import path from 'node:path'
import {z} from 'zod'
import {Incomplete, InputError, systemCode} from '../../base/errors.js'
import {listFolder, syncFolder} from '../../base/files.js'
import {randomId} from '../../base/hash.js'
import {parseObject} from '../../base/json.js'
import {writeNewFile, jsonLines} from '../../formats/chunks.js'
import {readStamp, type Stamp} from '../stamp.js'

export const LOG_FOLDER = '_delta_log'
export const PROTOCOL = {minReaderVersion: 1, minWriterVersion: 2}

const fileAction = z.object({path: z.string(), dataChange: z.boolean()}).optional()
const actionSchema = z.object({
  add: fileAction,
  remove: fileAction,
  protocol: z.object({minWriterVersion: z.number()}).optional(),
  metaData: z.object({schemaString: z.string()}).optional(),
  commitInfo: z.object({userMetadata: z.string().nullish()}).optional(),
})
type Action = z.infer<typeof actionSchema>

export interface DeltaLog {
  /** One for each commit. Another program's commit has none. */
  stamps: (Stamp | undefined)[]
  /** The data files of the latest commit. */
  files: Set<string>
  /** The first commit in which another program changed the rows, the columns or the protocol. */
  changedAt?: number
}

export function readLog(folder: string): DeltaLog {
  const log: DeltaLog = {stamps: [], files: new Set()}
  const last = listFolder(path.join(folder, LOG_FOLDER)).findLast((name) => /^\d{20}\.json$/.test(name))
  let schema: string | undefined
  for (let number = 0; last && number <= Number.parseInt(last); number++) {
    const file = commitFile(folder, number)
    const actions = readCommit(file)
    const note = actions.find(({commitInfo}) => commitInfo)?.commitInfo?.userMetadata
    const stamp = readStamp(parseObject(note ?? '') ?? {}, file)
    log.stamps.push(stamp)
    for (const {add, remove, protocol, metaData} of actions) {
      if (add) log.files.add(add.path)
      if (remove) log.files.delete(remove.path)
      schema ??= metaData?.schemaString
      const changes =
        (add ?? remove)?.dataChange ||
        (protocol && protocol.minWriterVersion > PROTOCOL.minWriterVersion) ||
        (metaData && metaData.schemaString !== schema)
      if (changes && !stamp) log.changedAt ??= number
    }
  }
  return log
}

function readCommit(file: string): Action[] {
  const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim().split('\n') : []
  const actions = z.array(actionSchema).min(1).safeParse(lines.map(parseObject)).data
  if (actions) return actions
  throw new InputError(
    'delta_log',
    `The commit ${file} is missing or damaged, so casemill can't add to this table. Restore it, or name a new folder.`,
  )
}

/** A commit appears whole or not at all, and never over another. */
export async function writeCommit(folder: string, number: number, actions: object[]): Promise<void> {
  const draft = path.join(folder, LOG_FOLDER, `.${randomId(8)}.tmp`)
  try {
    await writeNewFile(
      draft,
      jsonLines(actions, (action) => action),
    )
    if (!placeUnlessTaken(draft, commitFile(folder, number))) {
      throw new Incomplete('delta_race', `Another process wrote commit ${number} of ${folder} first.`)
    }
    syncFolder(path.dirname(draft))
  } finally {
    fs.rmSync(draft, {force: true})
  }
}

function placeUnlessTaken(draft: string, file: string): boolean {
  try {
    fs.linkSync(draft, file)
  } catch (error) {
    if (systemCode(error) === 'EEXIST' || fs.existsSync(file)) return false
    // Mounted cloud storage and FAT have no links. A rename is as whole, but doesn't keep a second writer out.
    fs.renameSync(draft, file)
  }
  return true
}

function commitFile(folder: string, number: number): string {
  return path.join(folder, LOG_FOLDER, `${String(number).padStart(20, '0')}.json`)
}
