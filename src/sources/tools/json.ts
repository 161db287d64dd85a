// Tool definitions come in many dialects, so they are read field by field, and a field of the wrong type is absent.
import {unescape as percentDecoded} from 'node:querystring'
import {InputError} from '../../base/errors.js'
import {MAX_JSON_NESTING, objectIn, type Json} from '../../base/json.js'

const MOST_HOPS = 32
const MOST_VALUES = 2_000_000

export function textIn(value: unknown): string {
  return typeof value === 'string' ? value.normalize('NFC').trim() : ''
}

/** What a `$ref` points at in `root`. One to another file or address is never fetched, and gives nothing. */
export function target(reference: string, root: unknown): unknown {
  if (!reference.startsWith('#')) return undefined
  let found = root
  for (const step of reference.split('/').slice(1)) {
    const key = unescape(step)
    found = typeof found === 'object' && found && Object.hasOwn(found, key) ? (found as Json)[key] : undefined
  }
  if (found === undefined) throw new InputError('bad_tools', `its $ref "${reference}" points at nothing in it`)
  return found
}

/** An OpenAPI path, parameter or body, which may be a reference to one. Without it, a tool would be misread. */
export function followed(value: unknown, root: Json): Json {
  let node = objectIn(value)
  for (let hops = 0; typeof node.$ref === 'string'; hops += 1) {
    if (hops === MOST_HOPS) throw new InputError('bad_tools', `its $ref "${node.$ref}" leads round in a circle`)
    const found = target(node.$ref, root)
    if (found === undefined) {
      throw new InputError(
        'bad_tools',
        `its $ref "${node.$ref}" is in another file, which is never fetched; bundle the API into one file`,
      )
    }
    node = objectIn(found)
  }
  return node
}

function unescape(step: string): string {
  return percentDecoded(step).replaceAll('~1', '/').replaceAll('~0', '~')
}

/** Refuses a value that nests too deep to walk, or that YAML aliases blow up or tie in a loop. */
export function requireModestShape(value: unknown): void {
  let values = 0
  const visit = (item: unknown, depth: number): void => {
    if (depth > MAX_JSON_NESTING)
      throw new InputError('too_large', `it nests more than ${MAX_JSON_NESTING} levels deep`)
    if (++values > MOST_VALUES)
      throw new InputError('too_large', `it holds more than ${MOST_VALUES.toLocaleString('en-US')} values`)
    if (typeof item === 'object' && item) for (const member of Object.values(item)) visit(member, depth + 1)
  }
  visit(value, 0)
}
