import {spawnSync} from 'node:child_process'
import os from 'node:os'
import path from 'node:path'

/** The name that decisions and versions are recorded under. */
export function currentAuthor(folder: string): string {
  const fromGit = (): string | undefined =>
    spawnSync('git', ['config', 'user.name'], {cwd: folder, encoding: 'utf8'}).stdout?.trim()
  const {CASEMILL_AUTHOR, USER, USERNAME} = process.env
  return CASEMILL_AUTHOR || fromGit() || USER || USERNAME || path.basename(os.homedir())
}
