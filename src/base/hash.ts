import {createHash, randomBytes} from 'node:crypto'
import canonicalize from 'canonicalize'

// Crockford's base 32, in lower case: no letters that read as digits.
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

/** RFC 8785 JSON: equal values give equal text, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? ''
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || canonicalJson(a) === canonicalJson(b)
}

/** Equal values once, whatever the order of their keys. */
export function uniqueValues<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [canonicalJson(item), item])).values()]
}

export function randomId(length: number): string {
  return spell(randomBytes(length))
}

/** An id that the same `basis` gives on every machine. At most 32 characters. */
export function stableId(basis: unknown, length: number): string {
  return spell(createHash('sha256').update(canonicalJson(basis)).digest().subarray(0, length))
}

function spell(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join('')
}
