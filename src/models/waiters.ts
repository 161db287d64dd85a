import {Interrupted} from '../base/errors.js'

/** Callers that wait for something to change, and then look again. They wake in the order in which they came. */
export class Waiters {
  private readonly waiting = new Set<() => void>()

  wait(signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return Promise.reject(new Interrupted())
    // A signal of its own, since Node warns when many callers listen to one.
    const own = AbortSignal.any(signal ? [signal] : [])
    return new Promise((resolve, reject) => {
      const wake = (): void => {
        this.waiting.delete(wake)
        own.removeEventListener('abort', wake)
        if (own.aborted) reject(new Interrupted())
        else resolve()
      }
      this.waiting.add(wake)
      own.addEventListener('abort', wake)
    })
  }

  wakeAll(): void {
    for (const wake of [...this.waiting]) wake()
  }
}
