import path from 'node:path'
import envPaths from 'env-paths'
import {variable} from '../../remote/address.js'

/** A path in the user's cache, which all workspaces share. */
export function userCache(...parts: string[]): string {
  return path.resolve(variable('CASEMILL_CACHE_DIR') ?? envPaths('casemill', {suffix: ''}).cache, ...parts)
}
