import {uniformInt} from 'pure-rand/distribution/uniformInt'
import {xoroshiro128plus} from 'pure-rand/generator/xoroshiro128plus'
import {sha256} from './hash.js'

/** Seeded choices. Name each use in the seed, so that one use doesn't shift another's sequence. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>

  constructor(...seed: (string | number)[]) {
    this.generator = xoroshiro128plus(Number.parseInt(sha256(seed.join('\0')).slice(0, 8), 16))
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1)
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result: T[] = []
    for (const item of items) {
      const place = this.below(result.length + 1)
      result.push(result[place] as T)
      result[place] = item
    }
    return result
  }
}
