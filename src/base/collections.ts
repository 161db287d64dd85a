/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) addTo(groups, keyOf(item), item)
  return groups
}

export function addTo<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

/** How often each key occurs. Safe for keys that users choose, such as `__proto__`. */
export function tally(keys: Iterable<string>): Record<string, number> {
  const counts = new Map<string, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  return Object.fromEntries(counts)
}

export function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)]
}

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({length: Math.ceil(items.length / size)}, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  )
}

/** The first of each sequence, then the second of each, and so on. */
export function* interleave<T>(sequences: readonly Iterable<T>[]): Generator<T> {
  let open = sequences.map((sequence) => sequence[Symbol.iterator]())
  while (open.length > 0) {
    const unfinished = []
    for (const iterator of open) {
      const next = iterator.next()
      if (next.done) continue
      unfinished.push(iterator)
      yield next.value
    }
    open = unfinished
  }
}

/** One way to take items one at a time, whether they are at hand or have to be awaited. */
export async function* drawFrom<T>(items: Iterable<T> | AsyncIterable<T>): AsyncGenerator<T> {
  yield* items
}

/** Orders strings the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}
