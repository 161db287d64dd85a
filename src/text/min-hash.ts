const BANDS = 12
const ROWS = 3

/**
 * Keys under which to file a set, so that similar sets are found without comparing every pair (MinHash).
 * Sets that overlap by 0.7 share a key 99 times in 100, and equal sets share all. Another `scope` gives other keys.
 */
export function similarityKeys(items: ReadonlySet<string>, scope: string): number[] {
  const hashes = Array.from(items, hashOf)
  const keys: number[] = []
  for (let band = 0; band < BANDS; band++) {
    let key = hashOf(scope) + band
    for (let row = 0; row < ROWS; row++) {
      const seed = scramble(band * ROWS + row + 1)
      key = scramble(key ^ hashes.reduce((least, hash) => Math.min(least, scramble(hash ^ seed)), Infinity))
    }
    keys.push(key)
  }
  return keys
}

function hashOf(text: string): number {
  let hash = 1
  for (let index = 0; index < text.length; index++) hash = scramble(hash ^ text.charCodeAt(index))
  return hash
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85_eb_ca_6b)
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2_b2_ae_35)
}
