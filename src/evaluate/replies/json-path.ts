import {InputError} from '../../base/errors.js'
import {decoded} from '../../base/json.js'

const SEGMENT = /\.?([^.[\]]+)|\[(-?\d+|\*)\]|\[(["'])(.*?)\3\]/gy

/** Reads `choices[0].message.content`, `$.hits[*].text`, `items[-1]` or `["odd.key"]`. Undefined where nothing is. */
export function jsonPath(path: string): (value: unknown) => unknown {
  const text = path.replace(/^\$(?=$|[.[])/, '')
  const segments = [...text.matchAll(SEGMENT)]
  if (segments.map(([whole]) => whole).join('') !== text) {
    throw new InputError(
      'bad_config',
      `"${path}", under agent.response in casemill.yaml, is not a JSON path. Write one like data.answer or hits[*].text.`,
    )
  }
  const keys = segments.map(([, name, index, , quoted]) => name ?? index ?? quoted ?? '')
  return (value) => follow(value, keys)
}

function follow(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value
  const node = decoded(value)
  if (Array.isArray(node)) {
    if (key === '*') return node.flatMap((item) => follow(item, rest) ?? [])
    return /^-?\d+$/.test(key) ? follow(node.at(Number(key)), rest) : undefined
  }
  const holdsKey = typeof node === 'object' && node !== null && Object.hasOwn(node, key)
  return holdsKey ? follow((node as Record<string, unknown>)[key], rest) : undefined
}
