/**
 * Works through `items` with at most `workers` under way. After a failure nothing new starts, but what is under way
 * finishes, since it may have been paid for; then the first failure is thrown.
 */
export async function inParallel<T>(
  items: readonly T[],
  workers: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = []
  let next = 0
  const worker = async (): Promise<void> => {
    while (failures.length === 0 && next < items.length) {
      await work(items[next++] as T).catch((error: unknown) => failures.push(error))
    }
  }
  await Promise.all(Array.from({length: Math.min(workers, items.length)}, worker))
  if (failures.length > 0) throw failures[0]
}
