import fs from 'node:fs'
import {canonicalJson, sha256} from '../base/hash.js'
import {parseJson} from '../base/json.js'
import {scoreSchema, type Score} from '../dataset/runs/score.js'
import type {Workspace} from '../workspace/workspace.js'

export interface Memory {
  workspace: Workspace
  /** The folder in the cache. */
  topic: string
  /** All that the answer depends on. */
  basis: unknown
}

/** Keeps what a model was paid for. `usable` gives back what is worth keeping, and nothing for the rest. */
export async function remembered<T>(
  {workspace, topic, basis}: Memory,
  usable: (value: unknown) => T | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const parts = [topic, `${sha256(canonicalJson(basis))}.json`]
  const file = workspace.cachePath(...parts)
  const known = fs.existsSync(file) ? usable(parseJson(fs.readFileSync(file, 'utf8'))) : undefined
  if (known !== undefined) return known
  const value = await work()
  if (usable(value) !== undefined) workspace.writeCache(parts, JSON.stringify(value))
  return value
}

/** A judge's verdict. Its failures are tried again. */
export function rememberedScore(memory: Memory, work: () => Promise<Score>): Promise<Score> {
  const usable = (value: unknown): Score | undefined => {
    const score = scoreSchema.safeParse(value).data
    return score?.status === 'scored' ? score : undefined
  }
  return remembered(memory, usable, work)
}
