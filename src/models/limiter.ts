import {Interrupted} from '../base/errors.js'
import {Waiters} from './waiters.js'

/** Bounds the calls under way. The bound halves when the server pushes back, and creeps up again as calls succeed. */
export class Limiter {
  private allowed: number
  private running = 0
  private slowdowns = 0
  private readonly waiters = new Waiters()

  constructor(private readonly most: number) {
    this.allowed = most
  }

  /** Runs `work` in a free place. It calls `slowDown` if the server says that there are too many requests. */
  async run<T>(work: (slowDown: () => void) => Promise<T>, signal?: AbortSignal): Promise<T> {
    while (this.running >= Math.floor(this.allowed)) await this.waiters.wait(signal)
    if (signal?.aborted) throw new Interrupted()
    this.running++
    const slowdownsAtStart = this.slowdowns
    try {
      const result = await work(() => {
        // Calls that were refused together are one piece of news.
        if (this.slowdowns !== slowdownsAtStart) return
        this.slowdowns++
        this.allowed = Math.max(1, this.allowed / 2)
      })
      if (this.slowdowns === slowdownsAtStart) this.allowed = Math.min(this.most, this.allowed + 1 / this.allowed)
      return result
    } finally {
      this.running--
      this.waiters.wakeAll()
    }
  }
}
